"""The comments and variations of a PGN file, whose brackets leave nothing to be weighed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from gambett.model.costs import Cost
from gambett.model.document import Document, Span, overlaps_any, starting_in
from gambett.model.passage import Anchor, Note, Passage, Slot, line_from, options_for
from gambett.model.told import Told
from gambett.narrative.tag_pairs import tag_blocks
from gambett.records import replace
from gambett.source.cleaning import filled

_COMMENT = re.compile(r"\{[^{}]*\}")
_GAME = re.compile(r"(?>(?:\{[^{}]*\}|(?!1-0|0-1|1/2|\*|\n\s*\n\s*[^\W\d]{3}).)*)", re.DOTALL)
"""The moves after the tags run to their result or, if they lack one, to a new paragraph."""
_BRACKET = re.compile(r"[()]")


class _Line(Struct):
    start: int = 0
    instead_of: Span | None = None
    moves: list[Told] = field(default_factory=list)


class Movetext:
    """`bare` is the text without PGN's comments. What follows no tags is left as it is."""

    def __init__(self, document: Document) -> None:
        self._text = text = document.clean
        # The tags are gone from the clean text by now.
        tags = [block.span for block in tag_blocks(replace(document, clean=document.text))]
        ceilings = [*(span.start for span in tags[1:]), len(text)]
        found = (
            _GAME.match(text, span.end, end) for span, end in zip(tags, ceilings, strict=False)
        )
        self._games = [Span(*game.span()) for game in found if game]
        others = [Span(*it.span()) for game in self._games for it in _COMMENT.finditer(text, *game)]
        self.bare = filled(text, others)
        self._notes: dict[Span, list[tuple[Note, list[Slot]]]] = {}

    def asides(self, moves: Sequence[Told]) -> list[Span]:
        """All that stands between the moves of the main lines. It is kept for `with_notes`."""
        games = ((game, starting_in(game, moves)) for game in self._games)
        return [span for game, own in games if own for span in self._asides(game, own)]

    def _asides(self, game: Span, moves: Sequence[Told]) -> Iterator[Span]:
        lines, variations = [_Line()], list[_Line]()
        for span, told in sorted(self._items(game, moves), key=lambda item: item[0]):
            line, sign = lines[-1], self._text[span.start]
            if told:
                line.moves.append(told)
            elif sign == "(":
                lines.append(_Line(span.start, line.moves[-1].span if line.moves else None))
                variations.append(lines[-1])
            elif sign == ")" and lines[1:]:
                lines.pop()
                if not lines[1:]:
                    yield self._kept(Span(line.start, span.end), lines[0], variations)
                    variations = []
            elif sign == "{" and not lines[1:]:
                yield self._kept(span, line, ())

    def with_notes(self, passage: Passage) -> Passage:
        own = [each for slot in passage.slots for each in self._notes.get(slot.span, ())]
        if not own:
            return passage
        slots = (slot for _, slots in own for slot in slots)
        return replace(
            passage,
            notes=(*(note for note, _ in own), *passage.notes),
            note_slots=(*slots, *passage.note_slots),
        )

    def _items(self, game: Span, moves: Sequence[Told]) -> Iterator[tuple[Span, Told | None]]:
        spans = [told.span for told in moves]
        brackets = (Span(*each.span()) for each in _BRACKET.finditer(self.bare, *game))
        yield from ((span, None) for span in brackets if not overlaps_any(span, spans))
        yield from ((Span(*each.span()), None) for each in _COMMENT.finditer(self._text, *game))
        yield from zip(spans, moves, strict=True)

    def _kept(self, span: Span, game: _Line, lines: Sequence[_Line]) -> Span:
        if game.moves:
            move = game.moves[-1].span
            slots = [slot for line in lines if line.moves for slot in _slots(line)]
            self._notes.setdefault(move, []).append((Note(span, move), slots))
        return span


def _slots(line: _Line) -> list[Slot]:
    """Each says which move it follows, since other lines may stand between the two."""
    return [
        slot
        for told, before in zip(line.moves, [None, *line.moves], strict=False)
        for slot in line_from(
            Anchor(follows=before.span) if before else Anchor(in_place_of=line.instead_of),
            [
                Slot(
                    told.span, options_for(told.readings, None), (Cost.NOTE_LINE,), doubt=told.doubt
                )
            ],
        )
    ]
