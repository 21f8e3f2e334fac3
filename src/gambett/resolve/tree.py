"""Grows the tree of one passage, line by line."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from gambett.model.passage import Anchor, Line, Remark, Severity, Step
from gambett.resolve import placing
from gambett.resolve.branch import Branch, Place
from gambett.resolve.change import Cost
from gambett.resolve.placing import Placed
from gambett.resolve.position import Position
from gambett.resolve.script import Script, Setting
from gambett.resolve.search import Plan
from gambett.resolve.solution import Solution, solve
from gambett.resolve.wording import listing

Steps = Sequence[Step]
_FORKS_TRIED = 3
_MOST_WAITING = 4
_PROOF_OF_A_LINE = 3


class Tree:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.branches: list[Branch] = []
        """The main line, then the others in the order of their telling."""
        self.remarks: list[Remark] = []
        """Errors about lines that found no place."""
        self._waiting: list[Line] = []
        """Lines that name a move which the text has not told yet."""

    def begin(self, literal: Solution, origin: Place | None = None, doubt: str = "") -> None:
        """Play the main line, given how far it goes without emendation."""
        solution, rest = self._settle(literal, origin)
        main = Branch(solution, origin)
        main.doubt, main.is_main = doubt, True
        if origin:
            origin.branch.adopt(main, sure=_is_evidence(main))
        self.branches.append(main)
        self._add_rest(rest)

    def add(self, lines: Sequence[Line]) -> None:
        """Attach the lines in the order of their telling, but each after the move that it names."""
        for at, line in enumerate(lines):
            if line.steps and line.anchor.optional:
                self._add_note(line)
            elif at + 1 < len(lines) and self._must_wait(line):
                self._waiting.append(line)
            elif line.steps:
                self._add_rest(self._add_line(line.steps, line.anchor))
                self._add_waiting(self._fits_its_anchor)
        self._add_waiting(lambda _: True)

    def _must_wait(self, line: Line) -> bool:
        if not line.steps or not (line.anchor.instead_of or line.anchor.after):
            return False
        if len(self._waiting) >= _MOST_WAITING or self._fits_its_anchor(line):
            return False
        script = Script(line.steps, self.setting)
        tried = self._look_further(script, self._try(script, line.anchor), line.anchor)[0]
        return not tried or not tried[0].solution.reach

    def _fits_its_anchor(self, line: Line) -> bool:
        first = Script(line.steps[: _next_fork(line.steps, 0)], self.setting)
        return any(not placed.solution.misfit for placed in self._try(first, line.anchor))

    def _add_waiting(self, ready: Callable[[Line], bool]) -> None:
        for line in list(self._waiting):
            if ready(line):
                self._waiting.remove(line)
                self._add_rest(self._add_line(line.steps, line.anchor))

    def _try(self, script: Script, anchor: Anchor) -> list[Placed]:
        places = placing.in_turn(placing.anchored_places(anchor, self.branches), script)
        return _by_reach(placing.try_places(script, places))

    def _add_rest(self, steps: Steps) -> None:
        """Steps that were told as one line with those before them."""
        while steps:
            last = self.branches[-1].solution
            if not last.complete and not self._stands_alone(steps):
                self._report_lost(steps[0])
                steps = self._next_that_stands_alone(steps)
            else:
                steps = self._add_line(steps, Anchor())

    def _stands_alone(self, steps: Steps) -> bool:
        """After a fault, "and if" mostly goes on with the line that was lost."""
        script = Script(steps[:_PROOF_OF_A_LINE], self.setting)
        tried = self._try(script, Anchor())
        return bool(tried) and tried[0].solution.reach == _PROOF_OF_A_LINE

    def _next_that_stands_alone(self, steps: Steps) -> Steps:
        fork = _next_fork(steps, 0)
        while fork < len(steps) and not self._stands_alone(steps[fork:]):
            fork = _next_fork(steps, fork)
        return steps[fork:]

    def _report_lost(self, step: Step) -> None:
        message = "this seems to go on with a line that has stopped, so it is not read"
        self.remarks.append(Remark(Severity.ERROR, "unplaced-line", message, step.span))

    def _add_note(self, line: Line) -> None:
        script = Script(line.steps, self.setting)
        if script.end < len(line.steps):
            return
        places = placing.in_turn(placing.anchored_places(line.anchor, self.branches), script)
        tried = placing.try_places(script, places, Cost.LITERAL)
        whole = [placed for placed in tried if placed.solution.complete]
        if whole:
            self._attach(whole[0], self._doubt(whole), optional=True)

    def _add_line(self, steps: Steps, anchor: Anchor) -> Steps:
        """Attach a line. Gives back the steps that turn out to begin another."""
        script = Script(steps, self.setting)
        tried, doubt = self._try(script, anchor), ""
        first = Script(steps[: _next_fork(steps, 0)], self.setting)
        if not tried or tried[0].solution.reach < first.end:
            first, (tried, doubt) = self._mend_opening(steps, tried, anchor)
            if not tried or not tried[0].solution.reach:
                self._report_unplaced(first, tried)
                return steps[len(first.steps) :]
            place, mended = tried[0]
            literal = solve(script, mended.start, Cost.HEAVY_STRAIN, base=mended.plan)
            if not mended.complete:
                self._attach(tried[0], doubt or self._doubt(tried))
                return steps[len(first.steps) :]
        else:
            place, literal = tried[0]
        solution, rest = self._settle(literal, place)
        self._attach(Placed(place, solution), doubt or self._doubt(tried))
        return rest

    def _mend_opening(
        self, steps: Steps, tried: list[Placed], anchor: Anchor
    ) -> tuple[Script, tuple[list[Placed], str]]:
        """Mend a line as far as its first "if", or farther if only later moves settle a repair."""
        attempts = []
        for end in _stretches(steps, 0):
            script = Script(steps[:end], self.setting)
            attempts.append((script, found := self._look_further(script, tried, anchor)))
            if found[0] and found[0][0].solution.complete:
                return attempts[-1]
        return attempts[0]

    def _look_further(
        self, script: Script, tried: list[Placed], anchor: Anchor
    ) -> tuple[list[Placed], str]:
        """The line does not replay where the text puts it: mend it there, or look elsewhere."""
        mended = placing.mend_places(script, tried)
        if anchor == Anchor() or script.steps[0].decision:
            return mended, ""
        places = placing.in_turn(placing.anchored_places(Anchor(), self.branches), script)
        elsewhere = placing.try_places(script, places)
        if not mended and elsewhere and elsewhere[0].solution.misfit:
            elsewhere = placing.mend_places(script, elsewhere)
        if not elsewhere or (mended and not _outdoes(elsewhere[0], mended[0])):
            return mended, ""
        where = elsewhere[0].place.words()
        return elsewhere, f"the line does not fit where the text puts it, but does {where}"

    def _settle(self, solution: Solution, origin: Place | None) -> tuple[Solution, Steps]:
        """Where the line fails, see whether another began there; if not, mend it."""
        script, start, floor = solution.script, solution.start, 0
        steps, depth = script.steps, origin.depth if origin else 0
        while not solution.complete:
            forks = [at for at in range(floor + 1, solution.reach + 1) if steps[at].may_branch]
            for fork in reversed(forks[-_FORKS_TRIED:] if solution.misfit else []):
                before = self._solve(steps[:fork], start, solution, depth)
                if self._begins_a_line(steps[fork:], solution.reach - fork, Branch(before, origin)):
                    return before, steps[fork:]
            floor = _next_fork(steps, solution.reach)
            if floor == len(steps):
                return solve(script, start, depth=depth, base=_kept(solution)), ()
            mended = self._mend(solution, depth)
            floor = len(mended.script.steps)
            if not mended.complete:
                return mended, steps[floor:]
            solution, floor = solve(script, start, Cost.HEAVY_STRAIN, base=mended.plan), floor - 1
        return solution, ()

    def _mend(self, failing: Solution, depth: int) -> Solution:
        steps, attempts = failing.script.steps, []
        for end in _stretches(steps, failing.reach):
            attempts.append(self._solve(steps[:end], failing.start, failing, depth))
            if attempts[-1].complete:
                return attempts[-1]
        return attempts[0]

    def _solve(self, steps: Steps, start: Position, known: Solution, depth: int) -> Solution:
        return solve(Script(steps, self.setting), start, depth=depth, base=_kept(known, len(steps)))

    def _begins_a_line(self, steps: Steps, failure: int, so_far: Branch) -> bool:
        script = Script(steps[: _next_fork(steps, failure)], self.setting)
        places = placing.anchored_places(Anchor(), [*self.branches, so_far])
        tried = placing.try_places(script, placing.in_turn(places, script))
        return any(placed.solution.reach > failure for placed in tried)

    def _doubt(self, tried: Sequence[Placed]) -> str:
        best = tried[0]
        equal = [placed for placed in tried[:8] if _worth(placed) == _worth(best)]
        if len(equal) == 1:
            return ""
        places = (placing.repeated_moves(Branch(solution, place))[0] for place, solution in equal)
        first, *others = dict.fromkeys(places)
        if not others:
            return ""
        also = listing([place.words() for place in others], "and")
        return f"the line is shown {first.words()}, but fits as well {also}"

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

    def _report_unplaced(self, script: Script, tried: Sequence[Placed]) -> None:
        step = script.steps[0]
        if len(tried) == 1 or (tried and not script.end):
            self._attach(tried[0], "")
            return
        message = step.problem or "this line fits after none of the moves told before it"
        self.remarks += (*step.remarks, Remark(Severity.ERROR, "unplaced-line", message, step.span))


def _kept(solution: Solution, steps: int | None = None) -> Plan:
    """The emendations already settled. Strains are weighed afresh against dearer repairs."""
    repairs = solution.plan.repairs
    last = max((at + 1 for at, repair in enumerate(repairs) if repair.emends), default=0)
    return Plan.of(tuple(r for r in repairs[:last] if steps is None or r.forced_by < steps))


def _next_fork(steps: Steps, after: int) -> int:
    return next((at for at in range(after + 1, len(steps)) if steps[at].may_branch), len(steps))


def _stretches(steps: Steps, after: int) -> Iterator[int]:
    """Where the line may end, nearest first."""
    for _ in range(_FORKS_TRIED):
        after = _next_fork(steps, after)
        yield after
        if after == len(steps):
            return


def _worth(placed: Placed) -> tuple[int, int]:
    return placed.solution.reach, -placed.solution.plan.cost


def _by_reach(tried: list[Placed]) -> list[Placed]:
    """Among equals, a place from which the same man has already gone other ways comes first."""
    ranked = sorted(tried, key=_worth, reverse=True)
    equal = [placed for placed in ranked if _worth(placed) == _worth(ranked[0])]
    return sorted(equal, key=placing.siblings, reverse=True) + ranked[len(equal) :]


def _outdoes(elsewhere: Placed, anchored: Placed) -> bool:
    """To overrule the text's own anchor is as dear as a slip."""
    return elsewhere.solution.merit - Cost.COMMON_SLIP > anchored.solution.merit


def _is_evidence(branch: Branch) -> bool:
    solution = branch.solution
    return not (branch.doubt or branch.optional or solution.emended or solution.misfit)
