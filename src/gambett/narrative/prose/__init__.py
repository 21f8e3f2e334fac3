"""The prose dialect: moves told in running sentences, among talk of why they are played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span, overlaps_any
from gambett.model.passage import Findings, Passage
from gambett.narrative.prose.passages import Section
from gambett.narrative.regions import promising, unclaimed

_ACTIONS = frozenset({"HOUSE", "PLACE", "STEP", "MOVE", "DRAUGHT", "TAKE", "FAR", "CHECK", "MATE"})
_BLOCKS_AROUND = 1


def find(
    document: Document, lexicon: Lexicon, claimed: Sequence[Span], first_to_move: bool
) -> Findings:
    """`first_to_move` begins a game whose text names no colours."""
    passages: list[Passage] = []
    phrases: list[Span] = []
    colour: bool | None = None
    # The text before the window may say who holds White.
    for stretch in (Span(0, document.window.start), document.window):
        for span in _sections(document, lexicon, unclaimed(stretch, claimed)):
            section = Section(document, lexicon, span, colour)
            found = section.passages(first_to_move)
            passages += found if stretch is document.window else ()
            phrases += section.phrases()
            colour = section.colour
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
