"""Entries that rule on what was found: a move, a branch point, a position, a passage to skip."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from gambett.corrections.entries import Branch, Entry, Insert, Play, Skip, Start
from gambett.corrections.locate import fold
from gambett.model.description import Description
from gambett.model.document import Document, Span
from gambett.model.passage import (
    Anchor,
    Continuation,
    Decision,
    Findings,
    Line,
    Passage,
    Remark,
    Step,
)


class _UnfitError(Exception):
    """The entry's words are in the text, but it cannot do there what it asks."""


def rule(findings: Findings, entry: Entry, span: Span, document: Document) -> Findings:
    """The findings as the entry would have them, or with an error that says why they cannot be."""
    passage = passage_with(span, findings)
    try:
        if isinstance(entry.action, Skip):
            return _skip(findings, passage or _headed_by(span, findings, document), entry, span)
        if isinstance(entry.action, Play | Insert):
            passage = passage or _nearest(span, findings, document)
        passage = passage or _headed_by(span, findings, document)
        if passage is None:
            raise _UnfitError("quotes words that belong to no game")
        ruled, settled = _rule_on(passage, entry, span, findings)
    except _UnfitError as error:
        fault = entry.fault("unfit-correction", str(error), span)
        return replace(findings, remarks=(*findings.remarks, fault))
    ruled = replace(ruled, tentative=False, remarks=_outside(settled, ruled.remarks))
    return replace(
        findings,
        passages=tuple(ruled if other is passage else other for other in findings.passages),
        remarks=_outside(settled, findings.remarks),
    )


def passage_with(span: Span, findings: Findings) -> Passage | None:
    """The passage that tells a move in these words, or else the shortest that holds them."""
    touched = [passage for passage in findings.passages if _extent(passage).overlaps(span)]
    return max(
        touched,
        key=lambda passage: (bool(_steps_at(passage, span)), _likeness(_extent(passage), span)),
        default=None,
    )


def _extent(passage: Passage) -> Span:
    """A variation may be told beyond the end of its game."""
    ends = [line.steps[-1].span.end for line in passage.lines if line.steps]
    return Span(passage.span.start, max([passage.span.end, *ends]))


def _in_chapter(span: Span, findings: Findings, document: Document) -> list[Passage]:
    division = document.division_at(span.start)
    return [it for it in findings.passages if not division or it.span.overlaps(division.span)]


def _nearest(span: Span, findings: Findings, document: Document) -> Passage | None:
    near = _in_chapter(span, findings, document)
    return max(near, key=lambda passage: _shared(passage.span, span), default=None)


def _headed_by(span: Span, findings: Findings, document: Document) -> Passage | None:
    division = document.division_at(span.start)
    in_heading = division and span.start < division.body
    return next(iter(_in_chapter(span, findings, document)), None) if in_heading else None


def _shared(one: Span, other: Span) -> int:
    """How many letters both cover; if they lie apart, less than none by the gap."""
    return min(one.end, other.end) - max(one.start, other.start)


def _likeness(one: Span, other: Span) -> tuple[int, int]:
    return _shared(one, other), one.start - one.end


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
    if stray and passage and not _steps_at(passage, span) and span.start > passage.span.start:
        passage = None
    if passage is None and not stray:
        raise _UnfitError("quotes words that belong to no game, so there is nothing to skip")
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


def _rule_on(
    passage: Passage, entry: Entry, span: Span, findings: Findings
) -> tuple[Passage, Span | None]:
    """The passage as ruled, and the words about which no doubt is left."""
    match entry.action:
        case Play(move, part):
            return _play(passage, Decision(entry.reason, move), part, span)
        case Insert(move):
            return _insert(passage, Decision(entry.reason, move), span), None
        case Branch() as branch:
            return _branch(passage, branch, entry, span, findings)
        case Start(fen):
            passage = replace(passage, fen=fen, missing_position="", continues=None)
            note = entry.note("position-correction", "starts from the editor's position", span)
            return _placed(replace(passage, remarks=(*passage.remarks, note)), 0, entry), None
    raise AssertionError(entry.action)


def _steps_at(passage: Passage, span: Span) -> list[tuple[int, int]]:
    """(line, index) of the steps whose words are most like these: several if they share them."""
    places = {
        (number, index): _likeness(step.span, span)
        for number, line in enumerate(passage.lines)
        for index, step in enumerate(line.steps)
        if step.span.overlaps(span)
    }
    best = max(places.values(), default=None)
    return [place for place, likeness in places.items() if likeness == best]


