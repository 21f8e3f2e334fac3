"""Plays a game through the cells of a scan, choosing their order and their readings together.

A scrambled page allows too many orders to pass on, and only the board tells them apart. So this one
step looks ahead to the resolver. Costs are in nats.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf

from gambett.narrative.abbreviated.scans.beam import Beam, advanced
from gambett.narrative.abbreviated.scans.detours import Detours
from gambett.narrative.abbreviated.scans.lattice import GAIN, Node
from gambett.narrative.abbreviated.scans.steps import Steps

_BEAMS = Beam(3.0, 4, 2, 1), Beam(10.0, 16, 8, 2), Beam(15.0, 48, 12, 2)
_WAYS_BACK = 0, 10, 24
_TROUBLES = (4, 9.0), (10, 20.0), (0, inf)
_A_SLIP, _A_FAULT = 2.0, 3.5
"""So much more than plain cells cost, in one ply or in so many, sends the search back."""
_FARTHEST, _OTHER_READING = 70, 7.0
_BEFORE_A_FAULT, _CALM = 3, 4
_HOPE, _HOPE_OF_A_ROW, _ROWS_IN_SIGHT = 2.0, 2.0, 6
_WORK, _WORK_FOR_A_PLY = 2000, 120


class Search:
    """It goes on narrowly, and back where it meets a trouble. A hasty one only tries detours."""

    def __init__(self, steps: Steps, *, hasty: bool) -> None:
        self._steps, self._hasty = steps, hasty
        self._begun = steps.work
        self.detours = Detours(steps)

    def end_from(self, start: Node) -> Node:
        """Where the best reading ends."""
        nodes, end, level = [start], start, 0
        while nodes:
            best = nodes[0]
            after = advanced(self._steps, nodes, _BEAMS[level])
            end = min(end, *nodes, key=lambda node: node.total)
            if _excess(best, after, 1) > _A_FAULT and self._has_time(best):
                after = _cheapest([*after, *self._revised(best, after[0].cost if after else inf)])
            plies, trouble = _TROUBLES[level]
            if _excess(best, after, plies) > trouble and self._has_time(best):
                level += 1
                after = _cheapest([*after, *self._again(best, _BEAMS[level], _WAYS_BACK[level])])
            elif level and (_excess(best, after, _CALM) < _A_FAULT or not self._has_time(best)):
                level = 0
            owed = after[0].cost - end.total - _HOPE if after else 0
            if owed > 0 and owed > _HOPE_OF_A_ROW * self._rows_left(best) * self._has_time(best):
                break
            nodes = after
        return end

    def _revised(self, best: Node, cost: float) -> Iterable[Node]:
        """One ply on from it, by the detours that cost less there."""
        path = best.path()
        reach = min(cost - best.cost + GAIN, _OTHER_READING)
        ceilings = [node.cost + reach for node in path]
        for ply in range(max(best.ply - _FARTHEST, 0), best.ply):
            for end in self.detours.from_ply(path, ply, ceilings):
                after = end.ply == best.ply and self.detours.after(end, min(cost, end.cost + reach))
                yield from [after] if after else ()

    def _again(self, best: Node, beam: Beam, farthest: int) -> list[Node]:
        """From a little before the first of its recent faults."""
        path = best.path()[-farthest:]
        faults = (at for at, it in enumerate(path) if it.edge and it.edge.price + GAIN > _A_SLIP)
        nodes = [path[max(min(next(faults, len(path)) - _BEFORE_A_FAULT, len(path) - 5), 0)]]
        while nodes and nodes[0].ply <= best.ply:
            nodes = advanced(self._steps, nodes, beam)
        return nodes

    def _has_time(self, node: Node) -> bool:
        """The more rows are left, the more a trouble is worth."""
        spent = (
            (self._steps.work - self._begun) * (1 + self._hasty)
            - _WORK
            - _WORK_FOR_A_PLY * node.ply
        )
        return spent < 0 or spent < 2 * _WORK_FOR_A_PLY * self._rows_left(node)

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
    return sorted(distinct.values(), key=lambda node: node.cost)[: _BEAMS[-1].width]
