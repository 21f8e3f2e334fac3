"""What the network and the board together make of a passage, and how sure they are of a move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp
from typing import NamedTuple

import chess
import numpy as np

from gambett.model.outline import Outline
from gambett.model.passage import Slot
from gambett.resolve.board.position import Position
from gambett.resolve.learned.beam import Hearing, Line, Node, likely_lines
from gambett.resolve.learned.network import Weights, expectation
from gambett.resolve.learned.sheet import marks_of, sheet_of, slots_by_seat
from gambett.resolve.learned.weights import learned

Route = tuple[chess.Move, ...]
"""The moves that lead to a position, as they would be if White began."""


class Dissent(NamedTuple):
    share: float
    """The probability of the readings that lack a move."""
    rivals: Counter[chess.Move]
    """The same, for each move that they play in its place."""


class _Reading(NamedTuple):
    share: float
    routes: dict[Route, chess.Move | None]
    """Each with the move that goes on from it first."""
    gists: frozenset[object]


class Opinion:
    def __init__(self, outline: Outline, slots: Sequence[Slot]) -> None:
        self.outline = outline
        self.seats = slots_by_seat(outline, slots)
        """The index of each seat's slot."""
        seated = [None if at is None else slots[at] for at in self.seats]
        starts = [Node(Position.from_fen().with_turn(side)) for side in outline.may_begin]
        networks = learned().networks
        found: dict[object, tuple[float, Line]] = {}
        for network in networks:
            lines = likely_lines(dict(_hearings(network, outline, seated, starts)))
            total = sum(exp(line.odds - lines[0].odds) for line in lines) * len(networks)
            for line in lines:
                share, like = found.get((line.start, line.moves), (0, line))
                share += exp(line.odds - lines[0].odds) / total
                found[line.start, line.moves] = share, max(like, line, key=lambda it: it.odds)
        ranked = sorted(found.values(), key=lambda each: -each[0])
        self._readings = [_reading(line, share) for share, line in ranked]
        self.white_begins = sum(share for share, line in ranked if line.beginner)
        """The probability."""
        self.line = next(line for _, line in ranked if line.beginner == (self.white_begins > 0.5))
        """The likeliest reading."""

    def dissent(self, position: Position) -> Dissent:
        """From the move that has led to the position."""
        route, gist = route_to(position), _gist(position)
        share, rivals = 0.0, Counter[chess.Move]()
        for reading in self._readings:
            parts_here = route[:-1] in reading.routes
            if route not in reading.routes and (parts_here or gist not in reading.gists):
                share += reading.share
                if move := reading.routes.get(route[:-1]):
                    rivals[_for_the_beginner(move, position)] += reading.share  # type: ignore[assignment]
        return Dissent(share, rivals)

    def share_of(self, positions: Sequence[Position]) -> float:
        """The probability of the reading that has just these."""
        routes = {(), *map(route_to, positions)}
        return sum(each.share for each in self._readings if each.routes.keys() == routes)

    def share_that_goes_on(self, position: Position) -> float:
        return sum(each.share for each in self._readings if each.routes.get(route_to(position)))


def route_to(position: Position) -> Route:
    return tuple(_for_the_beginner(move, position) for move in _moves_to(position))


def _moves_to(position: Position) -> list[chess.Move]:
    moves = []
    while position.last and position.previous:
        moves.append(position.last)
        position = position.previous
    return moves[::-1]


def _for_the_beginner(move: chess.Move, position: Position) -> chess.Move:
    """Its mirror, if Black began the game that has come to the position."""
    if position.board.turn == (len(_moves_to(position)) % 2 == 0):
        return move
    return chess.Move(move.from_square ^ 56, move.to_square ^ 56, move.promotion)


def _gist(position: Position) -> object:
    """The last move as a reader would cite it, whatever went before."""
    route = route_to(position)
    assert position.last is not None
    kind = position.board.piece_type_at(position.last.to_square)
    return len(route) % 2, kind, route[-1].to_square, kind == chess.PAWN and route[-1].from_square


def _reading(line: Line, share: float) -> _Reading:
    positions = [told.node.position for told in line.moves]
    routes: dict[Route, chess.Move | None] = {(): None}
    for route in map(route_to, positions):
        routes[route] = None
        routes[route[:-1]] = routes[route[:-1]] or route[-1]
    return _Reading(share, routes, frozenset(map(_gist, positions)))


def _hearings(
    network: Weights, outline: Outline, seated: Sequence[Slot | None], starts: Sequence[Node]
) -> Iterator[tuple[Hearing, float]]:
    """One for each side that may begin, with its log-probability."""
    known = learned()
    numbers = marks_of(outline, known.vocabulary)
    marks = np.stack([network["marks"][own].sum(axis=0) for own in numbers])
    white = sum(known.colours.get(mark, 0) * value for mark, value in outline.colours.items())
    for start in starts:
        side = start.position.board.turn
        expected = expectation(np, network, marks, sheet_of(outline, side), lambda rows: rows)
        hearing = Hearing(expected, seated, start, turned=side != outline.beginner)
        yield hearing, -float(np.logaddexp(0, -white if side else white)) * (len(starts) > 1)
