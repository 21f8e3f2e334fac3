"""Entries that rule on what was found: moves, a branch point, a position, a passage to skip."""

from __future__ import annotations

from gambett.corrections.branches import placed, rebranch
from gambett.corrections.entries import (
    Branch,
    Entry,
    Insert,
    Line,
    Play,
    Skip,
    Squares,
    Start,
    UnfitError,
)
from gambett.corrections.moves import insert, play, state
from gambett.corrections.squares import set_squares
from gambett.corrections.targets import headed_by, nearest, passage_with, slots_at
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Passage, Remark
from gambett.records import replace

_STATED = "corrections"
"""The dialect of a game that only an entry tells."""


def rule(findings: Findings, entry: Entry, span: Span, document: Document) -> Findings:
    """The findings as the entry would have them, or with an error that says why they cannot be."""
    passage = passage_with(span, findings)
    try:
        if isinstance(entry.action, Squares):
            return set_squares(findings, entry.action, entry, span, document)
        if isinstance(entry.action, Line) and entry.action.after is None:
            told = passage and slots_at(passage, span)
            if entry.action.from_the_start and not told:
                findings, passage = _with_a_new_game(findings, span, document)
        if isinstance(entry.action, Skip):
            return _skip(findings, passage or headed_by(span, findings, document), entry, span)
        if isinstance(entry.action, Play | Insert | Line):
            passage = passage or nearest(span, findings, document)
        passage = passage or headed_by(span, findings, document)
        if passage is None:
            raise UnfitError("quotes words that belong to no game")
        ruled, settled = _rule_on(passage, entry, span, findings)
    except UnfitError as error:
        fault = entry.fault("unfit-correction", str(error), span)
        return replace(findings, remarks=(*findings.remarks, fault))
    ruled = replace(ruled, tentative=False, remarks=_outside(settled, ruled.remarks))
    return replace(
        findings,
        passages=tuple(ruled if other is passage else other for other in findings.passages),
        remarks=_outside(settled, findings.remarks),
    )


def _rule_on(
    passage: Passage, entry: Entry, span: Span, findings: Findings
) -> tuple[Passage, Span | None]:
    """The passage as ruled, and the words about which no doubt is left."""
    match entry.action:
        case Play(move, part):
            return play(passage, entry.decision(move), part, span)
        case Insert(move):
            return insert(passage, replace(entry.decision(move), inserts=True), span), None
        case Line() as line:
            return state(passage, line, entry, span), span
        case Branch() as branch:
            return rebranch(passage, branch, entry, span, findings)
        case Start(fen):
            passage = replace(passage, fen=fen, missing_position="", continues=None)
            note = entry.note("position-correction", "starts from the editor's position", span)
            return placed(replace(passage, remarks=(*passage.remarks, note)), entry), None
    raise AssertionError(entry.action)


def _outside(settled: Span | None, remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    """Doubts about words that the editor has ruled on are over. Faults of entries are not."""
    return tuple(
        remark
        for remark in remarks
        if settled is None
        or not settled.start <= remark.span.start < settled.end
        or remark.code.endswith("-correction")
    )


def _skip(findings: Findings, passage: Passage | None, entry: Entry, span: Span) -> Findings:
    """Words that were reported, and are no move of the game around them, are skipped alone."""
    stray = any(remark.span.overlaps(span) for remark in findings.remarks)
    if stray and passage and not slots_at(passage, span) and span.start > passage.span.start:
        passage = None
    if passage is None and not stray:
        raise UnfitError("quotes words that belong to no game, so there is nothing to skip")
    remarks = tuple(
        remark
        for remark in _outside(passage.span if passage else None, findings.remarks)
        if remark.code.endswith("-correction") or not remark.span.overlaps(span)
    )
    return replace(
        findings,
        passages=tuple(other for other in findings.passages if other is not passage),
        remarks=(*remarks, entry.note("skipped", "skipped by the editor", span)),
    )


def _with_a_new_game(
    findings: Findings, span: Span, document: Document
) -> tuple[Findings, Passage]:
    division = document.division_at(span.start)
    new = Passage(span, division.title if division else "", _STATED, ())
    passages = sorted((*findings.passages, new), key=lambda passage: passage.span.start)
    return replace(findings, passages=tuple(passages)), new
