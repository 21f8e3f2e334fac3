"""Which of the lines that look like headings are so, by what stands around them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.headings.lines import (
    OCCASION,
    PAIR,
    Kind,
    Line,
    lines_like_headings,
)
from gambett.narrative.abbreviated.layout.headings.words import listed
from gambett.parse.abbreviated.vocabulary import MAN, any_of

_A_CAPTION, _AN_INTRO, _A_DIAGRAM, _A_LINE_OF_CONTENTS = 400, 900, 600, 110
_A_HABIT = _A_LIST = 3
_A_ROW_OR_TWO = 2
_ROW = re.compile(
    rf"^[^\w\n]{{0,12}}(?:(?P<number>\d{{1,3}}|[Ili])\W{{0,6}}{MAN}(?![a-z]{{3}}|[A-Z]{{3}}(?!\S*\d))"
    r"|(?P<opening>P[^\n\d]{0,7}[KQ][^\n\d]{0,6}4|1\W{1,5}2\W{1,5}3\b))",
    re.MULTILINE,
)
_UNFINISHED = re.compile(rf"(?:[a-z,] *\n|{any_of('before_a_reference')} *\n *\n)\Z")
_CAPTIONS = (Kind.EXAMPLE, Kind.PLAYERS)


class Heading(NamedTuple):
    span: Span
    heads_a_game: bool


class _Placed(NamedTuple):
    line: Line
    row: int | None
    """The number of the first row of moves below it, if that is near."""

    @property
    def opens(self) -> bool:
        return self.row == 1


def find_headings(text: str) -> list[Heading]:
    lines = lines_like_headings(text)
    ends = [line.span.start for line in lines[1:]]
    # "Game 3" and "Ashby v. Dunn" below it have the same first row.
    for at in reversed(range(len(ends))):
        if lines[at + 1].form.doubt or _belongs_to(text, lines[at], lines[at + 1]):
            ends[at] = ends[at + 1] if at + 1 < len(ends) else len(text)
    placed = [
        _Placed(line, _first_row(text, line.span.end, end))
        for line, end in zip(lines, [*ends, len(text)], strict=False)
    ]
    kept = list(_borne_out(text, placed))
    in_lists = set(_in_lists(kept))
    false = {*_quoted(kept), *(each for each in in_lists if each.line.form.kind is Kind.PLAYERS)}
    kept = [each for each in kept if each not in false]
    series = _series_of_games([each for each in kept if each not in in_lists])
    return [Heading(it.line.span, it not in in_lists and _heads_a_game(it, series)) for it in kept]


def _first_row(text: str, start: int, end: int) -> int | None:
    row = _ROW.search(text, start, min(end, start + _AN_INTRO))
    return _number_of(row) if row else None


def _number_of(row: re.Match[str]) -> int:
    return int(row["number"]) if (row["number"] or "").isdecimal() else 1


def _borne_out(text: str, placed: Sequence[_Placed]) -> Iterator[_Placed]:
    openings = Counter(each.line.form.word for each in placed if each.opens)
    last: Line | None = None
    for each in placed:
        line = each.line
        usual = openings[line.form.word] >= _A_HABIT
        is_next = last is not None and _is_next(last, line)
        if _UNFINISHED.search(text, max(line.span.start - 30, 0), line.span.start):
            # The line above may be another column's, or a note's that has lost its stop.
            sure = usual and (each.opens or is_next) and line.form.word != OCCASION
        elif line.form.doubt > 1:
            numbered = line.form.kind is Kind.GAME and line.form.number is not None
            sure = (usual and is_next) or (each.opens and (usual or numbered))
        else:
            sure = not line.form.doubt or each.opens or (usual and line.form.kind is Kind.GAME)
        if sure and not (last and (_belongs_to(text, last, line) or _interrupts(text, last, each))):
            last = line
            yield each


def _is_next(before: Line, line: Line) -> bool:
    games = before.form.kind is line.form.kind is Kind.GAME
    return games and line.form.number is not None and before.form.number == line.form.number - 1


def _belongs_to(text: str, above: Line, line: Line) -> bool:
    """Whether the line only says more of the game that the one above it heads."""
    if line.span.start - above.span.end > _A_CAPTION:
        return False
    if line.form.kind is Kind.PLAYERS:
        more = line.form.word == OCCASION or not (
            above.form.kind is Kind.DIVISION or above.form.word == line.form.word == PAIR
        )
    else:
        adjacent = not text[above.span.end : line.span.start].strip()
        numbered = above.form.kind in (Kind.GAME, Kind.EXAMPLE) and not _is_a_caption(above)
        more = adjacent and numbered and _is_a_caption(line)
    return more and not _ROW.search(text, above.span.end, line.span.start)


def _is_a_caption(line: Line) -> bool:
    """Whether it might stand over a diagram."""
    return line.form.kind is Kind.PLAYERS or line.form.word in listed("number_signs")


def _interrupts(text: str, last: Line, placed: _Placed) -> bool:
    """The head of a page repeats the heading, and the rows go on past a diagram's caption."""
    span, form = line = placed.line
    if placed.opens:
        return False
    if form.kind is Kind.GAME:
        return bool(placed.row and form.number and form.number > 1 and form[:3] == last.form[:3])
    if form.kind is Kind.PLAYERS and _letters(text, span) == _letters(text, last.span):
        return True
    above = list(_ROW.finditer(text, max(last.span.end, span.start - _A_DIAGRAM), span.start))
    goes_on = above and placed.row and 0 <= placed.row - _number_of(above[-1]) <= _A_ROW_OR_TWO
    return bool(goes_on) and _is_a_caption(line)


def _quoted(placed: Sequence[_Placed]) -> Iterator[_Placed]:
    """Players between "Game 7" and "Game 8" are those of a game that a note quotes."""
    for before, each, after in zip(placed, placed[1:], placed[2:], strict=False):
        if each.line.form.kind is Kind.PLAYERS and _is_next(before.line, after.line):
            yield each


def _letters(text: str, span: Span) -> str:
    return "".join(filter(str.isalpha, text[span.start : span.end])).lower()


def _in_lists(placed: Sequence[_Placed]) -> Iterator[_Placed]:
    """Those of a table of contents or of pairings, which follow each other with no moves."""
    run: list[_Placed] = []
    for each in (*placed, None):
        near = each and run and each.line.span.start - run[-1].line.span.end < _A_LINE_OF_CONTENTS
        if not near or (each and each.row):
            yield from run if len(run) + bool(near) >= _A_LIST else ()
            run = []
        run += [each] if each and not each.row else []


def _series_of_games(placed: Sequence[_Placed]) -> set[str]:
    """The words, such as "No.", that in this book mostly stand above a first move."""
    captions = sorted(
        (each.line.form.word, each.opens) for each in placed if each.line.form.kind in _CAPTIONS
    )
    tallies = {
        word: Counter(opens for _, opens in group)
        for word, group in groupby(captions, key=lambda it: it[0])
    }
    return {word for word, tally in tallies.items() if tally[True] >= max(_A_HABIT, tally[False])}


def _heads_a_game(placed: _Placed, series: set[str]) -> bool:
    kind, word, *_ = placed.line.form
    return kind is Kind.GAME or (kind in _CAPTIONS and (placed.opens or word in series))
