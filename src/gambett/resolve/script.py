"""The steps of one line, and the moves that each allows in a position at a given cost."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import chess

from gambett.model.description import Description, Side
from gambett.model.passage import Step
from gambett.model.rules import Rules
from gambett.resolve.change import Change, Cost
from gambett.resolve.fit import literal_moves
from gambett.resolve.names import twins_have_crossed
from gambett.resolve.position import Position
from gambett.resolve.preference import preferred_first, stand_ins_first
from gambett.resolve.slips import Likeness, pairs_of_slips, slips
from gambett.resolve.strains import MOVED_BY_SIDE, strains

MOST_OPEN_IN_A_ROW = 20
ANY_MOVE = Change(Description(open=True))
_LOOK_AHEAD = 24


@dataclass(frozen=True)
class Setting:
    """What holds for every line of a passage."""

    rules: Rules
    likeness: Likeness = ()

    @property
    def scanned(self) -> bool:
        return bool(self.likeness)


class Fit:
    """A legal move that a step allows, and the change of the words that it needs, if any."""

    __slots__ = ("_after", "before", "change", "index", "move", "untold")

    def __init__(
        self, before: Position, move: chess.Move, change: Change, index: int, untold: bool = False
    ) -> None:
        self.before = before
        self.move = move
        self.change = change
        self.index = index
        self.untold = untold
        """A reply that the text omits, played before the step at `index`."""
        self._after: Position | None = None

    @property
    def after(self) -> Position:
        if self._after is None:
            self._after = self.before.after(self.move)
        return self._after

    @property
    def next_index(self) -> int:
        return self.index if self.untold else self.index + 1

    @property
    def is_open(self) -> bool:
        return self.change.description.open


def stated_colour(step: Step) -> chess.Color | None:
    if step.colour is not None or not step.readings:
        return step.colour
    side = step.readings[0].man.side
    return side is Side.WHITE if side in (Side.WHITE, Side.BLACK) else None


def is_dictated(step: Step) -> bool:
    """Whether a corrections file names the very move."""
    return step.decision is not None and step.decision.san is not None


def is_ruled(step: Step) -> bool:
    """Whether a corrections file has settled the step's words, so that they may not be emended."""
    return step.decision is not None and not step.decision.on_place


