"""Finds the short words before a cell that may be its number."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.words import LONGEST_LABEL, Word
from gambett.parse.scans.numbers import numbers_like


def set_label(cell: Cell, before: Sequence[Word], last_line: int) -> None:
    """`before` has the words since the last cell, which stands on `last_line`."""
    cell.start = cell.span.start
    lines = (line for at, line in groupby(before, lambda it: it.line) if last_line < at < cell.line)
    alone = ("".join(filter(str.isalnum, "".join(it.letters for it in line))) for line in lines)
    cell.figures = [each for each in alone if 0 < len(each) <= LONGEST_LABEL]
    short = [word for word in before[-3:] if any(map(str.isalnum, word.letters))]
    if not short or short[-1].line < cell.line - 1:
        return
    *others, word = short
    letters = "".join(filter(str.isalnum, word.letters))
    if len(letters) > LONGEST_LABEL or word.letters[0] in "([":
        return
    cell.label, cell.label_is_above = letters, word.line != cell.line
    cell.label_leads = word.line != last_line
    cell.start = cell.start if cell.label_is_above else word.span.start
    split = others[-1].letters + letters if others and others[-1].line == word.line else ""
    leads = len(others) == 1 or (others and others[-2].line != word.line)
    if len(split) == 2 and (split.isdecimal() or (leads and numbers_like(split))):  # "1 0", "I 0".
        cell.label, cell.start = split, cell.start if cell.label_is_above else others[-1].span.start
