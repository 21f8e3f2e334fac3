"""Cuts a scan into parts that can be read apart. The cuts depend on the text alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

import chess

from gambett.model.document import Span
from gambett.model.told import Told
from gambett.narrative.abbreviated.heading.odds import odds_in
from gambett.narrative.abbreviated.heading.players import first_column
from gambett.narrative.abbreviated.layout.page import HEADER, Page
from gambett.narrative.abbreviated.scans.sections import is_above_black
from gambett.parse.abbreviated.vocabulary import MAN

_A_PART, _LONGEST_PART = 8_000, 30_000
_LONGEST_INTRO, _ONE_HEADING = 600, 200
_A_COLUMN = 1200
_A_FIRST_MOVE = re.compile(rf"^ *[1Il]\W*{MAN}(?![a-z]{{3}})", re.MULTILINE)
_A_ROW = re.compile(rf"^ *(\d{{1,3}})\W*{MAN}(?![a-z]{{3}})", re.MULTILINE)


class Part(NamedTuple):
    text: str
    offset: int
    starts: dict[int, str]
    """For each heading's place in the text, the position from which its game starts."""
    told: Mapping[int, Told] = MappingProxyType({})
    """As the page's, by their places in the text."""


def parts_of(page: Page) -> list[Part]:
    headings = [page.start]
    for heading in page.headings(page.start, page.end):
        if heading.start > headings[-1] + _ONE_HEADING:
            headings.append(heading.start)
    starts = {start: _start(page, start, end) for start, end in pairwise([*headings, page.end])}
    apart = [at for at in headings if _follows_a_whole_game(page.text, at)]
    return [
        Part(
            page.text[start:end],
            start,
            {at - start: starts[at] for at in starts if start <= at < end},
            {at - start: told for at, told in page.told.items() if start <= at < end},
        )
        for start, end in pairwise([*_cuts(page, apart), page.end])
    ]


def _follows_a_whole_game(text: str, heading: int) -> bool:
    """Else it may stand between the columns of its own game, or of the last."""
    row = _A_ROW.search(text, heading, heading + _LONGEST_INTRO)
    return not (is_above_black(text, heading) or (row and int(row[1]) > 2))


def _cuts(page: Page, headings: list[int]) -> Iterator[int]:
    yield (last := page.start)
    for heading in (*headings, page.end):
        while heading - last > _LONGEST_PART:
            yield (last := _before_a_game(page, last + _A_PART, last + _LONGEST_PART))
        if last + _A_PART <= heading < page.end:
            yield (last := heading)


def _before_a_game(page: Page, start: int, end: int) -> int:
    """With no heading to go by. A first move soon after another may head Black's column."""
    firsts = [row.start() for row in _A_FIRST_MOVE.finditer(page.text, start, end)]
    apart = [at for before, at in pairwise([start, *firsts]) if at - before > _A_COLUMN]
    return apart[-1] if apart else page.line_end(end)


def _start(page: Page, start: int, end: int) -> str:
    end = min(end, start + _LONGEST_INTRO)
    row = _A_FIRST_MOVE.search(page.text, start, end)
    intro = Span(start, row.start() if row else end)
    board = chess.Board(odds_in(page, intro).fen or chess.STARTING_FEN)
    header = HEADER.search(page.text, *intro)
    board.turn = first_column(page, Span(start, header.end()) if header else intro)
    return board.fen()
