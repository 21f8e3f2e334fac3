"""Finds the likely readings of a passage, each with its probability."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import exp, log
from typing import NamedTuple

import chess
import numpy as np
from msgspec import Struct, field

from gambett.model.passage import Slot
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.script import dictated, is_dictated
from gambett.resolve.learned.network import Expectation, Role
from gambett.resolve.learned.sheet import fits_of
from gambett.resolve.learned.traits import Array, Moves, rows_of

WIDTH = 24
BEAM = 9.0
"""A reading is dropped when its log-probability falls so far below the best."""
TEMPER = 1.2
BONUS = 0.2
_MOST = 40.0


class Node(Struct, eq=False):
    """A position, with all that has been worked out about it."""

    position: Position
    parent: Node | None = None
    children: dict[chess.Move, Node] = field(default_factory=dict)
    _rows: tuple[Moves, Array] | None = None

    @property
    def rows(self) -> tuple[Moves, Array]:
        self._rows = self._rows or rows_of(self.position)
        return self._rows

    def after(self, move: chess.Move) -> Node:
        if move not in self.children:
            self.children[move] = Node(self.position.after(move), self)
        return self.children[move]

    def lineage(self) -> Iterator[Node]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class ToldMove(NamedTuple):
    node: Node
    """The position after the move."""
    in_the_game: bool


class Line(NamedTuple):
    """A reading as far as it has come: its moves in the order of the text, and their seats."""

    odds: float
    start: Node
    moves: tuple[ToldMove, ...] = ()
    seats: tuple[int, ...] = ()
    odds_so_far: tuple[float, ...] = ()
    """After each move."""

    @property
    def beginner(self) -> bool:
        return self.start.position.board.turn

    @property
    def last_seat(self) -> int:
        return self.seats[-1] if self.seats else -1

    def with_a_move(self, told: ToldMove, seat: int, odds: float) -> Line:
        so_far = *self.odds_so_far, odds
        return Line(odds, self.start, (*self.moves, told), (*self.seats, seat), so_far)


class Hearing:
    """The passage as it is heard if one side begins."""

    def __init__(
        self, expected: Expectation, slots: Sequence[Slot | None], start: Node, *, turned: bool
    ) -> None:
        """`slots` has the slot of each seat, if any."""
        self.start = start
        self._expected, self._slots, self._turned = expected, slots, turned
        tells = expected.tells / TEMPER
        for seat, slot in enumerate(slots):
            if slot and is_dictated(slot):
                tells[:, seat] = _MOST if seat == slots.index(slot) else -_MOST
        self.tells = (BONUS - np.logaddexp(0, -tells)).tolist()
        self.silent = (-np.logaddexp(0, tells)).tolist()
        self._roles = (expected.roles / TEMPER).tolist()
        self._fits: dict[tuple[int, Node], Array] = {}
        self._moves: dict[tuple[int, Node], list[tuple[float, chess.Move]]] = {}

    def onward(self, line: Line, seat: int, least: float) -> Iterator[Line]:
        """The ways in which the seat may tell the line's next move, down to the `least` odds."""
        odds = line.odds + self.tells[line.last_seat + 1][seat]
        if odds < least:
            return
        aside = bool(line.moves) and not line.moves[-1].in_the_game
        for role, places in _places(line, aside=aside):
            placed = odds + self._roles[seat][aside][role] - log(len(places) or 1)
            for place in places if placed >= least else ():
                for price, move in self.moves(seat, place):
                    if placed + price < least:
                        break
                    told = ToldMove(place.after(move), role is Role.GAME)
                    yield line.with_a_move(told, seat, placed + price)

    def moves(self, seat: int, node: Node) -> list[tuple[float, chess.Move]]:
        """Each with its log-probability, the likeliest first. It may be that none fits."""
        slot = self._slots[seat]
        if slot and slot.decision and slot.decision.san:
            return [(0, fit.move) for fit in dictated(slot.decision.san, node.position)]
        if (seat, node) not in self._moves:
            moves, rows = node.rows
            scores = rows @ self._expected.traits[seat]
            if slot:
                if (key := (id(slot), node)) not in self._fits:
                    self._fits[key] = fits_of(slot, node.position, moves, turned=self._turned)
                scores += self._fits[key] @ self._expected.fits[seat]
            scores = np.minimum(scores, _MOST) / TEMPER
            shares = (scores - np.log1p(np.exp(scores).sum())).tolist()
            self._moves[seat, node] = sorted(zip(shares, moves, strict=True), key=lambda it: -it[0])
        return self._moves[seat, node]


def likely_lines(hearings: Mapping[Hearing, float]) -> list[Line]:
    """The likeliest first. The hearings come with their log-probabilities."""
    by_start = {hearing.start: hearing for hearing in hearings}
    lines = [Line(odds, hearing.start) for hearing, odds in hearings.items()]
    for seat in range(len(next(iter(hearings)).tells) - 1):
        reached = [
            Line(line.odds + by_start[line.start].silent[line.last_seat + 1][seat], *line[1:])
            for line in lines
        ]
        best = max(line.odds for line in reached)
        for line in lines:
            for longer in by_start[line.start].onward(line, seat, best - BEAM):
                reached.append(longer)
                best = max(best, longer.odds)
        lines = _merged([line for line in reached if line.odds >= best - BEAM], ended=False)
        kept = set([*dict.fromkeys((line.start, line.moves) for line in lines)][:WIDTH])
        lines = [line for line in lines if (line.start, line.moves) in kept]
    return _merged(lines, ended=True)


def _merged(lines: Sequence[Line], *, ended: bool) -> list[Line]:
    """Those with the same moves are one, whichever clauses tell them."""
    found: dict[object, Line] = {}
    for line in sorted(lines, key=lambda each: -each.odds):
        key = line.start, line.moves, ended or line.last_seat
        if like := found.get(key):
            line = like._replace(odds=like.odds + log(1 + exp(line.odds - like.odds)))
        found[key] = line
    return sorted(found.values(), key=lambda each: -each.odds)


def _places(line: Line, *, aside: bool) -> Iterator[tuple[Role, list[Node]]]:
    end = next((told.node for told in reversed(line.moves) if told.in_the_game), line.start)
    game = list(end.lineage())
    yield Role.GAME, game[:1]
    for back in range(Role.FARTHER_BACK - Role.BEFORE_THE_NEXT):
        yield Role(Role.BEFORE_THE_NEXT + back), game[back : back + 1]
    yield Role.FARTHER_BACK, game[Role.FARTHER_BACK - Role.BEFORE_THE_NEXT :]
    if aside:
        last, *earlier = line.moves[-1].node.lineage()
        yield Role.GOES_ON, [last]
        yield Role.WITHIN, [node for node in earlier if node not in game]
