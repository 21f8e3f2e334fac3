"""Gives each move of a line its status, its candidates, and the reason for them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from gambett.model.document import Document
from gambett.model.passage import Severity, Step
from gambett.model.reading import Status
from gambett.resolve.branch import Branch
from gambett.resolve.change import Cost
from gambett.resolve.planner import LITERAL_WORK, WORK_PER_STEP
from gambett.resolve.preference import checks_unannounced, throws_a_piece_away
from gambett.resolve.script import Fit, is_dictated
from gambett.resolve.search import Mend, Repair
from gambett.resolve.wording import colour_name, listing

_SHAKY = 2
"""So many steps before a failure are too suspect to rule a move out."""
_DISPLACED = 3
"""A scan that fails has often lost or displaced a line, which shows within so many steps."""


class Reason(NamedTuple):
    status: Status
    code: str
    words: str
    severity: Severity = Severity.WARNING


class Verdict(NamedTuple):
    status: Status
    candidates: tuple[str, ...]
    reasons: tuple[Reason, ...] = ()


_GRAVEST_FIRST = (
    Status.EMENDED,
    Status.SUPPLIED,
    Status.AMBIGUOUS,
    Status.DECIDED,
    Status.INFERRED,
)


class Judge:
    def __init__(self, branch: Branch, document: Document) -> None:
        self._branch = branch
        self._document = document
        self._solution = branch.solution
        self._search = branch.evidence
        self._search.allow(LITERAL_WORK + WORK_PER_STEP * len(branch.path))
        self._steps = self._solution.script.steps
        self._goal = self._solution.reach - _SHAKY * self._solution.misfit
        self._depends: dict[int, Fit] = {}
        """Moves that read otherwise if an earlier doubtful move, the value, is read otherwise."""
        self.cut_short = False

    def verdicts(self) -> Iterator[Verdict]:
        for at, fit in enumerate(self._branch.path):
            local = self._search.fits(fit.index, fit.before)
            others = self._alternatives(at, fit, local) if len(local) > 1 else []
            misread = self._misreadings(fit)
            moves = dict.fromkeys((fit.move, *others, *self._contenders(at, fit), *misread))
            candidates = tuple(fit.before.san(move) for move in moves)
            reasons = list(self._reasons(at, fit, candidates[: len(others) + 1], local))
            if misread:
                other = listing([fit.before.san(move) for move in misread])
                words = (
                    f"scanners often mistake one of its letters, and the game allows {other} too"
                )
                reasons.append(Reason(Status.AMBIGUOUS, "like-letter", words))
            statuses = {reason.status for reason in reasons}
            status = next((s for s in _GRAVEST_FIRST if s in statuses), Status.STATED)
            yield Verdict(status, candidates, tuple(reasons))

    def _alternatives(self, at: int, shown: Fit, local: list[Fit]) -> list[chess.Move]:
        """The other moves that keep the rest true. One that cannot be ruled out in time stays."""
        search, found = self._search, []
        for fit in local:
            if fit.move == shown.move:
                continue
            search.guessed = False
            if search.work_left < 0:
                self.cut_short = True
                found.append(fit.move)
            elif search.reach(fit.next_index, fit.after) >= self._goal:
                found.append(fit.move)
                self._compare(at + 1, search.path(fit.next_index, fit.after), shown)
            elif search.cut_short or (search.guessed and not shown.is_open):
                self.cut_short |= search.cut_short
                found.append(fit.move)
        return found

    def _misreadings(self, shown: Fit) -> list[chess.Move]:
        """In a scan, what the words would tell with the likest letter, if the rest stays true."""
        script, search = self._solution.script, self._search
        if not script.setting.scanned or shown.change.cost or shown.is_open:
            return []
        if self._steps[shown.index].decision or search.work_left < 0:
            return []
        return [
            fit.move
            for fit in script.fits(shown.index, shown.before, Cost.LETTER)
            if _is_plausible(fit)
            and search.reach(fit.next_index, fit.after, tentative=True) >= self._solution.reach
        ]

    def _compare(self, first: int, other: Sequence[Fit], cause: Fit) -> None:
        for at, (shown, fit) in enumerate(zip(self._branch.path[first:], other, strict=False)):
            if _gist(shown) != _gist(fit):
                self._depends.setdefault(first + at, cause)

    def _contenders(self, at: int, shown: Fit) -> list[chess.Move]:
        """What stands here in readings that cost no more, and in repairs that were not made."""
        solution = self._solution
        if not solution.rivals and not solution.suggestions:
            return []
        fits = [rival[at] for rival in solution.rivals if at < len(rival)]
        fits += [fit for _, fit in solution.suggestions if fit.index == shown.index]
        board = shown.before.board
        return [fit.move for fit in fits if fit.move != shown.move and board.is_legal(fit.move)]

    def _reasons(
        self, at: int, fit: Fit, candidates: Sequence[str], local: list[Fit]
    ) -> Iterator[Reason]:
        step = self._steps[fit.index]
        if step.decision and not fit.untold:
            words = f"the corrections file decides it: {step.decision.reason}"
            yield Reason(Status.DECIDED, "", words)
            if is_dictated(step):
                return
        yield from self._of_repairs(fit, step)
        if fit.untold:
            return
        if fit.is_open:
            words = f"the text leaves the move open, and {candidates[0]} stands in for it"
            yield Reason(Status.SUPPLIED, "open-move", words, Severity.NOTE)
        elif len(candidates) > 1:
            words = f"the words fit {listing(candidates, 'and')}, and nothing later decides"
            yield Reason(Status.AMBIGUOUS, "ambiguous-move", words)
        elif len(local) > 1:
            fitting = listing([fit.before.san(other.move) for other in local], "and")
            yield Reason(Status.INFERRED, "", f"the words fit {fitting}; what follows leaves one")
        if step.mended:
            yield Reason(
                Status.EMENDED, "emended", f"{self._printed(step)} is emended: {step.doubt}"
            )
        elif step.doubt:
            reported = any(remark.message == step.doubt for remark in step.remarks)
            yield Reason(Status.AMBIGUOUS, "" if reported else "doubtful-words", step.doubt)
        if not fit.is_open and len(candidates) == 1:
            yield from self._of_other_readings(at, fit)

    def _of_repairs(self, fit: Fit, step: Step) -> Iterator[Reason]:
        repairs, change = self._solution.plan.at, fit.change
        mover = colour_name(fit.before.board.turn)
        if fit.untold:
            words = f"the text tells no move of {mover}'s before this, so one stands in for it"
            yield Reason(Status.SUPPLIED, "untold-reply", words)
            return
        if (fit.index, Mend.COLOUR) in repairs:
            words = f"the move is {mover}'s, whose turn it is"
            yield Reason(Status.EMENDED, "emended", f"{self._printed(step)} is emended: {words}")
        if change.cost >= Cost.LETTER:
            cause = self._cause(repairs[fit.index, Mend.WORDS])
            words = f"{self._printed(step)} is read as {fit.before.san(fit.move)}: {change.words}"
            yield Reason(Status.EMENDED, change.code, f"{words}; {cause}")
        elif change.code:
            yield Reason(Status.INFERRED, change.code, change.words, Severity.NOTE)

    def _printed(self, step: Step) -> str:
        return f'"{self._document.quote(step.span)}"'

    def _cause(self, repair: Repair) -> str:
        if repair.forced_by == repair.step:
            return "as printed, no legal move fits"
        forced = self._steps[repair.forced_by]
        later = (f for f in self._branch.path if f.index == repair.forced_by and not f.untold)
        move = next((f"{f.before.numbered(f.move)}, " for f in later), "")
        line = self._document.locate(forced.span.start)[0]
        return f"as printed, it makes {move}{self._printed(forced)} on line {line}, impossible"

    def _of_other_readings(self, at: int, fit: Fit) -> Iterator[Reason]:
        solution = self._solution
        if cause := self._depends.get(at):
            earlier = cause.before.numbered(cause.move)
            words = f"the words fit another move if {earlier}, which is not certain, is changed"
            yield Reason(Status.AMBIGUOUS, "ambiguous-move", words)
        elif any(at < len(rival) and rival[at].move != fit.move for rival in solution.rivals):
            words = "another reading of the game, as likely as this one, has another move here"
            yield Reason(Status.AMBIGUOUS, "ambiguous-move", words)
        elif self._is_suspect(fit):
            line = self._document.locate(self._steps[solution.reach].span.start)[0]
            words = f"the game fails on line {line}, and a slip here may be the cause"
            yield Reason(Status.AMBIGUOUS, "suspect-move", words)

    def _is_suspect(self, fit: Fit) -> bool:
        solution = self._solution
        near = solution.reach - fit.index <= _DISPLACED
        if near and solution.misfit and solution.script.setting.scanned:
            return True
        return any(other.index == fit.index for _, other in solution.suggestions)


def _is_plausible(fit: Fit) -> bool:
    """Not a check that goes unsaid, a piece thrown away, or a Knight sent to the edge."""
    knight = fit.before.board.knights >> fit.move.from_square & 1
    to_the_edge = knight and chess.square_file(fit.move.to_square) in (0, 7)
    return not (to_the_edge or checks_unannounced(fit) or throws_a_piece_away(fit))


def _gist(fit: Fit) -> tuple[int | None, ...]:
    """A move as a reader would cite it, whichever of two like pieces makes it."""
    move = fit.move
    kind = fit.before.board.piece_type_at(move.from_square)
    return kind, move.to_square, move.from_square if kind == chess.PAWN else None
