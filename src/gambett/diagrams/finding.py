"""Finds boards by the 49 points where four squares meet.

Men leave the corners of their squares free, and frames, coordinates and words have no such pattern.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from PIL import Image

from gambett.diagrams.cells import Floats, Grid, upright

_SMALLEST_SQUARE = 12
"""In pixels. The men of a smaller board cannot be told apart."""
_MOST_SQUARES_ACROSS = 96
_SIZE_STEP = 1.05
_COARSE, _FINE = 8, 24
"""Pixels to a square, in the search and in the fitting."""
_LEAST_CONTRAST = 4
"""Between dark squares and light, of 255."""
_IN_STEP = 0.55
"""How well the crossings must alternate: 1 if all do, and 0 by chance."""
_MOST_OF_A_SIZE = 40
_MOST_FAILURES = 12

_ROWS, _FILES = np.mgrid[1:8, 1:8]
_SIGNS = np.where((_ROWS + _FILES) % 2, -1, 1)
_POINTS = np.column_stack([_FILES.ravel(), _ROWS.ravel(), np.ones(49)])


def find_boards(image: Image.Image) -> list[Grid]:
    """The boards in a grey picture, by rows from the top and then from the left."""
    boards: list[Grid] = []
    guesses = sorted(_guesses(image), key=lambda guess: -guess[0])
    failures = 0
    for _, sign, grid in guesses:
        if any(_overlap(grid, board) for board in boards):
            continue
        for reach in (6, 4):
            grid = _fitted(image, grid, sign, reach)
        if (found := _board_at(image, grid, sign)) is not None:
            boards.append(found)
        elif (failures := failures + 1) == _MOST_FAILURES:
            break

    def place(grid: Grid) -> tuple[float, float]:
        beside = (other[1, 2] for other in boards if abs(other[1, 2] - grid[1, 2]) < 4 * grid[1, 1])
        return min(beside), grid[0, 2]

    return sorted(boards, key=place)


def _guesses(image: Image.Image) -> Iterator[tuple[float, int, Grid]]:
    """Upright grids at every size, each with its strength and the shade of its first square."""
    size = np.array(image.size)
    square = max(_SMALLEST_SQUARE, (size.min() + size.max() / 4) / _MOST_SQUARES_ACROSS)
    reduced = cache(image.reduce)
    while square < size.min() / 7.6:
        small = reduced(2 ** max(0, int(np.log2(square / _COARSE / 2))))
        shape = np.rint(size * _COARSE / square).astype(int)
        greys = np.asarray(small.resize(tuple(shape), Image.Resampling.BOX), np.float32)
        greys = _paled(greys)
        crossings = np.subtract(*_crossings(greys, 3))
        # The root keeps a few black marks from outweighing many faint crossings.
        roots = np.sqrt(np.abs(crossings))
        strengths = _comb(_comb(np.copysign(roots, crossings)).T).T / 49
        width, height = size / shape
        for strength, row, column in _peaks(np.abs(strengths)):
            if strength < _IN_STEP * roots[row::_COARSE, column::_COARSE][:7, :7].mean():
                continue
            left, top = (column + 3 - _COARSE) * width, (row + 3 - _COARSE) * height
            grid = np.array([[_COARSE * width, 0, left], [0, _COARSE * height, top]])
            yield strength, int(np.sign(strengths[row, column])), grid
        square *= _SIZE_STEP


def _paled(greys: Floats) -> Floats:
    """Makes black men count for less, beside faint hatching."""
    darkness = np.maximum(np.percentile(greys[::3, ::3], 90) - greys, 0)
    return np.asarray(-40 * np.log1p(darkness / 30), np.float32)


def _crossings(greys: Floats, reach: int) -> tuple[Floats, Floats]:
    """By how much both the upper left and lower right are the lighter, and by how much the darker.

    An entry speaks of the point `reach` further down and to the right.
    """
    for _ in range(2):
        end = len(greys) - reach + 1
        greys = np.mean([greys[at : end + at] for at in range(reach)], axis=0).T
    falling = greys[:-reach, :-reach], greys[reach:, reach:]
    rising = greys[:-reach, reach:], greys[reach:, :-reach]
    return np.minimum(*falling) - np.maximum(*rising), np.minimum(*rising) - np.maximum(*falling)


def _comb(values: Floats) -> Floats:
    """Sums seven rows that are a square apart, with alternate signs."""
    end = len(values) - 6 * _COARSE
    total = values[:end].copy()
    for at in range(1, 7):
        total += (-1) ** at * values[at * _COARSE : end + at * _COARSE]
    return total


def _peaks(strengths: Floats) -> Iterator[tuple[float, int, int]]:
    for _ in range(_MOST_OF_A_SIZE):
        row, column = divmod(int(strengths.argmax()), strengths.shape[1])
        if strengths[row, column] < _LEAST_CONTRAST**0.5:
            return
        yield float(strengths[row, column]), row, column
        near = 5 * _COARSE
        strengths[max(row - near, 0) : row + near, max(column - near, 0) : column + near] = 0


def _overlap(one: Grid, other: Grid) -> bool:
    return bool(np.abs((one - other) @ (4, 4, 1)).max() < 3.5 * (one[0, 0] + other[0, 0]))


def _fitted(image: Image.Image, grid: Grid, sign: int, reach: int) -> Grid:
    """Moves, turns and stretches the grid to where the crossings are, within `reach` pixels."""
    quarter = _FINE // 4
    light, dark = _crossings(upright(image, grid, _FINE, 0), quarter)
    steps = np.arange(-reach, reach + 1)
    rows, files = (_FINE * at.reshape(49, 1, 1) - quarter for at in (_ROWS, _FILES))
    near = (light - dark)[rows + steps[:, None], files + steps] * sign * _SIGNS.reshape(49, 1, 1)
    peaks = near.max((1, 2), keepdims=True)
    weights = np.maximum(near - 0.8 * peaks, 0) + 1e-6
    offsets = np.column_stack([weights.sum(axis) @ steps for axis in (1, 2)])
    offsets /= weights.sum((1, 2))[:, None]
    trust = np.ones((49, 1))
    for _ in range(5):
        change = np.linalg.lstsq(_POINTS * trust, offsets * trust)[0]
        trust = 1 / np.sqrt(1 + ((_POINTS @ change - offsets) ** 2).sum(1, keepdims=True))
    return np.asarray(grid + grid[:, :2] @ change.T / _FINE)


def _board_at(image: Image.Image, grid: Grid, sign: int) -> Grid | None:
    """The grid, or one that is a whole square from it, since that matches nearly as well."""
    greys = upright(image, grid, _FINE, 2 * _FINE).reshape(12, _FINE, 12, _FINE).swapaxes(1, 2)
    ends = slice(1, 5), slice(-5, -1)
    corners = [greys[:, :, rows, files].mean((2, 3)) for rows in ends for files in ends]
    light, dark = _crossings(np.median(corners, 0), 1)
    contrasts = np.where(sign * (-1) ** np.indices((11, 11)).sum(0) > 0, light, dark)
    for right, down in product((0, -1, 1), repeat=2):
        if _is_board(contrasts[1 + down : 10 + down, 1 + right : 10 + right]):
            moved = grid @ np.array([[1, 0, right], [0, 1, down], [0, 0, 1]])
            return _fitted(image, moved, sign * (-1) ** abs(right + down), 2)
    return None


def _is_board(contrasts: Floats) -> bool:
    """Whether squares alternate along every inner line of 9 by 9, and along no outer one."""
    inner = contrasts[1:8, 1:8]
    lines = np.array(
        [np.percentile(contrasts[:, 1:8], 75, 1), np.percentile(contrasts[1:8], 75, 0)]
    )
    usual = np.median(lines[:, 1:8])
    is_even = lines[:, 1:8].min() > 0.15 * usual and lines[:, ::8].max() < 0.6 * usual
    return bool(usual >= _LEAST_CONTRAST and is_even and (inner > 0).mean() > 0.6)
