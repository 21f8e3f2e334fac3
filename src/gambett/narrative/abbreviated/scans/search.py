"""Plays a game through the cells of a scan, choosing their order and their readings together.

A scrambled page allows too many orders to pass on, and only the board tells them apart. So this one
step looks ahead to the resolver. Costs are in nats.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import chain
from math import inf

from gambett.narrative.abbreviated.scans.beam import NO_VERDICT, WORTH_OF_A_CELL, Beam, Stepper
from gambett.narrative.abbreviated.scans.lattice import MARGIN, Layers, Node, end_of
from gambett.narrative.abbreviated.scans.order import FORSAKEN, Layout, Order, Trail
from gambett.narrative.abbreviated.scans.revision import revisions
from gambett.resolve.board.position import Position

_NARROW, _WIDE = Beam(8.0, 3, 8, 24), Beam(13.0, 4, 20, 60)
_A_FAULT, _TROUBLE, _RECENT = 4.0, 12.0, 4
"""So much more than plain cells cost, in one ply or in so many, sends the search back."""
_WAYS_BACK, _PAST_A_TROUBLE = (6, 8), 3
_GIVEN_UP, _MOST_OWED = 10.0, 20.0
_WORK, _WORK_FOR_A_PLY = 200, 50
_MOST_TRIES, _MANY_ROWS = 5, 6


class Search:
    """It goes on narrowly, and back where it meets a trouble. A hasty one only revises a move."""

    def __init__(self, layout: Layout, first: int, *, hasty: bool) -> None:
        self._layout, self._first, self._hasty = layout, first, hasty
        self._stepper = Stepper(layout, first)
        self._revised: set[int] = set()

    def layers(self, start: Position, used: int) -> Layers:
        """Where many rows are left over, a note's line may have been taken for the game's."""
        best = self._onward([[Node(0, start, Trail(used, last=self._first, first=self._first))]])
        end, tries = end_of(best), _MOST_TRIES
        forks, latest = self._forks(end), best
        while forks and tries and self._has_time(end) and self._leaves_many(end):
            ply = forks[-1]
            self._stepper.barred |= {(ply, it.trail.other) for it in chain(*latest[ply + 1 :][:1])}
            offers = self._stepper.offers_to(ply, end.path()[ply].before.trail).cells
            if len(latest) > ply + 1 and any(offer.cost < FORSAKEN for offer in offers):
                latest, tries = self._onward(best[: ply + 1]), tries - 1
                if end_of(latest).total > end.total - MARGIN:
                    continue
                best, end = latest, end_of(latest)
                forks = [fork for fork in self._forks(end) if fork > ply]
            else:
                forks.pop()
            latest, self._stepper.barred = best, set()
        return best

    def _leaves_many(self, end: Node) -> bool:
        return self._layout.rows_left(len(end.path()), end.trail) > _MANY_ROWS

    def _forks(self, end: Node) -> list[int]:
        """The plies at which a reading goes on after words, or in another place."""
        offers, cells = enumerate(edge.offer for edge in end.path()), self._layout.cells
        return [
            ply
            for ply, offer in offers
            if ply and offer and (offer.order is Order.JUMP or not cells[offer.at].follows)
        ]

    def _has_time(self, end: Node) -> bool:
        """The more rows are left, the more a trouble is worth."""
        if self._hasty:
            return False
        plies = len(end.path())
        plies += 2 * self._layout.rows_left(plies, end.trail)
        return self._stepper.work < _WORK + _WORK_FOR_A_PLY * plies

    def _onward(self, layers: Layers) -> Layers:
        wide = range(0)
        while True:
            ply, best = len(layers) - 1, layers[-1][0]
            layer = self._stepper.advance(layers[-1], ply, _WIDE if ply in wide else _NARROW)
            cost, least = layer[0].cost if layer else inf, min(each[0].cost for each in layers)
            recent = layers[-_RECENT:]
            troubled = cost - recent[0][0].cost + len(recent) * WORTH_OF_A_CELL > _TROUBLE
            faulty = cost - best.cost + WORTH_OF_A_CELL > _A_FAULT
            hopeful = (troubled or cost > least or faulty) and self._layout.has_more(
                ply, best.trail, concluded=best.concluded
            )
            in_time = hopeful and self._has_time(best)
            if faulty and hopeful and best.cost < least + _A_FAULT and self._revise(layers, cost):
                continue
            if troubled and in_time and best.cost < least + _GIVEN_UP and ply >= wide.stop:
                again = bool(wide) and ply < wide.stop + _RECENT
                start = max((wide.start if again else ply) - _WAYS_BACK[again], 0)
                wide = range(start, ply + _PAST_A_TROUBLE * (1 + again))
                del layers[start + 1 :]
            elif cost < least + (_MOST_OWED if in_time else _GIVEN_UP if hopeful else NO_VERDICT):
                layers.append(layer)
            else:
                return layers

    def _revise(self, layers: Layers, cost: float) -> bool:
        """Goes back to the move that is best read otherwise, if any makes the next ply cheaper."""
        best = layers[-1][0]
        offers = self._stepper.offers_to(len(layers) - 1, best.trail)
        if not offers.expected or offers.cells[0].at in self._revised:
            return False
        self._revised.add(offers.cells[0].at)
        found = sorted(revisions(self._stepper, best, offers.cells[0]), key=lambda it: it[:2])
        if not found or found[0][0] >= cost:
            return False
        least, ply, _ = found[0]
        path = best.path()
        # What is given up stays as a rival, by as much as it fell behind.
        for total, at, edge in (*found, (cost, ply, path[ply])):
            if at <= ply and total < least + MARGIN and (at < ply or edge is path[ply]):
                layers[at + 1].append(replace(Node.after(edge), dropped=total - least, closed=True))
        others = [Node.after(edge) for _, at, edge in found if at == ply]
        layers[ply + 1 :] = [[*others, *(node for node in layers[ply + 1] if node.closed)]]
        return True
