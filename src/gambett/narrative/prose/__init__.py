"""The prose dialect: moves told in running sentences, among talk of why they are played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.learning import learned
from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span, overlaps_any
from gambett.model.passage import Findings, Passage
from gambett.narrative.prose.passages import Reader, Section
from gambett.narrative.regions import promising, unclaimed
from gambett.narrative.setups import Setups
from gambett.records import replace
from gambett.workers import spread

_ACTIONS = frozenset(
    {"HOUSE", "PLACE", "STEP", "MOVE", "DRAUGHT", "TAKE", "FAR", "CHECK", "MATE", "ORDINAL"}
)
_BLOCKS_AROUND = 1
_LABEL = "Reading the prose"


def find(
    document: Document, lexicon: Lexicon, claimed: Sequence[Span], fen: str | None, setups: Setups
) -> Findings:
    """`fen` is the position from which every game is known to start."""
    # A chapter that is read again by itself must know what those before it have said.
    colours = learned("the reader's colour in each chapter", dict[str, bool | None])
    reader = Reader(document, lexicon, fen, setups.all, colours.get(_chapter_at(document, 0)))
    claimed = [*claimed, *(setup.span for setup in setups.all if setup.image is None)]
    earlier, own = (
        list(_sections(document, lexicon, unclaimed(stretch, claimed)))
        for stretch in (Span(0, document.window.start), document.window)
    )
    sections = [
        *spread(reader.glance_at, earlier, _LABEL),
        *spread(reader.section, own, _LABEL, size=lambda span: span.end - span.start),
    ]
    passages = list(_with_colours_kept(reader, [*earlier, *own], sections, colours))
    phrases = (span for section in sections for span in section.phrases)
    slots = sorted(slot.span for passage in passages for slot in passage.slots)
    talk = (span for span in phrases if not overlaps_any(span, slots))
    return Findings(tuple(passages), spoken_of=tuple(talk))


def _with_colours_kept(
    reader: Reader,
    spans: Sequence[Span],
    sections: Sequence[Section],
    colours: dict[str, bool | None],
) -> Iterator[Passage]:
    """Each section was read by itself. It is read again if one before gives the reader's colour."""
    at_first = reader.your_colour
    for span, section in zip(spans, sections, strict=True):
        colours.setdefault(_chapter_at(reader.document, span.start), reader.your_colour)
        again = section.passages and reader.your_colour != at_first
        yield from (reader.section(span) if again else section).passages
        if section.your_colour is not None:
            reader = replace(reader, your_colour=section.your_colour)


def _chapter_at(document: Document, offset: int) -> str:
    return division.title if (division := document.division_at(offset)) else ""


def _sections(document: Document, lexicon: Lexicon, spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        while span.start < span.end:
            division = document.division_at(span.start)
            end = min(division.span.end, span.end) if division else span.end
            own = Span(span.start, end if end > span.start else span.end)
            whole = own == document.window and own.end - own.start < 1_000
            yield from (
                [own] if whole else promising(document, own, lexicon, _may_tell, _BLOCKS_AROUND)
            )
            span = Span(own.end, span.end)


def _may_tell(terminals: set[str], men: set[str]) -> bool:
    # Any history speaks of a king, or of a lady. Few name two men on one page, or a pawn.
    return (len(men) > 1 or "pawn" in men) and not terminals.isdisjoint(_ACTIONS)
