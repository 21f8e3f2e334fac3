"""What the figures beside a cell say of its place in a game. Costs are in nats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambett.model.passage import look_alike
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.parse.scans.forms import description_of
from gambett.parse.scans.numbers import LIKE_FIGURE, numbers_like
from gambett.parse.scans.spelling import LIKE
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position

_WRONG_FIGURE = 3.0
_STRAY_NUMBER, _OTHER_NUMBER, _COUNTED_NUMBER = 1.0, 5.0, 2.0
_LOST_FIGURE, _NEIGHBOURS = 2.0, 5
_A_FOOTNOTE = 25
"""Footnotes seldom run beyond this number."""
_IN_A_SENTENCE = 1.4
_USUAL = Position.from_fen()


class Claim(NamedTuple):
    label: str = ""
    """The cell's own, or that of the move which it answers."""
    first: bool | None = None
    """Whether it is the first player's, if it is one of a numbered pair."""
    counted: int = 0
    """How many of the numbers before and after its own stand nearby, to show its figures sound."""
    loose: bool = False
    """The label may be a footnote's, or the last of a column of figures."""

    def cost_as(self, number: int) -> float:
        own = numbers_like(self.label)
        if self.label == str(number) or (number in own and not self.counted):
            return own[number]
        if self.loose:
            return _STRAY_NUMBER * self.label.isdecimal()
        if not self.label.isdecimal():
            return _WRONG_FIGURE * (len(self.label) > 1)
        if str(number).endswith(self.label):
            return _LOST_FIGURE
        if self.counted:
            return _OTHER_NUMBER + _COUNTED_NUMBER * self.counted
        return _WRONG_FIGURE if look_alike(int(self.label), number) else _OTHER_NUMBER


def claims_of(cells: Sequence[Cell]) -> Iterator[Claim]:
    own = [_own_claim(cells, at) for at in range(len(cells))]
    claim = Claim()
    for at, cell in enumerate(cells):
        if claim.first:
            claim = claim._replace(first=False)
        else:
            paired = any(
                other.line == cell.line
                and other.follows
                and (its.loose or its.label in ("", cell.label))
                for other, its in zip(cells[at + 1 : at + 2], own[at + 1 : at + 2], strict=True)
            )
            claim = (
                own[at]._replace(first=paired or None)
                if own[at].label and not own[at].loose
                else own[at]
            )
        yield claim


def _own_claim(cells: Sequence[Cell], at: int) -> Claim:
    label, leads, above = cells[at].label, cells[at].label_leads, cells[at].label_is_above
    if not label.isdecimal():
        return Claim(label, loose=not leads) if numbers_like(label) else Claim()
    before = {cell.label for cell in cells[max(at - _NEIGHBOURS, 0) : at]}
    after = {cell.label for cell in cells[at + 1 : at + 1 + _NEIGHBOURS]}
    counted = (str(int(label) - 1) in before) + (str(int(label) + 1) in after)
    leads = leads or (at > 1 and cells[at - 2].line == cells[at].line and not above)  # A panel's.
    loose = (
        (above and not counted) if leads else (above or counted < 1 + (int(label) < _A_FOOTNOTE))
    )
    return Claim(label, None, counted * (not loose), loose)


def is_first(cell: Cell) -> bool:
    """Whether it bears the number 1."""
    return numbers_like(cell.label).get(1, LIKE_FIGURE) < LIKE_FIGURE


def may_open(cell: Cell) -> bool:
    """Whether it looks like a game's first move."""
    if is_first(cell):
        stands_first = cell.talk <= _IN_A_SENTENCE
    else:
        numbered = cell.label.isdecimal() and not cell.label_is_above
        stands_first = not (numbered or cell.follows or cell.talk)
    least = cell.match.forms[0][0]
    near = (description_of(form) for cost, form in cell.match.forms if cost <= least + LIKE)
    return stands_first and any(told and literal_moves(told, _USUAL, MODERN) for told in near)
