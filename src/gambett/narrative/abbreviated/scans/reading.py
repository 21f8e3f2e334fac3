"""Reads a scan twice: some of it to learn its habits, and then all of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gambett.learning import learned
from gambett.model.told import Told
from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.cutting import cells_in
from gambett.narrative.abbreviated.scans.habits import Examples, Habits
from gambett.narrative.abbreviated.scans.order.layout import Layout
from gambett.narrative.abbreviated.scans.parts import Part
from gambett.narrative.abbreviated.scans.play.games import Game, games_in
from gambett.narrative.abbreviated.scans.sections import Section, sections
from gambett.narrative.abbreviated.scans.slots import Scanned, Slots
from gambett.parse.scans.forms import Match, ToldForm
from gambett.parse.scans.matching import Letters
from gambett.workers import spread

_SAMPLES = (4, 6)
"""How many parts are read in each round of learning."""


class Scan(NamedTuple):
    games: list[list[Scanned]]
    habits: Habits


def read_scan(parts: Sequence[Part], *, has_habits: bool) -> Scan:
    """A text with only a fault or two has none to be learned."""
    habits = learned("habits of the scan", partial(habits_of, parts)) if has_habits else Habits()
    found = spread(partial(_read, habits), parts, "Reading the scan", size=_size)
    return Scan([game for games in found for game in games], habits)


def habits_of(parts: Sequence[Part]) -> Habits:
    habits, examples = Habits(), dict[int, Examples]()
    for size in _SAMPLES:
        places = sorted({int((at + 0.5) * len(parts) / size) for at in range(size)})
        sample = [parts[at] for at in places]
        found = spread(partial(examples_in, habits), sample, "Learning the scan", size=_size)
        examples |= zip(places, found, strict=True)
        habits = Habits.shown_by([*examples.values()])
    return habits


def _size(part: Part) -> int:
    return len(part.text)


def examples_in(habits: Habits, part: Part, *, hasty: bool = True) -> Examples:
    examples = Examples()
    for game, letters in games_of(part, habits, hasty=hasty):
        examples.add(game, letters, habits.order)
    return examples


def _read(habits: Habits, part: Part) -> list[list[Scanned]]:
    return [
        list(Slots(part.text, part.offset, letters, habits).of(game))
        for game, letters in games_of(part, habits)
    ]


def games_of(part: Part, habits: Habits, *, hasty: bool = False) -> Iterator[tuple[Game, Letters]]:
    cells, letters = cells_in(part.text, habits.spelling)
    for cell in cells if part.told else ():
        if told := part.told.get(cell.span.start):
            _take_as_told(cell, told)
    played: set[Cell | None] = set()
    for section in sections(part.text, cells, part.starts):
        free = [cell for cell in section.cells if cell not in played]
        for game in _games_under(section._replace(cells=free), habits, hasty=hasty):
            played.update(ply.cell for ply in game.plies)
            yield game, letters


def _games_under(section: Section, habits: Habits, *, hasty: bool) -> list[Game]:
    """A game in trouble finds moves anywhere, so it keeps none past the heading on a guess."""
    start, own, beyond = section
    layout, either_begins = Layout(own, start.board.turn, beyond), hasty or habits.either_begins
    games = games_in(layout, habits.order, start, hasty=hasty, either_begins=either_begins)
    taken = [ply.sure for game in games for ply in game.plies if ply.cell in beyond]
    if 2 * sum(taken) < len(taken):
        return _games_under(section._replace(beyond=()), habits, hasty=hasty)
    return games


def _take_as_told(cell: Cell, told: Told) -> None:
    """Its letters only stand in for another notation's, and must not be read otherwise."""
    (cost, form), check = cell.match.forms[0], cell.match.check
    if told.readings:
        cell.match = Match([(cost, ToldForm(form, each)) for each in told.readings], check)
    cell.clarity *= not told.doubt
