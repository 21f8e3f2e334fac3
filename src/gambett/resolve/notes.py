"""Gives each of the author's notes to its move, and decodes the lines of play in them."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from gambett.model.costs import Cost
from gambett.model.document import Document, Span, overlaps_any, starting_in
from gambett.model.passage import Passage, Slot
from gambett.records import replace
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.places import in_a_note
from gambett.resolve.decoder.rivals import Outcome, weigh
from gambett.resolve.decoder.script import Script, Setting
from gambett.resolve.decoder.search import Search
from gambett.resolve.decoder.step import Edge, Start, Step
from gambett.resolve.report.record import Record

_DEAREST = Cost.LIKE_LETTER.points
"""A note's line is short, and almost any short line can be emended to fit."""
_TOLD_AGAIN = frozenset({Cost.REPEAT, Cost.SAME_RUN})
_START = attrgetter("start")
_WORDS = re.compile(r"[^\W\d_]{2}|&c")
_LEADING_SIGNS = re.compile(r"^[\s.,;:|)\]\-—]+")


class Annotation(NamedTuple):
    """All that the author says of one move."""

    step: Step
    comment: str
    slots: list[Slot]


def notes_on(passage: Passage, record: Record, document: Document) -> Iterator[Annotation]:
    """Those on the moves of the game. Notes on moves that were not read are left out."""
    if not passage.notes:
        return
    told = {record.slots[step.slot].span: step for step in record.steps if step.edge is Edge.PLAY}
    repeats = (
        step
        for step in record.steps
        if step.edge is Edge.EXTEND or not _TOLD_AGAIN.isdisjoint(step.costs)
    )
    rest = [step for stop in record.stops for step in stop.rest if record.slots[step.slot].is_firm]
    owners: dict[Span, Step | None] = {record.slots[step.slot].span: None for step in rest} | told
    taken = sorted({*owners, *(record.slots[step.slot].span for step in repeats)})
    moves = sorted(owners)
    spans: dict[Step, list[Span]] = defaultdict(list)
    for note in passage.notes:
        at = bisect_right(moves, (note.on or note.span).start, key=_START)
        if at and (step := owners[moves[at - 1]]) and not overlaps_any(note.span, taken):
            _append(spans[step], note.span, document)
    slots = sorted(passage.note_slots, key=lambda slot: slot.span)
    for step, parts in spans.items():
        inner = [starting_in(span, slots) for span in parts]
        quotes = (document.quote(span) for span in parts)
        words = (
            quote for quote, some in zip(quotes, inner, strict=True) if some or _WORDS.search(quote)
        )
        yield Annotation(step, _comment(" ".join(words)), [slot for some in inner for slot in some])


def decode_note(note: Annotation, setting: Setting) -> Outcome:
    # An editor's ruling that cannot be carried out must be reported.
    first, *rest = (replace(it, skip=(Cost.NOTE_LINE,)) if it.decision else it for it in note.slots)
    # What went before it on the page is the game's, so it goes on with no line of the note.
    first = replace(first, branch=first.branch or (), anchor=replace(first.anchor, beside=None))
    edges = Edges(
        Script([first, *rest], setting), in_a_note(note.step), dearest=_DEAREST, gaps=False
    )
    return weigh(Search(edges, Start(note.step.position, stopped=True)))


def _append(spans: list[Span], span: Span, document: Document) -> None:
    if (
        spans
        and spans[-1].end <= span.start
        and not document.clean[spans[-1].end : span.start].strip()
    ):
        span = spans.pop().through(span)
    spans.append(span)


def _comment(words: str) -> str:
    words = _LEADING_SIGNS.sub("", words).rstrip(" ,;|")
    whole_aside = words[:1] + words[-1:] in ("()", "[]", "{}") and words.count(words[0]) == 1
    return words[1:-1] if whole_aside else words
