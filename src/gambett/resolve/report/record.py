"""Writes down one outcome: its moves as the reader gets them, its remarks, and its account."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.costs import Cost, Cue, Effect, has_effect
from gambett.model.document import Document, Span
from gambett.model.passage import Remark, Severity, Slot
from gambett.model.reading import Move, Status
from gambett.model.wording import listing
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import PLAY, Edge, Place, Step
from gambett.resolve.report.evidence import evidence_for, other_starts, with_starts
from gambett.resolve.report.faults import stop_remark
from gambett.resolve.report.stops import Stop, steps_read, stops_in
from gambett.resolve.report.verdicts import Judge, Reason, Verdict

_JUMP = "the move numbers jump here, so the position before this move is not certain"
_SEARCH_LIMIT = "the search reached its limit, so a reading of this line may have been missed"


class Record:
    """In a note, a line that does not replay is no error, and a doubt is no warning."""

    def __init__(self, outcome: Outcome, document: Document, *, in_a_note: bool = False) -> None:
        self.outcome = outcome
        self.slots = outcome.edges.slots
        self._document = document
        self._in_a_note = in_a_note
        self._judge = Judge(outcome, document)
        path = outcome.best.path()
        self.stops = [] if in_a_note else list(stops_in(path, outcome.edges.script))
        self.steps = steps_read(path, self.stops)
        self.errors: dict[Step, Remark] = {}
        """By the step at which a line stops."""
        self.remarks: list[Remark] = []
        for stop in self.stops:
            self._report(stop)
        self._jumps = set(self._check_numbers())
        self.moves: dict[Step, Move] = {}
        if (outcome.cut_short or (outcome.search and outcome.search.cut_short)) and self.slots:
            span = self.slots[self.stops[0].step.slot if self.stops else -1].span
            self.remarks.append(Remark(Severity.WARNING, "search-limit", _SEARCH_LIMIT, span))

    def write(self, step: Step, doubt: Reason | None = None) -> Move:
        """The step's move, with any `doubt` about the place of its line."""
        slot, verdict = self.slots[step.slot], self._judge.verdict(step)
        if step in self._jumps:
            verdict = verdict.with_reason(Reason(Status.AMBIGUOUS, "", _JUMP))
        if doubt and not _is_placed_by_an_editor(slot, step):
            verdict = verdict.with_reason(doubt)
        self.remarks += slot.remarks if step.edge is PLAY else ()
        for _, code, words, severity, _ in verdict.reasons:
            if code:
                severity = Severity.NOTE if self._in_a_note else severity
                self.remarks.append(Remark(severity, code, words, slot.span, verdict.candidates))
        move = _move(step, self.slots, verdict, self._document)
        self.moves[step] = with_starts(move, doubt.starts) if doubt else move
        return self.moves[step]

    def other_places(self, branch: Step) -> list[Step]:
        """Where else the line that begins with this branch may begin."""
        places = {place.words(): place for place in self._judge.other_places.get(branch.slot, ())}
        return [place for words, place in places.items() if words != branch.words()]

    def doubt_of_the_place(self, branch: Step) -> Reason | None:
        where, others = branch.words(), [place.words() for place in self.other_places(branch)]
        if Cost.MISPLACED in branch.costs:
            words = f"{Cost.MISPLACED.words}, but does {where}"
        elif others:
            words = f"the line is shown {where}, but fits as well {listing(others, 'and')}"
        else:
            return None
        misplaced = branch.before if Cost.MISPLACED in branch.costs else None
        offered = self.outcome.edges.branches(misplaced) if misplaced else ()
        printed = [Place(it, ()) for it in offered if Cost.MISPLACED not in it.costs]
        starts = other_starts(branch, printed, self.other_places(branch))
        return Reason(Status.AMBIGUOUS, "branch-point", words, starts=starts)

    def skipped(self, elsewhere: set[Span]) -> Iterator[Remark]:
        """A remark for each run of skipped slots that needs one and is not read `elsewhere`."""
        last: Cost | Cue | None = None
        last_played = max((step.slot for step in self.steps if step.fit), default=0)
        for step in self.steps:
            slot = self.slots[step.slot]
            costs = step.costs if step.edge is Edge.SKIP and slot.span not in elsewhere else ()
            cost = next((cost for cost in costs if cost.code), None)
            # Nothing after the last move shows that a likely one was rightly left out.
            if costs and step.price and slot.loosely_worded and step.slot > last_played:
                cost = cost or Cost.PASSED_OVER
            if cost and not (cost is last is Cost.NOTE_LINE):
                yield Remark(Severity.WARNING, cost.code, cost.words, slot.span)
            last = cost

    def unread(self) -> Iterator[Span]:
        for step in self.outcome.best.path():
            lost = step.edge is Edge.PLAY and has_effect(step.costs, Effect.SUPPLIED)
            if lost or has_effect(step.costs, Effect.UNREAD):
                yield self.slots[step.slot].span

    def _report(self, stop: Stop) -> None:
        step, slot = stop.step, self.slots[stop.step.slot]
        script = self.outcome.edges.script
        apart = slot.bond not in step.costs and script.number_due(step) not in slot.numbers
        # After a verdict, or in a scan's mixed columns, such rows may well be another game's.
        foreign = script.setting.scanned or Cost.AFTER_A_VERDICT in (slot.onward or ())
        if Cost.SPARE_ROW in step.costs and apart and foreign:
            spare = Cost.SPARE_ROW
            self.remarks.append(Remark(Severity.WARNING, spare.code, spare.words, slot.span))
        else:
            self.errors[step] = stop_remark(step, self.outcome, self._judge, self._document)
            self.remarks += (*slot.remarks, self.errors[step])

    def _check_numbers(self) -> Iterator[Step]:
        """Remarks on the numbers that go astray. Gives the moves from which they stay so."""
        numbered = [s for s in self.steps if s.edge is Edge.PLAY and self.slots[s.slot].numbers]
        for at, step in enumerate(numbered):
            slot = self.slots[step.slot]
            if slot.misnumbered not in step.costs or not slot.misnumbered.code or self._in_a_note:
                continue
            number, code = slot.numbers[0], slot.misnumbered.code
            strict = slot.misnumbered is Cost.WRONG_NUMBER
            later = (s for s in numbered[at:] if self.slots[s.slot].numbers[0] != number)
            if strict and any(each.offset == step.offset for each in [*later][:1]):
                message = f"the numbers jump to {number} here: moves may be missing or repeated"
                self.remarks.append(Remark(Severity.WARNING, code, message, slot.span))
                yield step
            else:
                count = number - step.offset
                message = f"the text numbers this move {number}, but by the count it is {count}"
                severity = Severity.NOTE if strict else Severity.WARNING
                self.remarks.append(Remark(severity, code, message, slot.span))


