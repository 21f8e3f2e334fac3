"""Tries every kind of edge at each slot of prose.

Where the words may have been misunderstood, a path can go wrong with no trouble to show it. So gaps
and repairs are tried beside the cheap edges, and the habits of players keep their number small.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from math import inf

from gambett.model.costs import MARGIN, Cost, points
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.step import Step

BEAM = 18
_MOST_PLAYS, _MOST_STAND_INS, _MOST_PAIRS = 4, 4, 2
_PATHS_MENDED, _PATHS_BRIDGED = 2, 4
_SECOND_BEST = 6
_DEAREST_REPAIR = Cost.MISPRINTED.points


def ways_on(edges: Edges, layer: Sequence[Step]) -> list[Step]:
    """`layer` has the likeliest path first."""
    return _Ways(edges, layer).found


class _Ways:
    def __init__(self, edges: Edges, layer: Sequence[Step]) -> None:
        self._edges, index = edges, layer[0].index
        self._floor = edges.script.floors[index]
        self._best = inf
        self.found: list[Step] = []
        stuck = [step for step in layer if not self._go_on(step)]
        for step in layer:
            self._branch(step)
        if index in edges.script.too_open:
            return
        for step in layer[:_PATHS_BRIDGED]:
            self._bridge(step)
        for step in stuck[:_PATHS_MENDED]:
            for origin in (step, *sorted(edges.branches(step), key=_rank)[:_PATHS_MENDED]):
                most = min(self._best + _SECOND_BEST - origin.rank, _DEAREST_REPAIR)
                self._add(edges.mended(origin, -1, most))

    def _go_on(self, step: Step) -> bool:
        """Whether the slot can be played much as it is told."""
        plays, skip = self._edges.plays(step), self._edges.skip(step)
        self._add([*plays])
        self._add([skip] if skip else [])
        if any(play.price <= self._floor + Cost.OTHER_MAN.points for play in plays):
            return True
        if not (skip and (step.stopped or skip.price <= self._floor + MARGIN)):
            self.found.append(self._edges.stop(step))
        return False

    def _branch(self, step: Step) -> None:
        costs = self._edges.slots[step.index].branch
        if costs is not None and self._is_near(step.rank + points(costs)):
            for branch in sorted(self._edges.branches(step), key=_rank):
                self._add(self._edges.plays(branch) if self._is_near(branch.rank) else ())

    def _bridge(self, step: Step, *, second: bool = False) -> None:
        edges, costs = self._edges, self._edges.gap_costs(step)
        if costs is None or not self._is_near(step.rank + points(costs)):
            return
        gaps = [gap for gap in edges.gaps(step) if self._is_near(gap.rank)]
        if gaps and gaps[0].rank + edges.price_on_a_kind_board(gaps[0]) <= self._best + BEAM:
            self._add(islice(edges.plays_after(step, gaps), 1 if second else _MOST_STAND_INS))
        for gap in () if second else gaps[:_MOST_PAIRS]:
            self._bridge(gap, second=True)

    def _is_near(self, rank: float) -> bool:
        return rank + self._floor <= self._best + BEAM

    def _add(self, ways: Iterable[Step]) -> None:
        likeliest = sorted(ways, key=_rank)[:_MOST_PLAYS]
        self.found += likeliest
        self._best = min([self._best, *(way.rank for way in likeliest if not way.stopped)])


def _rank(step: Step) -> float:
    return step.rank
