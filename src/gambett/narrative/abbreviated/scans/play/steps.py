"""The ways in which one reading of a game can go one ply on. Costs are in nats."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.order.layout import Layout, Stride, Trail, after
from gambett.narrative.abbreviated.scans.order.offers import Offer, Offers, Order
from gambett.narrative.abbreviated.scans.play.lattice import GAIN, Edge, Node
from gambett.narrative.abbreviated.scans.play.plays import Outline, outline_of
from gambett.parse.scans.forms import Form

_A_GUESS, _CLEAR = 1.3, 5.0
"""The price of a move that no letters bear out, and the clarity of those that do so in full."""
_ILLEGIBLE, _LEAST_ILLEGIBLE = 17.0, 1.5
_FALSE_CHECK, _UNANNOUNCED = 6.0, 3.5
_ANNOUNCED, _MAY_BE_ANNOUNCED = 2.5, 8.0
_DEAREST_END, _PAST_A_VERDICT = 10.0, 3.0
_LAST, _OWN_LAST, _LAST_THREE = 0b1, 0b10, 0b111
_GUESSED_AGAIN, _MISNUMBERED = 3.0, 1.0


class Prospect(NamedTuple):
    """Edges that are not worked out until all cheaper ones are."""

    price: float
    offer: Offer | None
    tier: int | None
    """Which of the cell's forms are next. With None, any move is."""


_Tier = tuple[float, list[tuple[float, Form]]]


