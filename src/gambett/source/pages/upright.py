"""Turns a page's words upright and level, and measures them by the height of its type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gambett.source.pages.leaf import Word

_Array = NDArray[np.float64]

_SLOPES = np.array(sorted(np.arange(-70, 71) / 1000, key=abs))
"""Up to four degrees either way, the gentlest first."""
_GAIN_WORTH_A_TILT = 1.05
_FARTHEST = 400
"""From the middle of a page. Any broadsheet fits, and an absurd box makes no endless work."""


class Placed(NamedTuple):
    """A word on the level page. The unit is the height of an ordinary word."""

    left: float
    right: float
    middle: float
    height: float
    word: Word


def upright(words: Sequence[Word]) -> list[Placed]:
    if not words:
        return []
    edges = np.array([word.edges for word in words], dtype=np.float64)
    centres, sizes = (edges[:, :2] + edges[:, 2:]) / 2, np.abs(edges[:, 2:] - edges[:, :2])
    is_long = np.array([len(word.text) > 3 for word in words])
    if 2 * np.sum(sizes[is_long, 1] > sizes[is_long, 0]) > is_long.sum():
        centres, sizes = centres[:, ::-1] * (1, -1), sizes[:, ::-1]
    unit = max(np.median(sizes[:, 1]), 1e-6)
    centres = np.clip((centres - np.median(centres, axis=0)) / unit, -_FARTHEST, _FARTHEST)
    sizes = np.minimum(sizes / unit, _FARTHEST / 4)
    if _runs_backwards(centres):
        centres = -centres
    x, y = (centres - centres.min(axis=0)).T
    width, height = sizes.T
    x, width = _without_overlap(x, y, width)
    slope = _slope(y, x, _SLOPES)
    # Paper stretches, so the columns may lean a little otherwise than the lines.
    begins_line = np.diff(x, prepend=np.inf) < 0
    lean = _slope((x - width / 2)[begins_line], y[begins_line], _SLOPES[:31] - slope)
    x, y = x - lean * y, y - slope * x
    measures = np.column_stack([x - width / 2, x + width / 2, y, height]).tolist()
    return [Placed._make((*each, word)) for each, word in zip(measures, words, strict=True)]


def _runs_backwards(centres: _Array) -> bool:
    """Whether each word mostly stands left of the last, and each line above the last."""
    across, down = np.diff(centres, axis=0).T
    in_line = np.abs(down) < 0.5
    return bool(np.sign(across[in_line]).sum() < 0 and np.sign(down[~in_line]).sum() <= 0)


def _without_overlap(x: _Array, y: _Array, width: _Array) -> tuple[_Array, _Array]:
    """Some engines make every box too long, so that it reaches into the next word."""
    advance = np.diff(x - width / 2)
    in_line = (np.abs(np.diff(y)) < 0.5) & (advance > 0) & (width[:-1] > 1)
    share = np.median(advance[in_line] / width[:-1][in_line]) if in_line.sum() > 10 else 1
    kept = width * (0.85 * share if share < 1 else 1)
    return x - (width - kept) / 2, kept


def _slope(places: _Array, along: _Array, slopes: _Array) -> float:
    """The slope at which the places pile up most sharply. The first, unless another is better."""

    def sharpness(slope: float) -> float:
        levelled = places - slope * along
        piles = np.convolve(np.bincount(((levelled - levelled.min()) * 8).astype(int)), (1, 2, 1))
        return float(piles @ piles)

    scores = [sharpness(slope) for slope in slopes]
    is_better = max(scores) > _GAIN_WORTH_A_TILT * scores[0] and len(places) > 10
    return float(slopes[int(np.argmax(scores)) if is_better else 0])
