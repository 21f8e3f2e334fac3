"""Leaves a path at one edge, and follows it again from there.

The search keeps few paths, and finds the others when it needs them. A detour is how a later move
settles an earlier one, narrows a gap, or shows a slip that lay long before.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from gambett.model.costs import points
from gambett.resolve.decoder.edges import CHEAPEST_GAP, Edges
from gambett.resolve.decoder.step import BRANCH, GAP, PLAY, STOP, Step

FREE = 1.0
"""Less than this only puts in order the moves that fit alike."""
_FEW_STAND_INS = 2
_SPARE_STEPS, _SPARE_STEPS_WIDELY = 40, 120


class Detours:
    """`limits` give the most that a detour may have cost after each edge of `path`."""

    def __init__(self, edges: Edges, path: Sequence[Step], limits: Sequence[float]) -> None:
        self._edges = edges
        self._path = path
        self._limits = limits

    def departures(
        self, at: int, low: float, high: float, *, gaps: bool = True, moves: bool = True
    ) -> list[Step]:
        """The edges beside `path[at]` that are dearer than it by above `low`, and `high` at most.

        Below 0, `low` lets in the cheaper ones too. Without `moves`, no played move is mended.
        """
        edges, taken = self._edges, self._path[at]
        step = taken.before
        assert step is not None
        low, high = low + taken.price if low >= 0 else low, high + taken.price
        others = edges.plays(step)
        if edges.script.skips[step.index] <= high or step.stopped or edges.script.too_open:
            others += filter(None, [edges.skip(step)])
        may_gap = high >= CHEAPEST_GAP and (gaps or taken.edge is GAP)
        costs = edges.gap_costs(step) if may_gap else None
        if costs is not None and low < points(costs) <= high:
            others += edges.gaps(step)
        branch = edges.slots[step.index].branch
        if branch is not None and points(branch) <= high:
            others += edges.branches(step)
        if high > FREE and (moves or taken.edge is not PLAY):
            others += edges.mended(step, low, high)
        return [it for it in others if low < it.price <= high and not _same(it, taken)]

    def follow(
        self, departure: Step, at: int, *, widely: bool = False
    ) -> Iterator[tuple[Step, int]]:
        """Each step on from a departure beside `path[at]`, with the edge of the path due next.

        It goes depth first. Of the stand-ins for an open move it tries few, unless `widely`.
        """
        path = self._path
        if departure.index > departure.slot:
            while at < len(path) and path[at].slot == departure.slot:
                at += 1
        elif departure.edge is path[at].edge:
            at += 1
        # A stack of our own, since games are longer than Python's recursion is deep.
        stack = [(departure, at)]
        for _ in range(3 * (len(path) - at) + (_SPARE_STEPS_WIDELY if widely else _SPARE_STEPS)):
            step, at = stack.pop()
            yield step, at
            if at < len(path):
                stack += self._like(step, at, widely)[::-1]
            if not stack:
                return

    def ends(self, departure: Step, at: int, *, widely: bool = False) -> Iterator[Step]:
        """The ways in which a departure comes to the end of the path."""
        end = len(self._path)
        return (step for step, due in self.follow(departure, at, widely=widely) if due == end)

    def _like(self, step: Step, at: int, widely: bool) -> list[tuple[Step, int]]:
        """The edges that take the words as printed, and the path's own: likeliest first."""
        edges, model, limit = self._edges, self._path[at], self._limits[at]
        ways = self._like(step, at + 1, widely) if model.index == model.slot else []
        again = edges.stand_in_like(step, model) if not widely and model.stands_in else None
        if again:
            found = [again]
        elif model.edge is GAP:
            found = _few_stand_ins(list(edges.gaps(step)), model, widely)
        elif model.edge is BRANCH:
            found = list(filter(None, [edges.branch_like(step, model)]))
        else:
            found = edges.plays(step)
            found = _few_stand_ins(found, model, widely) if found[1:] else found
            if model.costs:
                found += edges.mended_like(step, model)
            if model.edge is STOP:
                found.append(edges.stop(step))
            elif step.total + edges.script.skips[step.index] <= limit:
                found += filter(None, [edges.skip(step)])
        for each in found:
            if each.total <= limit:
                ways.append((each, at + 1))
        return sorted(ways, key=lambda way: way[0].total // FREE) if len(ways) > 1 else ways


def _same(one: Step, other: Step) -> bool:
    if one is other or one.edge is not other.edge or one.costs != other.costs:
        return one is other
    return one.fit.move == other.fit.move if one.fit and other.fit else one.parent is other.parent


def _few_stand_ins(steps: list[Step], model: Step, widely: bool) -> list[Step]:
    if model.fit:
        move = model.fit.move
        steps.sort(key=lambda step: step.fit is None or step.fit.move != move)
    if widely or len(steps) <= _FEW_STAND_INS:
        return steps
    spare = set(islice((step for step in steps if step.stands_in), _FEW_STAND_INS, None))
    return [step for step in steps if step not in spare]
