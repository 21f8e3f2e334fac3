"""What the network and the board together make of a passage, and how sure they are of a move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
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
from gambett.resources import GRAMMAR_DIR

WEIGHTS_FILE = GRAMMAR_DIR / "weights.npz"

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
        lines = likely_lines(dict(_hearings(outline, slots, self.seats)))
        shares = np.array([exp(line.odds - lines[0].odds) for line in lines])
        self._readings = list(map(_reading, lines, (shares / shares.sum()).tolist()))
        sides = [line.start.position.board.turn for line in lines]
        self.white_begins = float(shares @ sides / shares.sum())
        """The probability."""
        self.line = lines[sides.index(self.white_begins >= 0.5)]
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
    outline: Outline, slots: Sequence[Slot], seats: Sequence[int | None]
) -> Iterator[tuple[Hearing, float]]:
    """One for each side that may begin, with its log-probability."""
    weights, vocabulary = _learned()
    marks = np.stack([weights["marks"][own].sum(axis=0) for own in marks_of(outline, vocabulary)])
    seated = [None if at is None else slots[at] for at in seats]
    for side in outline.may_begin:
        expected = expectation(np, weights, marks, sheet_of(outline, side), lambda rows: rows)
        start = Node(Position.from_fen().with_turn(side))
        odds = expected.white_begins if side else -expected.white_begins
        hearing = Hearing(expected, seated, start, turned=side != outline.beginner)
        yield hearing, -float(np.logaddexp(0, -odds)) * (len(outline.may_begin) > 1)


@cache
def _learned() -> tuple[Weights, dict[str, int]]:
    with np.load(WEIGHTS_FILE) as file:
        weights = {name: file[name].astype(np.float32) for name in file if name != "vocabulary"}
        return weights, {str(mark): at for at, mark in enumerate(file["vocabulary"])}
