"""Plays a game through the cells of a scan, choosing their order and their readings together.

A scrambled page allows too many orders to pass on, and only the board tells them apart. So this one
step looks ahead to the resolver. Costs are in nats.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.play.beam import Beam, advanced
from gambett.narrative.abbreviated.scans.play.detours import Detours
from gambett.narrative.abbreviated.scans.play.lattice import GAIN, MARGIN, Node
from gambett.narrative.abbreviated.scans.play.steps import Steps
from gambett.records import replace


class _Effort(NamedTuple):
    beam: Beam
    trouble: float = 0
    """It is made where so many plies cost this much more than plain ones."""
    plies: int = 0
    way_back: int = 0
    unlikely_end: float = 0
    """And only if it would cost this much to end the game instead."""


_EFFORTS = (
    _Effort(Beam(3.0, 4, 2, 1)),
    _Effort(Beam(10.0, 16, 8, 2), 9.0, 4, 10, 3.0),
    _Effort(Beam(15.0, 40, 12, 2), 20.0, 10, 24, 7.0),
)
_A_SLIP, _A_FAULT, _CALM, _BEFORE_A_FAULT = 2.0, 3.5, 4, 3
_FARTHEST, _OTHER_READING, _WORTH_A_CHANGE = 70, 6.5, 1.5
_HOPE, _HOPE_OF_A_ROW, _ROWS_IN_SIGHT = 3.0, 2.0, 6
"""How far a reading may fall behind the best end, since later rows would make up for it."""
_MOST_FORKS, _A_FORK, _NOTE, _MANY_ROWS = 6, 8.0, 16, 5
_A_TAIL = 6
_WORK, _WORK_FOR_A_PLY = 1200, 100


class Search:
    """It goes on narrowly, and back where it meets a trouble. `haste` cuts its work short."""

    def __init__(self, steps: Steps, haste: int) -> None:
        self._steps, self._haste = steps, haste
        self._begun = steps.work
        self.detours = Detours(steps)

    def end_from(self, start: Node) -> Node:
        """Where the best reading ends. If it leaves many rows, it may have followed a note's."""
        end = self._onward(start)
        forks, tries = self._forks(end), _MOST_FORKS // self._haste
        while forks and tries and self._rows_left(end) >= _MANY_ROWS:
            self._begun = max(self._begun, self._steps.work - _WORK_FOR_A_PLY * forks[0].ply)
            other, tries = self._onward(fork := forks.pop(0)), tries - 1
            if other.total < end.total - MARGIN:
                end, forks = other, [it for it in self._forks(other) if it.ply > fork.ply]
        # Some stray cells always replay, so the last few must do more than pay for themselves.
        return min(end.path()[-_A_TAIL:], key=lambda node: node.total + GAIN / 2 * node.ply)

    def _forks(self, end: Node) -> list[Node]:
        """From a little before each block that has a rival, without it. The likeliest first."""
        layout, path, found = self._steps.layout, end.path(), []
        owed = [node.cost + GAIN * node.ply for node in path] + [inf] * _NOTE
        for before, node, after in zip(path, path[1:], path[2:], strict=False):
            # A note's rows follow plain play, and trouble follows them.
            promise = min(owed[node.ply + _NOTE] - owed[node.ply], _EFFORTS[-1].trouble)
            promise -= owed[node.ply] - owed[max(node.ply - _NOTE, 0)]
            used = before.trail.used | layout.block_from(after.trail.last)
            for prospect in self._steps.prospects(node) if promise > _A_FAULT else ():
                price, offer = prospect.price, prospect.offer
                if offer and price < _A_FORK and layout.resumes(offer.at, node.ply, used):
                    fork = replace(before, trail=replace(before.trail, used=used))
                    found.append((price - promise, fork))
                    used |= layout.block_from(offer.at)
        return [fork for _, fork in sorted(found, key=lambda it: it[0])]

    def _onward(self, start: Node) -> Node:
        nodes, end, level = [start], start, 0
        while nodes:
            best = nodes[0]
            after = advanced(self._steps, nodes, _EFFORTS[level].beam)
            end = min(end, *nodes, key=lambda node: node.total)
            if _excess(best, after, 1) > _A_FAULT and self._has_time(best):
                after = _cheapest([*after, *self._revised(best, after[0].cost if after else inf)])
            if more := self._greater_effort(level, best, after, end):
                after, level = _cheapest([*after, *self._again(best, more)]), level + 1
            elif level and (_excess(best, after, _CALM) < _A_FAULT or not self._has_time(best)):
                level = 0
            nodes = after if after and self._may_make_up(after[0].cost - end.total, end) else []
        return end

    def _greater_effort(
        self, level: int, best: Node, after: list[Node], end: Node
    ) -> _Effort | None:
        for effort in _EFFORTS[level + 1 :][:1]:
            troubled = _excess(best, after, effort.plies) > effort.trouble
            goes_on = end.ending >= effort.unlikely_end or (after and after[0].cost < end.total)
            if troubled and goes_on and self._has_time(best):
                return effort
        return None

    def _may_make_up(self, owed: float, end: Node) -> bool:
        if owed <= _HOPE:
            return True
        hope = min(_HOPE_OF_A_ROW * self._rows_left(end), _HOPE_OF_A_ROW * end.ending)
        return owed <= _HOPE + hope

    def _revised(self, best: Node, cost: float) -> Iterator[Node]:
        """One ply on from it, by the detours that cost less there."""
        path = best.path()
        reach = min(cost - best.cost + GAIN - _WORTH_A_CHANGE, _OTHER_READING)
        ceilings = [node.cost + reach for node in path]
        for ply in range(max(best.ply - _FARTHEST, 0), best.ply):
            for end in self.detours.from_ply(path, ply, ceilings):
                after = end.ply == best.ply and self.detours.after(
                    end, min(cost, end.cost + _OTHER_READING)
                )
                yield from [after] if after else ()

    def _again(self, best: Node, effort: _Effort) -> list[Node]:
        """From a little before the first of its recent faults."""
        path = best.path()[-effort.way_back :]
        faults = (at for at, it in enumerate(path) if it.edge and it.edge.price + GAIN > _A_SLIP)
        nodes = [path[max(next(faults, len(path) - 2) - _BEFORE_A_FAULT - 1, 0)]]
        while nodes and nodes[0].ply <= best.ply:
            nodes = advanced(self._steps, nodes, effort.beam)
        return nodes

    def _has_time(self, node: Node) -> bool:
        """The more rows are left, the more a trouble is worth."""
        spent = (self._steps.work - self._begun) * self._haste - _WORK - _WORK_FOR_A_PLY * node.ply
        return spent < 0 or spent < 4 * _WORK_FOR_A_PLY * self._rows_left(node)

    def _rows_left(self, node: Node) -> int:
        return self._steps.layout.rows_left(node.ply // 2 + 1, node.trail, _ROWS_IN_SIGHT)


def _excess(best: Node, after: list[Node], plies: int) -> float:
    """What the last plies cost above plain ones, whether the game goes on or ends."""
    earlier = best
    for _ in range(plies - 1):
        earlier = earlier.edge.before if earlier.edge else earlier
    cost = min(after[0].cost + GAIN if after else inf, best.total)
    return cost - earlier.cost + GAIN * (best.ply - earlier.ply)


def _cheapest(nodes: list[Node]) -> list[Node]:
    nodes.sort(key=lambda node: -node.cost)
    distinct = {(node.plays, node.trail.last): node for node in nodes}
    return sorted(distinct.values(), key=lambda node: node.cost)[: _EFFORTS[-1].beam.width]
