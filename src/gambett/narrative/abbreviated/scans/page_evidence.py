"""What the page alone says of where each move of a scrambled scan belongs.

These costs settle only the order, on a scale of their own: 0 is what the layout suggests.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gambett.model.passage import look_alike
from gambett.narrative.abbreviated.layout.entry import Entry, Form, Lead
from gambett.narrative.abbreviated.layout.page import Page

_NUMBER_AFTER = re.compile(r"[^\w\n]*(\d{1,3})(?:[.,]|\s)")
_NUMBER_ABOVE = re.compile(r"[^\d\s.]\S*\s+\d{1,3}\.\s+$")
_MOVE_BEFORE = re.compile(r"\w.*(?:to|t\w+s|stles)\b|\d\W+\d+\W*$")
_PLAIN = 1.5
_WINDOW = 70
"""How many entries away the next move may have strayed."""

Order = list[Entry | None]
"""The entry of each ply of a game; None where the page has lost the move."""


class Scrap(NamedTuple):
    entry: Entry
    numbers: tuple[int, ...]
    """Only what is printed on its own line, or alone just above it."""
    first: bool | None
    stacked: bool
    """It stands right below the move before it, as in a column."""


class Scraps:
    """`plies` are the places that the layout alone gave to entries."""

    def __init__(self, page: Page, entries: list[Entry], plies: Mapping[Entry, int]) -> None:
        self._plies = plies
        kept = [e for e in entries if e.form is not Form.SENTENCE or e in plies or _opens(page, e)]
        kept.sort(key=lambda entry: entry.span.start)
        self.all = [
            _scrap(page, entry, before) for before, entry in zip([None, *kept], kept, strict=False)
        ]
        self._by_number: dict[int | None, list[int]] = {}
        for index, scrap in enumerate(self.all):
            for number in scrap.numbers or [None] * (not scrap.stacked):
                self._by_number.setdefault(number, []).append(index)

    def choices(self, ply: int, used: int, own: int, other: int) -> Iterator[tuple[float, int]]:
        """The scraps that may be the move of a ply, after `own` and `other` were played.

        `used` has a bit for each scrap that is taken.
        """
        number, first = ply // 2 + 1, ply % 2 == 0
        next_in_line = {self._next(after, first, used) for after in (own, other)}
        elsewhere = (*self._by_number.get(number, ()), *self._by_number.get(None, ()))
        for index in sorted({*next_in_line, *elsewhere} - {len(self.all)}):
            scrap = self.all[index]
            if used >> index & 1 or scrap.first is (not first) or abs(index - other) > _WINDOW:
                continue
            cost = self._of_the_scrap(scrap, ply)
            if index not in next_in_line:
                jump = 0.3 if self._plies.get(scrap.entry) == ply else 1.0
                cost += (jump if scrap.numbers else 2.5) + abs(index - other) / _WINDOW
            if index < own:
                cost += 3.0
            if index == own + 1 and scrap.stacked:
                cost -= 0.3 * (not scrap.numbers)
            elif not scrap.numbers and scrap.stacked and self.all[index - 1].first is scrap.first:
                cost += 3.0
            yield cost, index

    def expected(self, ply: int, used: int, own: int, other: int) -> int | None:
        """The scrap that the layout alone gives for a ply, if it plainly gives one."""
        cost, index = min(self.choices(ply, used, own, other), default=(_PLAIN, None))
        return index if cost < _PLAIN else None

    def in_line(self, ply: int, used: int, own: int, other: int) -> Order:
        """How the layout alone goes on. It passes over one lost move to a numbered one."""
        order: Order = []
        while True:
            index = self.expected(ply + len(order), used, own, other)
            if index is not None and not self._is_in_line(index, own):
                index = None
            lost = bool(order) and order[-1] is None
            if lost and (index is None or not self.all[index].numbers):
                return order[:-1]
            order.append(None if index is None else self.all[index].entry)
            used |= 0 if index is None else 1 << index
            own, other = other, own if index is None else index

    def contested(self, order: Order) -> set[Entry]:
        """The entries whose number is also that of a move which the order leaves out."""
        taken = set(order)
        return {
            entry
            for ply, entry in enumerate(order)
            for rival in (self.all[index] for index in self._by_number.get(ply // 2 + 1, ()))
            if entry and rival.entry not in taken and rival.first is not bool(ply % 2)
        }

    def _is_in_line(self, index: int, own: int) -> bool:
        scrap = self.all[index]
        return bool(scrap.numbers) or (scrap.stacked and index - own <= 2)

    def _next(self, after: int, first: bool, used: int) -> int:
        for index in range(after + 1, len(self.all)):
            if not used >> index & 1 and self.all[index].first is not (not first):
                return index
        return len(self.all)

    def _of_the_scrap(self, scrap: Scrap, ply: int) -> float:
        entry = scrap.entry
        cost = _misnumbering(scrap, ply // 2 + 1)
        if self._plies.get(entry) == ply:
            return min(cost, 2.0)
        cost += 0.2 + 1.3 * entry.supposed + 2.0 * (entry.form is Form.SENTENCE)
        return cost + 2.0 * (entry.lead in (Lead.SUPPOSITION, Lead.COLON))


def _misnumbering(scrap: Scrap, number: int) -> float:
    if not scrap.numbers:
        return 0.3
    if number in scrap.numbers:
        return 0.0
    if scrap.entry.blurred:
        return 1.5
    return 3.0 if look_alike(scrap.numbers[0], number) else 6.0


def _opens(page: Page, entry: Entry) -> bool:
    return entry.numbered and not page.text[page.line_start(entry.start) : entry.start].strip()


def _scrap(page: Page, entry: Entry, before: Entry | None) -> Scrap:
    text, (start, end) = page.text, entry.span
    left = text[page.line_start(start) : start]
    just_above = _NUMBER_ABOVE.search(text, max(start - 30, 0), start)
    printed = entry.joined or (entry.numbered and (just_above or re.search(r"\w", left)))
    numbers = entry.numbers if printed else ()
    first = False if _MOVE_BEFORE.search(left) else None
    partner = entry.partner
    if first is None and (after := _NUMBER_AFTER.match(text, max(end, entry.end))):
        first, numbers = True, (*numbers, int(after[1]))
    elif partner and "\n" not in text[slice(*entry.span.through(partner.span))]:
        first, numbers = start < partner.span.start, (*numbers, *partner.numbers)
    between = text[before.span.end : start] if before else ""
    stacked = before is not None and not re.search(
        r"[A-Za-z]{3}|\n\s*\n\s*\n|\d\W*\n\W*\d+\W*\n", between
    )
    return Scrap(entry, tuple(dict.fromkeys(numbers)), first, stacked)
