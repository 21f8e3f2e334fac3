"""Cuts a page into its columns, in reading order.

White space runs down between White's and Black's moves as it does between two columns of the
page. The first must be read across and the second down, so what stands on both sides decides.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gambett.source.pages.rows import Row, rows_of, text_of
from gambett.source.pages.upright import Placed

_ACROSS, _DOWN = 5, 2
"""Cells of the grid to the height of a word."""
_FEWEST_LINES = 3
_LINES_OF_A_NARROW_GUTTER = 10
_OVERHANG = 0.6
"""By so much an OCR engine's box may be too long, which is more than a newspaper's gutter."""
_STRAY_COST, _SPANNING_COST = 1, 3
"""An OCR engine runs some lines into a gutter or over it. Each cancels so many clear ones."""
_STRAY_REACH = 3
"""A phrase that goes farther past a gutter is two, which the engine took for one."""
_MOST_TRIES, _MOST_DEPTH = 12, 40
_NUMBER = re.compile(r"(\d{1,3})(?!\d|[a-z]{1,2}\b)")


class _Gutter(NamedTuple):
    x: float
    top: float
    bottom: float


def columns_of(words: Sequence[Placed], is_scan: bool, depth: int = 0) -> Iterator[list[Row]]:
    if not words:
        return
    for gutter in _gutters(words, is_scan) if depth < _MOST_DEPTH else ():
        _, left, right, _ = parts = _parted(words, gutter)
        if left and right and _are_columns(rows_of(left), rows_of(right)):
            for part in parts:
                yield from columns_of(part, is_scan, depth + 1)
            return
    yield rows_of(words)


def _parted(words: Sequence[Placed], gutter: _Gutter) -> list[list[Placed]]:
    """What lies above the gutter, to its left, to its right, and below it."""
    parts: list[list[Placed]] = [[], [], [], []]
    for phrase in _phrases(words):
        start, end = phrase[0].left, phrase[-1].right
        is_across = start + _STRAY_REACH < gutter.x < end - _STRAY_REACH
        for word in phrase:
            if gutter.top <= word.middle < gutter.bottom:
                centre = (word.left + word.right if is_across else start + end) / 2
                parts[1 if centre < gutter.x else 2].append(word)
            else:
                parts[0 if word.middle < gutter.top else 3].append(word)
    return parts


def _gutters(words: Sequence[Placed], is_scan: bool) -> Iterator[_Gutter]:
    """Upright strips of white with print on both sides, the longest first."""
    left = min(word.left for word in words) - 2
    top = min(word.middle for word in words) - 2
    ink = _ink(words, left, top, 0, _OVERHANG if is_scan else 0)
    is_printed = np.asarray(ink.any(axis=1, keepdims=True))
    has_left = np.logical_or.accumulate(ink, axis=1)
    has_right = np.logical_or.accumulate(ink[:, ::-1], axis=1)[:, ::-1]
    # The lines of two columns need not be level with one another.
    is_between = _thickened(has_left, 1) & _thickened(has_right, 1) & is_printed
    cost = np.full(ink.shape, len(ink))
    if is_scan:
        is_set_off = _thickened(~_thickened(is_printed, 1), 3)
        is_spanned = _ink(words, left, top, _STRAY_REACH, _STRAY_REACH)
        cost = np.where(is_spanned, np.where(is_set_off, cost, _SPANNING_COST), _STRAY_COST)
    sums = np.cumsum(np.where(ink, -cost, is_between), axis=0)
    gains = sums - np.minimum.accumulate(sums, axis=0)
    best = gains.max(axis=0)
    for x in _peaks(best)[:_MOST_TRIES]:
        end = int(gains[:, x].argmax())
        start = int(np.flatnonzero(gains[:end, x] == 0)[-1])
        # One column may begin above the other, or go on below it.
        start = int(np.flatnonzero(ink[: start + 1, x]).max(initial=-1)) + 1
        end += int(np.flatnonzero(ink[end:, x]).min(initial=len(ink)))
        yield _Gutter(left + (x + 0.5) / _ACROSS, top + start / _DOWN, top + end / _DOWN)


def _ink(
    words: Sequence[Placed], left: float, top: float, lead: float, trail: float
) -> NDArray[np.bool_]:
    """A grid of where the phrases lie, each without so much of its beginning and its end."""
    width = max(word.right for word in words) - left + 2
    height = max(word.middle for word in words) - top + 2
    ink = np.zeros((int(height * _DOWN), int(width * _ACROSS)), dtype=np.bool_)
    for phrase in _phrases(words):
        start, end = phrase[0].left - left + lead, max(phrase[-1].right - left - trail, 0)
        for word in phrase[0], phrase[-1]:
            level = int((word.middle - top) * _DOWN)
            ink[level - 1 : level + 2, round(start * _ACROSS) : round(end * _ACROSS)] = True
    return ink


def _phrases(words: Sequence[Placed]) -> Iterator[list[Placed]]:
    """Words that follow one another, in the file and on the page, with ordinary spaces between."""
    spaces = [gap for one, other in pairwise(words) if 0 < (gap := other.left - one.right) < 1]
    space = max(1.5 * median_low(spaces or [0.0]), 0.6)
    phrase = [words[0]]
    for before, word in pairwise(words):
        size = max(word.height, 1)
        is_next = before.left < word.left < before.right + space * size
        if not (is_next and abs(word.middle - before.middle) < size / 2):
            yield phrase
            phrase = []
        phrase.append(word)
    yield phrase


def _thickened(cells: NDArray[np.bool_], steps: int) -> NDArray[np.bool_]:
    thick = cells.copy()
    for step in range(1, steps + 1):
        thick[step:] |= cells[:-step]
        thick[:-step] |= cells[step:]
    return thick


def _peaks(lengths: NDArray[np.int64]) -> list[int]:
    """The middle of each stretch that is longer than those beside it, the longest first."""
    starts = [0, *(np.flatnonzero(np.diff(lengths)) + 1).tolist(), len(lengths)]
    peaks = [
        (start + end) // 2
        for start, end in pairwise(starts[1:-1])
        if lengths[start] >= max(lengths[start - 1], lengths[end], _FEWEST_LINES * _DOWN)
    ]
    return sorted(peaks, key=lambda x: -lengths[x])


def _are_columns(left: list[Row], right: list[Row]) -> bool:
    pairs = list(_level_pairs(left, right))
    gaps = [other.left - one.right for one, other in pairs]
    lines = min(len(left), len(right))
    if lines < _LINES_OF_A_NARROW_GUTTER and min(gaps, default=1) < 1:
        return False  # Spaces fall below one another by chance.
    verdicts = [_answers(*pair) for pair in pairs]
    answered, unanswered = verdicts.count(True), verdicts.count(False)
    running = sum(_runs_on(row.cells[-1]) for row in left)
    running_right = sum(_runs_on(row.cells[0]) for row in right)
    if answered > unanswered and 3 * answered > max(running, running_right):
        return False
    if min(running, running_right) >= 2:
        return True
    numbered, numbered_right = (sum(map(_is_a_row_of_moves, side)) for side in (left, right))
    return min(running + numbered, running_right + numbered_right) >= _FEWEST_LINES or (
        min(lines, unanswered) >= _FEWEST_LINES and 2 * numbered_right > len(right)
    )


def _level_pairs(left: list[Row], right: list[Row]) -> Iterator[tuple[Row, Row]]:
    for row in left:
        at = bisect_left(right, row.middle - 0.7, key=lambda other: other.middle)
        if at < len(right) and right[at].middle < row.middle + 0.7:
            yield row, right[at]


def _answers(left: Row, right: Row) -> bool | None:
    """Whether the right may be the reply to a numbered move on the left. None if nothing tells."""
    numbers: list[int] = []
    moves = 0
    for cell in left.cells:
        if number := _NUMBER.match(cell[0].word.text):
            # Some books number Black's move too.
            moves = moves if numbers[-1:] == [int(number[1])] else 0
            numbers.append(int(number[1]))
        moves += _has_letters(cell)
    if not numbers:
        return None
    is_answered, reply = moves > 0 and moves % 2 == 0, right.words[0].word.text
    if number := _NUMBER.match(reply):
        return not is_answered and abs(int(number[1]) - numbers[-1]) <= 1
    return False if reply[0].islower() else None if is_answered else True


def _has_letters(cell: list[Placed]) -> bool:
    return any(map(str.isalpha, text_of(cell)))


def _runs_on(cell: list[Placed]) -> bool:
    """Whether it looks like a line from within a sentence."""
    return len(cell) >= 4 and cell[0].word.text[0].islower() and len(text_of(cell)) >= 18


def _is_a_row_of_moves(row: Row) -> bool:
    """A number, and more than a cell of a score holds."""
    is_numbered = bool(_NUMBER.match(row.words[0].word.text))
    return is_numbered and sum(map(_has_letters, row.cells)) > 1
