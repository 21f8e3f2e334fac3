"""Reads a scan twice: some of it to learn its habits, and then all of it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.cells import Cell, cells_in
from gambett.narrative.abbreviated.scans.games import Game, games_in, may_open
from gambett.narrative.abbreviated.scans.habits import Habits
from gambett.narrative.abbreviated.scans.order import Layout
from gambett.parse.scans.spelling import Spelling
from gambett.resolve.board.position import Position


class Part(NamedTuple):
    """Some pages that can be read without the rest."""

    text: str
    offset: int
    starts: dict[int, str | None]
    """For each heading's place in the text, the position from which its game starts."""


def games_of(part: Part, habits: Habits, *, learned: Habits | None = None) -> Iterator[Game]:
    cells, letters = cells_in(part.text, Spelling(habits.printings))
    for fen, own in _sections(cells, part.starts):
        for game in games_in(Layout(own, habits.orders), Position.from_fen(fen)):
            if learned:
                learned.learn(game, letters)
            yield game


def _sections(
    cells: Sequence[Cell], starts: dict[int, str | None]
) -> Iterator[tuple[str | None, Sequence[Cell]]]:
    """A heading with no first move under it may be a diagram's or a page's, and parts nothing."""
    places = [cell.span.start for cell in cells]
    edges = {bisect_left(places, at): fen for at, fen in {0: None, **starts}.items()}
    opened = [a for a, b in pairwise([*edges, len(cells)]) if any(map(may_open, cells[a:b]))]
    for first, end in pairwise([*opened, len(cells)]):
        yield edges[first], cells[first:end]
