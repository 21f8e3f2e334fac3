"""A text with its other notations spelled in ours, and what each of their moves really says.

Layouts, notes, headings and scans are read from the letters of our notation. The spelling only
holds a move's place for them: the decoder gets the move's own readings.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from gambett.model.description import Description, File, House, Kind, Man, Side
from gambett.model.document import GAP, Document, Span, overlaps_any
from gambett.model.passage import Findings, Remark, Severity
from gambett.model.told import Told
from gambett.model.wording import listing
from gambett.narrative.abbreviated.moves.damaged import ILLEGIBLE
from gambett.narrative.abbreviated.notations.choosing import (
    Choice,
    chosen,
    native_moves,
    words_around,
)
from gambett.narrative.abbreviated.notations.glance import SHORT_TEXT
from gambett.narrative.abbreviated.notations.pgn import Movetext
from gambett.narrative.abbreviated.notations.runs import runs_in
from gambett.narrative.abbreviated.notations.spoiled import Row, rows_in
from gambett.parse.abbreviated.respelling import Respelling
from gambett.parse.notations.language import NATIVE, Language, language_of
from gambett.parse.notations.mending import by_any_letter, by_like_letters
from gambett.parse.notations.notation import Notation
from gambett.parse.notations.spelling import spelled
from gambett.source.rewriting import Change

_UNKNOWN = "these moves are in a notation that Gambett cannot read"
_CELLS_FOR_A_FAULT = 4
"""A score with more faults than one in so many cells is in some other notation."""


class Transcript(Respelling):
    """`parts` may be in another notation. With `code`, only that language's are tried."""

    def __init__(self, document: Document, parts: Sequence[Span], code: str | None) -> None:
        self._movetext = Movetext(document.clean, document.window)
        self._text, self._code = self._movetext.bare, code
        self._remarks: list[Remark] = []
        self._unread: list[Span] = []
        short = document.window.end - document.window.start < SHORT_TEXT
        choices = chosen(self._text, parts, code, short=short)
        moves = [told for choice in choices for told in self._moves(choice)]
        asides = self._movetext.asides(moves) if moves else []
        self._hidden = sorted(
            [*self._unread, *(it for it in asides if not overlaps_any(it, self._unread))]
        )
        moves = [told for told in moves if not overlaps_any(told.span, self._hidden)]
        changes = [Change(told.span, _stand_in(told)) for told in moves]
        changes += (Change(span, "") for span in self._hidden)
        languages = (each[0].language for _, *kinds in choices for each in kinds if each)
        for language in {it.code: it for it in languages}.values():
            taken = sorted(change.old for change in changes)
            words = self._words_around(language, document.window)
            changes += (change for change in words if not overlaps_any(change.old, taken))
        super().__init__(document, sorted(changes))
        self.is_needed = bool(changes)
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

    def _moves(self, choice: Choice) -> list[Told]:
        moves = self._read(choice.span, choice.descriptive)
        taken = [told.span for told in moves]
        others = self._read(choice.span, choice.algebraic)
        notations = (choice.descriptive if len(moves) >= len(others) else choice.algebraic)[:1]
        moves = sorted([*moves, *(it for it in others if not overlaps_any(it.span, taken))])
        natives = 0 if choice.descriptive else native_moves(self._text, choice.span)
        if _CELLS_FOR_A_FAULT * natives > len(moves) > 0:
            return moves  # What is spoiled here is likelier ours.
        rows = list(rows_in(self._text, choice.span, moves))
        if unknown := self._unknown(rows, notations):
            what = f"{_UNKNOWN} as {language_of(self._code).name}" if self._code else _UNKNOWN
            self._remarks.append(Remark(Severity.ERROR, "unknown-notation", what, unknown))
            self._unread.append(unknown)
            return [told for told in moves if not told.span.overlaps(unknown)]
        spoiled = (cell for row in rows for cell in row.spoiled)
        return sorted([*moves, *(self._mended(cell, it) for cell in spoiled for it in notations)])

    def _read(self, span: Span, notations: Sequence[Notation]) -> list[Told]:
        """Where equal notations differ, the board has all their readings to choose from."""
        moves: dict[Span, Told] = {}
        differing: dict[str, None] = {}
        for notation in notations:
            for told in (told for run in runs_in(self._text, span, notation) for told in run):
                known = (
                    moves.setdefault(told.span, told)
                    if notation is notations[0]
                    else moves.get(told.span)
                )
                if known and (new := tuple(it for it in told.readings if it not in known.readings)):
                    moves[told.span] = known._replace(readings=known.readings + new)
                    differing |= dict.fromkeys((notations[0].language.name, notation.language.name))
                    first = told.span
        if differing:
            names = listing(list(differing), "or")
            message = f"the letters may be {names}, so each was tried; --language chooses one"
            self._remarks.append(Remark(Severity.NOTE, "which-language", message, first))
        return list(moves.values())

    def _unknown(self, rows: Sequence[Row], notations: Sequence[Notation]) -> Span | None:
        """The rows that count up from move 1, if too many of their cells are like no move."""
        first = next((at for at, row in enumerate(rows) if row.number == 1), len(rows))
        counted = takewhile(lambda it: it[1].number == it[0], enumerate(rows[first:], 1))
        score = [row for _, row in counted]
        spoiled = [cell for row in score for cell in row.spoiled]
        strange = [
            cell
            for cell in spoiled
            if not any(by_like_letters(self._letters(cell), it) for it in notations)
        ]
        cells = len(spoiled) + sum(row.read for row in score)
        if len(strange) < 2 or _CELLS_FOR_A_FAULT * len(strange) <= cells or cells <= len(score):
            return None
        span = score[0].span.through(score[-1].span)
        return None if _CELLS_FOR_A_FAULT * native_moves(self._text, span) > cells else span

    def _letters(self, cell: Span) -> str:
        return "".join(self._text[cell.start : cell.end].replace(".", " ").split())

    def _mended(self, cell: Span, notation: Notation) -> Told:
        letters = self._letters(cell)
        readings = by_like_letters(letters, notation) or by_any_letter(letters, notation)
        return Told(cell, readings, ILLEGIBLE * bool(readings))

    def _words_around(self, language: Language, window: Span) -> Iterator[Change]:
        for word in words_around(language.code).finditer(self._text, *window):
            if native := language.around.get(" ".join(word[0].lower().split())):
                if word[0].isupper() and word[0][1:]:
                    native = native.upper()
                yield Change(
                    Span(*word.span()), native.capitalize() if word[0].istitle() else native
                )


def _stand_in(told: Told) -> str:
    """A plain move of ours that is like it."""
    if not told.readings:
        return GAP * 3
    move = told.readings[0]
    house = House(move.to.file or File(Kind.KING), move.to.rank, Side.OWN) if move.to else None
    victim = move.takes and Man(move.takes.kind or Kind.PAWN)
    plain = Description(Man(move.man.kind or Kind.KING), house, takes=victim)
    plain = replace(plain, castles=move.castles, castle_wing=move.castle_wing)
    return spelled(replace(plain, check=move.check or move.mate), language_of(NATIVE))
