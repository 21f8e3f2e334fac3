"""How far a line can be played under one plan of repairs: a depth-first search with a memory."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import chess

from gambett.resolve.change import Cost
from gambett.resolve.position import Position
from gambett.resolve.script import Fit, Script

_WIDE = 6
_SECOND_TRIES = 3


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


class _Favourite(NamedTuple):
    """The move that has led farthest from a step that leaves a wide choice."""

    move: chess.Move
    reach: int

    def stands(self, reach: int, tries: int) -> bool:
        """Open moves multiply, so a thrifty search reopens a choice only after progress."""
        return reach == self.reach or (reach < self.reach and tries >= _SECOND_TRIES)


_NO_FAVOURITE = _Favourite(chess.Move.null(), -1)


def _favourite_first(fits: list[Fit], favourite: _Favourite) -> list[Fit]:
    return sorted(fits, key=lambda fit: fit.move != favourite.move)


class Search:
    def __init__(self, script: Script, plan: Plan, goal: int) -> None:
        self.script = script
        self.plan = plan
        self.goal = goal
        self.cut_short = False
        """The work ran out, and since then only the first fit of each step has been followed."""
        self.guessed = False
        """Not every combination of open moves has been tried."""
        self._limit = self._thrift = 0
        self._favourites: dict[int, _Favourite] = {}
        self.demands: dict[tuple[int, bool], list[Search]] = {}
        """By step and side to move, the lines that branch off there and must stay playable."""
        self._visited: dict[int, list[Position]] = {}
        self._reach: dict[tuple[int, Hashable], int] = {}
        self._costs = {step: r.cost for (step, mend), r in plan.at.items() if mend is Mend.WORDS}

    def allow(self, work: int) -> None:
        self._limit = self.script.work + work
        self._thrift = self.script.work + (0 if self.script.setting.scanned else work // 2)

    @property
    def work_left(self) -> int:
        return self._limit - self.script.work

    def forget(self) -> None:
        self._reach.clear()
        self._visited.clear()
        self._favourites.clear()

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
        known = self._reach
        if (index, position.key) not in known:
            # A stack of our own, since games are longer than Python's recursion is deep.
            stack = [self._visit(index, position, tentative)]
            while stack:
                fit = next(stack[-1], None)
                if fit is None:
                    stack.pop()
                else:
                    stack.append(self._visit(fit.next_index, fit.after, tentative))
        return known[index, position.key]

    def _visit(self, index: int, position: Position, tentative: bool) -> Iterator[Fit]:
        """Finds the reach from a position. Yields each fit whose own reach must be found first."""
        known, script = self._reach, self.script
        if self.demands and not self._meets_demands(index, position):
            known[index, position.key] = -1
            return
        best = index
        fits = self.fits(index, position) if index < self.goal else []
        if not tentative:
            self._visited.setdefault(index, []).append(position)
        wide = len(fits) > _WIDE
        tried_before = self._favourites.get(index) if wide else None
        thrifty = tentative or (
            wide and script.work > self._thrift and len(self._visited[index]) > _WIDE
        )
        if tried_before:
            fits = _favourite_first(fits, tried_before)
        for tries, fit in enumerate(fits):
            if tries and script.work > self._limit:
                self.cut_short = True
                break
            if tries and thrifty and tried_before and tried_before.stands(best, tries):
                self.guessed |= not tentative
                break
            following = (fit.next_index, fit.after.key)
            if following not in known:
                yield fit
            if known[following] > best:
                best = known[following]
                if wide and best > self._favourites.get(index, _NO_FAVOURITE).reach:
                    self._favourites[index] = _Favourite(fit.move, best)
                if best >= self.goal:
                    break
        known[index, position.key] = best

    def _meets_demands(self, index: int, position: Position) -> bool:
        for line in self.demands.get((index, position.board.turn), ()):
            before = line.script.work
            line.allow(self.work_left)
            playable = line.reach(0, position) >= line.goal
            self.script.work += line.script.work - before
            self.cut_short |= line.cut_short
            if not playable:
                return False
        return True

    def path(self, index: int, position: Position, *, to_show: bool = False) -> list[Fit]:
        """The likeliest of the readings that go farthest from here."""
        end, path = self.reach(index, position), []
        while index < end:
            fits = self.fits(index, position)
            if to_show and fits[0].is_open:
                fits = self.script.best_stand_ins(fits)
            elif not to_show and (favourite := self._favourites.get(index)):
                fits = _favourite_first(fits, favourite)
            fit = next(fit for fit in fits if self.reach(fit.next_index, fit.after) >= end)
            path.append(fit)
            index, position = fit.next_index, fit.after
        return path
