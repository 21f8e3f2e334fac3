"""Tells a notation's moves from the squares that a sentence names or a diagram bears."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gambett.model.document import Span
from gambett.model.told import Told
from gambett.parse.abbreviated.vocabulary import DASH
from gambett.parse.notations.notation import Notation

_BETWEEN = re.compile(rf"(?:[\s\d.,;:!?$…|/*()\[\]]|{DASH}){{0,200}}")
_A_NUMBER = re.compile(
    rf"(?:(?<![^\s(\[,;|])\d{{1,3}}(?:[.,) ]|{DASH})|\.\.|…|[)}}])(?:[.…\s]|{DASH})*\Z"
)
_A_FIRST_CELL = re.compile(r"(?<!\S)\d{1,3}[.) ] *\S{2,10} +\Z")
_AN_INITIAL = re.compile(r"(?<=\s)[A-Z] \Z")
_A_WORD = re.compile(r" *[^\W\d]{3}")
_PARTING_DASH = re.compile(rf"[1-8] {DASH} (?:[A-Z]\w|[O0]{DASH})")
_SPACED_DASH = re.compile(f" {DASH} ")
_COORDINATES = 5

Run = list[Told]


def runs_in(text: str, span: Span, notation: Notation) -> list[Run]:
    """Moves with no words between them."""
    if notation.is_algebraic and _PARTING_DASH.search(text, *span):
        text = _SPACED_DASH.sub(" , ", text[: span.end])
    runs: list[Run] = []
    for told in notation.moves_in(text, span):
        floor = max(runs[-1][-1].span.end if runs else 0, told.span.start - 3, 0)
        unknown_man = notation.is_algebraic and _AN_INITIAL.search(text, floor, told.span.start)
        if unknown_man or _is_a_short_word(text, told):
            continue
        if not (runs and _BETWEEN.fullmatch(text, runs[-1][-1].span.end, told.span.start)):
            runs.append([])
        runs[-1].append(told)
    # `00` castles only beside other moves: alone, it is likelier part of a price or an hour.
    runs = [run for run in runs if not all(text[slice(*it.span)].isdecimal() for it in run)]
    if not notation.is_algebraic:
        return runs
    return [moves for run in runs if (moves := _of_a_score(text, run, span))]


def is_numbered(text: str, told: Told) -> bool:
    """Or it follows dots or a comment, as Black's move does."""
    return bool(_A_NUMBER.search(text, max(told.span.start - 60, 0), told.span.start))


def _is_a_short_word(text: str, told: Told) -> bool:
    """`de` is a pawn's capture, unless a sentence goes on after it. `d e` are two files."""
    words = text[told.span.start : told.span.end]
    letters = words.replace(" ", "")
    small = letters.isalpha() and letters.islower() and "x" not in letters
    talk = " " in words or bool(_A_WORD.match(text, told.span.end))
    return small and talk and not told.readings[0].castles


def _of_a_score(text: str, run: Run, whole: Span) -> Run:
    run = list(_without_coordinates(text, run))
    alone = run and not text[whole.start : run[0].span.start].strip()
    alone = alone and not text[run[-1].span.end : whole.end].strip()

    def may_be_a_square(told: Told) -> bool:
        start, end = told.span
        replies = _A_FIRST_CELL.search(text, max(start - 40, 0), start) and not _A_WORD.match(
            text, end
        )
        return not (replies or is_numbered(text, told) or _is_more_than_a_square(text, told))

    return run if alone else list(dropwhile(may_be_a_square, run))


def _is_more_than_a_square(text: str, told: Told) -> bool:
    move, first = told.readings[0], text[told.span.start]
    return not first.islower() or bool(move.man.at and move.to and move.to.rank)


def _without_coordinates(text: str, run: Sequence[Told]) -> Iterator[Told]:
    """Many squares of one rank, with no number between them."""
    row: Run = []
    for told in run:
        if row and not _is_beside(text, row[-1], told):
            yield from row if len(row) < _COORDINATES else ()
            row = []
        row.append(told)
    yield from row if len(row) < _COORDINATES else ()


def _is_beside(text: str, one: Told, other: Told) -> bool:
    gap = text[one.span.end : other.span.start]
    same_rank = text[one.span.end - 1] == text[other.span.end - 1]
    return same_rank and not any(map(str.isdecimal, gap))
