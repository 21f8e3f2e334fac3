"""The ways in which one reading of a game can go one ply on. Costs are in nats."""

from __future__ import annotations

from math import inf
from operator import attrgetter
from typing import NamedTuple

import chess
from msgspec import Struct

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.order.layout import Layout, Trail, first_after
from gambett.narrative.abbreviated.scans.order.offers import Offer, Offers, Order
from gambett.narrative.abbreviated.scans.play.lattice import GAIN, Edge, Node
from gambett.narrative.abbreviated.scans.play.plays import Outline, outline_of

_A_GUESS, _CLEAR = 1.3, 5.0
"""The price of a move that no letters bear out, and the clarity of those that do so in full."""
_ILLEGIBLE, _LEAST_ILLEGIBLE = 17.0, 1.5
_FALSE_CHECK, _UNANNOUNCED = 6.0, 3.5
_ANNOUNCED, _MAY_BE_ANNOUNCED = 2.5, 8.0
_DEAREST_END, _PAST_A_VERDICT = 10.0, 3.0
_OWN_LAST, _LAST_THREE = 0b10, 0b111
_GUESSED_AGAIN, _MISNUMBERED = 3.0, 1.0
_PRICE = attrgetter("price")


class Prospect(Struct, eq=False):
    """Edges that are not worked out until all cheaper ones are."""

    price: float
    offer: Offer | None
    tier: int | None
    """Which of the cell's forms are next. With None, any move is."""


class _Tier(NamedTuple):
    """A cell's forms of about one cost, each with what it costs above the likest."""

    floor: float
    next_floor: float
    outlines: dict[Outline, float]


class Steps:
    def __init__(self, layout: Layout, order: Order) -> None:
        self.layout, self._order = layout, order
        self.work = 0
        self._prospects: dict[tuple[int, Trail], tuple[list[Prospect], float]] = {}
        self._tiers: dict[tuple[int, int, chess.Color], _Tier] = {}

    def prospects(self, node: Node) -> list[Prospect]:
        """The cheapest first. The node learns what it costs to end there."""
        if (known := self._prospects.get(key := (node.ply, node.trail))) is None:
            offers = self._offers(*key)
            known = self._prospects[key] = self._prospects_of(offers, *key), offers.ending
        prospects, ending = known
        node.ending = inf if node.is_a_guess else ending
        if node.guessed == _LAST_THREE:
            return [prospect for prospect in prospects if prospect.tier is not None]
        return prospects

    def _offers(self, ply: int, trail: Trail) -> Offers:
        if not ply:
            return Offers(
                [Offer(0, trail.first, self.layout.trail_to(trail.first, trail))], inf, inf
            )
        cells, lost, ending = self._order.offers(self.layout, ply, trail)
        next_game = first_after(trail.last, self.layout.long_games & ~trail.used) or inf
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
        return sorted(prospects, key=_PRICE)

    def followed(
        self, node: Node, prospect: Prospect, most: float
    ) -> tuple[list[Edge], Prospect | None]:
        """Its edges of at most this price, and the lead to the next forms of its cell."""
        price, offer, tier, plays = prospect.price, prospect.offer, prospect.tier, node.plays
        if offer is None or tier is None:
            self.work += 10
            price += _GUESSED_AGAIN * bool(node.guessed & _OWN_LAST)
            guesses = (it for it in plays.by_no_words if price + it[0] <= most)
            return [Edge(price + cost, node, move, offer) for cost, move in guesses], None
        self.work += 1
        cell, edges = self.layout.cells[offer.at], []
        key = id(cell.match), tier, plays.position.board.turn
        floor, next_floor, outlines = self._tiers.get(key) or self._tier_of(cell, key)
        for play in plays.by(outlines):
            strain = outlines[play.outline]
            cost = play.cost + (price + strain - floor + _of_a_check(cell, checks=play.checks))
            if cost <= most and len(outlines) > 1 and not tier:
                cost += plays.unlikeliness(play.move)
            if cost <= most:
                edges.append(Edge(cost, node, play.move, offer, play.outline.form, strain))
        price += next_floor - floor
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
        return sorted(found, key=_PRICE) if found[1:] else found

    def alike(self, node: Node, edge: Edge) -> Edge | None:
        """The same move from the same letters in another position, at the same price."""
        self.work += 1
        if (node.trail.last, node.trail.own) != (edge.before.trail.last, edge.before.trail.own):
            return None
        position, move = node.plays.position, edge.move
        if not (edge.form and edge.offer):
            return edge.moved(node) if position.board.is_legal(move) else None
        if (same := node.plays.is_alike(edge.before.plays, move)) is not None:
            return edge.moved(node) if same else None
        outline = outline_of(edge.form, position.board.turn)
        was, now = (
            next((play for play in each.plays.by([outline]) if play.move == move), None)
            for each in (edge.before, node)
            if outline
        )
        if not (was and now) or was.checks != now.checks:
            return None
        return edge.moved(node, now.cost - was.cost)

    def _tier_of(self, cell: Cell, key: tuple[int, int, chess.Color]) -> _Tier:
        """Few cells need more than their first, so the rest are not parsed till then."""
        match, tier, colour = key
        floor = self._tiers[match, tier - 1, colour].next_floor if tier else 0
        least, next_floor, outlines = cell.match.forms[0][0], inf, dict[Outline, float]()
        for cost, form in cell.match.forms:
            if (strain := cost - least) > floor + 1:
                next_floor = strain
                break
            if strain >= floor and (outline := outline_of(form, colour)):
                outlines.setdefault(outline, strain)
        self._tiers[key] = _Tier(floor, next_floor, outlines)
        return self._tiers[key]


def _of_a_check(cell: Cell, *, checks: bool) -> float:
    if checks:
        return _UNANNOUNCED * (cell.match.check > _MAY_BE_ANNOUNCED)
    return _FALSE_CHECK * (cell.match.check < _ANNOUNCED)
