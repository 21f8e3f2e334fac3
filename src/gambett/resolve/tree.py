"""Grows the tree of one passage, line by line."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.model.passage import Anchor, Line, Remark, Severity, Step
from gambett.resolve import placing
from gambett.resolve.branch import Branch, Place
from gambett.resolve.change import Cost
from gambett.resolve.finding import Finder, Opening, doubt_among
from gambett.resolve.forks import Steps, next_fork, settle
from gambett.resolve.placing import Placed
from gambett.resolve.script import Script, Setting
from gambett.resolve.solution import Solution, solve

_MOST_WAITING = 4
_TOO_SHORT_TO_MEND = 2


class Tree:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.branches: list[Branch] = []
        """The main line, then the others in the order of their telling."""
        self.remarks: list[Remark] = []
        """Errors about lines that found no place."""
        self._finder = Finder(self.branches, setting)
        self._stopped = False
        """The line told last has met a fault."""

    def begin(self, literal: Solution, origin: Place | None = None, doubt: str = "") -> None:
        """Play the main line, given how far it goes without emendation."""
        solution, rest = settle(literal, origin, self.branches)
        main = Branch(solution, origin)
        main.doubt, main.is_main = doubt, True
        if origin:
            origin.branch.adopt(main, sure=_is_evidence(main))
        self.branches.append(main)
        self._stopped = not solution.complete
        self._add_rest(rest)

    def add(self, lines: Sequence[Line]) -> None:
        """Attach the lines in the order of their telling, but each after the move that it names."""
        waiting: list[Line] = []
        for line in (line for line in lines if line.steps):
            if line.anchor.optional:
                self._add_note(line)
            elif len(waiting) < _MOST_WAITING and line is not lines[-1] and self._must_wait(line):
                waiting.append(line)
            else:
                self._add_whole(line)
                for other in tuple(waiting):
                    if self._finder.fits(other.steps, other.anchor):
                        waiting.remove(other)
                        self._add_whole(other)
        for line in waiting:
            self._add_whole(line)

    def _must_wait(self, line: Line) -> bool:
        """A displaced page may name a move that the text has not told yet."""
        steps, anchor = line.steps, line.anchor
        if not (anchor.instead_of or anchor.after) or self._finder.fits(steps, anchor):
            return False
        tried = self._finder.literal(Script(steps, self.setting), anchor)
        return (
            len(steps) <= _TOO_SHORT_TO_MEND or not self._finder.mended(steps, tried, anchor).plays
        )

    def _add_whole(self, line: Line) -> None:
        self._add_rest(self._add_line(line.steps, line.anchor))

    def _add_rest(self, steps: Steps) -> None:
        """Steps that were told as one line with those before them."""
        while steps:
            if not self._stopped or self._finder.stands_alone(steps):
                steps = self._add_line(steps, Anchor())
                continue
            self._report(
                steps[0], "this seems to go on with a line that has stopped, so it is not read"
            )
            while steps and not self._finder.stands_alone(steps):
                steps = steps[next_fork(steps, 0) :]

    def _add_note(self, line: Line) -> None:
        script = Script(line.steps, self.setting)
        if script.end < len(line.steps):
            return
        tried = self._finder.literal(script, line.anchor, Cost.LITERAL)
        if whole := [placed for placed in tried if placed.solution.complete]:
            self._attach(whole[0], doubt_among(whole), optional=True)

    def _add_line(self, steps: Steps, anchor: Anchor) -> Steps:
        """Attach a line. Gives back the steps that turn out to begin another."""
        script = Script(steps, self.setting)
        tried, doubt = self._finder.literal(script, anchor), ""
        first = Script(steps[: next_fork(steps, 0)], self.setting)
        if tried and tried[0].solution.reach >= first.end:
            place, literal = tried[0]
        else:
            opening = self._finder.mended(steps, tried, anchor)
            first, tried, doubt = opening
            if not (opening.plays and tried[0].solution.complete):
                self._add_broken(opening)
                self._stopped = True
                return steps[len(first.steps) :]
            place, mended = tried[0]
            literal = solve(script, mended.start, Cost.HEAVY_STRAIN, base=mended.plan)
        solution, rest = settle(literal, place, self.branches)
        self._stopped = not solution.complete
        self._attach(Placed(place, solution), doubt or doubt_among(tried))
        return rest

    def _add_broken(self, opening: Opening) -> None:
        script, tried, doubt = opening
        step = script.steps[0]
        if opening.plays:
            self._attach(tried[0], doubt or doubt_among(tried))
        elif len(tried) == 1 or (tried and not script.end):
            self._attach(tried[0], "")
        else:
            self._report(
                step, step.problem or "this line fits after none of the moves told before it"
            )

    def _attach(self, placed: Placed, doubt: str, *, optional: bool = False) -> None:
        branch = Branch(placed.solution, placed.place)
        place, repeated = placing.repeated_moves(branch)
        if repeated == len(branch.steps):
            return
        if repeated:
            script = Script(branch.steps[repeated:], self.setting)
            rest = solve(script, place.position, depth=place.depth)
            if rest.reach + repeated >= placed.solution.reach:
                branch = Branch(rest, place)
        branch.doubt, branch.optional = doubt, optional
        assert branch.origin is not None
        branch.origin.branch.adopt(branch, sure=_is_evidence(branch))
        self.branches.append(branch)

    def _report(self, step: Step, message: str) -> None:
        self.remarks += (*step.remarks, Remark(Severity.ERROR, "unplaced-line", message, step.span))


def _is_evidence(branch: Branch) -> bool:
    solution = branch.solution
    return not (branch.doubt or branch.optional or solution.emended or solution.misfit)
