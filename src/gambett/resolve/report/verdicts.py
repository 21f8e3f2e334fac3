"""Gives each move of the best path its status, its candidates, and the reasons for them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import chess

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.document import Document
from gambett.model.evidence import OtherStart
from gambett.model.passage import Severity, Slot
from gambett.model.reading import Status
from gambett.model.wording import colour_name, listing
from gambett.resolve.decoder.detours import FREE
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.script import is_dictated
from gambett.resolve.decoder.step import Edge, Fit, Step
from gambett.resolve.report.suspicions import suspicions

_ANOTHER_READING = "another reading of the game, nearly as likely, has another move here"
_NOT_PLAYED = "in another reading of the game, nearly as likely, this move is not played"
_DOUBTS_OF_A_SCAN = frozenset({Cost.SPOILED_HERE, Cost.LIKE_ALLOWED, Cost.OTHER_LETTER})
"""Each already tells of the move's rivals."""
_GRAVEST_FIRST = (
    Status.EMENDED,
    Status.SUPPLIED,
    Status.AMBIGUOUS,
    Status.DECIDED,
    Status.INFERRED,
)


class Reason(NamedTuple):
    status: Status
    code: str
    """Of the diagnostic, if there is to be one."""
    words: str
    severity: Severity = Severity.WARNING
    starts: tuple[OtherStart, ...] = ()


class Verdict(NamedTuple):
    candidates: tuple[str, ...]
    reasons: tuple[Reason, ...] = ()

    @property
    def status(self) -> Status:
        if not self.reasons:
            return Status.STATED
        statuses = {reason.status for reason in self.reasons}
        return next((each for each in _GRAVEST_FIRST if each in statuses), Status.STATED)

    def with_reason(self, reason: Reason) -> Verdict:
        return Verdict(self.candidates, (*self.reasons, reason))


