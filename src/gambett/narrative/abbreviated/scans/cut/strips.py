"""Joins a column that the scanner has cut lengthwise: first each number and man, then the rest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, takewhile

from rapidfuzz.distance import Levenshtein

from gambett.model.document import Span
from gambett.narrative.abbreviated.scans.cut.words import Word
from gambett.parse.scans.forms import CUT_OFF, PRINTED
from gambett.parse.scans.numbers import numbers_like

_A_COLUMN, _MOST_LOST, _BETWEEN = 3, 1, 12
_VERBS = [each for sign in ("to", "takes") for each in PRINTED[sign] if len(each) > 1]

_Line = list[Word]


def rejoined(words: Sequence[Word]) -> list[Word]:
    lines = [list(line) for _, line in groupby(words, lambda word: word.line)]
    at = 0
    while at < len(lines):
        beginnings = (
            list(takewhile(_is_number_and_man, islice(lines, at, None)))
            if _is_number_and_man(lines[at])
            else []
        )
        end = at + len(beginnings)
        rests = list(islice(_rests(lines, end, len(beginnings)), len(beginnings)))
        if len(beginnings) >= _A_COLUMN and len(rests) >= len(beginnings) - _MOST_LOST:
            lines[at:end] = [[] for _ in beginnings]
            for beginning, place in zip(beginnings, rests, strict=False):
                lines[place] = _joined(beginning, lines[place])
        at = end + 1
    return [word for line in lines for word in line]


def _is_number_and_man(line: _Line) -> bool:
    if len(line) != 2 or len(man := line[1].letters) > 2:
        return False
    return man.isalpha() and bool(numbers_like(line[0].letters))


def _rests(lines: Sequence[_Line], first: int, rows: int) -> Iterator[int]:
    for at in range(first, min(first + rows + _BETWEEN, len(lines))) if rows else ():
        # The cut may run between a man's two initials.
        line = lines[at][1:] if lines[at] and lines[at][0].letters[0].isupper() else lines[at]
        if len(line) > 1 and _is_a_verb(line[0].letters):
            yield at


def _is_a_verb(letters: str) -> bool:
    """A short one may have no letter left, but it is still no capital and no rank."""
    short = len(letters) == 2 and not letters[0].isupper()
    return short or any(Levenshtein.distance(letters, it) <= len(it) // 2 for it in _VERBS)


def _joined(beginning: _Line, rest: _Line) -> _Line:
    """A third strip may have taken the end of the move."""
    start, line = rest[0].span.start, rest[0].line
    moved = [Word(Span(start, start), word.letters, line) for word in beginning]
    end = rest[-1].span.end
    return [*moved, *rest, Word(Span(end, end), CUT_OFF * 3, line)]
