"""Reads one part of a text in the notations chosen for it, and says if it is in none of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from gambett.model.document import Span, overlaps_any
from gambett.model.passage import Remark, Severity
from gambett.model.told import Told
from gambett.model.wording import listing
from gambett.narrative.abbreviated.moves.damaged import ILLEGIBLE
from gambett.narrative.abbreviated.notations.choosing import Choice, native_moves
from gambett.narrative.abbreviated.notations.runs import runs_in
from gambett.narrative.abbreviated.notations.spoiled import Row, rows_in
from gambett.parse.notations.mending import by_any_letter, by_like_letters
from gambett.parse.notations.notation import Notation

_CELLS_FOR_A_FAULT = 4
"""A score with more strange cells than one in so many is in some other notation."""
_MANY_FAULTS = 10


class Part:
    def __init__(self, text: str, choice: Choice) -> None:
        self._text = text
        self.remarks: list[Remark] = []
        moves = self._read(choice.span, choice.descriptive)
        others, taken = self._read(choice.span, choice.algebraic), [it.span for it in moves]
        self._notations = (choice.descriptive if len(moves) >= len(others) else choice.algebraic)[
            :1
        ]
        self._plain = sorted([*moves, *(it for it in others if not overlaps_any(it.span, taken))])
        self._rows = self._rows_in(choice)
        spoiled = [cell for row in self._rows for cell in row.spoiled]
        self.cells = len(spoiled) + sum(row.read for row in self._rows)
        self.strange = sum(map(self._is_strange, spoiled))

    @property
    def score(self) -> Span | None:
        return self._rows[0].span.through(self._rows[-1].span) if self._rows else None

    @property
    def is_unknown(self) -> bool:
        counts_on = any(b.number == a.number + 1 for a, b in pairwise(self._rows))
        has_replies = self.cells > len(self._rows)
        return counts_on and has_replies and _are_too_many(self.strange, self.cells, least=2)

    def moves(self) -> list[Told]:
        spoiled = (cell for row in self._rows for cell in row.spoiled)
        mended = (self._mended(cell, it) for cell in spoiled for it in self._notations)
        return sorted([*self._plain, *mended])

    def _read(self, span: Span, notations: Sequence[Notation]) -> list[Told]:
        """Where equal notations differ, the board has all their readings to choose from."""
        found = [
            {told.span: told for run in runs_in(self._text, span, it) for told in run}
            for it in notations
        ]
        moves, names, places = found[0] if found else {}, list[str](), []
        for notation, others in zip(notations[1:], found[1:], strict=True):
            for place in moves.keys() & others.keys():
                known = moves[place].readings
                if new := tuple(it for it in others[place].readings if it not in known):
                    moves[place] = moves[place]._replace(readings=known + new)
                    names += notations[0].language.name, notation.language.name
                    places.append(place)
        if places:
            either = listing([*dict.fromkeys(names)], "or")
            message = f"the letters may be {either}, so each was tried; --language chooses one"
            self.remarks.append(Remark(Severity.NOTE, "which-language", message, min(places)))
        return list(moves.values())

    def _rows_in(self, choice: Choice) -> list[Row]:
        """None where our own notation prevails: what is spoiled there is likelier ours."""
        rows = list(rows_in(self._text, choice.span, self._plain))
        if choice.descriptive or not rows:
            return rows
        cells = sum(row.read + len(row.spoiled) for row in rows)
        natives = native_moves(self._text, rows[0].span.through(rows[-1].span))
        return [] if _CELLS_FOR_A_FAULT * natives > cells else rows

    def _is_strange(self, cell: Span) -> bool:
        """No like letters mend it, or it begins with the initial of no man."""
        letters = self._letters(cell)
        return not any(
            by_like_letters(letters, it)
            and (letters[0] in it.spellings or not letters[0].isupper())
            for it in self._notations
        )

    def _mended(self, cell: Span, notation: Notation) -> Told:
        letters = self._letters(cell)
        readings = by_like_letters(letters, notation) or by_any_letter(letters, notation)
        return Told(cell, readings, ILLEGIBLE * bool(readings))

    def _letters(self, cell: Span) -> str:
        return "".join(self._text[cell.start : cell.end].replace(".", " ").split())


def unknown_scores(parts: Sequence[Part]) -> list[Span]:
    """Where most are in an unknown notation, so are those whose few letters happen to be known."""
    strange, cells = sum(it.strange for it in parts), sum(it.cells for it in parts)
    most = 2 * sum(it.is_unknown for it in parts) >= sum(it.cells > _MANY_FAULTS for it in parts)
    throughout = most and _are_too_many(strange, cells, least=_MANY_FAULTS)
    return [it.score for it in parts if it.score and (throughout or it.is_unknown)]


def _are_too_many(strange: int, cells: int, *, least: int) -> bool:
    return strange >= least and _CELLS_FOR_A_FAULT * strange > cells
