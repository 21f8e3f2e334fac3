"""A text with its other notations spelled in ours, and what each of their moves really says.

Layouts, notes, headings and scans are read from the letters of our notation. The spelling only
holds a move's place for them: the decoder gets the move's own readings.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.description import Description, File, House, Kind, Man
from gambett.model.document import GAP, Document, Span, overlaps_any
from gambett.model.passage import Findings, Remark, Severity
from gambett.model.told import Told
from gambett.narrative.abbreviated.notations.choosing import chosen, words_around
from gambett.narrative.abbreviated.notations.glance import SHORT_TEXT
from gambett.narrative.abbreviated.notations.pgn import Movetext
from gambett.narrative.abbreviated.notations.reading import Part, unknown_scores
from gambett.parse.abbreviated.respelling import Respelling
from gambett.parse.notations.language import NATIVE, language_of
from gambett.parse.notations.spelling import spelled
from gambett.records import replace
from gambett.source.rewriting import Change

_ANY_HOUSE = House(File(Kind.KING), 4)
_UNKNOWN = "these moves are in a notation that Gambett cannot read"


class Transcript(Respelling):
    """`spans` may be in another notation. With `code`, only that language's are tried."""

    def __init__(self, document: Document, spans: Sequence[Span], code: str | None) -> None:
        window = document.window
        self._movetext = Movetext(document)
        text = self._movetext.bare
        choices = chosen(text, spans, code, short=window.end - window.start < SHORT_TEXT)
        parts = [Part(text, choice) for choice in choices]
        self._unread = unread = unknown_scores(parts)
        known = [part for part in parts if part.score not in unread]
        fault = f"{_UNKNOWN} as {language_of(code).name}" if code else _UNKNOWN
        self._remarks = [remark for part in known for remark in part.remarks]
        self._remarks += (Remark(Severity.ERROR, "unknown-notation", fault, it) for it in unread)

        moves = [told for part in known for told in part.moves()]
        asides = self._movetext.asides(moves) if moves else []
        self._hidden = sorted([*unread, *(it for it in asides if not overlaps_any(it, unread))])
        moves = [told for told in moves if not overlaps_any(told.span, self._hidden)]
        changes = [Change(told.span, _stand_in(told)) for told in moves]
        changes += (Change(span, "") for span in self._hidden)
        used = (each[0].language.code for _, *kinds in choices for each in kinds if each)
        for language in dict.fromkeys(used):
            taken = sorted(change.old for change in changes)
            changes += (
                it for it in _words(text, window, language) if not overlaps_any(it.old, taken)
            )
        super().__init__(document, sorted(changes))
        self.is_needed = bool(moves or unread)
        self.told = {self._forward(told.span.start): told for told in moves}
        """By where they begin in the rewritten text."""

    def as_printed(self, found: Findings) -> Findings:
        """What was found in the rewritten text, with what had been hidden from it."""
        findings: Findings = self.restore(found)
        return replace(
            findings,
            passages=tuple(map(self._movetext.with_notes, findings.passages)),
            remarks=(*findings.remarks, *self._remarks),
            claimed=(*findings.claimed, *self._hidden),
            unread=(*findings.unread, *self._unread),
        )


def _words(text: str, window: Span, code: str) -> Iterator[Change]:
    """Those of headings, results and notes."""
    for word in words_around(code).finditer(text, *window):
        printed = word[0]
        if printed.istitle() and text.endswith(": ", 0, word.start()):
            continue  # A player may be called White.
        if native := language_of(code).around.get(" ".join(printed.lower().split())):
            native = native.capitalize() if printed[0].isupper() else native
            yield Change(Span(*word.span()), native.upper() if printed[1:].isupper() else native)


def _stand_in(told: Told) -> str:
    """A plain move of ours that is like it."""
    if not told.readings:
        return GAP * 3
    move = told.readings[0]
    victim = move.takes and Man(move.takes.kind or Kind.PAWN)
    plain = Description(Man(move.man.kind or Kind.KING), move.to or _ANY_HOUSE, takes=victim)
    plain = replace(plain, castles=move.castles, castle_wing=move.castle_wing)
    return spelled(replace(plain, check=move.check or move.mate), language_of(NATIVE))
