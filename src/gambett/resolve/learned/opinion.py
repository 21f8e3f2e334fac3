"""What the network and the board together make of a passage, and how sure they are of a move."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

import chess
import numpy as np

from gambett.model.outline import Outline
from gambett.model.passage import Slot
from gambett.resolve.board.position import Position
from gambett.resolve.learned.beam import Hearing, Line, Node, likely_lines
from gambett.resolve.learned.network import Weights, expectation
from gambett.resolve.learned.routes import Route, gist_of, mirrored, route_to
from gambett.resolve.learned.sheet import marks_of, sheet_of, slots_by_seat
from gambett.resolve.learned.weights import learned


class Dissent(NamedTuple):
    share: float
    """The probability of the readings that lack a move."""
    rivals: dict[chess.Move, float]
    """The same, for each move that they play in its place, the likeliest first."""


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
        routes = [*(route_to(told.node.position) for told in self.line.moves), ()]
        odds = pairwise((0, *self.line.odds_so_far, self.line.odds))
        self.surprises = {route: a - b for route, (a, b) in zip(routes, odds, strict=True)}
        """In nats, of each of its moves and, with no route, of its ending where it does."""

    def dissent(self, position: Position) -> Dissent:
        """From the move that has led to the position."""
        route, gist = route_to(position), gist_of(position)
        share, rivals = 0.0, defaultdict[chess.Move, float](float)
        for reading in self._readings:
            parts_here = route[:-1] in reading.routes
            if route not in reading.routes and (parts_here or gist not in reading.gists):
                share += reading.share
                if move := reading.routes.get(route[:-1]):
                    rivals[move if route[-1] == position.last else mirrored(move)] += reading.share
        return Dissent(share, dict(sorted(rivals.items(), key=lambda each: -each[1])))

    def share_of(self, positions: Sequence[Position]) -> float:
        """The probability of the reading that has just these."""
        routes = {(), *map(route_to, positions)}
        return sum(each.share for each in self._readings if each.routes.keys() == routes)


def _reading(line: Line, share: float) -> _Reading:
    positions = [told.node.position for told in line.moves]
    routes: dict[Route, chess.Move | None] = {(): None}
    for route in map(route_to, positions):
        routes[route] = None
        routes[route[:-1]] = routes[route[:-1]] or route[-1]
    return _Reading(share, routes, frozenset(map(gist_of, positions)))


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
