"""Finds the games among the cells of a scan."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.order.layout import Layout, Trail, after
from gambett.narrative.abbreviated.scans.order.numbers import (
    USUAL_START,
    is_like_a_first_move,
    may_open,
)
from gambett.narrative.abbreviated.scans.order.offers import Order
from gambett.narrative.abbreviated.scans.play.doubts import Ply, plies_of
from gambett.narrative.abbreviated.scans.play.lattice import Node
from gambett.narrative.abbreviated.scans.play.plays import Plays
from gambett.narrative.abbreviated.scans.play.search import Search
from gambett.narrative.abbreviated.scans.play.steps import Steps
from gambett.resolve.board.position import Position

_PROOF_OF_A_GAME = 8.0
"""What a reading must save, in nats: about four plain cells."""
_FALSE_STARTS, _CELLS_FOR_A_START = 6, 30
"""So that a page of first moves is not searched from each."""
_HASTE, _UNLIKELY = 3, 6
"""By how much the work is cut when learning, and from a start that is not like one."""
_OTHER_STARTS, _AN_OPENING, _ODDLY = 2, 8, 3.0
_ROWS_IN_SIGHT, _MANY_ROWS, _A_COLUMN = 30, 4, 10
_A_LIKELY_END, _AN_UNLIKELY_END = 2.0, 6.0


class Game(NamedTuple):
    plies: list[Ply]
    end: Node
    layout: Layout
    unfinished: bool
    """The page holds later moves of it, but not the next."""


def games_in(
    layout: Layout, order: Order, start: Position, *, hasty: bool, either_begins: bool
) -> list[Game]:
    """Only the first begins from `start`. If `either_begins`, the heads of the columns say who."""
    return _Finder(Steps(layout, order), start, _HASTE if hasty else 1, either_begins).games()


class _Finder:
    def __init__(self, steps: Steps, start: Position, haste: int, either_begins: bool) -> None:
        self._steps, self._start, self._haste = steps, start, haste
        self._either_begins = either_begins
        self._layout = layout = steps.layout
        self._used = 0
        self._positions: dict[Hashable, Plays] = {}
        openings = list(after(-1, layout.openings))
        others = [
            at for at, cell in enumerate(layout.cells) if may_open(cell) and at not in openings
        ]
        self._starts = [*openings, *others]
        """The likeliest first."""
        self._likely = {*openings, *self._starts[:1]}

    def games(self) -> list[Game]:
        games, false_starts = [], 0
        for at in self._starts:
            spent = false_starts > _FALSE_STARTS + len(self._layout.cells) / _CELLS_FOR_A_START
            if self._used >> at & 1 or spent:
                continue
            end, search = self._best_from(at)
            if end.cost < -_PROOF_OF_A_GAME:
                self._used = end.trail.used
                games.append(_game(end, search, self._layout))
            else:
                false_starts += 1
            self._positions.clear()  # They refer to each other, and would wait long to be freed.
        return sorted(games, key=lambda game: game.end.trail.first)

    def _best_from(self, first: int) -> tuple[Node, Search]:
        """Where it opens badly, that may be litter, or the head of Black's column."""
        best = self._read_from(first)
        early = dict.fromkeys(node.trail.last for node in best[0].path()[:_AN_OPENING])
        others = [
            at for at in early if at != first and is_like_a_first_move(self._layout.cells[at])
        ]
        for other in sorted(others, key=lambda at: at not in self._starts)[:_OTHER_STARTS]:
            odd = self._layout.cells[best[0].trail.first].under is chess.BLACK
            if best[0].cost < -_PROOF_OF_A_GAME and (odd or not _opens_plainly(best[0])):
                best = min(best, self._read_from(other), key=lambda it: it[0].total)
        return best

    def _read_from(self, first: int) -> tuple[Node, Search]:
        cells, trail = self._layout.cells, Trail(first, self._used, last=first)
        position = USUAL_START if self._used & (1 << first) - 1 else self._start
        by_heads = self._either_begins and position.key == USUAL_START.key
        search = Search(self._steps, self._haste * (1 if first in self._likely else _UNLIKELY))
        if not (by_heads and cells[first].opener == chess.BLACK):
            end = search.end_from(Node(Plays(position, self._positions), trail))
            heads = [cells[node.trail.last].under for node in end.path()[1:3]]
            if not (by_heads and heads == [chess.BLACK, chess.WHITE]):
                return end, search
        black_first = Plays(position.with_turn(chess.BLACK), self._positions)
        return search.end_from(Node(black_first, trail)), search


def _game(end: Node, search: Search, layout: Layout) -> Game:
    rows = layout.rows_left(end.ply // 2, end.trail, _ROWS_IN_SIGHT)
    above = layout.rows_left(end.ply // 2, end.trail, _ROWS_IN_SIGHT, above=True)
    concluded = any(layout.cells[node.trail.last].concluded for node in end.path()[-2:])
    # Where several rows are lost, the page shows no way on, and so to end there costs nothing.
    goes_on = above >= _MANY_ROWS or (rows >= _A_COLUMN and not concluded)
    unfinished = goes_on or end.ending > (_A_LIKELY_END if rows >= _MANY_ROWS else _AN_UNLIKELY_END)
    plies = plies_of(end, search.detours, layout, unfinished=unfinished)
    return Game(list(plies), end, layout, unfinished)


def _opens_plainly(end: Node) -> bool:
    edges = [node.edge for node in end.path()[1:5] if node.edge]
    if any(it.offer and it.offer.at < end.trail.first for it in edges):
        return False
    return (
        sum(it.offer.cost + it.strain / 2 if it.offer and it.form else inf for it in edges) < _ODDLY
    )
