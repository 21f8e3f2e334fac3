"""Finds the passage and the slots that an entry's words belong to."""

from __future__ import annotations

from typing import Any

from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Passage, Slot
from gambett.records import replace


def passage_with(span: Span, findings: Findings) -> Passage | None:
    """The passage that tells a move in these words, or else the shortest that holds them."""
    touched = [passage for passage in findings.passages if passage.extent.overlaps(span)]
    return max(
        touched,
        key=lambda passage: (bool(slots_at(passage, span)), _likeness(passage.extent, span)),
        default=None,
    )


def nearest(span: Span, findings: Findings, document: Document) -> Passage | None:
    near = _in_chapter(span, findings, document)
    return max(near, key=lambda passage: _shared(passage.span, span), default=None)


def headed_by(span: Span, findings: Findings, document: Document) -> Passage | None:
    division = document.division_at(span.start)
    in_heading = division and span.start < division.body
    return next(iter(_in_chapter(span, findings, document)), None) if in_heading else None


def slots_at(passage: Passage, span: Span) -> list[Slot]:
    """The slots whose words are most like these: several if they share them."""
    own = {slot.span for slot in passage.slots}
    slots = (*passage.slots, *(slot for slot in passage.note_slots if slot.span not in own))
    touched = [slot for slot in slots if slot.span.overlaps(span)]
    best = max((_likeness(slot.span, span) for slot in touched), default=None)
    return [slot for slot in touched if _likeness(slot.span, span) == best]


def changed(passage: Passage, old: Slot, **changes: Any) -> Passage:
    """The words are changed alike whether the game plays them or a note does."""
    return replace(
        passage,
        slots=tuple(replace(it, **changes) if it is old else it for it in passage.slots),
        note_slots=tuple(
            replace(it, **changes) if it.span == old.span else it for it in passage.note_slots
        ),
    )


def _in_chapter(span: Span, findings: Findings, document: Document) -> list[Passage]:
    division = document.division_at(span.start)
    return [it for it in findings.passages if not division or it.span.overlaps(division.span)]


def _shared(one: Span, other: Span) -> int:
    """How many letters both cover; if they lie apart, less than none by the gap."""
    return min(one.end, other.end) - max(one.start, other.start)


def _likeness(one: Span, other: Span) -> tuple[int, int]:
    return _shared(one, other), one.start - one.end