class Steps:
    def __init__(self, layout: Layout, order: Order) -> None:
        self.layout, self._order = layout, order
        self.work = 0
        self._prospects: dict[tuple[int, Trail], tuple[list[Prospect], float]] = {}
        self._tiers: dict[int, list[_Tier]] = {}
        self._outlines: dict[tuple[int, int, bool], list[tuple[float, Outline]]] = {}

    def prospects(self, node: Node) -> list[Prospect]:
        """The cheapest first. The node learns what it costs to end there."""
        if (known := self._prospects.get(key := (node.ply, node.trail))) is None:
            offers = self._offers(*key)
            known = self._prospects[key] = self._prospects_of(offers, *key), offers.ending
        prospects, ending = known
        node.ending = inf if node.guessed & _LAST else ending
        if node.guessed == _LAST_THREE:
            return [prospect for prospect in prospects if prospect.tier is not None]
        return prospects

    def _offers(self, ply: int, trail: Trail) -> Offers:
        if not ply:
            return Offers([Offer(0, trail.first, trail.after(trail.first, Stride()))], inf, inf)
        cells, lost, ending = self._order.offers(self.layout, ply, trail)
        next_game = next(after(trail.last, self.layout.long_games & ~trail.used), inf)
        next_game += trail.own is None  # Black's column may be numbered too.
        own = [offer for offer in cells if offer.at < next_game]
        # What is taken from a cell goes to the other ways.
        others = lost, ending, *(it.cost + self._of_a_note(it.at, trail) for it in own[:3])
        return Offers(own, lost, min(ending - min(others), _DEAREST_END))

    def _of_a_note(self, at: int, trail: Trail) -> float:
        """A note's line replays as well as the game, so the words before it must count double."""
        cell, last = self.layout.cells[at], self.layout.cells[trail.last]
        concluded = last.concluded and at > trail.last and not cell.follows
        return max(cell.supposed - last.supposed, 0) + _PAST_A_VERDICT * concluded

    def _prospects_of(self, offers: Offers, ply: int, trail: Trail) -> list[Prospect]:
        prospects = [Prospect(offers.lost + _A_GUESS, None, None)] * (offers.lost < inf)
        for offer in offers.cells:
            cell = self.layout.cells[offer.at]
            price = offer.cost + self._of_a_note(offer.at, trail) + _A_GUESS
            price -= (GAIN + _A_GUESS) * min(cell.clarity / _CLEAR, 1)
            # The model only ranks the ways on, and would let a lost row pass where all are bad.
            price += _MISNUMBERED * self.layout.numberings[offer.at].against(ply // 2 + 1)
            unlike = _ILLEGIBLE - cell.match.forms[0][0]
            if cell.clarity or unlike > 0:
                prospects.append(Prospect(price, offer, 0))
            if offer is offers.cells[0]:
                prospects.append(Prospect(price + max(unlike, _LEAST_ILLEGIBLE), offer, None))
        return sorted(prospects, key=lambda prospect: prospect.price)

    def followed(
        self, node: Node, prospect: Prospect, most: float
    ) -> tuple[list[Edge], Prospect | None]:
        """Its edges of at most this price, and the lead to the next forms of its cell."""
        (price, offer, tier), plays = prospect, node.plays
        if offer is None or tier is None:
            self.work += 10
            price += _GUESSED_AGAIN * bool(node.guessed & _OWN_LAST)
            guesses = (it for it in plays.by_no_words if price + it[0] <= most)
            return [Edge(price + cost, node, move, offer) for cost, move in guesses], None
        self.work += 1
        cell = self.layout.cells[offer.at]
        tiers, edges = self._tiers_of(cell), []
        floor, outlines = tiers[tier][0], self._outlines_of(cell, tier, plays.position.board.turn)
        for strain, outline in outlines:
            for cost, move, checks in plays.by(outline):
                cost += price + strain - floor + _of_a_check(cell, checks=checks)
                cost += plays.unlikeliness(move) if len(outlines) > 1 and not tier else 0
                if cost <= most:
                    edges.append(Edge(cost, node, move, offer, outline.form, strain))
        price += tiers[tier + 1][0] - floor if tier + 1 < len(tiers) else inf
        return edges, Prospect(price, offer, tier + 1) if price <= most else None

    def edges(self, node: Node, most: float, *, guessing: bool, all_of_them: bool) -> list[Edge]:
        """Those of at most this price, or only enough to hold the cheapest, which comes first."""
        found: list[Edge] = []
        for first in self.prospects(node):
            if first.price > most:
                break
            prospect = first if guessing or first.tier is not None else None
            while prospect and prospect.price <= most:
                edges, prospect = self.followed(node, prospect, most)
                found += edges
                if edges and not all_of_them:
                    most = min(edge.price for edge in edges)
        return sorted(found, key=lambda edge: edge.price) if found[1:] else found

    def alike(self, node: Node, edge: Edge) -> Edge | None:
        """The same move from the same letters in another position, at the same price."""
        self.work += 1
        if (node.trail.last, node.trail.own) != (edge.before.trail.last, edge.before.trail.own):
            return None
        position, move = node.plays.position, edge.move
        if not (edge.form and edge.offer):
            return edge._replace(before=node) if position.board.is_legal(move) else None
        if (same := node.plays.is_alike(edge.before.plays, move)) is not None:
            return Edge(edge.price, node, *edge[2:]) if same else None
        outline = outline_of(edge.form, position.board.turn)
        was, now = (
            next((play for play in each.plays.by(outline) if play.move == move), None)
            for each in (edge.before, node)
            if outline
        )
        if not (was and now) or was.checks != now.checks:
            return None
        return Edge(edge.price + now.cost - was.cost, node, *edge[2:])

    def _tiers_of(self, cell: Cell) -> list[_Tier]:
        """Its forms, in groups of about one cost."""
        if (key := id(cell.match)) not in self._tiers:
            tiers: list[_Tier] = [(0, [])]
            for cost, form in cell.match.forms:
                if (strain := cost - cell.match.forms[0][0]) > tiers[-1][0] + 1:
                    tiers.append((strain, []))
                tiers[-1][1].append((strain, form))
            self._tiers[key] = tiers
        return self._tiers[key]

    def _outlines_of(self, cell: Cell, tier: int, colour: bool) -> list[tuple[float, Outline]]:
        """Few cells need more than their first tier, so the rest are not parsed till then."""
        if (key := (id(cell.match), tier, colour)) not in self._outlines:
            outlines = (
                (strain, outline_of(it, colour)) for strain, it in self._tiers_of(cell)[tier][1]
            )
            self._outlines[key] = [(strain, it) for strain, it in outlines if it]
        return self._outlines[key]


def _of_a_check(cell: Cell, *, checks: bool) -> float:
    if checks:
        return _UNANNOUNCED * (cell.match.check > _MAY_BE_ANNOUNCED)
    return _FALSE_CHECK * (cell.match.check < _ANNOUNCED)
