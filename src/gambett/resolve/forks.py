"""Finds where a line ends that the text runs on into another, at an "if" that may begin one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.passage import Anchor, Step
from gambett.resolve import placing
from gambett.resolve.branch import Branch, Place
from gambett.resolve.change import Cost
from gambett.resolve.script import Script
from gambett.resolve.search import Plan
from gambett.resolve.solution import Solution, solve

Steps = Sequence[Step]
_FORKS_TRIED = 3


def settle(
    solution: Solution, origin: Place | None, branches: Sequence[Branch]
) -> tuple[Solution, Steps]:
    """Where the line fails, see whether another began there; if not, mend it.

    Gives the line, and the steps that are left for others.
    """
    script, start, floor = solution.script, solution.start, 0
    steps, depth = script.steps, origin.depth if origin else 0
    while not solution.complete:
        forks = [at for at in range(floor + 1, solution.reach + 1) if steps[at].may_branch]
        for fork in reversed(forks[-_FORKS_TRIED:] if solution.misfit else []):
            before = _up_to(fork, solution, depth)
            if _begins_a_line(fork, solution, [*branches, Branch(before, origin)]):
                return before, steps[fork:]
        if next_fork(steps, solution.reach) == len(steps):
            return solve(script, start, depth=depth, base=_kept(solution, len(steps))), ()
        mended = _mend(solution, depth)
        floor = len(mended.script.steps)
        if not mended.complete:
            return mended, steps[floor:]
        solution, floor = solve(script, start, Cost.HEAVY_STRAIN, base=mended.plan), floor - 1
    return solution, ()


def next_fork(steps: Steps, after: int) -> int:
    return next((at for at in range(after + 1, len(steps)) if steps[at].may_branch), len(steps))


def stretches(steps: Steps, after: int) -> Iterator[int]:
    """Where the line may end, nearest first."""
    for _ in range(_FORKS_TRIED):
        after = next_fork(steps, after)
        yield after
        if after == len(steps):
            return


def _mend(failing: Solution, depth: int) -> Solution:
    attempts = []
    for end in stretches(failing.script.steps, failing.reach):
        attempts.append(_up_to(end, failing, depth))
        if attempts[-1].complete:
            return attempts[-1]
    return attempts[0]


def _up_to(end: int, known: Solution, depth: int) -> Solution:
    script = Script(known.script.steps[:end], known.script.setting)
    return solve(script, known.start, depth=depth, base=_kept(known, end))


def _begins_a_line(fork: int, failing: Solution, branches: Sequence[Branch]) -> bool:
    steps, failure = failing.script.steps[fork:], failing.reach - fork
    script = Script(steps[: next_fork(steps, failure)], failing.script.setting)
    places = placing.in_turn(placing.anchored_places(Anchor(), branches), script)
    return any(placed.solution.reach > failure for placed in placing.try_places(script, places))


def _kept(solution: Solution, steps: int) -> Plan:
    """The emendations already settled. Strains are weighed afresh against dearer repairs."""
    repairs = solution.plan.repairs
    last = max((at + 1 for at, repair in enumerate(repairs) if repair.emends), default=0)
    return Plan.of(tuple(repair for repair in repairs[:last] if repair.forced_by < steps))
