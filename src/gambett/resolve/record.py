"""Writes down one line: its moves as the reader gets them, and the remarks on them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gambett.model.document import Document
from gambett.model.passage import Remark, Severity, Step
from gambett.model.reading import Move, Status
from gambett.resolve.branch import Branch, Place
from gambett.resolve.faults import stop_remark
from gambett.resolve.placing import move_numbers
from gambett.resolve.script import Fit
from gambett.resolve.verdicts import Judge, Reason, Verdict


class Record(NamedTuple):
    moves: list[Move]
    """One for each move of the branch's path, without variations."""
    remarks: list[Remark]


def record(branch: Branch, document: Document) -> Record:
    judge, steps = Judge(branch, document), branch.solution.script.steps
    moves: list[Move] = []
    remarks: list[Remark] = []
    for fit, verdict in zip(branch.path, judge.verdicts(), strict=True):
        step = steps[fit.index]
        if branch.doubt and not moves and not step.decision:
            verdict = _misplaced(verdict, "" if branch.is_main else "branch-point", branch.doubt)
        moves.append(_move(fit, step, verdict, document))
        remarks += step.remarks
        remarks += (
            Remark(reason.severity, reason.code, reason.words, step.span, verdict.candidates)
            for reason in verdict.reasons
            if reason.code
        )
    played = branch.path[-1].next_index if branch.path else 0
    if played < len(steps):
        remarks += (*steps[played].remarks, stop_remark(branch, document))
    if judge.cut_short or branch.solution.cut_short:
        message = "the search reached its limit, so a reading of this line may have been missed"
        span = steps[min(played, len(steps) - 1)].span
        remarks.append(Remark(Severity.WARNING, "search-limit", message, span))
    remarks += _wrong_numbers(branch)
    if branch.optional:
        remarks = [_as_note(remark) for remark in remarks]
    return Record(moves, remarks)


def _misplaced(verdict: Verdict, code: str, doubt: str) -> Verdict:
    status = Status.AMBIGUOUS if verdict.status.certain else verdict.status
    return Verdict(status, verdict.candidates, (*verdict.reasons, Reason(status, code, doubt)))


def _as_note(remark: Remark) -> Remark:
    return Remark(Severity.NOTE, remark.code, remark.message, remark.span, remark.candidates)


def _move(fit: Fit, step: Step, verdict: Verdict, document: Document) -> Move:
    offset = step.span.start
    return Move(
        san=verdict.candidates[0],
        uci=fit.move.uci(),
        status=verdict.status,
        candidates=verdict.candidates,
        text=document.quote(step.span),
        line=document.locate(offset)[0],
        span=step.span,
        page=document.page_at(offset),
        explanation=" ".join(_sentence(reason.words) for reason in verdict.reasons),
        untold=fit.untold,
        comment="" if fit.untold else step.comment,
    )


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "!", "?")) else ".")


def _wrong_numbers(branch: Branch) -> Iterator[Remark]:
    """One warning where the numbering goes astray, and none while it stays so."""
    steps, astray = branch.solution.script.steps, 0
    for at, fit in enumerate(branch.path):
        step = steps[fit.index]
        if step.number is None or fit.untold:
            continue
        numbers = move_numbers(Place(branch, at))
        offset = 0 if step.number in numbers else step.number - numbers[0]
        if offset and offset != astray:
            message = (
                f"the text numbers this move {step.number}, but by the count it is {numbers[0]}"
            )
            yield Remark(Severity.WARNING, "wrong-number", message, step.span)
        astray = offset
