"""Entries that rule on what was found: a move, a branch point, a position, a passage to skip."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile
from typing import Any

from gambett.corrections.entries import Branch, Entry, Insert, Play, Skip, Start
from gambett.corrections.locate import fold
from gambett.model.costs import Cost
from gambett.model.description import Description
from gambett.model.document import Document, Span
from gambett.model.passage import (
    Anchor,
    Continuation,
    Decision,
    Findings,
    Passage,
    Remark,
    Slot,
    options_for,
)

_MOST_MISSING = 8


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
        key=lambda passage: (bool(_slots_at(passage, span)), _likeness(_extent(passage), span)),
        default=None,
    )


def _extent(passage: Passage) -> Span:
    """A variation may be told beyond the end of its game."""
    ends = (slot.span.end for slot in (*passage.slots, *passage.note_slots))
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
    if stray and passage and not _slots_at(passage, span) and span.start > passage.span.start:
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
            return _placed(replace(passage, remarks=(*passage.remarks, note)), entry), None
    raise AssertionError(entry.action)


def _slots_at(passage: Passage, span: Span) -> list[Slot]:
    """The slots whose words are most like these: several if they share them."""
    own = {slot.span for slot in passage.slots}
    slots = (*passage.slots, *(slot for slot in passage.note_slots if slot.span not in own))
    touched = [slot for slot in slots if slot.span.overlaps(span)]
    best = max((_likeness(slot.span, span) for slot in touched), default=None)
    return [slot for slot in touched if _likeness(slot.span, span) == best]


def _changed(passage: Passage, old: Slot, **changes: Any) -> Passage:
    """The words are changed alike whether the game plays them or a note does."""
    return replace(
        passage,
        slots=tuple(replace(it, **changes) if it is old else it for it in passage.slots),
        note_slots=tuple(
            replace(it, **changes) if it.span == old.span else it for it in passage.note_slots
        ),
    )


def _placed(passage: Passage, entry: Entry, first: Slot | None = None, **changes: Any) -> Passage:
    """The first move of a line shows that the editor chose where it begins."""
    first = first or next(iter(passage.slots), None)
    if first is None:
        return passage
    decision = first.decision or Decision(entry.reason, on_place=True)
    return _changed(passage, first, decision=decision, **changes)


def _play(passage: Passage, decision: Decision, part: int, span: Span) -> tuple[Passage, Span]:
    slots = _slots_at(passage, span)
    if not slots:
        return _insert(passage, decision, span), span
    if passage.outline and (len(slots), part) == (1, 2):
        # The second reading may find two moves in a clause where the rules found one.
        at = passage.slots.index(slots[0]) + 1
        slots.append(Slot(slots[0].span, options_for((), None), loosely_worded=True))
        passage = replace(passage, slots=(*passage.slots[:at], slots[1], *passage.slots[at:]))
    if part > len(slots):
        passage, missing = _with_missing_moves(passage, slots[-1], part - len(slots))
        slots += missing
    if part > len(slots):
        raise _UnfitError(f"asks for part {part} of words that tell only {len(slots)}")
    slot = slots[part - 1]
    within = {
        it.span for it in passage.slots if span.start <= it.span.start < it.span.end <= span.end
    }
    if len(within) > 1 and span not in within:
        raise _UnfitError("quotes the words of more than one move")
    if slot.decision and slot.decision.san:
        raise _UnfitError(f"rules on a move that an earlier entry made {slot.decision.san}")
    return _changed(passage, slot, decision=decision, doubt="", problem="", remarks=()), slot.span


def _with_missing_moves(passage: Passage, last: Slot, wanted: int) -> tuple[Passage, list[Slot]]:
    """A move that is missing from a score has no words: it goes by those of the move before."""
    at = next((at + 1 for at, slot in enumerate(passage.slots) if slot is last), 0)
    if not at or not last.numbers:
        return passage, []
    missing = list(takewhile(lambda slot: slot.span.start == slot.span.end, passage.slots[at:]))
    rest = passage.slots[at + len(missing) :]
    if following := next((slot for slot in rest if slot.is_firm and slot.numbers), None):
        room = 2 * (following.numbers[0] - last.numbers[0]) - 1
        room += (last.side is not False) + (following.side is not True) - 1
        wanted = min(wanted, room)
    nowhere = Span(last.span.end, last.span.end)
    missing += (
        Slot(nowhere, options_for((), None))
        for _ in range(min(wanted, _MOST_MISSING) - len(missing))
    )
    return replace(passage, slots=(*passage.slots[:at], *missing, *rest)), missing


def _insert(passage: Passage, decision: Decision, span: Span) -> Passage:
    """A new slot, before the one that these words tell or else where they stand."""
    slots, told = list(passage.slots), _slots_at(passage, span)
    # Moves inserted earlier share these words, and come first.
    at = next((at for at, slot in enumerate(slots) if told and slot is told[-1]), None)
    new = Slot(span, options_for((Description(open=True),), None), decision=decision)
    if at is None:
        before = [
            (it.span.start, at + 1) for at, it in enumerate(slots) if it.span.start <= span.start
        ]
        slots.insert(max(before, default=(0, 0))[1], new)
    else:
        old, new = slots[at], replace(new, span=slots[at].span)
        placing = {"onward": old.onward, "branch": old.branch, "anchor": old.anchor}
        slots[at : at + 1] = replace(new, **placing), replace(old, onward=(), branch=None)  # type: ignore[arg-type]
    return replace(passage, span=passage.span.through(span), slots=tuple(slots))


def _first_of_its_variation(passage: Passage, slot: Slot) -> Slot | None:
    """None for a move of the main line."""
    for slots in (passage.slots, passage.note_slots):
        at = next((at for at, it in enumerate(slots) if it.span == slot.span), None)
        if at is not None and (slots is passage.note_slots or slot.is_firm or not passage.notes):
            return next((it for it in slots[at::-1] if it.branch is not None), None)
    return None


def _branch(
    passage: Passage, branch: Branch, entry: Entry, span: Span, findings: Findings
) -> tuple[Passage, Span | None]:
    first = next((_first_of_its_variation(passage, it) for it in _slots_at(passage, span)), None)
    if first and branch.parent is None:
        anchor = Anchor(ply=branch.after_ply)
        if any(first is slot for slot in passage.slots):
            return _placed(passage, entry, first, onward=None, branch=(), anchor=anchor), None
        return _placed(passage, entry, first, skip=(Cost.NOTE_LINE,), anchor=anchor), None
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
    return _placed(passage, entry), printed.span


def _key(name: str, child: Passage, findings: Findings) -> str:
    """The key of the nearest earlier passage with this title or number."""

    def plain(title: str) -> str:
        return "".join(filter(str.isalnum, fold(title)))

    for passage in reversed(findings.passages):
        earlier = passage.span.start < child.span.start
        if earlier and passage.key and plain(name) in (plain(passage.title), plain(passage.key)):
            return passage.key
    raise _UnfitError(f'names the parent "{name}", but no earlier game has that title or number')
