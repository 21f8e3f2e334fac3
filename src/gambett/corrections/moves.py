"""Entries that name moves: one for the words, one that they omit, or a whole line."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from gambett.corrections.entries import Entry, Line, UnfitError
from gambett.corrections.targets import changed, slots_at
from gambett.model.costs import Cost
from gambett.model.description import Description
from gambett.model.document import Span
from gambett.model.move import Decision
from gambett.model.passage import Anchor, Passage, Slot, line_from, options_for
from gambett.records import replace

_MOST_MISSING = 8


def play(passage: Passage, decision: Decision, part: int, span: Span) -> tuple[Passage, Span]:
    """The passage as ruled, and the move's words."""
    slots = slots_at(passage, span)
    if not slots:
        return insert(passage, decision, span), span
    if passage.outline and (len(slots), part) == (1, 2):
        # The second reading may find two moves in a clause where the rules found one.
        at = passage.slots.index(slots[0]) + 1
        slots.append(Slot(slots[0].span, options_for((), None), loosely_worded=True))
        passage = replace(passage, slots=(*passage.slots[:at], slots[1], *passage.slots[at:]))
    if part > len(slots):
        passage, missing = _with_missing_moves(passage, slots[-1], part - len(slots))
        slots += missing
    if part > len(slots):
        raise UnfitError(f"asks for part {part} of words that tell only {len(slots)}")
    slot = slots[part - 1]
    within = {
        it.span for it in passage.slots if span.start <= it.span.start < it.span.end <= span.end
    }
    if len(within) > 1 and span not in within:
        raise UnfitError("quotes the words of more than one move")
    if slot.decision and slot.decision.san and not slot.decision.on_place:
        raise UnfitError(f"rules on a move that an earlier entry made {slot.decision.san}")
    decision = replace(decision, mended=slot.decision.mended) if slot.decision else decision
    settled: dict[str, Any] = {"doubt": "", "problem": "", "remarks": ()}
    if slot.loosely_worded and all(it.span != slot.span for it in passage.note_slots):
        settled["skip"] = None  # However much the words sound like talk.
    return changed(passage, slot, decision=decision, **settled), slot.span


def _with_missing_moves(passage: Passage, last: Slot, wanted: int) -> tuple[Passage, list[Slot]]:
    """A move that is missing from a score has no words: it goes by those of the move before."""
    at = next((at + 1 for at, slot in enumerate(passage.slots) if slot is last), 0)
    if not at:
        return passage, []
    missing = list(takewhile(lambda slot: slot.span.start == slot.span.end, passage.slots[at:]))
    if not last.numbers:
        return passage, missing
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


def insert(passage: Passage, decision: Decision, span: Span) -> Passage:
    """A new slot, before the one that these words tell or else where they stand."""
    slots, told = list(passage.slots), slots_at(passage, span)
    # Moves inserted earlier share these words, and come first.
    at = next((at for at, slot in enumerate(slots) if told and slot is told[-1]), None)
    new = Slot(span, options_for((Description(open=True),), None), decision=decision)
    if at is None:
        slots.insert(_place_for(span, slots), new)
    else:
        old, new = slots[at], replace(new, span=slots[at].span)
        new = replace(_begun_like(old, new), standing=old.standing)
        slots[at : at + 1] = new, replace(old, onward=(), branch=None, supposes=False)
    return replace(passage, span=passage.span.through(span), slots=tuple(slots))


def state(passage: Passage, line: Line, entry: Entry, span: Span) -> Passage:
    """The line's moves, in the place of all that the words were taken to tell."""
    old = [slot for slot in passage.slots if slot.span.overlaps(span)]
    of_a_note = any(note.span.overlaps(span) for note in passage.notes)
    if of_a_note and not any(slot.is_firm for slot in old):
        old = [slot for slot in passage.note_slots if slot.span.overlaps(span)]
        new = [replace(it, skip=(Cost.NOTE_LINE,)) for it in _stated(line, entry, span, old)]
        new[0] = replace(new[0], branch=new[0].branch or ())
        notes = (*_without(span, passage.note_slots), *new)
        return replace(passage, slots=_without(span, passage.slots), note_slots=notes)
    slots = _without(span, passage.slots)
    at = passage.slots.index(old[0]) if old else _place_for(span, slots)
    if line.after is not None and not (old and old[0].branch is not None):
        # The line in which the words stand must come to its end first.
        at = next((n for n in range(at, len(slots)) if slots[n].onward is None), len(slots))
    return replace(
        passage,
        span=passage.span.through(span),
        slots=(*slots[:at], *_stated(line, entry, span, old), *slots[at:]),
        note_slots=_without(span, passage.note_slots),
        notes=tuple(note for note in passage.notes if not note.span.overlaps(span)),
    )


def _stated(line: Line, entry: Entry, span: Span, old: list[Slot]) -> list[Slot]:
    """Each move keeps its own words if they are as many as the moves. If not, all share them."""
    told = old if len(old) == len(line.moves) else [slot for slot in old if slot.is_firm]
    if len(told) != len(line.moves):
        told = [Slot(span, ())] * len(line.moves)
        told[-1] = Slot(span, (), signs=tuple(sign for slot in old for sign in slot.signs))
    first = old[0] if old else told[0]
    slots = [
        Slot(
            slot.span,
            options_for((Description(open=True),), None),
            skip=None,
            standing=first.standing,
            comment=slot.comment,
            signs=slot.signs,
            decision=entry.decision(san, on_place=True),
        )
        for slot, san in zip(told, line.moves, strict=True)
    ]
    if line.after is not None:
        return line_from(Anchor(path=line.after), slots)
    return [_begun_like(first, slots[0]), *slots[1:]]


def _begun_like(old: Slot, new: Slot) -> Slot:
    """The new slot goes on or branches off where the old one would have."""
    return replace(
        new, onward=old.onward, branch=old.branch, anchor=old.anchor, supposes=old.supposes
    )


def _without(span: Span, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    return tuple(slot for slot in slots if not slot.span.overlaps(span))


def _place_for(span: Span, slots: Sequence[Slot]) -> int:
    """After the slot that the text has last before these words."""
    before = [(it.span.start, at + 1) for at, it in enumerate(slots) if it.span.start <= span.start]
    return max(before, default=(0, 0))[1]
