"""Makes a slot of each move that the search has read, with all that is in doubt about it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from gambett.model.costs import Cost, Costs
from gambett.model.document import Span
from gambett.model.passage import Option, Slot, options_for
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.scans.habits import Habits
from gambett.narrative.abbreviated.scans.play.doubts import Ply
from gambett.narrative.abbreviated.scans.play.games import Game
from gambett.parse.scans.forms import QUEENS, ToldForm, description_of
from gambett.parse.scans.matching import Letters
from gambett.parse.scans.spelling import LIKE
from gambett.resolve.board.describing import described
from gambett.resolve.board.fit import literal_moves

_MARK = re.compile(r"[ .]*(?:\([!?]\) *)?(?:\((\w)\)|([*†‡§]+))")
_MOST_RIVALS = 4
_LOST = "the scan has lost this move"
_ILLEGIBLE = "no legal move is like these letters"
_MISSING = "the next move is missing from the score, or cannot be read"


class Scanned(NamedTuple):
    slot: Slot
    start: int
    """Where its number begins."""
    end: int
    """Where its footnote's mark ends."""
    marks: tuple[str, ...] = ()


class Slots(NamedTuple):
    text: str
    offset: int
    """Of the text in its document."""
    letters: Letters
    habits: Habits

    def of(self, game: Game) -> Iterator[Scanned]:
        end = 0
        for ply in game.plies:
            span = ply.cell.span if ply.cell else Span(end, end)
            start, end = ply.cell.start if ply.cell else end, span.end
            mark = _MARK.match(self.text, end) if ply.cell else None
            slot = self._slot(ply, Span(span.start + self.offset, end + self.offset))
            marks = (mark[1] or mark[2],) if mark else ()
            yield Scanned(
                slot, start + self.offset, (mark.end() if mark else end) + self.offset, marks
            )
        if game.unfinished:
            end += self.offset
            yield Scanned(Slot(Span(end, end), options_for((), None), problem=_MISSING), end, end)

    def _slot(self, ply: Ply, span: Span) -> Slot:
        edge, position = ply.edge, ply.edge.before.plays.position
        told = description_of(edge.form) if edge.form else None
        costs = self._of_its_letters(ply) if told else (Cost.STANDS_IN,)
        if told is None or literal_moves(told, position, MODERN) != [edge.move]:
            costs += (Cost.ONE_OF_SEVERAL,) * bool(told and ply.sure)
            told = described(position, edge.move)
        if edge.form and ply.cell and not (ply.sure or Cost.OTHER_LETTER in costs):
            plain = ply.cell.match.forms[0][0] + edge.strain < LIKE and told is description_of(
                edge.form
            )
            costs += (Cost.LIKE_ALLOWED if plain and ply.rivals else Cost.SPOILED_HERE,)
        elif edge.move.promotion and not self._names_a_queen(ply):
            costs += (Cost.SPOILED_HERE,)
        side = position.board.turn
        others = (Option(described(position, it), side, (Cost.LESS_LIKELY,)) for it in ply.rivals)
        options = Option(told, side, costs), *[*others][:_MOST_RIVALS]
        problem = "" if edge.form else _ILLEGIBLE if ply.cell else _LOST
        return Slot(span, options, skip=None, problem=problem)

    def _names_a_queen(self, ply: Ply) -> bool:
        """Our own forms have no other promotion."""
        cell, form = ply.cell, ply.edge.form
        if isinstance(form, ToldForm):
            return form.told.promotes
        printings = self.letters.printings(cell.letters, form) if cell and form else []
        return any(sign == QUEENS and self.habits.has((sign, it)) for sign, it in printings)

    def _of_its_letters(self, ply: Ply) -> Costs:
        """A plain cell that is read otherwise is emended, unless the scanner often errs so."""
        cell, form = ply.cell, ply.edge.form
        if not (cell and form) or ply.edge.strain < 1 or cell.match.forms[0][0] >= LIKE:
            return ()
        usual = all(map(self.habits.has, self.letters.printings(cell.letters, form)))
        return (Cost.USUAL_CONFUSION if usual else Cost.OTHER_LETTER,)
