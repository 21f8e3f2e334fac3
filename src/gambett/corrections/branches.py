"""Entries that say where a variation, or a game that goes on from another, begins."""

from __future__ import annotations

from itertools import dropwhile, takewhile
from typing import Any

from gambett.corrections.entries import Branch, Entry, UnfitError
from gambett.corrections.locate import fold
from gambett.corrections.targets import changed, slots_at
from gambett.model.costs import Cost
from gambett.model.document import Span
from gambett.model.passage import Anchor, Continuation, Findings, Passage, Slot
from gambett.records import replace


def rebranch(
    passage: Passage, branch: Branch, entry: Entry, span: Span, findings: Findings
) -> tuple[Passage, Span | None]:
    if first := first_of_the_line(passage, branch, span):
        anchor = Anchor(ply=branch.after_ply, path=branch.after)
        if branch.after is not None and first.numbers:
            # The editor's place outweighs the number printed.
            passage = changed(passage, first, numbers=())
            first = first_of_the_line(passage, branch, span) or first
        in_a_note = not first.is_firm and any(it.span == first.span for it in passage.note_slots)
        if any(first is slot for slot in passage.slots) and not in_a_note:
            return placed(passage, entry, first, onward=None, branch=(), anchor=anchor), None
        return _placed_in_a_note(passage, entry, first, anchor), None
    printed = passage.continues or Continuation(None, span)
    parent = printed.parent if branch.parent is None else _key(branch.parent, passage, findings)
    if parent is None:
        raise UnfitError("needs `parent`: the text names no game that this one goes on from")
    if branch.after_ply is not None or branch.after is not None:
        printed = replace(printed, sign=None, ply=branch.after_ply, path=branch.after)
    continues = replace(printed, parent=parent, decision=entry.decision())
    note = entry.note("branch-correction", "branches where the editor says", continues.span)
    remarks = (*passage.remarks, note)
    passage = replace(passage, continues=continues, missing_position="", remarks=remarks)
    return placed(passage, entry), printed.span


def placed(passage: Passage, entry: Entry, first: Slot | None = None, **changes: Any) -> Passage:
    """The first move of a line shows that the editor chose where it begins."""
    first = first or next(iter(passage.slots), None)
    if first is None:
        return passage
    decision = first.decision or entry.decision(on_place=True)
    return changed(passage, first, decision=decision, **changes)


def _placed_in_a_note(passage: Passage, entry: Entry, first: Slot, anchor: Anchor) -> Passage:
    ruled = placed(
        passage, entry, first, skip=(Cost.NOTE_LINE,), onward=None, branch=(), anchor=anchor
    )
    # The game may no longer play the line's first move, nor those that are bound to it.
    later = [*dropwhile(lambda it: it.span != first.span, passage.slots)][1:]
    line = {
        first.span,
        *(it.span for it in takewhile(lambda it: it.bond and not it.is_firm, later)),
    }
    return replace(ruled, slots=tuple(it for it in passage.slots if it.span not in line))


def first_of_the_line(passage: Passage, branch: Branch, span: Span) -> Slot | None:
    """The move that is to branch off. None if the entry is about the whole game."""
    told = next(iter(slots_at(passage, span)), None)
    if told is None or branch.parent is not None:
        return None
    if branch.after is None:
        return _first_of_its_variation(passage, told)
    return None if passage.slots and told is passage.slots[0] else told


def _first_of_its_variation(passage: Passage, slot: Slot) -> Slot | None:
    """None for a move of the main line."""
    for slots in (passage.slots, passage.note_slots):
        at = next((at for at, it in enumerate(slots) if it.span == slot.span), None)
        if at is not None and (slots is passage.note_slots or slot.is_firm or not passage.notes):
            return next((it for it in slots[at::-1] if it.branch is not None), None)
    return None


def _key(name: str, child: Passage, findings: Findings) -> str:
    """The key of the nearest earlier passage with this title or number."""

    def plain(title: str) -> str:
        return "".join(filter(str.isalnum, fold(title)))

    for passage in reversed(findings.passages):
        earlier = passage.span.start < child.span.start
        if earlier and passage.key and plain(name) in (plain(passage.title), plain(passage.key)):
            return passage.key
    raise UnfitError(f'names the parent "{name}", but no earlier game has that title or number')
