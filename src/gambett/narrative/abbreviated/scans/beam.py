"""Takes the readings of a game one ply on. Costs are in nats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.lattice import MARGIN, Edge, Node
from gambett.narrative.abbreviated.scans.order import FORSAKEN, Layout, Offer, Offers, Order, Trail
from gambett.narrative.abbreviated.scans.plays import Plays

WORTH_OF_A_CELL, _CLEAR = 4.0, 5.0
"""What it saves to explain a cell that is so clear."""
_LOST, _ILLEGIBLE, _LEAST_ILLEGIBLE = 3.0, 17.0, 1.5
_AN_OFFER, _AGAINST_A_STUB = 4.5, 4.5
NO_VERDICT, _MOST_LOST = 3.0, 3
_A_PLY_MORE = 1.3
"""Else stray rows would lengthen a game, since some always replay."""
_A_TIE, _MOST_OFFERS = 3.0, 12


class Beam(NamedTuple):
    reach: float
    orders: int
    width: int
    ties: int
    """How many are kept of those within `_A_TIE` of the best, as after a lost move."""


class _Lead(NamedTuple):
    """Edges that are not worked out until all cheaper ones are."""

    before: Node
    plays: Plays
    price: float
    offer: Offer | None
    form: int | None
    """Its place among the cell's."""


class Stepper:
    def __init__(self, layout: Layout, first: int) -> None:
        self.layout = layout
        self.barred: set[tuple[int, int | None]] = set()
        """Cells that are not offered for a ply."""
        self.work = 0
        self._first = Offers([Offer(0, first, Order.JUMP)], True, True)
        self._offers: dict[tuple[int, Trail], Offers] = {}
        self._serial = count()

    def offers_to(self, ply: int, trail: Trail) -> Offers:
        if (key := (ply, trail)) not in self._offers:
            self._offers[key] = self.layout.offers(*key) if ply else self._first
        offers = self._offers[key]
        if not self.barred:
            return offers
        return offers._replace(cells=[it for it in offers.cells if (ply, it.at) not in self.barred])

    def edges(self, node: Node, ply: int, offer: Offer, strain: float) -> Iterator[Edge]:
        """Those that one cell gives, with letters that cost at most so much above its likest."""
        cell = self.layout.cells[offer.at]
        price = offer.cost - _worth(cell)
        waiting: list[Edge | _Lead] = [_Lead(node, Plays(node.position), price, offer, 0)]
        while waiting:
            if isinstance(item := waiting.pop(), Edge):
                yield item
            elif item.price <= price + strain:
                waiting += self._followed(item, ply)

    def advance(self, nodes: Sequence[Node], ply: int, beam: Beam) -> list[Node]:
        self.work += len(nodes)
        ranks: dict[Trail, Iterator[int]] = defaultdict(count)
        queue: list[tuple[float, int, Edge | _Lead]] = [
            (node.cost + lead.price, next(self._serial), lead)
            for node in nodes
            if not node.closed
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
                layer.add(item, order)
            elif isinstance(item, Edge):
                item.before.dropped = min(item.before.dropped, behind)
            elif room or (behind < MARGIN and item.form is not None):
                for each in self._followed(item, ply):
                    heappush(queue, (item.before.cost + each.price, next(self._serial), each))
        return list(layer.nodes.values())

    def _leads(self, node: Node, ply: int, beam: Beam, may_guess: bool) -> Iterator[_Lead]:
        offers, cells = self.offers_to(ply, node.trail), self.layout.cells
        plays = Plays(node.position)
        if ply and not node.lost:
            node.concluded = cells[node.trail.last].concluded and not offers.expected
            node.ending = NO_VERDICT * (not node.concluded) + FORSAKEN * offers.expected
            node.ending += _A_PLY_MORE * ply
        for offer in offers.cells[: beam.orders + 1 if offers.expected else _MOST_OFFERS]:
            if (cell := cells[offer.at]).clarity or cell.match.forms[0][0] < _ILLEGIBLE:
                yield _Lead(node, plays, offer.cost - _worth(cell), offer, 0)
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
        cell = self.layout.cells[offer.at]
        forms, stub = cell.match.forms, self.layout.stub_for(cell, ply)
        for at in range(first, len(forms)):
            letters, form = forms[at]
            if letters > forms[first][0] + 1:
                yield _Lead(before, plays, price + letters - forms[first][0], offer, at)
                return
            for cost, move in plays.by(form, cell):
                cost += price + letters - forms[first][0]
                cost += plays.oddness(move) if first else 0
                cost += _AGAINST_A_STUB * (stub not in ("", form[0]))
                yield Edge(cost, before, move, offer, form, letters - forms[0][0])


class _Cells(NamedTuple):
    """The last that a reading has played."""

    at: int | None
    other: int | None
    last: int


class _Layer:
    """The many readings of one order of cells must not crowd out another order."""

    def __init__(self, beam: Beam) -> None:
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

    def add(self, edge: Edge, order: _Cells) -> None:
        node = Node.after(edge)
        board, births = node.position.board, node.position.births
        key = births, board.occupied, board.pawns, board.queens, board.rooks, node.trail[1:4]
        if key in self.nodes:
            self.nodes[key].edges.append(edge)
            return
        self.nodes[key] = node
        self._costs.setdefault(order, []).append(node.cost)
        self.least = min(self.least, node.cost)


def _worth(cell: Cell) -> float:
    return WORTH_OF_A_CELL * min(cell.clarity / _CLEAR, 1)