class Script:
    def __init__(self, steps: Sequence[Step], setting: Setting) -> None:
        self.steps = steps
        self.setting = setting
        self.colours = [None if is_dictated(step) else stated_colour(step) for step in steps]
        self.end = _readable(steps)
        """How many steps can be tried at all."""
        self.work = 0
        """How many times a step has been tried on a position: the measure of every budget."""
        self._changes: dict[tuple[int, int], tuple[Change, ...]] = {}
        self._ranks: dict[tuple[int, bool], dict[tuple[int, int], int]] = {}
        self._fits: dict[tuple[int, int, Hashable], list[Fit]] = {}

    def changes(self, index: int, cost: int) -> tuple[Change, ...]:
        found = self._changes.get((index, cost))
        if found is None:
            found = self._changes[index, cost] = tuple(self._find_changes(self.steps[index], cost))
        return found

    def _find_changes(self, step: Step, cost: int) -> Iterator[Change]:
        if is_dictated(step) or (is_ruled(step) and cost >= Cost.LETTER):
            return
        plain = step.readings if step.alike or step.doubt else step.readings[:1]
        if cost == Cost.LITERAL:
            yield from map(Change, plain)
        elif cost < Cost.LETTER:
            for later in step.readings[len(plain) :] if cost == Cost.LIGHT_STRAIN else ():
                yield Change(later, cost, "other-reading", "the words have their less usual sense")
            for reading in step.readings:
                yield from strains(reading).get(cost, ())
        elif cost == Cost.TWO_SLIPS:
            yield from pairs_of_slips(step.readings[0], self.setting.likeness)
        else:
            for reading in plain:
                yield from slips(reading, self.setting.likeness).get(cost, ())
            if cost == 2 * Cost.LETTER and self.setting.scanned:
                yield from _two_like_letters(step.readings[0], self.setting.likeness)

    def fits(self, index: int, position: Position, cost: int = Cost.LITERAL) -> list[Fit]:
        """The moves that need a change of just this cost, the likeliest first."""
        key = (index, cost, position.key)
        found = self._fits.get(key)
        if found is None:
            found = self._fits[key] = self._find_fits(index, position, cost)
        return found

    def untold_replies(self, index: int, position: Position) -> list[Fit]:
        key = (index, -1, position.key)
        if key not in self._fits:
            moves = literal_moves(ANY_MOVE.description, position, self.setting.rules)
            replies = [Fit(position, move, ANY_MOVE, index, untold=True) for move in moves]
            self._fits[key] = self._ordered(replies)
        return self._fits[key]

    def _find_fits(self, index: int, position: Position, cost: int) -> list[Fit]:
        self.work += 1
        decision = self.steps[index].decision
        if decision and decision.san is not None:
            return [] if cost else _dictated(decision.san, position, index)
        found: list[Fit] = []
        for change in self.changes(index, cost):
            moves = literal_moves(change.description, position, self.setting.rules)
            if moves and (cost or found):
                known = [
                    fit.move for fit in (*found, *(self.fits(index, position) if cost else ()))
                ]
                moves = [move for move in moves if move not in known]
            fits = [Fit(position, move, change, index) for move in moves]
            found += self._ordered(fits)
        if (
            len(found) > 1
            and (cost or self.steps[index].alike)
            and not any(fit.is_open for fit in found)
        ):
            found = preferred_first(found)
        return found if cost else found + self._by_crossed_twin(index, position, found)

    def _by_crossed_twin(self, index: int, position: Position, known: list[Fit]) -> list[Fit]:
        """Once twins have crossed, either name may mean either of them."""
        told = self.steps[index].readings[0]
        if told.man.wing is None or not twins_have_crossed(told.man.kind, position):
            return []
        twin = Change(
            replace(told, man=replace(told.man, wing=None)), 0, "present-side", MOVED_BY_SIDE
        )
        moves = literal_moves(twin.description, position, self.setting.rules)
        taken = [fit.move for fit in known]
        return [Fit(position, move, twin, index) for move in moves if move not in taken]

    def _ordered(self, fits: list[Fit]) -> list[Fit]:
        """Stand-ins are dear to rank, so they keep the order found in the first position tried."""
        if len(fits) < 2 or not fits[0].is_open:
            return preferred_first(fits) if len(fits) > 1 else fits
        self.work += 2
        ranks = self._ranks.setdefault((fits[0].index, fits[0].untold), {})
        if not ranks:
            for rank, fit in enumerate(self.best_stand_ins(fits)):
                ranks[fit.move.from_square, fit.move.to_square] = rank
        return sorted(
            fits, key=lambda fit: ranks.get((fit.move.from_square, fit.move.to_square), 99)
        )

    def best_stand_ins(self, fits: list[Fit]) -> list[Fit]:
        following = fits[0].next_index
        to_come = self.steps[following : following + _LOOK_AHEAD]
        return stand_ins_first(fits, [told for step in to_come for told in step.readings[:1]])


def _two_like_letters(told: Description, likeness: Likeness) -> Iterator[Change]:
    """A scanner that takes one R for a B is apt to take the next for one too."""
    for first in slips(told, likeness).get(Cost.LETTER, ()):
        for second in slips(first.description, likeness).get(Cost.LETTER, ()):
            yield second._replace(cost=2 * Cost.LETTER, words=f"{first.words}, and {second.words}")


def _dictated(san: str, position: Position, index: int) -> list[Fit]:
    try:
        move = position.board.parse_san(san)
    except ValueError:
        return []
    return [Fit(position, move, Change(Description()), index)] if move else []


def _says_no_way(told: Description) -> bool:
    """ "The Knight moves" leaves nearly as much open as "he plays where he will"."""
    return told.open or told == Description(man=told.man)


def _readable(steps: Sequence[Step]) -> int:
    open_in_a_row = 0
    for index, step in enumerate(steps):
        if is_dictated(step):
            open_in_a_row = 0
            continue
        if not step.readings:
            return index
        open_in_a_row = open_in_a_row + 1 if _says_no_way(step.readings[0]) else 0
        if open_in_a_row > MOST_OPEN_IN_A_ROW:
            return index
    return len(steps)
