"""Looks for the cheapest repairs that carry a line past the places where it fails.

Plans are tried in order of cost. A plan grows only by a repair that takes it beyond its failure,
and is dropped once a cheaper one has gone well beyond it.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from gambett.resolve.change import Cost
from gambett.resolve.position import Position
from gambett.resolve.script import Fit, Script, is_ruled
from gambett.resolve.search import Mend, Plan, Repair, Search

LITERAL_WORK = 4000
REPAIR_WORK = 8000
WORK_PER_STEP = 100
WORTH_OF_A_STEP = 3
"""Repairs must earn their cost: each step that they gain pays off this much of it."""

_COSTS = sorted({*Cost, Cost.LETTER + 1, Cost.LETTER + 2, Cost.FALSE_CLAIM + 1} - {Cost.LITERAL})
_PLANS_PER_FAILURE = 3
_POSITIONS_PER_STEP = 4
_HORIZON = 24
_SCANNED_HORIZON = 6
_SCANNED_LOOK_BACK = 16
"""A scan fails often, and mostly by like letters. Other slips are sought only so far back."""
_MOST_OWED = 26
"""How far repairs may run ahead of what they have earned. Past it, the words are nonsense."""


@dataclass(eq=False)
class Attempt:
    plan: Plan
    reach: int
    cost: int = 0
    parent: Attempt | None = None
    children: list[Attempt] = field(default_factory=list)
    search: Search | None = None

    @property
    def merit(self) -> int:
        return WORTH_OF_A_STEP * self.reach - self.cost

    @property
    def owed(self) -> int:
        """The cost of its last repairs that the steps gained have not yet paid off."""
        parent = self.parent
        return max(parent.owed + parent.merit - self.merit, 0) if parent else 0


class Planner:
    def __init__(self, script: Script, start: Position, dearest: int, base: Plan) -> None:
        self.script = script
        self.start = start
        self.cut_short = False
        self._dearest = dearest
        self._scanned = script.setting.scanned
        self._costs = [
            cost
            for cost in _COSTS
            if cost <= dearest and (self._scanned or not Cost.LETTER <= cost < Cost.COMMON_SLIP)
        ]
        root = Attempt(base, 0, base.cost)
        root.reach = self.search_of(root).reach(0, start)
        self.attempts = [root]
        if root.reach < script.end and self._costs:
            self._limit = script.work + REPAIR_WORK + WORK_PER_STEP * script.end
            self._explore(root)

    def search_of(self, attempt: Attempt) -> Search:
        if attempt.search is None:
            search = attempt.search = Search(self.script, attempt.plan, self.script.end)
            search.allow(LITERAL_WORK + 4 * self.script.end)
            search.reach(0, self.start)
            self.cut_short |= search.cut_short or (search.guessed and not self._scanned)
        return attempt.search

    def path_of(self, attempt: Attempt) -> list[Fit]:
        return self.search_of(attempt).path(0, self.start)

    def _explore(self, root: Attempt) -> None:
        order = count()
        queue = [(root.cost + self._costs[0], next(order), root, 0)]
        cheapest_whole = float("inf")
        while queue and queue[0][0] <= cheapest_whole:
            total, _, attempt, tier = heapq.heappop(queue)
            if not self._affordable(attempt, self._costs[tier]) or self._outdone(attempt, total):
                continue
            if self.script.work > self._limit:
                self.cut_short = True
                return
            for child in self._children(attempt, self._costs[tier]):
                attempt.children.append(child)
                self.attempts.append(child)
                if child.reach == self.script.end:
                    cheapest_whole = min(cheapest_whole, child.cost)
                else:
                    heapq.heappush(queue, (child.cost + self._costs[0], next(order), child, 0))
            if tier + 1 < len(self._costs):
                dearer = attempt.cost + self._costs[tier + 1]
                heapq.heappush(queue, (dearer, next(order), attempt, tier + 1))

    def _affordable(self, attempt: Attempt, cost: int) -> bool:
        if cost < Cost.LETTER:
            return attempt.owed + cost <= _MOST_OWED
        spent = sum(repair.cost for repair in attempt.plan.at.values() if repair.emends)
        return spent + cost <= self._dearest and attempt.owed + cost <= _MOST_OWED

    def _outdone(self, attempt: Attempt, total: int) -> bool:
        far = attempt.reach + (_SCANNED_HORIZON if self._scanned else _HORIZON)
        level = []
        for other in self.attempts:
            if other.cost <= attempt.cost and other.reach > attempt.reach:
                return True
            if other.cost < total and other.reach >= far:
                return True
            if other.reach == attempt.reach:
                level.append(other)
        return attempt not in sorted(level, key=lambda other: other.cost)[:_PLANS_PER_FAILURE]

    def _children(self, attempt: Attempt, cost: int) -> Iterator[Attempt]:
        """Each single repair at this cost, however early, that gets past the failure."""
        search, failure = self.search_of(attempt), attempt.reach
        search.allow(min(LITERAL_WORK, self._limit - self.script.work))
        if cost >= Cost.LETTER and is_ruled(self.script.steps[failure]):
            return
        for index in range(failure, self._earliest(failure, cost) - 1, -1):
            if self.script.work > self._limit:
                self.cut_short = True
                return
            for mend, reach in self._trials(search, index, cost).items():
                if reach > failure:
                    plan = Plan.of((*attempt.plan.repairs, Repair(index, mend, cost, failure)))
                    yield Attempt(plan, reach, plan.cost, attempt)

    def _earliest(self, failure: int, cost: int) -> int:
        if cost == Cost.TWO_SLIPS:
            return failure
        unlike_letters = self._scanned and cost >= Cost.COMMON_SLIP
        return max(failure - _SCANNED_LOOK_BACK, 0) if unlike_letters else 0

    def _trials(self, search: Search, index: int, cost: int) -> dict[Mend, int]:
        """How far the line gets by each way of mending one step. What follows is unchanged."""
        reaches: dict[Mend, int] = {}
        for position in search.promising(index, _POSITIONS_PER_STEP):
            for mend, fits in self._openings(search, index, position, cost):
                for fit in fits:
                    reach = search.reach(fit.next_index, fit.after, tentative=True)
                    reaches[mend] = max(reaches.get(mend, 0), reach)
                    if reach == search.goal:
                        break
        return reaches

    def _openings(
        self, search: Search, index: int, position: Position, cost: int
    ) -> Iterator[tuple[Mend, list[Fit]]]:
        script = self.script
        if search.in_turn(index, position):
            if script.changes(index, cost):
                yield Mend.WORDS, script.fits(index, position, cost)
        elif cost == Cost.COMMON_SLIP and (index, Mend.UNTOLD) not in search.plan.at:
            yield Mend.COLOUR, script.fits(index, position)
            yield Mend.UNTOLD, script.untold_replies(index, position)
