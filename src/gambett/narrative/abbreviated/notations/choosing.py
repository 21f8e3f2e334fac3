"""Finds the notations in which each part of a text is written: those that read the most of it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gambett.model.document import Span
from gambett.narrative.abbreviated.notations.glance import NATIVE_MOVE
from gambett.narrative.abbreviated.notations.runs import Run, is_numbered, runs_in
from gambett.parse.abbreviated.moves import move_at
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.notations.language import codes, language_of
from gambett.parse.notations.notation import Notation, notations_of

_A_SAMPLE, _A_SCORE, _A_FEW_MOVES = 600, 6, 3
_NATIVE_MOVE = re.compile(NATIVE_MOVE)
_A_FIGURE = re.compile(r"\d[^\w\n]{0,20}[^\W\d].{0,5}?[\dx×]")


class Choice(NamedTuple):
    """In each, the notations that read the part equally well. Both kinds may stand in one."""

    span: Span
    descriptive: Sequence[Notation]
    algebraic: Sequence[Notation]


def chosen(text: str, parts: Sequence[Span], code: str | None, *, short: bool) -> list[Choice]:
    """What a part leaves open is settled by the other parts, and then by the text's words."""
    notations = [it for each in ([code] if code else codes()) for it in notations_of(each)]
    samples = [_sample(text, part) for part in parts]
    found = [{it: runs_in(text, sample, it) for it in notations} for sample in samples]
    if not short:
        # In a long text, a few specks always look like some notation.
        proved = {it for runs in found for it in runs if _has_a_score(text, runs[it], _A_SCORE)}
        found = [{it: runs[it] for it in runs if it in proved} for runs in found]
    votes = [
        _votes(text, sample, runs, short=short) for sample, runs in zip(samples, found, strict=True)
    ]
    totals = sum(votes, Counter[Notation]())

    @cache
    def words_of(code: str) -> int:
        return sum(len(words_around(code).findall(text, *it)) for it in parts)

    def best(vote: Counter[Notation], *, algebraic: bool) -> list[Notation]:
        rivals = [it for it in vote if it.is_algebraic == algebraic]
        for merit in (vote.__getitem__, totals.__getitem__, lambda it: words_of(it.language.code)):
            most = max(map(merit, rivals)) if rivals[1:] else None
            rivals = [it for it in rivals if most is None or merit(it) == most]
        return rivals

    return [
        Choice(part, best(vote, algebraic=False), best(vote, algebraic=True))
        for part, vote in zip(parts, votes, strict=True)
    ]


@cache
def words_around(code: str) -> re.Pattern[str]:
    """Finds a language's words of headings, results and notes."""
    words = sorted(language_of(code).around, key=len, reverse=True)
    choices = "|".join(r"\s".join(map(re.escape, word.split())) for word in words)
    return re.compile(rf"(?<![\w'])(?:{choices or '(?!)'})(?![\w'])", re.IGNORECASE)


def native_moves(text: str, span: Span) -> int:
    """Those that are read plainly or, if they are more, that begin as ours do."""
    tokens, read, at = tokenise(text, *span), 0, 0
    while at < len(tokens):
        move = move_at(tokens, at)
        named = (
            move and move.readings[0].man.kind and (move.readings[0].to or move.readings[0].takes)
        )
        read, at = read + bool(named), move.end if move else at + 1
    return max(read, len(_NATIVE_MOVE.findall(text, *span)))


def _sample(text: str, part: Span) -> Span:
    first = _A_FIGURE.search(text, *part)
    start = max(first.start() - _A_SAMPLE // 10, part.start) if first else part.start
    return Span(start, min(start + _A_SAMPLE, part.end))


def _votes(
    text: str, sample: Span, found: Mapping[Notation, Sequence[Run]], *, short: bool
) -> Counter[Notation]:
    """The letters that each reads. None has any unless it reads more than our own notation."""
    ours, votes = native_moves(text, sample), Counter[Notation]()
    counts = (sum(map(_telling, runs)) for it, runs in found.items() if not it.is_algebraic)
    descriptive = max(ours, *counts, 0)
    for notation, runs in found.items():
        moves = [told for run in runs for told in run]
        natives = descriptive if notation.is_algebraic else ours
        beside_ours = notation.is_algebraic and _has_a_score(
            text, runs, 1 if short else _A_FEW_MOVES
        )
        if _telling(moves) > natives or beside_ours or (short and moves and not natives):
            votes[notation] = sum(told.span.end - told.span.start for told in moves)
    return votes


def _telling(moves: Run) -> int:
    """Every notation castles alike."""
    return sum(not told.readings[0].castles for told in moves)


def _has_a_score(text: str, runs: Sequence[Run], moves: int) -> bool:
    """A run of so many, or twice as many that have numbers, as where notes part them."""
    numbered = [sum(is_numbered(text, told) for told in run) for run in runs]
    long = (len(run) >= moves and count >= 2 for run, count in zip(runs, numbered, strict=True))
    return any(long) or sum(numbered) >= 2 * moves
