"""Finds the games among the cells of a scan."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.doubts import Ply, plies_of
from gambett.narrative.abbreviated.scans.lattice import GAIN, MARGIN, Node
from gambett.narrative.abbreviated.scans.layout import Layout, Trail
from gambett.narrative.abbreviated.scans.numbers import USUAL_START, may_open
from gambett.narrative.abbreviated.scans.order import Order
from gambett.narrative.abbreviated.scans.plays import Plays
from gambett.narrative.abbreviated.scans.search import Search
from gambett.narrative.abbreviated.scans.steps import Steps
from gambett.resolve.board.position import Position

_PROOF_OF_A_GAME = 8.0
"""What a reading must save, in nats: about four plain cells."""
_FALSE_STARTS, _CELLS_FOR_A_START = 4, 40
"""So that a page of first moves is not searched from each."""
_HASTE, _UNLIKELY = 2, 6
_OTHER_STARTS, _AN_OPENING = 3, 10
_ROWS_IN_SIGHT, _MANY_ROWS = 30, 4
_A_LIKELY_END, _AN_UNLIKELY_END = 2.0, 6.0


class Game(NamedTuple):
    plies: list[Ply]
    end: Node
    layout: Layout
    unfinished: bool
    """The page holds later moves of it, but not the next."""


def games_in(layout: Layout, order: Order, start: Position, *, hasty: bool) -> Iterator[Game]:
    """Only the first begins from `start`."""
    steps, used, false_starts = Steps(layout, order), 0, 0

    def is_likely(first: int) -> bool:
        return first == starts[0] or bool(layout.openings >> first & 1)

    def read_from(first: int) -> tuple[Node, Search]:
        position, trail = USUAL_START if used else start, Trail(first, used, last=first)
        if layout.cells[first].opener == chess.BLACK and position.key == USUAL_START.key:
            position = position.with_turn(chess.BLACK)
        search = Search(steps, (1 + _HASTE * hasty) * (1 if is_likely(first) else _UNLIKELY))
        end = search.end_from(Node(Plays(position), trail))
        heads = [layout.cells[node.trail.last].under for node in end.path()[1:3]]
        if heads == [chess.BLACK, chess.WHITE] and position.key == USUAL_START.key:
            end = search.end_from(Node(Plays(position.with_turn(chess.BLACK)), trail))
        return end, search

    starts = [
        at for at, cell in enumerate(layout.cells) if layout.openings >> at & 1 or may_open(cell)
    ]
    for place, at in enumerate(starts):
        if used >> at & 1 or false_starts > _FALSE_STARTS + at / _CELLS_FOR_A_START:
            continue
        false_starts += 1
        end, search = read_from(at)
        # Litter may come first, or Black's column.
        for other in starts[place + 1 :][:_OTHER_STARTS] if end.cost < -_PROOF_OF_A_GAME else ():
            if end.trail.used >> other & 1 and not used >> other & 1 and not _opens_plainly(end):
                end, search = min((end, search), read_from(other), key=lambda it: it[0].total)
        if end.cost < -_PROOF_OF_A_GAME:
            used, false_starts = end.trail.used, 0
            yield _game(end, search, layout)


def _game(end: Node, search: Search, layout: Layout) -> Game:
    rows = layout.rows_left(end.ply // 2, end.trail, _ROWS_IN_SIGHT)
    above = layout.rows_left(end.ply // 2, end.trail, _ROWS_IN_SIGHT, above=True)
    unfinished = above >= _MANY_ROWS or end.ending > (
        _A_LIKELY_END if rows >= _MANY_ROWS else _AN_UNLIKELY_END
    )
    plies = plies_of(end, search.detours, layout, unfinished=unfinished)
    return Game(list(plies), end, layout, unfinished)


def _opens_plainly(end: Node) -> bool:
    node = end.path()[: _AN_OPENING + 1][-1]
    return node.cost + GAIN * node.ply < MARGIN
