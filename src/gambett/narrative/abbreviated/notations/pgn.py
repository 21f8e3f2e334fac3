"""The comments and variations of a PGN file, whose brackets leave nothing to be weighed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gambett.model.costs import Cost
from gambett.model.document import Span, overlaps_any
from gambett.model.passage import Anchor, Note, Passage, Slot, line_from, options_for
from gambett.model.told import Told
from gambett.source.cleaning import filled

_A_TAG = r'^ *\[\w+ +".*\] *$'
_BEGINNING = re.compile(rf"\s*{_A_TAG}", re.MULTILINE)
_NO_MOVES = re.compile(rf"{_A_TAG}|\{{[^{{}}]*\}}|\$\d+", re.MULTILINE)
_BRACKET = re.compile(r"[()]")


@dataclass
class _Line:
    start: int = 0
    instead_of: Span | None = None
    moves: list[Told] = field(default_factory=list)


class Movetext:
    """`bare` is the text without tags and comments. Any other text is left as it is."""

    def __init__(self, text: str, window: Span) -> None:
        self._text, self._window = text, window
        self._is_pgn = bool(_BEGINNING.match(text, window.start))
        found = _NO_MOVES.finditer(text, *window) if self._is_pgn else ()
        self._others = [Span(*each.span()) for each in found]
        self.bare = filled(text, self._others, " ")
        self._notes: dict[Span, list[tuple[Note, list[Slot]]]] = {}

    def asides(self, moves: Sequence[Told]) -> list[Span]:
        """All that stands between the moves of the main lines. It is kept for `with_notes`."""
        found: list[Span] = []
        lines, finished = [_Line()], list[_Line]()
        for span, told in sorted(self._items(moves), key=lambda item: item[0]):
            line, sign = lines[-1], self._text[span.start]
            if told:
                line.moves.append(told)
            elif sign == "(":
                lines.append(_Line(span.start, line.moves[-1].span if line.moves else None))
                finished.append(lines[-1])
            elif sign in "[ ":
                lines, finished = [_Line()], []
            elif sign == ")" and lines[1:]:
                lines.pop()
                if not lines[1:]:
                    found.append(self._kept(Span(line.start, span.end), lines[0], finished))
                    finished = []
            elif sign != ")" and not lines[1:]:
                found.append(self._kept(span, line, ()) if sign == "{" else span)
        return found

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

    def _items(self, moves: Sequence[Told]) -> Iterator[tuple[Span, Told | None]]:
        if self._is_pgn:
            spans = [told.span for told in moves]
            brackets = (Span(*each.span()) for each in _BRACKET.finditer(self.bare, *self._window))
            yield from ((span, None) for span in brackets if not overlaps_any(span, spans))
            yield from ((span, None) for span in self._others)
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