def _with_line(passage: Passage, number: int, line: Line) -> Passage:
    return replace(passage, lines=(*passage.lines[:number], line, *passage.lines[number + 1 :]))


def _placed(passage: Passage, number: int, entry: Entry) -> Passage:
    """The first move of a line shows that the editor chose where it begins."""
    if not passage.lines or not passage.lines[number].steps:
        return passage
    line = passage.lines[number]
    first, *rest = line.steps
    first = replace(first, decision=first.decision or Decision(entry.reason, on_place=True))
    return _with_line(passage, number, replace(line, steps=(first, *rest)))


def _play(passage: Passage, decision: Decision, part: int, span: Span) -> tuple[Passage, Span]:
    places = _steps_at(passage, span)
    if not places:
        return _insert(passage, decision, span), span
    number, last = places[-1]
    # A move that is missing from a score has no words: it goes by those of the move before.
    missing = takewhile(
        lambda it: it.span.start == it.span.end, passage.lines[number].steps[last + 1 :]
    )
    places += [(number, index) for index, _ in enumerate(missing, last + 1)]
    if part > len(places):
        raise _UnfitError(f"asks for part {part} of words that tell only {len(places)}")
    number, index = places[part - 1]
    line = passage.lines[number]
    step = line.steps[index]
    within = {
        other.span
        for other in line.steps
        if span.start <= other.span.start < other.span.end <= span.end
    }
    if len(within) > 1 and span not in within:
        raise _UnfitError("quotes the words of more than one move")
    if step.decision and step.decision.san:
        raise _UnfitError(f"rules on a move that an earlier entry made {step.decision.san}")
    decided = replace(step, decision=decision, doubt="", problem="", remarks=(), number=None)
    steps = (*line.steps[:index], decided, *line.steps[index + 1 :])
    line = replace(line, steps=steps, anchor=replace(line.anchor, optional=False))
    return _with_line(passage, number, line), step.span


def _insert(passage: Passage, decision: Decision, span: Span) -> Passage:
    """A new step, before the one that these words tell or else where they stand."""
    if places := _steps_at(passage, span):
        # Moves inserted earlier share these words, and come first.
        number, index = places[-1]
        span = passage.lines[number].steps[index].span
    else:
        before = [
            (step.span.start, number, index + 1)
            for number, line in enumerate(passage.lines)
            for index, step in enumerate(line.steps)
            if step.span.start <= span.start
        ]
        _, number, index = max(before, default=(0, 0, 0))
    line = passage.lines[number] if passage.lines else Line(())
    step = Step(span, (Description(open=True),), decision=decision)
    steps = (*line.steps[:index], step, *line.steps[index:])
    passage = replace(passage, span=passage.span.through(span))
    return _with_line(passage, number, replace(line, steps=steps))


def _branch(
    passage: Passage, branch: Branch, entry: Entry, span: Span, findings: Findings
) -> tuple[Passage, Span | None]:
    number, _ = next(iter(_steps_at(passage, span)), (0, 0))
    if number and branch.parent is None:
        line = passage.lines[number]
        line = Line(line.steps, Anchor(ply=branch.after_ply))
        return _placed(_with_line(passage, number, line), number, entry), None
    printed = passage.continues or Continuation(None, span)
    parent = printed.parent if branch.parent is None else _key(branch.parent, passage, findings)
    if parent is None:
        raise _UnfitError("needs `parent`: the text names no game that this one goes on from")
    if branch.after_ply is not None:
        printed = replace(printed, sign=None, ply=branch.after_ply)
    continues = replace(printed, parent=parent, decision=Decision(entry.reason))
    note = entry.note("branch-correction", "branches where the editor says", continues.span)
    remarks = (*passage.remarks, note)
    passage = replace(passage, continues=continues, missing_position="", remarks=remarks)
    return _placed(passage, 0, entry), printed.span


def _key(name: str, child: Passage, findings: Findings) -> str:
    """The key of the nearest earlier passage with this title or number."""

    def plain(title: str) -> str:
        return "".join(filter(str.isalnum, fold(title)))

    for passage in reversed(findings.passages):
        earlier = passage.span.start < child.span.start
        if earlier and passage.key and plain(name) in (plain(passage.title), plain(passage.key)):
            return passage.key
    raise _UnfitError(f'names the parent "{name}", but no earlier game has that title or number')
