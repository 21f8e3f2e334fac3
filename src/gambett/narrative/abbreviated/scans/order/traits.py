"""What the page shows of each way for a game to go on. `offers.py` says what that is worth."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.order.layout import Layout, Trail, first_after

_SIDES = ("first", "second")
_IN_LINE = (("odd", "odd and last"), ("even", "even and last"))
_SHORT_GAME = 16


class PlaceOfCell(NamedTuple):
    """How a cell stands to those that were played."""

    side: str
    own: str
    """How far it is from the last cell of its own side."""
    other: str
    own_again: bool
    """As far as that one was from the one before."""
    other_again: bool
    as_other: bool
    """As far as the other side's last was from its own."""
    lost: bool


class Gap(NamedTuple):
    """What lies between the last cell played and this one."""

    side: str
    skipped: str
    """How many unused cells."""
    skipped_own: str
    """The same, from the last of its own side."""
    line: str
    follows: bool
    resumes: str
    lost: bool


class Figures(NamedTuple):
    """How the numbers in sight fit the one that is due."""

    side: str
    own_labelled: bool
    past: str
    """What ends a game or begins one, after the last cell played."""
    in_line: str
    label: str
    counted: int
    labelled: str
    above: str
    below: str
    tally: str


class Look(NamedTuple):
    side: str
    next: bool
    talk: int
    last_talk: int
    supposed: int
    clarity: int
    under: str
    head: str
    length: str
    """Of its block, beside that of the other side's."""


class NoCell(NamedTuple):
    choice: str
    """The move is lost, or the game is over."""
    side: str
    verdict: str
    rows_left: int
    rows_above: int
    next_label: str
    own_labelled: bool
    lost: bool
    short: bool


Aspect = PlaceOfCell | Gap | Figures | Look | NoCell
Traits = tuple[Aspect, ...]

JOINTLY: dict[type[Aspect], str] = {
    PlaceOfCell: """
        own, own own_again, own as_other, own own_again as_other, side own own_again, lost own,
        other, side other, other other_again, side other other_again, own_again other_again""",
    Gap: """
        skipped, side skipped, skipped follows, lost skipped, skipped_own, skipped_own follows,
        side line, resumes, side resumes""",
    Figures: """
        label, label counted, label labelled, side labelled, side label,
        side label own_labelled, past, past label, side above, side below, side above below,
        side tally, tally label, side in_line, side in_line label""",
    Look: """
        talk, talk last_talk, talk next, supposed, side supposed, clarity, clarity next,
        side under, head under, side head next, side next length, side head length""",
    NoCell: """
        choice, choice side, choice verdict, choice rows_left, choice verdict rows_left,
        choice side next_label, choice side next_label own_labelled, choice lost, choice short,
        choice rows_above, choice verdict rows_above""",
}
"""The traits that are weighed together."""


class Ways(NamedTuple):
    cells: list[int]
    traits: list[Traits]
    """Of each of the cells, then of a lost move, and then of the game's end."""


def ways_on(layout: Layout, ply: int, trail: Trail) -> Ways:
    number, side = ply // 2 + 1, _SIDES[ply % 2]
    places = layout.candidates(number, trail)
    labelled = trail.own is not None and number - 1 in layout.numberings[trail.own].likely
    following = first_after(trail.last, layout.sound & ~trail.used)
    rest = (
        side,
        _verdict(layout, trail),
        layout.rows_left(number, trail, 3),
        layout.rows_left(number, trail, 3, above=True),
        "nothing" if following is None else layout.numberings[following].beside(number)[0],
        labelled,
        trail.lost,
        ply < _SHORT_GAME,
    )
    cells = _of_cells(layout, ply, trail, places, labelled=labelled)
    return Ways(places, [*cells, (NoCell("lost", *rest),), (NoCell("end", *rest),)])


def _of_cells(
    layout: Layout, ply: int, trail: Trail, places: list[int], *, labelled: bool
) -> Iterator[Traits]:
    cells, last, free = layout.cells, trail.last, layout.all & ~trail.used
    own, last_cell = last if trail.own is None else trail.own, cells[last]
    colour = layout.opener != bool(ply % 2)
    left = layout.left_in_block[last] - (ply % 2 == 0)
    resumed = {
        first_after(trail.first, free & layout.sound): "the first unused",
        first_after(trail.used.bit_length() - 1, free & layout.sound): "after all",
    }
    opening = first_after(last, layout.openings & free) or len(cells)
    side, number, lost = _SIDES[ply % 2], ply // 2 + 1, trail.lost
    last_talk, last_supposed = _grade(last_cell.talk), last_cell.supposed
    own_before, other_before = trail.own_stride.own, trail.own_stride.other
    others_own, past = trail.other_stride.own, "verdict" if last_cell.concluded else "no"
    free_to_last, free_to_own = ((free & (2 << at) - 1).bit_count() for at in (last, own))
    for at in places:
        cell, free_before = cells[at], (free & (1 << at) - 1).bit_count()
        skipped = free_before - free_to_last if at > last else -1
        skipped_own = free_before - free_to_own if at > own else -1
        lines, length = cell.line - last_cell.last_line, layout.left_in_block[at]
        from_own, from_other = layout.distance(trail.own, at), layout.distance(trail.other, at)
        yield (
            _place(
                side,
                _how_far(from_own),
                _how_far(from_other),
                from_own == own_before and bool(from_own),
                from_other == other_before,
                from_own == others_own and bool(from_own),
                lost,
            ),
            _gap(
                side,
                _HOW_MANY[skipped] if skipped < _MANY else "many",
                _HOW_MANY[skipped_own] if skipped_own < _MANY else "many",
                "same" if lines == 0 else "next" if lines == 1 else "other",
                cell.follows,
                resumed.get(at, "no"),
                lost,
            ),
            _figures(
                side,
                labelled,
                "opening" if at >= opening else past if at > last else "no",
                _IN_LINE[cell.place % 2][cell.ends_its_line],
                *layout.numberings[at].beside(number),
            ),
            _look(
                side,
                not skipped,
                _grade(cell.talk),
                last_talk,
                (cell.supposed > last_supposed) + (cell.supposed > last_supposed + 2),
                (cell.clarity > 0) + (cell.clarity > 5),
                "none" if cell.under is None else "own" if cell.under == colour else "other",
                layout.begins[at],
                "same" if length == left else "near" if -3 < length - left < 3 else "other",
            ),
        )


# Few are distinct, and to find one again is quicker than to make it.
_place, _gap, _figures, _look = cache(PlaceOfCell), cache(Gap), cache(Figures), cache(Look)
_MANY = 9
_HOW_MANY = ("0", "1", "2", *["some"] * 6, "back")


@cache
def _how_far(cells: int | None) -> str:
    if cells is None or 0 < cells < 7:
        return str(cells)
    size = "a few" if abs(cells) < 12 else "many" if abs(cells) < 40 else "far"
    return size if cells > 0 else f"{size} back"


@cache
def _grade(talk: float) -> int:
    return (talk > 0) + (talk > 0.7) + (talk > 1.4) + (talk > 2)


def _verdict(layout: Layout, trail: Trail) -> str:
    """In columns, it may stand under the other side's."""
    if layout.cells[trail.last].concluded:
        return "last"
    return "own" if trail.own is not None and layout.cells[trail.own].concluded else "none"
