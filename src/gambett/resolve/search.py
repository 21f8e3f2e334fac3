"""How far a line can be played under one plan of repairs: a depth-first search with a memory."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gambett.resolve.change import Cost
from gambett.resolve.position import Position
from gambett.resolve.script import Fit, Script


class Mend(Enum):
    WORDS = "the description is strained or changed"
    COLOUR = "the other player moves"
    UNTOLD = "a reply is omitted before the step"


class Repair(NamedTuple):
    step: int
    mend: Mend
    cost: int
    forced_by: int
    """The step that could not be played without it."""

    @property
    def emends(self) -> bool:
        return self.cost >= Cost.LETTER


@dataclass(frozen=True)
class Plan:
    """The repairs made to a line, in the order in which its steps called for them."""

    repairs: tuple[Repair, ...] = ()
    at: Mapping[tuple[int, Mend], Repair] = field(default_factory=dict)

    @classmethod
    def of(cls, repairs: tuple[Repair, ...]) -> Plan:
        """A later repair of a step takes the place of an earlier one."""
        return cls(repairs, {(repair.step, repair.mend): repair for repair in repairs})

    @property
    def cost(self) -> int:
        return sum(repair.cost for repair in self.at.values())


class Search:
    """Once the script's work passes `limit`, only the first fit of each step is followed."""

    def __init__(self, script: Script, plan: Plan, goal: int) -> None:
        self.script = script
        self.plan = plan
        self.goal = goal
        self.limit = 0
        self.cut_short = False
        self.demands: dict[tuple[int, bool], list[Search]] = {}
        """By step and side to move, the lines that branch off there and must stay playable."""
        self._visited: dict[int, list[Position]] = {}
        self._tentative = False
        self._reach: dict[tuple[int, Hashable], int] = {}
        self._costs = {step: r.cost for (step, mend), r in plan.at.items() if mend is Mend.WORDS}

    def allow(self, work: int) -> None:
        self.limit = self.script.work + work

    def forget(self) -> None:
        self._reach.clear()
        self._visited.clear()

    def in_turn(self, index: int, position: Position) -> bool:
        colour = self.script.colours[index]
        return colour in (None, position.board.turn) or (index, Mend.COLOUR) in self.plan.at

    def fits(self, index: int, position: Position) -> list[Fit]:
        if self.in_turn(index, position):
            return self.script.fits(index, position, self._costs.get(index, 0))
        if (index, Mend.UNTOLD) in self.plan.at:
            return self.script.untold_replies(index, position)
        return []

    def promising(self, index: int, most: int) -> list[Position]:
        """Positions in which the plan itself came to a step, those that led farthest first."""
        visited = self._visited.get(index, [])
        if len(visited) <= most:
            return visited
        return sorted(visited, key=lambda position: -self._reach[index, position.key])[:most]

    def reach(self, index: int, position: Position, *, tentative: bool = False) -> int:
        """The first step that cannot be played from here, or the goal if all can.

        A `tentative` position is one to which the plan itself does not lead.
        """
        self._tentative = tentative
        known = self._reach.get((index, position.key))
        if known is not None:
            return known
        # A stack of our own, since games are longer than Python's recursion is deep.
        stack: list[tuple[tuple[int, Hashable], Iterator[Fit], int]] = []
        key, best, untried = (index, position.key), *self._enter(index, position)
        while True:
            fit = next(untried, None) if best < self.goal else None
            if fit is not None and best > key[0] and self.script.work > self.limit:
                self.cut_short, fit = True, None
            if fit is None:
                self._reach[key] = reached = best
                if not stack:
                    return best
                key, untried, best = stack.pop()
                best = max(best, reached)
                continue
            following = (fit.next_index, fit.after.key)
            known = self._reach.get(following)
            if known is None:
                stack.append((key, untried, best))
                key, best, untried = following, *self._enter(fit.next_index, fit.after)
            else:
                best = max(best, known)

    def _enter(self, index: int, position: Position) -> tuple[int, Iterator[Fit]]:
        if self.demands and not self._meets_demands(index, position):
            return -1, iter(())
        if index >= self.goal:
            return self.goal, iter(())
        if not self._tentative:
            self._visited.setdefault(index, []).append(position)
        return index, iter(self.fits(index, position))

    def _meets_demands(self, index: int, position: Position) -> bool:
        for line in self.demands.get((index, position.board.turn), ()):
            before = line.script.work
            line.allow(self.limit - self.script.work)
            playable = line.reach(0, position) >= line.goal
            self.script.work += line.script.work - before
            self.cut_short |= line.cut_short
            if not playable:
                return False
        return True

    def path(self, index: int, position: Position) -> list[Fit]:
        """The likeliest of the readings that go farthest from here."""
        end, path = self.reach(index, position), []
        while index < end:
            fit = next(
                fit
                for fit in self.fits(index, position)
                if self.reach(fit.next_index, fit.after) >= end
            )
            path.append(fit)
            index, position = fit.next_index, fit.after
        return path
