"""A line once played, in the tree of lines that branch from each other."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gambett.model.passage import Step
from gambett.resolve.planner import LITERAL_WORK
from gambett.resolve.position import Position
from gambett.resolve.script import Fit, Script
from gambett.resolve.search import Search
from gambett.resolve.solution import Solution

MOST_NESTED = 100
_MOST_POSITIONS = 32


class Place(NamedTuple):
    """The position after the first `at` moves of a branch."""

    branch: Branch
    at: int

    @property
    def depth(self) -> int:
        return self.branch.depth + self.at

    @property
    def position(self) -> Position:
        path = self.branch.path
        return path[self.at - 1].after if self.at else self.branch.start

    def lineage(self) -> list[Place]:
        """The places from the game's beginning up to this one."""
        stretches, place = [], self
        while place.branch.origin:
            stretches.append([Place(place.branch, at) for at in range(1, place.at + 1)])
            place = place.branch.origin
        stretches.append([Place(place.branch, at) for at in range(place.at + 1)])
        return [place for stretch in reversed(stretches) for place in stretch]

    def words(self) -> str:
        """Where it is, for a message."""
        if self.at:
            last = self.branch.path[self.at - 1]
            return f"after {last.before.numbered(last.move)}"
        return self.branch.origin.words() if self.branch.origin else "at the beginning"


class Branch:
    def __init__(self, solution: Solution, origin: Place | None = None) -> None:
        script = solution.script
        if script.work > 4 * len(script.steps):
            # The positions of a long search are not worth their memory.
            script = Script(script.steps, script.setting)
        self.solution = replace(solution, script=script)
        self.origin = origin
        self.start = solution.start
        self.depth = origin.depth if origin else 0
        self.nesting: int = origin.branch.nesting + 1 if origin else 0
        self.children: list[Branch] = []
        self.is_main = False
        """The main line of its passage. Its origin, if it has one, lies in another passage."""
        self.optional = False
        self.doubt = ""
        """Why the line may not belong where it stands."""
        self.search = Search(script, solution.plan, solution.reach)
        """Chooses the moves shown, so that every line that branches off stays playable."""
        self.evidence = Search(script, solution.plan, solution.reach)
        """Judges them, by those lines alone whose place and words are sure."""
        self._play()

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self.solution.script.steps)

    def _play(self) -> None:
        self.search.allow(2 * LITERAL_WORK + 4 * self.search.goal)
        self.path: list[Fit] = self.search.path(0, self.start, to_show=True)
        self._layers: list[list[Position]] = []
        choices = (
            at
            for at, fit in enumerate(self.path)
            if len(self.search.fits(fit.index, fit.before)) > 1
        )
        self._first_choice = next(choices, len(self.path))

    def has_choice_before(self, at: int) -> bool:
        origin = self.origin
        return self._first_choice < at or bool(
            origin and origin.branch.has_choice_before(origin.at)
        )

    def _index_at(self, at: int) -> int:
        return self.path[at - 1].next_index if at else 0

    def positions_at(self, at: int) -> list[Position]:
        """The position shown there first, then those to which other readings lead."""
        if not self.has_choice_before(at):
            return [Place(self, at).position]
        if not self._layers:
            starts = self.origin.branch.positions_at(self.origin.at) if self.origin else []
            self.search.allow(LITERAL_WORK)
            others = (start for start in starts[1:] if self._viable(0, start))
            self._layers = [[self.start, *others]]
        while len(self._layers) <= at:
            done = len(self._layers) - 1
            found = {self.path[done].after.key: self.path[done].after}
            for position in self._following(done):
                found.setdefault(position.key, position)
                if len(found) == _MOST_POSITIONS:
                    break
            self._layers.append(list(found.values()))
        return self._layers[at]

    def _following(self, at: int) -> Iterator[Position]:
        for position in self._layers[at]:
            for fit in self.search.fits(self._index_at(at), position):
                if self._viable(fit.next_index, fit.after):
                    yield fit.after

    def _viable(self, index: int, position: Position) -> bool:
        return self.search.reach(index, position) >= self.search.goal

    def adopt(self, child: Branch, *, sure: bool) -> None:
        """Take in a line that branches off, and show a reading from which it can be played."""
        assert child.origin is not None
        self.children.append(child)
        at = child.origin.at
        if not self.has_choice_before(at):
            return
        key = (self._index_at(at), child.start.board.turn)
        self.search.demands.setdefault(key, []).append(child.search)
        if sure:
            self.evidence.demands.setdefault(key, []).append(child.evidence)
        lineage = [self]
        while (origin := lineage[-1].origin) and origin.branch.has_choice_before(origin.at):
            lineage.append(origin.branch)
        for branch in lineage:
            branch.search.forget()
            branch.evidence.forget()
        lineage[-1]._replay(lineage)

    def _replay(self, changed: list[Branch]) -> None:
        self._play()
        for child in self.children:
            if child.origin and child.origin.at <= len(self.path):
                start = child.origin.position
                if child in changed or start.key != child.start.key:
                    child.start = start
                    child._replay(changed)
