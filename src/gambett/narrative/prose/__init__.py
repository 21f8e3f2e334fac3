"""The prose dialect: moves told in running sentences, among talk of why they are played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span, overlaps_any
from gambett.model.passage import Findings, Passage
from gambett.narrative.diagrams import find_diagrams
from gambett.narrative.prose.passages import Reader
from gambett.narrative.regions import promising, unclaimed

_ACTIONS = frozenset(
    {"HOUSE", "PLACE", "STEP", "MOVE", "DRAUGHT", "TAKE", "FAR", "CHECK", "MATE", "ORDINAL"}
)
_BLOCKS_AROUND = 1


def find(
    document: Document, lexicon: Lexicon, claimed: Sequence[Span], fen: str | None
) -> Findings:
    """`fen` is the position from which every game is known to start."""
    diagrams = find_diagrams(document)
    reader = Reader(document, lexicon, fen, diagrams)
    claimed = [*claimed, *(diagram.span for diagram in diagrams)]
    passages: list[Passage] = []
    phrases: list[Span] = []
    for span in _sections(document, lexicon, unclaimed(Span(0, document.window.start), claimed)):
        reader.glance_at(span)
    for span in _sections(document, lexicon, unclaimed(document.window, claimed)):
        found, named = reader.section(span)
        passages += found
        phrases += named
    slots = sorted(slot.span for passage in passages for slot in passage.slots)
    talk = (span for span in phrases if not overlaps_any(span, slots))
    return Findings(tuple(passages), spoken_of=tuple(talk))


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
