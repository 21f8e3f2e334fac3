"""Where entries of two files rule on the same thing, that of the later file holds."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from gambett.corrections.branches import first_of_the_line
from gambett.corrections.entries import (
    Branch,
    Entry,
    Insert,
    Line,
    Placed,
    Play,
    Reword,
    Skip,
    Start,
)
from gambett.corrections.targets import headed_by, passage_with, slots_at
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Remark


def overruled(entry: Entry, later: Entry, span: Span) -> Remark:
    return entry.note("overruled-correction", f"overruled at {later.place}, and not applied", span)


def prevailing(
    placed: Sequence[Placed], findings: Findings, document: Document
) -> tuple[list[Placed], list[Remark]]:
    """The entries that hold, and a note for each of the others."""
    if len({entry.rank for entry, _ in placed}) < 2:
        return list(placed), []
    subjects = [_subjects(entry, span, findings, document) for entry, span in placed]
    latest: dict[Hashable, Entry] = {}
    for (entry, _), (_, overrules) in zip(placed, subjects, strict=True):
        latest |= dict.fromkeys(overrules, entry)
    kept, notes = [], []
    for (entry, span), (needs, _) in zip(placed, subjects, strict=True):
        rivals = (latest[it] for it in needs if it in latest and latest[it].rank > entry.rank)
        if later := next(rivals, None):
            notes.append(overruled(entry, later, span))
        else:
            kept.append((entry, span))
    return kept, notes


def _subjects(
    entry: Entry, span: Span, findings: Findings, document: Document
) -> tuple[list[Hashable], list[Hashable]]:
    """What a later entry must leave alone if this is to hold, and what this one overrules."""
    passage = passage_with(span, findings) or headed_by(span, findings, document)
    game = passage.span if passage else span
    slots = slots_at(passage, span) if passage else []
    words = slots[0].span if slots else span

    def all_told() -> Iterator[Span]:
        every = (*passage.slots, *passage.note_slots) if passage else ()
        yield from [slot.span for slot in every if slot.span.overlaps(span)] or [span]

    needs: list[Hashable] = []
    overrules: list[Hashable] = [("game", game)]
    match entry.action:
        case Play(_, part):
            needs = [("move", words, part), ("words", words)]
            overrules += [("move", words, part)]
        case Insert():
            needs = [("omitted", words), ("line", words)]
            overrules += [("omitted", words)]
        case Line():
            needs = [("words", each) for each in all_told()]
            overrules += [*needs, *(("line", each) for each in all_told())]
        case Reword():
            overrules += [("words", each) for each in all_told()]
        case Branch() as branch if passage and (first := first_of_the_line(passage, branch, span)):
            needs = [("start", first.span)]
            overrules += needs
        case Branch() | Start():
            needs = [("start", game)]
            overrules += needs
        case Skip():
            needs = [("game", game)]
    return needs, overrules
