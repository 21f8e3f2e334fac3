"""Cuts the lines of a scan into words, and says where a move may run from one line to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gambett.model.document import JOINER, Span
from gambett.parse.abbreviated.vocabulary import DASHES
from gambett.parse.scans.spelling import NEVER

LONGEST_LABEL = 3
_LINE = re.compile(r"[^\n]*\w[^\n]*")
_WORD = re.compile(
    r"(?<![^\s.,;:])(?:[\dl]\d{0,2}|[a-z]{2})(?=[A-Z])|[;:]|\[(?=[A-Z]\w? )|[^\s.,…][^\s.,;:…(\[*†]*"
)
_DASHES = re.compile(f"[{DASHES}{JOINER}]+")
_MAY_HOLD_A_MOVE = re.compile(r"[A-Z\d](?![a-z]{3}).*[A-Z\d](?![a-z]{3})|^.{3,16}$|[A-Z]\w{6}\b")
_A_ROW = re.compile(r" *(\d{1,3})[.,]? *(?:[A-Z]|$)")
_A_FULL_LINE = 22
_WRAPPED, _PAST_A_BLANK, _BROKEN = 1.5, 2.0, 6.0
"""In nats: that a move runs on from a full line, or from a short one."""


class Word(NamedTuple):
    span: Span
    letters: str
    line: int


def words_in(text: str) -> tuple[list[Word], list[float]]:
    """And what it costs for a move to go on past the end of each line."""
    lines = list(_LINE.finditer(text))
    words = [
        Word(Span(*word.span()), _DASHES.sub("-", word[0]), number)
        for number, line in enumerate(lines)
        if _MAY_HOLD_A_MOVE.search(line[0]) or len(line[0].strip()) <= LONGEST_LABEL + 1
        for word in _WORD.finditer(text, *line.span())
    ]
    return words, list(_breaks(lines))


def _breaks(lines: Sequence[re.Match[str]]) -> Iterator[float]:
    numbers = [int(row[1]) if (row := _A_ROW.match(line[0])) else 0 for line in lines] + [0]
    for at, (line, below) in enumerate(pairwise(lines)):
        own, following, third = numbers[at : at + 3]
        if len(line[0]) - line[0].count(" ") < _A_FULL_LINE:
            apart = below[0].lstrip()[0].isdecimal() or line[0].lstrip()[0].islower()
            yield NEVER if apart else _BROKEN
        elif own and following and (third or following == own + 1):
            yield NEVER
        else:
            yield _WRAPPED + _PAST_A_BLANK * (below.start() > line.end() + 1)
