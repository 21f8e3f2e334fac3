"""What the figures beside a cell say of its place in a game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct, field

from gambett.model.passage import look_alike
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.parse.scans.forms import description_of
from gambett.parse.scans.numbers import LIKE_FIGURE, numbers_like
from gambett.parse.scans.spelling import LIKE
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position

_NEIGHBOURS, _BESIDE = 6, 3
IN_A_SENTENCE, _BLURRED = 1.4, 14.0
USUAL_START = Position.from_fen()


class Numbering(Struct):
    label: str
    likely: Collection[int]
    """The numbers that the label may be."""
    labelled: str
    """Where the label stands."""
    counted: int = 0
    """How many of the numbers before and after its own stand nearby, to show its figures sound."""
    sure: Collection[int] = ()
    """Its number, if it is counted."""
    above: Collection[int] = ()
    """Those of the nearest cell before it whose figures are sound."""
    below: Collection[int] = ()
    tallied: Collection[int] = ()
    """Those that it has by its place after a column of bare numbers."""
    _said: dict[int, tuple[str, int, str, str, str, str]] = field(default_factory=dict)

    def beside(self, number: int) -> tuple[str, int, str, str, str, str]:
        """The traits of its numbers, for a move that should bear this one."""
        if number not in self._said:
            near = (_how_near(each, number) for each in (self.above, self.below, self.tallied))
            above, below, tally = near
            label = self._likeness(number)
            self._said[number] = label, self.counted, self.labelled, above, below, tally
        return self._said[number]

    def against(self, number: int) -> int:
        """How many of its neighbours bear out that it has another number."""
        return 0 if number in self.sure else self.counted

    def _likeness(self, number: int) -> str:
        label, due = self.label, str(number)
        if label == due:
            return "right"
        if number in self.likely:
            return "part" if self.counted and label.isdecimal() else "like"
        if not label.isdecimal():
            return "letters" if label else "none"
        if abs(int(label) - number) == 1:
            return _how_near([int(label)], number)
        return "part" if label in due or due in label or look_alike(int(label), number) else "other"


def _how_near(numbers: Collection[int], due: int) -> str:
    if due in numbers:
        return "right"
    if due + 1 in numbers or due - 1 in numbers:
        return "next" if due + 1 in numbers else "last"
    return "other" if numbers else "none"


def numberings(cells: Sequence[Cell]) -> list[Numbering]:
    found = [Numbering(it.label, numbers_like(it.label), _place_of_the_label(it)) for it in cells]
    plain = [_plainest(it.label) for it in cells]
    for at, (cell, number) in enumerate(zip(cells, plain, strict=True)):
        if number:
            earlier = [*plain[max(at - _NEIGHBOURS, 0) : at], *map(_plainest, cell.figures[-2:])]
            later = plain[at + 1 : at + 1 + _NEIGHBOURS]
            found[at].counted = (number - 1 in earlier) + (number + 1 in later)
    sound = [number * bool(it.counted) for it, number in zip(found, plain, strict=True)]
    for at, (numbering, tallied) in enumerate(zip(found, _tallies(cells, found), strict=True)):
        numbering.above = [*filter(None, sound[max(at - _BESIDE, 0) : at])][-1:]
        numbering.below = [*filter(None, sound[at + 1 : at + 1 + _BESIDE])][:1]
        numbering.sure, numbering.tallied = [*filter(None, [sound[at]])], tallied
    return found


def _plainest(label: str) -> int:
    numbers = numbers_like(label)
    return min(numbers, key=numbers.__getitem__, default=0)


def _place_of_the_label(cell: Cell) -> str:
    if cell.dotted:
        return "dotted"
    return "above" if cell.label_is_above else "first" if cell.label_leads else "within"


def _tallies(cells: Sequence[Cell], found: Sequence[Numbering]) -> Iterator[Collection[int]]:
    """A column of numbers serves the next two columns of cells."""
    rows, place = range(0), 0
    for cell, numbering in zip(cells, found, strict=True):
        if column := _column_of(cell.figures):
            rows, place = column, 0
        elif cell.talk > IN_A_SENTENCE or (numbering.counted and not cell.label_is_above):
            yield ()
            continue
        elif not cell.follows and abs(place - len(rows)) < _BESIDE:
            place = len(rows)
        yield {rows[place % len(rows)], rows.start + place} if place < 2 * len(rows) else ()
        place += 1


def _column_of(figures: Sequence[str]) -> range:
    """Some of its numbers may be spoiled or lost."""
    numbers = [*map(_plainest, figures)]
    sound = [
        at for at, (one, other) in enumerate(pairwise(numbers)) if one and other - one in (1, 2)
    ]
    if not sound:
        return range(0)
    first, last = sound[0], sound[-1] + 1
    before, after = (sum(map(bool, it)) for it in (numbers[:first], numbers[last + 1 :]))
    return range(max(numbers[first] - min(before, 1), 1), numbers[last] + after + 1)


def is_first(cell: Cell) -> bool:
    """Whether it bears the number 1."""
    return numbers_like(cell.label).get(1, LIKE_FIGURE) < LIKE_FIGURE


def may_open(cell: Cell) -> bool:
    """Whether it looks like a game's first move."""
    if is_first(cell):
        stands_first = cell.talk <= IN_A_SENTENCE
    else:
        numbered = cell.label.isdecimal() and not cell.label_is_above
        stands_first = not (numbered or cell.follows or cell.talk)
    return stands_first and is_like_a_first_move(cell)


def is_like_a_first_move(cell: Cell) -> bool:
    least = cell.match.forms[0][0]
    near = (description_of(form) for cost, form in cell.match.forms if cost <= least + LIKE)
    return least < _BLURRED and any(
        told and literal_moves(told, USUAL_START, MODERN) for told in near
    )