def _is_placed_by_an_editor(slot: Slot, step: Step) -> bool:
    """To name a move, or to mend its words, says nothing of where its variation begins."""
    stated = slot.anchor.ply is not None or slot.anchor.path is not None
    return slot.decision is not None and (slot.decision.on_place or stated or not step.slot)


def _move(step: Step, slots: Sequence[Slot], verdict: Verdict, document: Document) -> Move:
    assert step.fit is not None
    slot = slots[step.slot]
    offset, untold, status = slot.span.start, step.edge is Edge.GAP, verdict.status
    return Move(
        san=verdict.candidates[0],
        uci=step.fit.move.uci(),
        status=status,
        candidates=verdict.candidates,
        text=document.quote(slot.span),
        line=document.locate(offset)[0],
        span=slot.span,
        page=document.page_at(offset),
        box=document.box_of(slot.span),
        explanation=" ".join(_sentence(reason.words) for reason in verdict.reasons),
        untold=untold,
        evidence=None if status.certain else evidence_for(step, slot),
        part=_part(step.slot, slots),
        comment="" if untold else slot.comment,
        mark="" if untold else slot.mark,
        decision=None if untold else slot.decision,
    )


def _part(index: int, slots: Sequence[Slot]) -> int:
    """Slots that share their words stand together. One that an editor inserts has none."""
    span, part = slots[index].span, 1
    while (index := index - 1) >= 0 and slots[index].span == span:
        decision = slots[index].decision
        part += not (decision and decision.inserts)
    return part


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "!", "?")) else ".")
