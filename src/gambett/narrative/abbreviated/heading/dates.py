"""The date and the round that a few words state."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from gambett.lexicon.loading import word_lists
from gambett.narrative.abbreviated.layout.headings.words import (
    ORDINAL_ENDING,
    likest,
    listed,
    number_of,
)
from gambett.parse.abbreviated.vocabulary import vocabulary

YEAR = re.compile(r"\b(?:1[5-9]\d\d|20[0-2]\d)\b")
_LISTS = word_lists("headings")
_NAMES = tuple(name.lower() for name in _LISTS["months"])
MONTHS = {name[:letters]: at for at, name in enumerate(_NAMES, 1) for letters in (len(name), 4, 3)}
_WORD = re.compile(r"[^\s.,:;()\[\]_—–-]+(?:-[^\W\d]{3,7}\b)?")
_ORDINAL = re.compile(rf"(?P<figures>\S{{1,2}}?)(?P<ending>(?i:{ORDINAL_ENDING}))")
_FIGURES = str.maketrans(vocabulary()["figures_of_a_date"])
_BY_ENDING = {ending: day for day, ending in enumerate(listed("ordinal_endings")[:3], 1)}
_MOST_ROUNDS = 60


class Day(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None

    def tag(self) -> str:
        """A day that the month lacks is left out.

        >>> Day(1871, 2, 30).tag(), Day(None, 5, 7).tag()
        ('1871.02.??', '????.05.07')
        """
        try:
            day = f"{date(self.year or 2000, self.month or 0, self.day or 0):%d}"
        except ValueError:
            day = "??"
        return f"{self.year or '????'}.{f'{self.month:02}' if self.month else '??'}.{day}"


class When(NamedTuple):
    day: Day | None
    round: int | None
    other_words: int
    """How many words say something else."""


def when_in(words: str, *, spoiled: bool) -> When:
    tokens = [each for each in _WORD.findall(words) if any(map(str.isalnum, each))]
    tokens = [each for each in tokens if each.lower() not in listed("within_dates")]
    round_, rest = _round(tokens, spoiled)
    day, rest = _day(rest, spoiled)
    idle = listed("beside_dates")
    return When(day, round_, sum(not likest(each, idle, 2 * spoiled) for each in rest))


def _round(tokens: Sequence[str], spoiled: bool) -> tuple[int | None, list[str]]:
    """And the other words."""
    for at, token in enumerate(tokens):
        like = likest(token, listed("rounds"), spoiled)
        # "Found" and "sound" are words of their own.
        if not like or (like.faults and token[0].islower()):
            continue
        for place in (at - 1, at + 1):
            printed = tokens[place] if 0 <= place < len(tokens) else ""
            # In "Game 12, Round 3" and "Game XII. Round III." the first number is the game's.
            ordinal = place > at or not (printed.isdecimal() or re.fullmatch("[IVXLC]+", printed))
            if printed and ordinal and 0 < (number := number_of(printed) or 0) <= _MOST_ROUNDS:
                return number, [it for index, it in enumerate(tokens) if index not in (at, place)]
    return None, list(tokens)


def _day(tokens: Sequence[str], spoiled: bool) -> tuple[Day | None, list[str]]:
    """And the other words."""
    for at, token in enumerate(tokens):
        before, after = tokens[max(at - 2, 0) : at], tokens[at + 1 : at + 3]
        ordinals = [each for each in (*before[-1:], *after[:1]) if _ORDINAL.fullmatch(each)]
        numbered = any(each.isdecimal() and len(each) < 3 for each in after[:1])
        month = _month(token, 2 * spoiled if ordinals else int(spoiled and numbered))
        if month is None:
            continue
        start, end, days = at, at + 1, []
        if after and _is_a_day(after[0], spoiled):
            days, end = [after[0]], end + 1
        elif before and _is_a_day(before[-1], spoiled):
            # A game of "the 24th and 25th" began on the first.
            both = all(_ORDINAL.fullmatch(it) and _is_a_day(it, spoiled) for it in before)
            days = list(before if both else before[-1:])
            start -= len(days)
        year = YEAR.fullmatch(tokens[end].translate(_FIGURES)) if end < len(tokens) else None
        if days or year:
            day = Day(int(year[0]) if year else None, month, _figures(days[0]) if days else None)
            return day, [*tokens[:start], *tokens[end + bool(year) :]]
    year = next(filter(None, map(YEAR.search, tokens)), None)
    return Day(int(year[0])) if year else None, [it for it in tokens if not YEAR.search(it)]


def _month(printed: str, most_faults: int) -> int | None:
    if printed[0].islower():
        return None
    like = likest(printed, _NAMES, most_faults)
    return MONTHS.get(printed.lower()) or (MONTHS[like.word] if like else None)


def _is_a_day(printed: str, spoiled: bool) -> bool:
    if printed.isdecimal():
        return len(printed) <= 2
    figured = re.fullmatch(r"\d\d?[^\W\d]{1,3}", printed)
    return bool(figured or (spoiled and _ORDINAL.fullmatch(printed) and len(printed) > 2))


def _figures(printed: str) -> int | None:
    """None where a letter might be either of two figures: "Sth" is the 5th or the 8th."""
    ordinal = _ORDINAL.fullmatch(printed)
    if ordinal is None:
        found = re.fullmatch(r"([0-9]{2}|[4-9])\D{0,3}|([0-9])", printed)
        return int(found[1] or found[2]) if found else None
    figures, unit = (
        ordinal["figures"].translate(_FIGURES),
        _BY_ENDING.get(ordinal["ending"].lower()),
    )
    if not figures.isdecimal():
        return unit if len(figures) == 1 else None
    # "8rd" has a wrong figure or a wrong ending.
    return int(figures) if unit in (None, int(figures) % 10) else None
