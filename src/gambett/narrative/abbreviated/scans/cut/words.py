"""Cuts the lines of a scan into words, and says where a move may run from one line to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec import Struct

from gambett.model.document import JOINER, Span, overlaps_any
from gambett.parse.abbreviated.vocabulary import DASHES
from gambett.parse.scans.forms import WHENCE_BEGINS
from gambett.parse.scans.numbers import numbers_like
from gambett.parse.scans.spelling import NEVER
from gambett.records import replace

LONGEST_LABEL = 3
_LINE = re.compile(r"[^\n]*\w[^\n]*")
_WORD = re.compile(
    r"(?<![^\s.,;:])(?:[\dli]\d{0,2}|[\da-z][a-z])(?=[A-Z])|[;:]|\[(?=[A-Z]\w? )"
    r"|[^\s.,…](?:(?!(?:(?<=[A-Zt]\d)|(?<=[a-z]{6}))[A-Z]\S\S)[^\s.,;:…(\[*†])*"
)
_DASHES = re.compile(f"[{DASHES}{JOINER}]+")
_MAY_HOLD_A_MOVE = re.compile(r"[A-Z\d](?![a-z]{3}).*[A-Z\d](?![a-z]{3})|^.{3,16}$|[A-Z]\w{6}\b")
_A_ROW = re.compile(r" *(\d *\d|\d{1,3}|[A-Za-z]{1,2}(?=[.,]? ))[.,]? *(?:[A-Z]|$)")
_WHENCE = "|".join(map(re.escape, WHENCE_BEGINS))
_A_HOUSE = re.compile(rf"(?:{_WHENCE})[a-z]{{0,2}}\.? *(?:[A-Z]t?(?:'s)?\.? *){{1,2}}\w+")
_A_CLOCK = re.compile(r"(?<= )[0-3oiIl][.:·-](?:\d\w|\w\d)(?!\d)")
_MANY_CLOCKS = 10
_ENDINGS = re.compile(r"'s|(?<=\d)[a-z]+")
_A_FULL_LINE, _A_PHRASE, _TALK = 22, 3, "m" * 8
_WRAPPED, _PAST_A_BLANK, _BROKEN = 1.5, 2.0, 6.0
"""In nats: that a move runs on from a full line, or from a short one."""


class Word(Struct, frozen=True):
    span: Span
    letters: str
    line: int


def without_clocks(text: str) -> str:
    """One such figure may be a rank and the next number, but many are the players' times."""
    blanked, clocks = _A_CLOCK.subn(lambda clock: " " * len(clock[0]), text)
    return blanked if clocks >= _MANY_CLOCKS else text


def words_in(text: str) -> tuple[list[Word], list[float]]:
    """And what it costs for a move to go on past the end of each line."""
    lines = list(_LINE.finditer(text))
    numbers = _numbers_of_rows(lines)
    words: list[Word] = []
    for at, line in enumerate(lines):
        if _MAY_HOLD_A_MOVE.search(line[0]) or len(line[0].strip()) <= LONGEST_LABEL + 1:
            found = _WORD.finditer(text, *line.span())
            own = [Word(Span(*it.span()), _DASHES.sub("-", it[0]), at) for it in found]
            if numbers[at] and own[0].letters.isalpha():
                own[0] = replace(own[0], letters=str(numbers[at]))
            if _A_HOUSE.search(line[0]):
                own = list(_with_short_houses(own, line))
            words += _without_talk(own) if len(own) > _A_PHRASE else own
    return words, list(_breaks(lines, numbers))


def _with_short_houses(words: Sequence[Word], line: re.Match[str]) -> Iterator[Word]:
    """The house from which a man comes is one sign, and would be too long with its endings."""
    houses = [Span(*it.span()) for it in _A_HOUSE.finditer(line.string, *line.span())]
    for word in words:
        within = overlaps_any(word.span, houses)
        yield replace(word, letters=_ENDINGS.sub("", word.letters) or "'") if within else word


def _without_talk(line: Sequence[Word]) -> Iterator[Word]:
    """Of a run of plain words, only the first and the last may be part of a move."""
    for plain, group in groupby(
        line, lambda word: word.letters.islower() and word.letters.isalpha()
    ):
        run = list(group)
        if plain and len(run) > _A_PHRASE:
            run[1:-1] = [Word(run[1].span.through(run[-2].span), _TALK, run[0].line)]
        yield from run


def _numbers_of_rows(lines: Sequence[re.Match[str]]) -> list[int]:
    """Between 4 and 6, "S" is no Knight."""
    labels = [row[1].replace(" ", "") if (row := _A_ROW.match(line[0])) else "" for line in lines]
    numbers = [int(label) if label.isdecimal() else 0 for label in labels] + [0]
    for at, label in enumerate(labels):
        due = numbers[at + 1] - 1 if numbers[at + 1] else 0
        if label and not numbers[at] and due == numbers[at - 1] + 1 and due in numbers_like(label):
            numbers[at] = due
    return numbers


def _breaks(lines: Sequence[re.Match[str]], numbers: Sequence[int]) -> Iterator[float]:
    for at, (line, below) in enumerate(pairwise(lines)):
        own, following, third = numbers[at : at + 3]
        if len(line[0]) - line[0].count(" ") < _A_FULL_LINE:
            apart = below[0].lstrip()[0].isdecimal() or line[0].lstrip()[0].islower()
            yield NEVER if apart else _BROKEN
        elif following and ((own and third) or following in (own and own + 1, third - 1)):
            yield NEVER
        else:
            yield _WRAPPED + _PAST_A_BLANK * (below.start() > line.end() + 1)