class Judge:
    def __init__(self, outcome: Outcome, document: Document) -> None:
        self._outcome = outcome
        self._document = document
        self._slots = outcome.edges.slots
        self._path = outcome.best.path()
        self._on_the_path = set(outcome.best.history())
        self._plays = {step.slot: step for step in self._path if step.edge is Edge.PLAY}
        self._gaps = {(step.slot, step.depth): step for step in self._path if step.edge is Edge.GAP}
        self._others: dict[Step, list[Step]] = defaultdict(list)
        """Moves that rivals play in the same position."""
        self._doubts: dict[Step, Reason] = {}
        self.other_places: dict[int, list[Step]] = defaultdict(list)
        """By slot, where else its line may branch off."""
        for rival in outcome.rivals:
            if any(step.fit for step in rival.history()):
                self._compare(rival)
        for step, words in (outcome.doubts or {}).items():
            self._doubts.setdefault(step, Reason(Status.AMBIGUOUS, "doubtful-words", words))
        for step, words in suspicions(self._path, outcome.edges) if outcome.doubts is None else ():
            self._doubts.setdefault(step, Reason(Status.AMBIGUOUS, "", words))

    def verdict(self, step: Step) -> Verdict:
        assert step.fit is not None
        moves = [step.fit.move]
        others = self._others.get(step)
        for other in sorted(others, key=lambda other: other.price // FREE) if others else ():
            if other.fit and other.fit.move not in moves:
                moves.append(other.fit.move)
        candidates = tuple(map(step.fit.before.san, moves))
        return Verdict(candidates, tuple(self._reasons(step, step.fit, candidates)))

    def suspect(self, other: Step, stop: Slot) -> None:
        """The line would go past `stop` if this move were played for the one shown."""
        if (shown := self._plays.get(other.slot)) and other.fit:
            line = self._document.locate(stop.span.start)[0]
            words = f"the game fails on line {line}, and a slip here may be the cause"
            self._doubts[shown] = Reason(Status.AMBIGUOUS, "suspect-move", words)
            self._others[shown] += [other] if other.parent is shown.parent else []

    def own_steps(self, end: Step) -> list[Step]:
        """The steps of another path since it left the best."""
        steps = []
        for step in end.history():
            if step in self._on_the_path:
                break
            steps.append(step)
        return steps[::-1]

    def _compare(self, rival: Step) -> None:
        steps = self.own_steps(rival)
        for step in steps:
            gap = step.edge is Edge.GAP
            shown = self._gaps.get((step.slot, step.depth)) if gap else self._plays.get(step.slot)
            if shown is None or shown.fit is None or step.edge is Edge.BRANCH:
                continue
            if step.fit is None:
                self._doubts.setdefault(
                    shown, Reason(Status.AMBIGUOUS, "doubtful-words", _NOT_PLAYED)
                )
            elif _branches(step, shown) and _name_of(step.parent) != _name_of(shown.parent):
                self.other_places[step.slot] += filter(None, [step.parent])
            elif step.fit.before.key == shown.fit.before.key:
                self._others[shown] += [step] if step.fit.move != shown.fit.move else []
            elif step.fit.gist != shown.fit.gist:
                self._doubts.setdefault(shown, self._hangs_on(steps[0]))

    def _hangs_on(self, departure: Step) -> Reason:
        cause = self._gaps.get((departure.slot, departure.depth)) or self._plays.get(departure.slot)
        words = _ANOTHER_READING
        if cause and cause.fit and departure.edge is cause.edge:
            earlier = cause.fit.numbered
            words = f"the words fit another move if {earlier}, which is not certain, is changed"
        return Reason(Status.AMBIGUOUS, "ambiguous-move", words)

    def _reasons(self, step: Step, fit: Fit, candidates: tuple[str, ...]) -> Iterator[Reason]:
        slot = self._slots[step.slot]
        if step.edge is Edge.GAP:
            yield _of_a_gap(step, fit)
            return
        if slot.decision:
            words = f"the corrections file decides it{slot.decision.grounds}"
            yield Reason(Status.DECIDED, "", words)
            if is_dictated(slot):
                return
        lost = None
        if step.costs:
            yield from self._of_costs(step, fit, slot)
            lost = next((cost for cost in step.costs if cost.effect is Effect.SUPPLIED), None)
        if lost:
            problem = slot.problem or lost.words
            words = f"{problem}, so {candidates[0]} stands in for it"
            yield Reason(Status.SUPPLIED, lost.code, words)
        elif step.stands_in:
            words = f"the text leaves the move open, and {candidates[0]} stands in for it"
            yield Reason(Status.SUPPLIED, "open-move", words, Severity.NOTE)
        elif _DOUBTS_OF_A_SCAN.isdisjoint(step.costs):
            yield from self._of_other_moves(step, fit)
        if slot.mended:
            words = f"{self._printed(slot)} is emended: {slot.doubt}"
            yield Reason(Status.EMENDED, "emended", words)
        elif slot.doubt:
            reported = any(remark.message == slot.doubt for remark in slot.remarks)
            yield Reason(Status.AMBIGUOUS, "" if reported else "doubtful-words", slot.doubt)

    def _of_other_moves(self, step: Step, fit: Fit) -> Iterator[Reason]:
        others, doubt = self._others.get(step, []), self._doubts.get(step)
        alike = [other for other in others if abs(other.price - step.price) < FREE]
        letters = [other for other in others if Cost.LIKEST_LETTER in other.costs]
        if alike:
            words = f"the words fit {_listed([step, *alike], 'and')}, and nothing later decides"
            yield Reason(Status.AMBIGUOUS, "ambiguous-move", words)
        elif doubt and not has_effect(step.costs, Effect.EMENDED):
            yield doubt
        elif letters and Cost.LIKEST_LETTER not in step.costs:
            also = _listed(letters, "or")
            words = f"scanners often mistake one of its letters, and the game allows {also} too"
            yield Reason(Status.AMBIGUOUS, "like-letter", words)
        elif others:
            yield Reason(Status.AMBIGUOUS, "ambiguous-move", _ANOTHER_READING)
        elif step.before and not fit.change.words:
            plays = self._outcome.edges.plays(step.before)
            fitting = [play for play in plays if play.fit and play.price < step.price + FREE]
            if len(fitting) > 1:  # No two of them are the same move.
                words = f"the words fit {_listed(fitting, 'and')}; what follows leaves one"
                yield Reason(Status.INFERRED, "", words)

    def _of_costs(self, step: Step, fit: Fit, slot: Slot) -> Iterator[Reason]:
        change = fit.change
        if has_effect(change.costs, Effect.EMENDED):
            words = (
                f"{self._printed(slot)} is read as {fit.san}: {change.words}; {self._cause(step)}"
            )
            yield Reason(Status.EMENDED, change.costs[0].code, words)
        elif has_effect(change.costs, Effect.STRAINED):
            yield Reason(Status.INFERRED, change.costs[0].code, change.words, Severity.NOTE)
        for cost in step.costs:
            if cost is Cost.WRONG_SIDE:
                words = f"the move is {colour_name(fit.before.board.turn)}'s, whose turn it is"
                yield Reason(
                    Status.EMENDED, cost.code, f"{self._printed(slot)} is emended: {words}"
                )
            elif cost is Cost.OTHER_LETTER:
                words = f"{self._printed(slot)} is read as {fit.san}: {cost.words}"
                yield Reason(Status.EMENDED, cost.code, words)
            elif cost.effect is Effect.DOUBTED:
                yield Reason(Status.AMBIGUOUS, cost.code, cost.words)
            elif cost.effect is Effect.STRAINED and cost not in change.costs:
                yield Reason(Status.INFERRED, cost.code, cost.words, Severity.NOTE)

    def _printed(self, slot: Slot) -> str:
        return f'"{self._document.quote(slot.span)}"'

    def _cause(self, step: Step) -> str:
        """What cannot be played if the words of an emended move are taken as printed."""
        edges, farthest = self._outcome.edges, step.slot
        layer = [step.before] if step.before else []
        later = (each for each in self._path[self._path.index(step) :] if each.edge is Edge.PLAY)
        for model in later:
            if not layer or model.slot != layer[0].index:
                break
            farthest = model.slot
            plays = (play for each in layer for play in edges.plays(each))
            mended = (
                play
                for each in layer
                if model is not step
                for play in edges.mended_like(each, model)
            )
            layer = [*plays, *mended][: len(chess.FILE_NAMES)]
        if layer:
            return "as printed, it leaves the rest of the game less likely"
        if farthest == step.slot:
            return "as printed, no legal move fits"
        slot, fit = self._slots[farthest], self._plays[farthest].fit
        line = self._document.locate(slot.span.start)[0]
        move = f"{fit.numbered}, " if fit else ""
        return f"as printed, it makes {move}{self._printed(slot)} on line {line}, impossible"


def _of_a_gap(step: Step, fit: Fit) -> Reason:
    mover, board = colour_name(fit.before.board.turn), fit.before.board
    if Cost.LOST_MOVE in step.costs:
        words = f"{mover}'s move {board.fullmove_number} is missing, so {fit.san} stands in for it"
        return Reason(Status.SUPPLIED, Cost.LOST_MOVE.code, words)
    lack = "Gambett makes out" if Cost.UNSEEN_MOVE in step.costs else "the text tells"
    words = f"{lack} no move of {mover}'s before this, so one stands in for it"
    return Reason(Status.SUPPLIED, Cost.UNTOLD_MOVE.code, words)


def _branches(*steps: Step) -> bool:
    return any(step.before and step.before.edge is Edge.BRANCH for step in steps)


def _name_of(place: Step | None) -> object:
    """The same for one place on every path."""
    return place and (place.slot, place.depth)


def _listed(steps: list[Step], conjunction: str) -> str:
    return listing(list(dict.fromkeys(step.fit.san for step in steps if step.fit)), conjunction)
