"""How the cells under one heading stand to each other, whatever game they may belong to."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from msgspec import Struct

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.order.numbers import (
    IN_A_SENTENCE,
    Numbering,
    is_first,
    is_like_a_first_move,
    numberings,
)

_A_ROW = 0.9
"""A cell with less evidence of talk than this stands in the score."""
_NEARBY, _WIDEST, _FARTHEST = 4, 6, 250
_A_LONG_GAME = 8
_AFTER_WORDS = ("words", "litter")
_NOTHING, _A_BLANK = "nothing", "a blank line"


class Stride(Struct, frozen=True, cache_hash=True):
    """How many sound cells on a move stands, from the last of its own side and of the other."""

    own: int | None = None
    other: int | None = None


class Trail(Struct, frozen=True, cache_hash=True):
    """The cells that a reading has played."""

    first: int
    used: int = 0
    """A bit for each."""
    own: int | None = None
    """The last of the side to move."""
    other: int | None = None
    own_stride: Stride = Stride()
    other_stride: Stride = Stride()
    last: int = 0
    lost: bool = False
    """The last move had no cell."""

    def after_a_loss(self) -> Trail:
        sides = self.other, self.own, self.other_stride, self.own_stride
        return Trail(self.first, self.used, *sides, self.last, lost=True)


class Layout:
    """Sets of cells are kept as the bits of a number."""

    def __init__(self, own: Sequence[Cell], opener: bool, beyond: Sequence[Cell] = ()) -> None:
        """The cells `beyond` may be played, but are likelier the next game's."""
        self.cells = cells = [*own, *beyond]
        self.opener = opener
        self.numberings: list[Numbering] = numberings(cells)
        sound = [bool(cell.clarity) and cell.talk < _A_ROW for cell in cells]
        self.all = (1 << len(cells)) - 1
        self.sound = _bits(at for at, is_sound in enumerate(sound) if is_sound)
        self._sound_before = [0, *accumulate(sound)]
        self._numbered: dict[int, int] = defaultdict(int)
        self._tallied: dict[int, int] = defaultdict(int)
        self._rows: dict[int, int] = defaultdict(int)
        for at, numbering in enumerate(self.numberings):
            for number in numbering.likely:
                self._numbered[number] |= 1 << at
            for number in numbering.tallied:
                self._tallied[number] |= 1 << at
            for number in (numbering.sure or numbering.tallied) if at < len(own) else ():
                self._rows[number] |= 1 << at
        self.openings = _bits(filter(self._is_an_opening, range(len(cells))))
        self.long_games = _bits(filter(self._opens_a_long_game, after(-1, self.openings)))
        """Those that are no note's. An earlier game takes no cell of theirs."""
        self.begins = [self._what_begins(at) for at in range(len(cells))]
        """Why each cell may be the first of a block."""
        self._heads = _bits(at for at, it in enumerate(self.begins) if it != _NOTHING)
        firm = [at for at, it in enumerate(self.begins) if it not in (_NOTHING, _A_BLANK)]
        self._firm_heads = _bits(firm)
        ends = [*firm, len(cells)]
        self.left_in_block = [ends[bisect_left(ends, at + 1)] - at for at in range(len(cells))]

    def _is_an_opening(self, at: int) -> bool:
        """By its own number, a column of numbers before it, or a 2 soon after it."""
        if 1 in self.numberings[at].tallied and self.cells[at].figures:
            return is_like_a_first_move(self.cells[at])
        later = self.numberings[at + 1 : at + 1 + _WIDEST]
        cell, second = self.cells[at], any(it.label == "2" and it.counted for it in later)
        if (
            not second
            or cell.talk > IN_A_SENTENCE
            or (cell.follows and is_first(self.cells[at - 1]))
        ):
            return False
        return is_first(cell) or (
            not cell.label and not cell.follows and is_like_a_first_move(cell)
        )

    def _opens_a_long_game(self, at: int) -> bool:
        soon = (1 << _WIDEST * _A_LONG_GAME) - 1 << at & self.sound
        rows = (self._rows.get(number, 0) & soon for number in range(2, _A_LONG_GAME + 1))
        firsts = [next(after(at, each)) for each in rows if each >> at + 1]
        return len(firsts) >= _A_LONG_GAME - 2 and firsts == sorted(firsts)

    def _what_begins(self, at: int) -> str:
        cell = self.cells[at]
        if len(cell.figures) > 1:
            return "figures"
        if not (at and cell.follows):
            return "words"
        if not (self.sound >> at - 1 & 1 or self.cells[at - 1].follows):
            return "litter"
        numbered = [it.counted > 0 for it in self.numberings[max(at - 4, 0) : at + 2]]
        row = self.numberings[at - 1 - self.cells[at - 1].place % 2]
        if row.counted and sum(numbered) > 1 and not (any(numbered[-2:]) or cell.place):
            return "no numbers"
        if numbered[-4:] == [0, 0, 1, 1]:
            return "numbers"
        spaced = [it.spaced for it in self.cells[at - 1 : at + 2]]
        return _A_BLANK if cell.spaced and not all(spaced) else _NOTHING

    def trail_to(self, at: int, trail: Trail) -> Trail:
        """Once that cell is played too."""
        stride = Stride(self.distance(trail.own, at), self.distance(trail.other, at))
        used = trail.used | 1 << at
        return Trail(trail.first, used, trail.other, at, trail.other_stride, stride, at)

    def distance(self, start: int | None, at: int) -> int | None:
        """In sound cells, since litter and a note's moves do not break a stride."""
        if start is None:
            return None
        before = self._sound_before
        return (
            before[at] - before[start + 1] + 1 if at > start else before[at + 1] - before[start] - 1
        )

    def candidates(self, number: int, trail: Trail) -> list[int]:
        """The cells that may hold the next move: those nearby, and the heads of other blocks."""
        free = self.all & ~trail.used
        sound, last = free & self.sound, trail.last
        own, numbered = last if trail.own is None else trail.own, self._numbered.get(number, 0)
        heads, firm = sound & self._heads, sound & self._firm_heads
        stride = min(trail.own_stride.own or 0, _WIDEST)
        found = (
            _first(2, last, free)
            | _first(2, own, free)
            | _first(2, last, sound)
            | _first(max(stride, _NEARBY), own, sound)
            | free & (numbered | (numbered << 1 | self._tallied.get(number, 0)) & sound)
            | _last(1, last, sound)
            | _first(2, max(trail.first - _NEARBY, -1), sound)
            | _first(1, trail.used.bit_length() - 1, sound)
            | _first(_NEARBY, last, heads)
            | _first(2 * _NEARBY, last, firm)
            | _last(2, last, heads)
            | _last(_NEARBY, last, firm)
            # Black's column may follow White's with nothing between.
            | _first(1, last + self.left_in_block[last] // 2 - 1, sound)
        )
        return [*after(max(last - _FARTHEST, -1), found & (1 << last + _FARTHEST) - 1)]

    def resumes(self, at: int, ply: int, used: int) -> bool:
        """Whether an unused cell begins a block after some words, with the number that is due."""
        begins = self.begins[at] in _AFTER_WORDS and not used >> at & 1
        return begins and ply // 2 + 1 in self.numberings[at].likely

    def block_from(self, at: int) -> int:
        return (1 << self.left_in_block[at]) - 1 << at

    def rows_left(self, number: int, trail: Trail, most: int, *, above: bool = False) -> int:
        """How many of the next numbers stand by unused cells, short of the next game.

        Those `above` the last cell are a panel's, whose verdict may stand beside it.
        """
        end = trail.last
        if not above:
            end = first_after(end, self.openings & ~trail.used) or end + _FARTHEST
        free = (self.sound & ~trail.used & (1 << end) - 1) >> trail.first << trail.first
        later = range(number + 1, number + 1 + most) if free else ()
        return len([it for it in later if free & self._rows.get(it, 0)])


def after(start: int, cells: int) -> Iterator[int]:
    cells = cells >> start + 1 << start + 1
    while cells:
        yield (lowest := cells & -cells).bit_length() - 1
        cells ^= lowest


def first_after(start: int, cells: int) -> int | None:
    cells >>= start + 1
    return start + (cells & -cells).bit_length() if cells else None


def _first(count: int, start: int, cells: int) -> int:
    """So many of those after `start`."""
    rest = cells = cells >> start + 1 << start + 1
    for _ in range(count):
        rest &= rest - 1
    return cells ^ rest


def _last(count: int, end: int, cells: int) -> int:
    """So many of those before `end`."""
    rest = cells = cells & (1 << end) - 1
    for _ in range(count):
        rest &= (1 << rest.bit_length() >> 1) - 1
    return cells ^ rest


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << at for at in cells)
