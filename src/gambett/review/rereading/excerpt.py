"""Finds the passages of one stretch of a book again, and sets them among the others."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from gambett.corrections.rewording import Edit
from gambett.model.document import Division, Document, Span
from gambett.model.passage import Findings, Passage, Remark
from gambett.model.setup import Setup
from gambett.records import replace
from gambett.source.rewriting import Change, Rewriting

Find = Callable[[Document, Sequence[Setup], Sequence[Edit]], Findings]
_Item = TypeVar("_Item")

_SPAN: Callable[[Any], Span] = attrgetter("span")
_MARGIN = 1500
"""How many letters before and after a game are read with it, for its heading and its result."""
_A_CHAPTER = 12_000


def stretch_round(spot: Span, findings: Findings, document: Document) -> Span:
    """The games at the spot, with the words that part them from their neighbours."""
    extents = sorted(map(_extent, findings.passages))
    for extent in (*extents, *reversed(extents)):
        if extent.start <= spot.end and spot.start <= extent.end:
            spot = spot.through(extent)
    clean, window = document.clean, document.window
    starts = [clean.rfind("\n", 0, max(spot.start - _MARGIN, 0)) + 1]
    ends = [clean.find("\n", spot.end + _MARGIN) + 1 or len(clean)]
    chapter = document.division_at(spot.start)
    if (
        chapter
        and chapter.span.end >= spot.end
        and chapter.span.end - chapter.span.start < _A_CHAPTER
    ):
        starts, ends = [chapter.span.start], [chapter.span.end]
    starts += (it.end for it in extents if it.end <= spot.start)
    ends += (it.start for it in extents if it.start >= spot.end)
    starts += (edge for edge in window if edge <= spot.start)
    ends += (edge for edge in window if edge >= spot.end)
    return Span(max(starts), min(ends))


def with_stretch_found_again(
    findings: Findings,
    stretch: Span,
    document: Document,
    boards: Sequence[Setup],
    edits: Sequence[Edit],
    find: Find,
) -> Findings:

    def holds(span: Span) -> bool:
        return stretch.start <= span.start < stretch.end

    replaced = [passage for passage in findings.passages if holds(passage.span)]
    start, cut = stretch.start, _cut_to(stretch, replace(document, window=stretch))

    def moved(span: Span) -> Span:
        return Span(span.start - start, min(span.end, stretch.end) - start)

    own_edits = [
        replace(edit, old=moved(edit.old), quoted=moved(edit.quoted))
        for edit in edits
        if holds(edit.quoted)
    ]
    own_boards = cut.carry([board for board in boards if holds(board.span)])
    new: Findings = cut.restore(find(cut.rewritten, own_boards, own_edits))

    def spliced(
        old: Iterable[_Item], fresh: Iterable[_Item], span: Callable[[_Item], Span]
    ) -> tuple[_Item, ...]:
        kept = (item for item in old if not holds(span(item)))
        own = (item for item in fresh if holds(span(item)))
        return tuple(sorted([*kept, *own], key=lambda item: span(item).start))

    return replace(
        findings,
        passages=spliced(findings.passages, _in_their_places(new.passages, replaced), _SPAN),
        remarks=spliced(findings.remarks, _worth_keeping(new, stretch), _SPAN),
        spoken_of=spliced(findings.spoken_of, new.spoken_of, lambda span: span),
        unread=spliced(findings.unread, new.unread, lambda span: span),
        setups=spliced(findings.setups, new.setups, _SPAN),
    )


def _worth_keeping(new: Findings, stretch: Span) -> Iterable[Remark]:
    """What is said at the very beginning is about the text as a whole."""
    return (it for it in new.remarks if it.span != (stretch.start, stretch.start))


def _extent(passage: Passage) -> Span:
    """With its notes."""
    return passage.extent.through(passage.notes[-1].span) if passage.notes else passage.extent


def _cut_to(stretch: Span, document: Document) -> Rewriting:
    start, end = stretch
    near = replace(
        document,
        origins=(
            (start, *document.locate(start)),
            *(it for it in document.origins if start < it[0] < end),
        ),
        pages=tuple(it for it in document.pages if start <= it[0] < end),
        words=tuple(it for it in document.words if start <= it[0] < end),
        divisions=tuple(
            _within(it, stretch) for it in document.divisions if it.span.overlaps(stretch)
        ),
        pictures=tuple(
            replace(it, offset=it.offset - start)
            for it in document.pictures
            if start <= it.offset < end
        ),
    )
    return Rewriting(near, [Change(Span(0, start), ""), Change(Span(end, len(document.text)), "")])


def _within(division: Division, stretch: Span) -> Division:
    start, end = max(division.span.start, stretch.start), min(division.span.end, stretch.end)
    return Division(division.title, Span(start, end), min(max(division.body, start), end))


def _in_their_places(new: Sequence[Passage], old: Sequence[Passage]) -> Iterable[Passage]:
    """A passage keeps what only the rest of the book can tell: its name, and where it starts."""
    waiting = list(old)
    for passage in new:
        same = next((it for it in waiting if it.span.overlaps(passage.span)), None)
        if same is None:
            yield replace(passage, key="")
            continue
        waiting.remove(same)
        if not passage.setups:
            passage = replace(
                passage, fen=same.fen, setups=same.setups, missing_position=same.missing_position
            )
        tentative = passage.tentative and same.tentative
        yield replace(
            passage,
            key=same.key,
            title=same.title,
            tags=same.tags,
            continues=same.continues,
            tentative=tentative,
        )
