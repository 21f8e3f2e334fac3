"""What the page alone says of which cell holds a game's next move. Costs are in nats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import chain, islice
from math import log
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.numbers import claims_of, is_first, may_open
from gambett.parse.scans.numbers import numbers_like

_NO_NUMBER, _OTHER_SIDE, _PAST_AN_OPENING = 1.2, 5.0, 30.0
_CHANGE_OF_ORDER, _PAST_WORDS = 1.0, 1.5
_A_JUMP, _BACKWARD, _UNNUMBERED, _A_CELL_AWAY = 2.5, 1.5, 2.0, 0.005
_INTO_A_SENTENCE, _PAST_A_VERDICT = 1.5, 8.0
_EXPECTED, FORSAKEN = 1.5, 6.0
"""A cell that costs less than the first is plainly the next, and to pass it by costs the second."""
_A_ROW, _OTHER_COLUMN = 0.9, 2.0
_NEARBY, _FARTHEST = 4, 250


class Order(Enum):
    """How a cell stands to those of the moves before."""

    NEXT = "in rows"
    COLUMN = "column after column"
    BELOW = "in panels side by side"
    JUMP = "elsewhere"


class Trail(NamedTuple):
    """The cells that a reading has played."""

    used: int = 0
    """A bit for each."""
    own: int | None = None
    """The last of the side to move."""
    other: int | None = None
    last: int = 0
    own_order: Order | None = None
    other_order: Order | None = None
    first: int = 0

    def after(self, at: int | None, order: Order | None = None) -> Trail:
        """With None, the move is lost."""
        order = self.own_order if order in (None, Order.JUMP) else order
        used, own, last = (
            (self.used, self.own, self.last) if at is None else (self.used | 1 << at, at, at)
        )
        return Trail(used, self.other, own, last, self.other_order, order, self.first)


class Offer(NamedTuple):
    cost: float
    at: int
    order: Order


class Offers(NamedTuple):
    cells: list[Offer]
    """The cheapest first."""
    expected: bool
    """One of them is plainly the next."""
    numbered: bool
    """And a number bears that out."""


class Layout:
    def __init__(self, cells: Sequence[Cell], seen: Mapping[Order, int], opener: bool) -> None:
        """`seen` counts how the book's certain moves stand."""
        self.cells, self._opener = cells, opener
        total = sum(seen.values()) + len(Order)
        self._changes = {
            order: _CHANGE_OF_ORDER + min(log(total / (seen.get(order, 0) + 1)), 3) / 3
            for order in Order
        }
        self._claims = list(claims_of(cells))
        self._numbered: dict[int, list[int]] = defaultdict(list)
        for at, claim in enumerate(self._claims):
            for number in numbers_like(claim.label):
                self._numbered[number].append(at)
        self.openings = [
            at
            for at, cell in enumerate(cells)
            if is_first(cell) and may_open(cell)
            if any(it.label == "2" for it in cells[at + 1 : at + _NEARBY])
        ]
        numbered = [bool(claim.label) and not claim.loose for claim in self._claims]
        self._heads = [
            at
            for at, cell in enumerate(cells)
            if not numbered[at] and cell.talk < _EXPECTED and self._claims[at].first is None
            if not (cell.follows and cells[at - 1].clarity)
            or (at > 1 and all(numbered[at - 2 : at]))
        ]
        """The first cells of columns that have no numbers."""

    def offers(self, ply: int, trail: Trail) -> Offers:
        number = ply // 2 + 1
        found: dict[int, Offer] = {}
        for at, order in self._in_line(trail):
            cost = self._changes[order] * (order is not trail.own_order)
            cost += _PAST_WORDS * (order is not Order.BELOW and not self.cells[at].follows)
            offer = Offer(cost + self._of_the_cell(at, ply, trail), at, order)
            found[at] = min(found.get(at, offer), offer, key=lambda each: each.cost)
        plain = [
            it.at
            for it in found.values()
            if it.cost < _EXPECTED and self.cells[it.at].talk < _A_ROW and self.cells[it.at].clarity
        ]
        expected = bool(plain)
        numbered = any(self._claims[at].label == str(number) for at in plain)
        for at in self._elsewhere(number, trail):
            if at not in found and not trail.used >> at & 1 and abs(at - trail.last) < _FARTHEST:
                forsakes = numbered or (expected and self._claims[at].label != str(number))
                cost = self._of_a_jump(at, ply, trail) + FORSAKEN * forsakes
                found[at] = Offer(cost + self._of_the_cell(at, ply, trail), at, Order.JUMP)
        return Offers(sorted(found.values(), key=lambda offer: offer[:2]), expected, numbered)

    def has_more(self, ply: int, trail: Trail, *, concluded: bool) -> bool:
        """Whether the page holds anything worth a search for the next moves."""
        end = next(
            (it for it in self.openings if it > trail.last and not trail.used >> it & 1),
            len(self.cells),
        )
        # A verdict may be the next panel's, whose rows began above.
        end = trail.last if concluded else end
        numbered = (self._numbered.get(ply // 2 + more, ()) for more in (1, 2, 3))
        in_line = (at for at, _ in self._in_line(trail) if self.cells[at].follows)
        return any(
            at < end and not trail.used >> at & 1 and self.cells[at].talk < _A_ROW
            for at in chain(in_line, *numbered)
        )

    def stub_for(self, cell: Cell, ply: int) -> str:
        """The man, where the scanner has cut a column lengthwise and he stands by his number."""
        return cell.stubs.get(ply // 2 + 1, "")

    def rows_left(self, ply: int, trail: Trail) -> int:
        """How many rows with later numbers stand unused after the last cell played."""
        number, later = ply // 2 + 1, range(trail.last, trail.last + _FARTHEST)
        numbers = {
            each
            for each in range(number + 1, number + 30)
            for at in self._numbered.get(each, ())
            if self._claims[at].label == str(each)
            and at in later
            and not trail.used >> at & 1
            and self.cells[at].talk < _A_ROW
        }
        return len(numbers)

    def _free_after(self, at: int, trail: Trail) -> Iterator[int]:
        return (later for later in range(at + 1, len(self.cells)) if not trail.used >> later & 1)

    def _in_line(self, trail: Trail) -> Iterator[tuple[int, Order]]:
        """What may be litter or a note's does not hide the cell after it."""
        for before, order in ((trail.last, Order.NEXT), (trail.own, Order.COLUMN)):
            free = () if before is None else self._free_after(before, trail)
            for at in islice(free, 2 * _NEARBY):
                yield at, order
                if self.cells[at].clarity and self.cells[at].talk < _A_ROW:
                    break
        line = self.cells[trail.last].line
        for at in islice(self._free_after(trail.last, trail), 2 * _NEARBY):
            if line < self.cells[at].line <= line + 2:
                yield at, Order.BELOW
                break

    def _elsewhere(self, number: int, trail: Trail) -> Iterator[int]:
        yield from self._numbered.get(number, ())
        yield from self._heads
        rows = (at for at in self._free_after(trail.last, trail) if self.cells[at].talk < _A_ROW)
        yield from islice(rows, 1)
        # The top of a panel on the right.
        yield from islice(self._free_after(max(trail.first - _NEARBY + 1, -1), trail), 2)
        for before in {trail.last, trail.last if trail.own is None else trail.own}:
            yield from islice(self._free_after(before, trail), _NEARBY)

    def _of_a_jump(self, at: int, ply: int, trail: Trail) -> float:
        cell = self.cells[at]
        cost = _A_JUMP + _A_CELL_AWAY * abs(at - trail.last) + cell.talk
        in_a_panel = self.cells[at - 1].line == cell.line or trail.used >> at & 2
        cost += _BACKWARD * (at < (trail.own or 0) and at < trail.last and not in_a_panel)
        cost += _BACKWARD * (at < trail.first - _NEARBY)
        headed = cell.under == (self._opener != bool(ply % 2))
        numbered = ply // 2 + 1 in numbers_like(self._claims[at].label)
        return cost + _UNNUMBERED * (not (headed or numbered))

    def _of_the_cell(self, at: int, ply: int, trail: Trail) -> float:
        cell, last, claim = self.cells[at], self.cells[trail.last], self._claims[at]
        number = ply // 2 + 1
        cost = cell.talk + cell.supposed + _OTHER_SIDE * (claim.first is bool(ply % 2))
        cost += _OTHER_COLUMN * (cell.under == (self._opener == bool(ply % 2)))
        cost += _INTO_A_SENTENCE * cell.talk * (cell.talk >= _A_ROW > last.talk)
        answers = claim.first is False and trail.other == at - 1
        if claim.label and not (answers and cell.label != str(number)):
            cost += claim.cost_as(number)
        elif trail.own is not None and not answers:
            own = self.cells[trail.own]
            cost += _NO_NUMBER * (own.label.isdecimal() and not self._claims[trail.own].loose)
        in_a_row = cell.line - last.line == 1 and cell.label == str(number)
        cost += _PAST_A_VERDICT * (last.concluded and not in_a_row and at > trail.last)
        passed = (trail.last < it < at and not trail.used >> it & 1 for it in self.openings)
        return cost + _PAST_AN_OPENING * any(passed)
