"""Plays a game through the cells of a scan, choosing their order and their readings together.

A scrambled page allows too many orders to pass on, and only the board tells them apart. So this one
step looks ahead to the resolver. Costs are in nats.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.order import FORSAKEN, Layout, Offer, Offers, Order, Trail
from gambett.narrative.abbreviated.scans.plays import Plays
from gambett.parse.scans.forms import Form
from gambett.resolve.board.position import Position

_WORTH_OF_A_CELL, _CLEAR = 4.0, 5.0
_LOST, _ILLEGIBLE, _LEAST_ILLEGIBLE = 6.5, 17.0, 5.0
_NO_VERDICT, _MOST_OWED, _MOST_LOST = 3.0, 24.0, 3
_TROUBLES = (2.0, 5.0)
"""A step that costs so much sends the search back, by the first or second of these many plies."""
_WAYS_BACK, _PAST_A_TROUBLE = (4, 20), 2
_GIVEN_UP = 6.0


class _Beam(NamedTuple):
    reach: float
    width: int
    ties: int
    """How many are kept of those within `_A_TIE` of the best, as after a lost move."""


_A_TIE = 3.0
_NARROW, _WIDE = _Beam(6.0, 6, 40), _Beam(14.0, 50, 120)


class Edge(NamedTuple):
    price: float
    before: Node
    move: chess.Move
    offer: Offer | None = None
    """None if the move is lost."""
    form: Form | None = None
    """None if the cell is illegible."""
    strain: float = 0
    """What its form costs above the cell's likest."""


@dataclass(slots=True, eq=False)
class Node:
    cost: float
    position: Position
    trail: Trail
    lost: int = 0
    """How many moves in a row have no legible cell."""
    edges: list[Edge] = field(default_factory=list)
    """Those that lead here, the cheapest first."""
    ending: float = inf
    """The cost of ending the game here."""


class _Lead(NamedTuple):
    """Edges that are not worked out until all cheaper ones are."""

    before: Node
    plays: Plays
    price: float
    offer: Offer | None
    form: int | None
    """Its place among the cell's."""


class Search:
    """It goes on narrowly, and back to look wider where it meets a trouble."""

    def __init__(self, layout: Layout, start: Position, first: int, used: int) -> None:
        self._layout = layout
        self._first = Offers([Offer(0, first, Order.JUMP)], True)
        self._offers: dict[tuple[int, Trail], Offers] = {}
        self._layers = [[Node(0, start, Trail(used, last=first))]]
        self._serial = count()

    def layers(self) -> list[list[Node]]:
        """The readings after each ply, the cheapest first."""
        layers, tries, wide_until = self._layers, dict[int, int](), 0
        while True:
            ply = len(layers) - 1
            layer = self._advance(ply, _WIDE if ply < wide_until else _NARROW)
            best, cost = layers[-1][0], layer[0].cost if layer else inf
            least, tried = min(each[0].cost for each in layers), tries.get(ply, 0)
            hopeful = best.ending > 0 and best.cost < least + _GIVEN_UP and tried < len(_TROUBLES)
            met_again = ply < wide_until and not tried
            if hopeful and not met_again and cost - best.cost > _TROUBLES[tried]:
                tries[ply], wide_until = tried + 1, ply + _PAST_A_TROUBLE
                del layers[max(ply - _WAYS_BACK[tried], 0) + 1 :]
            elif cost < least + (_MOST_OWED if best.ending else _GIVEN_UP):
                layers.append(layer)
            else:
                return layers

    def _advance(self, ply: int, beam: _Beam) -> list[Node]:
        queue: list[tuple[float, int, Edge | _Lead]] = [
            (node.cost + lead.price, next(self._serial), lead)
            for rank, node in enumerate(self._layers[ply])
            for lead in self._leads(node, ply, beam, rank < beam.width // 4 + 1)
        ]
        heapify(queue)
        nodes: dict[Hashable, Node] = {}
        least = inf
        while queue:
            cost, _, item = heappop(queue)
            room = beam.ties if cost < least + _A_TIE else beam.width
            if cost > least + beam.reach or len(nodes) >= room:
                break
            if isinstance(item, Edge):
                least = min(least, cost)
                _reach(nodes, item, cost)
                continue
            for each in self._followed(item):
                heappush(queue, (item.before.cost + each.price, next(self._serial), each))
        return list(nodes.values())

    def _leads(self, node: Node, ply: int, beam: _Beam, may_guess: bool) -> Iterator[_Lead]:
        if (key := (ply, node.trail)) not in self._offers:
            self._offers[key] = self._layout.offers(*key) if ply else self._first
        offers, cells, plays = self._offers[key], self._layout.cells, Plays(node.position)
        if ply and not node.lost:
            concluded = cells[node.trail.last].concluded and not offers.expected
            node.ending = 0 if concluded else _NO_VERDICT + FORSAKEN * offers.expected
        for offer in offers.cells[: beam.width // 4 + 3]:
            yield _Lead(node, plays, offer.cost - _worth(cells[offer.at]), offer, 0)
        if ply and may_guess and node.lost < _MOST_LOST:
            yield _Lead(node, plays, _LOST + FORSAKEN * offers.expected, None, None)
            for offer in offers.cells[:1]:
                cost = max(_ILLEGIBLE - cells[offer.at].match.forms[0][0], _LEAST_ILLEGIBLE)
                yield _Lead(node, plays, offer.cost + cost - _worth(cells[offer.at]), offer, None)

    def _followed(self, lead: _Lead) -> Iterator[Edge | _Lead]:
        before, plays, price, offer, first = lead
        if offer is None or first is None:
            yield from (Edge(price + cost, before, move, offer) for cost, move in plays.by_no_words())
            return
        cell = self._layout.cells[offer.at]
        forms = cell.match.forms
        for at in range(first, len(forms)):
            letters, form = forms[at]
            if letters > forms[first][0] + 1:
                yield _Lead(before, plays, price + letters - forms[first][0], offer, at)
                return
            for cost, move in plays.by(form, cell):
                cost += price + letters - forms[first][0]
                yield Edge(cost, before, move, offer, form, letters - forms[0][0])


def _reach(nodes: dict[Hashable, Node], edge: Edge, cost: float) -> None:
    before, offer = edge.before, edge.offer
    position = before.position.after(edge.move)
    trail = before.trail.after(offer.at, offer.order) if offer else before.trail.after(None)
    board, lost = position.board, 0 if edge.form else before.lost + 1
    key = position.births, board.occupied, board.pawns, board.queens, board.rooks, trail[1:4]
    nodes.setdefault(key, Node(cost, position, trail, lost)).edges.append(edge)


def _worth(cell: Cell) -> float:
    return _WORTH_OF_A_CELL * min(cell.clarity / _CLEAR, 1)
