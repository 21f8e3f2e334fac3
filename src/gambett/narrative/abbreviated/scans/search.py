"""Plays a game through the cells of a scan, choosing their order and their readings together.

A scrambled page allows too many orders to pass on, and only the board tells them apart. So this one
step looks ahead to the resolver. Costs are in nats.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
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

MARGIN = 4.0
"""A reading that costs so little more than the best puts in doubt all that it reads otherwise."""
_WORTH_OF_A_CELL, _CLEAR = 4.0, 5.0
_LOST, _ILLEGIBLE, _LEAST_ILLEGIBLE = 3.0, 17.0, 1.5
_AN_OFFER, _AGAINST_A_STUB = 4.5, 4.5
_NO_VERDICT, _MOST_OWED, _MOST_LOST = 3.0, 20.0, 3
_TROUBLE, _RECENT = 12.0, 4
"""So much more than plain cells cost, in so many plies, sends the search back."""
_WAYS_BACK, _PAST_A_TROUBLE = (6, 8), 3
_A_PLY_MORE = 1.3
"""Else stray rows would lengthen a game, since some always replay."""
_WORK, _WORK_FOR_A_PLY = 300, 50
_GIVEN_UP = 10.0
_MOST_TRIES, _MANY_ROWS = 5, 6


class _Beam(NamedTuple):
    reach: float
    orders: int
    width: int
    ties: int
    """How many are kept of those within `_A_TIE` of the best, as after a lost move."""


_A_TIE = 3.0
_NARROW, _WIDE = _Beam(8.0, 3, 10, 24), _Beam(13.0, 4, 20, 60)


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
    concluded: bool = False
    dropped: float = inf
    """How far behind the best a way on was, for which the beam had no room."""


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

    def __init__(
        self, layout: Layout, start: Position, first: int, used: int, *, hasty: bool
    ) -> None:
        self._layout = layout
        self._first = Offers([Offer(0, first, Order.JUMP)], True, True)
        self._offers: dict[tuple[int, Trail], Offers] = {}
        self._layers = [[Node(0, start, Trail(used, last=first))]]
        self._barred: set[tuple[int, int | None]] = set()
        self._serial = count()
        self._work = inf if hasty else 0

    def layers(self) -> list[list[Node]]:
        """The readings after each ply, the cheapest first.

        Where rows are left over, a note's line may have been taken for the game's. So the search
        goes back to where it left a run of cells, and tries those that it had no room for.
        """
        best = self._onward()
        tries = _MOST_TRIES * self._has_time(len(best))
        forks = _forks(end := end_of(best), self._layout)
        while forks and tries and self._layout.rows_left(len(_path(end)), end.trail) > _MANY_ROWS:
            ply, tries = forks[-1], (tries - 1) * self._has_time(len(best))
            tried = {it.trail.other for it in (self._layers if self._barred else best)[ply + 1]}
            self._barred |= {(ply, at) for at in tried}
            before = _path(end)[ply].before
            if not any(it.cost < FORSAKEN for it in self._offers_to(ply, before.trail).cells):
                self._barred, tries = set(), tries + 1
                forks.pop()
                continue
            self._layers = best[: ply + 1]
            other = self._onward()
            if _total(end_of(other)) < _total(end) - MARGIN:
                best, end, self._barred = other, end_of(other), set()
                forks = [fork for fork in _forks(end, self._layout) if fork > ply]
            elif len(other) <= ply + 1:
                self._barred = set()
                forks.pop()
        return best

    def _has_time(self, ply: int) -> bool:
        return self._work < _WORK + _WORK_FOR_A_PLY * ply

    def _offers_to(self, ply: int, trail: Trail) -> Offers:
        if (key := (ply, trail)) not in self._offers:
            self._offers[key] = self._layout.offers(*key) if ply else self._first
        offers = self._offers[key]
        if self._barred:
            return offers._replace(
                cells=[it for it in offers.cells if (ply, it.at) not in self._barred]
            )
        return offers

    def _onward(self) -> list[list[Node]]:
        layers, wide = self._layers, range(0)
        while True:
            ply = len(layers) - 1
            layer = self._advance(ply, _WIDE if ply in wide else _NARROW)
            best, cost = layers[-1][0], layer[0].cost if layer else inf
            least = min(each[0].cost for each in layers)
            since = max(ply + 1 - _RECENT, 0)
            troubled = (
                cost - layers[since][0].cost + (ply + 1 - since) * _WORTH_OF_A_CELL > _TROUBLE
            )
            more = partial(self._layout.has_more, ply, best.trail, concluded=best.concluded)
            hopeful = (troubled or cost > least) and more()
            worth_it = hopeful and best.cost < least + _GIVEN_UP and self._has_time(ply)
            if troubled and worth_it and ply >= wide.stop:
                again = bool(wide) and ply < wide.stop + _RECENT
                start = max(min(ply, wide.start if again else ply) - _WAYS_BACK[again], 0)
                wide = range(start, ply + _PAST_A_TROUBLE * (1 + again))
                del layers[start + 1 :]
            elif cost < least + (
                _MOST_OWED
                if hopeful and self._has_time(ply)
                else _GIVEN_UP
                if hopeful
                else _NO_VERDICT
            ):
                layers.append(layer)
            else:
                return layers

    def _advance(self, ply: int, beam: _Beam) -> list[Node]:
        self._work += len(self._layers[ply])
        ranks: dict[Trail, Iterator[int]] = defaultdict(count)
        queue: list[tuple[float, int, Edge | _Lead]] = [
            (node.cost + lead.price, next(self._serial), lead)
            for node in self._layers[ply]
            for lead in self._leads(node, ply, beam, next(ranks[node.trail]) < beam.width // 2)
        ]
        heapify(queue)
        layer = _Layer(beam)
        while queue and queue[0][0] <= layer.least + beam.reach:
            cost, _, item = heappop(queue)
            trail = item.before.trail
            order = _Cells(item.offer.at if item.offer else None, trail.other, trail.last)
            room, behind = layer.has_room(order, cost), cost - layer.least
            if isinstance(item, Edge) and room:
                layer.add(item, order, cost)
            elif isinstance(item, Edge):
                item.before.dropped = min(item.before.dropped, behind)
            elif room or (behind < MARGIN and item.form is not None):
                for each in self._followed(item, ply):
                    heappush(queue, (item.before.cost + each.price, next(self._serial), each))
        return list(layer.nodes.values())

    def _leads(self, node: Node, ply: int, beam: _Beam, may_guess: bool) -> Iterator[_Lead]:
        offers, cells = self._offers_to(ply, node.trail), self._layout.cells
        plays = Plays(node.position)
        if ply and not node.lost:
            node.concluded = cells[node.trail.last].concluded and not offers.expected
            node.ending = _NO_VERDICT * (not node.concluded) + FORSAKEN * offers.expected
            node.ending += _A_PLY_MORE * ply
        for offer in offers.cells[: beam.orders + 1]:
            yield _Lead(node, plays, offer.cost - _worth(cells[offer.at]), offer, 0)
        if ply and may_guess and node.lost < _MOST_LOST:
            # The less any cell offers itself, the likelier that the move is lost.
            lost = _LOST + max(_AN_OFFER - min((it.cost for it in offers.cells), default=inf), 0)
            yield _Lead(node, plays, lost + FORSAKEN * offers.numbered, None, None)
            for offer in offers.cells[:1]:
                cost = max(_ILLEGIBLE - cells[offer.at].match.forms[0][0], _LEAST_ILLEGIBLE)
                yield _Lead(node, plays, offer.cost + cost - _worth(cells[offer.at]), offer, None)

    def _followed(self, lead: _Lead, ply: int) -> Iterator[Edge | _Lead]:
        before, plays, price, offer, first = lead
        if offer is None or first is None:
            yield from (
                Edge(price + cost, before, move, offer) for cost, move in plays.by_no_words()
            )
            return
        cell = self._layout.cells[offer.at]
        forms, stub = cell.match.forms, self._layout.stub_for(cell, ply)
        for at in range(first, len(forms)):
            letters, form = forms[at]
            if letters > forms[first][0] + 1:
                yield _Lead(before, plays, price + letters - forms[first][0], offer, at)
                return
            for cost, move in plays.by(form, cell):
                cost += (
                    price
                    + letters
                    - forms[first][0]
                    + _AGAINST_A_STUB * (stub not in ("", form[0]))
                )
                yield Edge(cost, before, move, offer, form, letters - forms[0][0])


class _Cells(NamedTuple):
    """The last that a reading has played."""

    at: int | None
    other: int | None
    last: int


class _Layer:
    """The many readings of one order of cells must not crowd out another order."""

    def __init__(self, beam: _Beam) -> None:
        self._beam = beam
        self._costs: dict[_Cells, list[float]] = {}
        self.nodes: dict[Hashable, Node] = {}
        self.least = inf

    def has_room(self, order: _Cells, cost: float) -> bool:
        beam, costs = self._beam, self._costs.get(order)
        if costs is None:
            return order.at is None or len(self._costs) < beam.orders
        room = beam.ties if cost < costs[0] + _A_TIE else beam.width
        return len(costs) < (room if costs[0] < self.least + _A_TIE else room // 2)

    def add(self, edge: Edge, order: _Cells, cost: float) -> None:
        before, offer = edge.before, edge.offer
        position = before.position.after(edge.move)
        trail = before.trail.after(offer.at, offer.order) if offer else before.trail.after(None)
        board = position.board
        key = position.births, board.occupied, board.pawns, board.queens, board.rooks, trail[1:4]
        if key not in self.nodes:
            self.nodes[key] = Node(cost, position, trail, 0 if edge.form else before.lost + 1)
            self._costs.setdefault(order, []).append(cost)
            self.least = min(self.least, cost)
        self.nodes[key].edges.append(edge)


def end_of(layers: Sequence[Sequence[Node]]) -> Node:
    """Where the best reading ends."""
    return min((node for layer in layers for node in layer), key=_total)


def _total(node: Node) -> float:
    return node.cost + node.ending


def _path(node: Node) -> list[Edge]:
    edges = []
    while node.edges:
        edges.append(node.edges[0])
        node = node.edges[0].before
    return edges[::-1]


def _forks(end: Node, layout: Layout) -> list[int]:
    """The plies at which a reading goes on after words, or in another place."""
    offers = enumerate(edge.offer for edge in _path(end))
    return [
        ply
        for ply, offer in offers
        if ply and offer and (offer.order is Order.JUMP or not layout.cells[offer.at].follows)
    ]


def _worth(cell: Cell) -> float:
    return _WORTH_OF_A_CELL * min(cell.clarity / _CLEAR, 1)
