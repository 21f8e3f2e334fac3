"""Chooses among the planner's attempts, and refuses repairs that the text does not bear out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import chess

from gambett.model.passage import Remark, Severity
from gambett.resolve.change import Cost
from gambett.resolve.fit import claims_something
from gambett.resolve.planner import WORTH_OF_A_STEP, Attempt, Planner
from gambett.resolve.position import Position
from gambett.resolve.preference import checks_unannounced, throws_a_piece_away
from gambett.resolve.script import Fit, Script
from gambett.resolve.search import Mend, Plan, Repair

ANY_COST = 10_000
_STEPS_PER_EMENDATION = 4
_MOST_SUGGESTIONS = 5
_FAR_BACK = 8


class Suggestion(NamedTuple):
    """A repair that was not made, with the move that it would give."""

    mend: Mend
    fit: Fit


@dataclass(frozen=True)
class Solution:
    script: Script
    start: Position
    plan: Plan
    reach: int
    """How many steps are played."""
    rivals: tuple[list[Fit], ...] = ()
    """Other readings that cost no more."""
    suggestions: tuple[Suggestion, ...] = ()
    """The best ways past the step at which the line stops."""
    cut_short: bool = False

    @property
    def complete(self) -> bool:
        return self.reach == len(self.script.steps)

    @property
    def misfit(self) -> bool:
        """Whether the line stops at words that were understood, but that no move fits."""
        return self.reach < self.script.end

    @property
    def emended(self) -> bool:
        return any(repair.emends for repair in self.plan.at.values())

    @property
    def merit(self) -> int:
        return WORTH_OF_A_STEP * self.reach - self.plan.cost


def solve(
    script: Script,
    start: Position,
    dearest: int = ANY_COST,
    *,
    depth: int = 0,
    base: Plan | None = None,
) -> Solution:
    """The best reading whose emendations cost `dearest` at most. `depth` plies come before it."""
    if len(script.steps) > 1 and script.steps[-1].promise and not script.steps[-1].decision:
        kept = Planner(script, start, min(dearest, Cost.HEAVY_STRAIN), base or Plan())
        if max(attempt.reach for attempt in kept.attempts) == len(script.steps) - 1:
            script = _without_promise(script)
    planner = Planner(script, start, dearest, base or Plan())
    if len(planner.attempts) == 1:
        only = planner.attempts[0]
        return Solution(script, start, only.plan, only.reach, cut_short=planner.cut_short)
    attempt, rivals = _best(planner)
    refused = _first_refused(planner, attempt, rivals, depth)
    if refused and refused.parent:
        attempt, rivals = refused.parent, []
    paths = tuple(planner.path_of(rival) for rival in rivals)
    suggestions = tuple(_suggestions(planner, attempt))
    return Solution(
        script, start, attempt.plan, attempt.reach, paths, suggestions, planner.cut_short
    )


def _without_promise(script: Script) -> Script:
    *steps, last, promise = script.steps
    message = "no move gives mate at once, so these words are taken to foretell a later one"
    remark = Remark(Severity.WARNING, "false-mate", message, promise.span)
    return Script((*steps, replace(last, remarks=(*last.remarks, remark))), script.setting)


def _best(planner: Planner) -> tuple[Attempt, list[Attempt]]:
    whole = [attempt for attempt in planner.attempts if attempt.reach == planner.script.end]

    def merit(attempt: Attempt) -> tuple[int, int]:
        return attempt.merit, attempt.reach

    top = max(map(merit, whole or planner.attempts))
    equal = [attempt for attempt in whole or planner.attempts if merit(attempt) == top]
    if len(equal) == 1:
        return equal[0], []
    readings: dict[tuple[chess.Move, ...], Attempt] = {}
    for attempt in equal[: 2 * _MOST_SUGGESTIONS]:
        readings.setdefault(tuple(fit.move for fit in planner.path_of(attempt)), attempt)
    oddities = {attempt: _oddities(planner, attempt) for attempt in readings.values()}
    first, *others = sorted(oddities, key=oddities.__getitem__)
    # Between mere strains the text is ambiguous, and a preference may not settle that.
    emended = any(repair.emends for repair in first.plan.repairs)
    return first, [other for other in others if not emended or oddities[other] == oddities[first]]


def _oddities(planner: Planner, attempt: Attempt) -> int:
    """Checks that the text would have announced, and move numbers that it would have wrong."""
    path, steps = planner.path_of(attempt), planner.script.steps
    offsets = {
        number - fit.before.board.fullmove_number
        for fit in path
        if not fit.untold and (number := steps[fit.index].number) is not None
    }
    return len(offsets) + sum(not fit.is_open and checks_unannounced(fit) for fit in path)


def _first_refused(
    planner: Planner, best: Attempt, rivals: list[Attempt], depth: int
) -> Attempt | None:
    """The attempt that made the first repair which is tied with another or not borne out."""
    lineage: list[Attempt] = []
    attempt = best
    while attempt.parent:
        lineage.insert(0, attempt)
        attempt = attempt.parent
    scanned = planner.script.setting.scanned
    allowance = (depth + best.reach) // (_STEPS_PER_EMENDATION - scanned)
    for attempt in lineage:
        repair = attempt.plan.repairs[-1]
        if repair.cost < Cost.COMMON_SLIP or best.plan.at[repair.step, repair.mend] != repair:
            continue
        if not scanned and _tied(planner, best, rivals, repair):
            return attempt
        false_claim = Cost.FALSE_CLAIM <= repair.cost < Cost.TWO_SLIPS
        if not false_claim and repair.mend is not Mend.UNTOLD:
            allowance -= 1 + (repair.cost == Cost.TWO_SLIPS)
            if allowance < 0 or _unconfirmed(planner, best, repair, depth):
                return attempt
    return None


def _tied(planner: Planner, best: Attempt, rivals: list[Attempt], repair: Repair) -> bool:
    if any(repair[:3] not in {other[:3] for other in rival.plan.at.values()} for rival in rivals):
        return True
    fits = _fits_of(planner, best, repair)
    announced = [fit for fit in fits if not checks_unannounced(fit)] or fits
    sound = [fit for fit in announced if not throws_a_piece_away(fit)] or announced
    return len({fit.change for fit in sound}) > 1


def _fits_of(planner: Planner, attempt: Attempt, repair: Repair) -> list[Fit]:
    """The moves that a repair gives and that go as far as the attempt does."""
    untold = repair.mend is Mend.UNTOLD
    path, search = planner.path_of(attempt), planner.search_of(attempt)
    shown = next((fit for fit in path if fit.index == repair.step and fit.untold == untold), None)
    if shown is None or repair.mend is not Mend.WORDS:
        return [shown] if shown else []
    fits = search.fits(repair.step, shown.before)
    return [fit for fit in fits if search.reach(fit.next_index, fit.after) >= attempt.reach]


def _unconfirmed(planner: Planner, best: Attempt, repair: Repair, depth: int) -> bool:
    """Almost any words can be changed into a legal last move, unless it takes or checks."""
    if repair.cost == Cost.TWO_SLIPS:
        return best.reach - repair.step < _STEPS_PER_EMENDATION
    if repair.step < best.reach - 1:
        return False
    told = planner.script.steps[repair.step].readings[0]
    if told.takes or claims_something(told):
        return False
    return repair.cost > Cost.COMMON_SLIP or depth + repair.step < 2 * _STEPS_PER_EMENDATION


def _far_fetched(planner: Planner, attempt: Attempt) -> bool:
    """A change long before the failure, for the sake of a move or two that claim nothing."""
    repair = attempt.plan.repairs[-1]
    gained = planner.script.steps[repair.forced_by : attempt.reach]
    if len(gained) > 2 or repair.forced_by - repair.step < _FAR_BACK:
        return False
    return not any(claims_something(told) for step in gained for told in step.readings)


def _suggestions(planner: Planner, attempt: Attempt) -> list[Suggestion]:
    if not attempt.children:
        return []
    farthest = max(child.reach for child in attempt.children)
    best = sorted((c for c in attempt.children if c.reach == farthest), key=lambda c: c.cost)
    found = [
        Suggestion(child.plan.repairs[-1].mend, fit)
        for child in best[:_MOST_SUGGESTIONS]
        if child.cost <= best[0].cost + 2 and not _far_fetched(planner, child)
        for fit in _fits_of(planner, child, child.plan.repairs[-1])
    ]
    return found[: 2 * _MOST_SUGGESTIONS]
