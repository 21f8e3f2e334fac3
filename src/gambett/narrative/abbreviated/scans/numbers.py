"""What the figures beside a cell say of its place in a game. Costs are in nats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gambett.model.passage import look_alike
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.parse.scans.forms import description_of, like
from gambett.parse.scans.spelling import LIKE
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position

_SPOILED_FIGURE, _LIKE_FIGURE, _WRONG_FIGURE = 0.5, 2.0, 3.0
_STRAY_NUMBER, _OTHER_NUMBER, _COUNTED_NUMBER = 2.5, 5.0, 2.0
_LOST_FIGURE, _NEIGHBOURS = 2.0, 5
_IN_A_SENTENCE = 1.4
_USUAL = Position.from_fen()


class Claim(NamedTuple):
    label: str = ""
    """The cell's own, or that of the move which it answers."""
    first: bool | None = None
    """Whether it is the first player's, if it is one of a numbered pair."""
    counted: int = 0
    """How many of the numbers before and after its own stand nearby, to show its figures sound."""
    is_above: bool = False

    def cost_as(self, number: int) -> float:
        own = numbers_like(self.label)
        if self.label == str(number) or (number in own and not self.counted):
            return own[number]
        if self.label and str(number).endswith(self.label):
            return _LOST_FIGURE
        if self.counted:
            return _OTHER_NUMBER + _COUNTED_NUMBER * self.counted
        if self.is_above or not self.label.isdecimal():
            return _STRAY_NUMBER * self.label.isdecimal()
        return _WRONG_FIGURE if look_alike(int(self.label), number) else _OTHER_NUMBER


def claims_of(cells: Sequence[Cell]) -> Iterator[Claim]:
    claim = Claim()
    for at, cell in enumerate(cells):
        if claim.first:
            claim = claim._replace(first=False)
        elif numbers_like(cell.label) or cell.label.isdecimal():
            others = cells[at + 1 : at + 2]
            paired = any(
                it.line == cell.line and it.follows and it.label in ("", cell.label)
                for it in others
            )
            counted = _is_counted(cell.label, cells, at)
            claim = Claim(cell.label, paired or None, counted, cell.label_is_above)
        else:
            claim = Claim()
        yield claim


def _is_counted(label: str, cells: Sequence[Cell], at: int) -> int:
    if not label.isdecimal():
        return 0
    before = {cell.label for cell in cells[max(at - _NEIGHBOURS, 0) : at]}
    after = {cell.label for cell in cells[at + 1 : at + 1 + _NEIGHBOURS]}
    return (str(int(label) - 1) in before) + (str(int(label) + 1) in after)


def may_open(cell: Cell) -> bool:
    """Whether it looks like a game's first move."""
    if cell.talk > _IN_A_SENTENCE or (
        cell.label.isdecimal() and cell.label != "1" and not cell.label_is_above
    ):
        return False
    if cell.follows and 1 not in numbers_like(cell.label):
        return False
    least = cell.match.forms[0][0]
    near = (description_of(form) for cost, form in cell.match.forms if cost <= least + LIKE)
    return any(told and literal_moves(told, _USUAL, MODERN) for told in near)


@lru_cache(maxsize=4096)
def numbers_like(label: str) -> dict[int, float]:
    """The numbers that a label may be, with their costs.

    >>> numbers_like("IG")[16], numbers_like("83")[33]
    (2.0, 2.0)
    """
    choices = [
        {each: _LIKE_FIGURE if letter.isdecimal() else _SPOILED_FIGURE for each in like(letter)}
        | {letter: 0.0}
        for letter in label
    ]
    figures = [[each for each in choice.items() if each[0].isdecimal()] for choice in choices]
    found = {
        int("".join(figure for figure, _ in each)): sum(cost for _, cost in each)
        for each in product(*figures)
        if each
    }
    return {number: cost for number, cost in found.items() if cost <= _LIKE_FIGURE and number}
