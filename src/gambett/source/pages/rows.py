"""Gathers the words of one column into printed lines, and parts each line at its wide gaps."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median_low

from gambett.source.pages.upright import Placed

_SAME_LINE = 0.6
_WIDE, _ALWAYS_WIDE = 1.3, 3.0


@dataclass
class Row:
    words: list[Placed]
    middle: float
    height: float

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def cells(self) -> list[list[Placed]]:
        """A justified line stretches all its spaces, so a gap must also be wider than the rest."""
        gaps = [after.left - before.right for before, after in pairwise(self.words)]
        usual = median_low(gaps) if len(gaps) > 2 else 0
        size = max(self.height, 1)
        wide = min(max(_WIDE * size, 2 * usual), _ALWAYS_WIDE * size)
        cells = [[self.words[0]]]
        for gap, word in zip(gaps, self.words[1:], strict=True):
            if gap > wide:
                cells.append([])
            cells[-1].append(word)
        return cells


def text_of(words: Iterable[Placed]) -> str:
    return " ".join(placed.word.text for placed in words)


def rows_of(words: Iterable[Placed]) -> list[Row]:
    """Each line is followed from left to right, so that it may curve towards the binding."""
    rows: list[Row] = []
    near: dict[int, list[Row]] = {}
    # Stops and quotation marks sit off the middle of a line, and so must not begin or steer one.
    for word in sorted(words, key=lambda word: (word.height < 0.5, word.left)):
        level = int(word.middle // 3)
        nearby = (row for step in (-1, 0, 1) for row in near.get(level + step, ()))
        row = min(nearby, key=lambda row: abs(row.middle - word.middle), default=None)
        if row and abs(row.middle - word.middle) < _reach(row, word):
            row.words.append(word)
            if 0.5 <= word.height < 1.6 * row.height:
                row.middle += (word.middle - row.middle) / min(len(row.words), 3)
                row.height += (word.height - row.height) / len(row.words)
        else:
            rows.append(Row([word], word.middle, word.height))
            near.setdefault(level, []).append(rows[-1])
    for row in rows:
        row.words.sort(key=lambda word: word.left)
        row.middle = median_low(word.middle for word in row.words)
    return sorted(rows, key=lambda row: row.middle)


def _reach(row: Row, word: Placed) -> float:
    return 1 if word.height < 0.5 else _SAME_LINE * max(1, min(row.height, word.height))
