"""The slots of one search, and the moves that each option allows in a position."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence
from math import inf

import chess
from msgspec import Struct

from gambett.model.costs import MARGIN, Cost, Costs, points
from gambett.model.description import Bearing, Description
from gambett.model.passage import Option, Slot
from gambett.model.rules import Rules
from gambett.records import replace
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.names import twins_have_crossed
from gambett.resolve.board.position import Position
from gambett.resolve.board.relations import misses_its_aim
from gambett.resolve.board.surprise import Prospects
from gambett.resolve.decoder import preference
from gambett.resolve.decoder.change import Change, Tiers
from gambett.resolve.decoder.loose_senses import MOVED_BY_SIDE, fitting_moves, loose_senses
from gambett.resolve.decoder.slips import Likeness, halves, pairs_of_slips, slips
from gambett.resolve.decoder.step import Fit, Step

MOST_OPEN_IN_A_ROW = 20
TWO_SLIPS = 2 * Cost.SWAPPED.points
_ANY_MOVE = Change(Description(open=True))
_MISPRINT = Change(Description(open=True), (Cost.MISPRINTED,))
_LOOK_AHEAD = 24
_DENIED = 6
_USUAL_SURPRISE = 1
"""It is taken off, or a path would gain by playing few moves."""
_KINDS_OF_CHANGE = sorted(
    (0, Cost.LIKEST_LETTER.points, Cost.FAR_SIDE.points, Cost.SWAPPED.points, TWO_SLIPS)
)
"""The prices from which each kind is listed."""


class Setting(Struct, frozen=True):
    """What holds for every line of a passage."""

    rules: Rules
    likeness: Likeness = ()
    first_ply: int = 0

    @property
    def scanned(self) -> bool:
        return bool(self.likeness)


def is_dictated(slot: Slot) -> bool:
    """Whether a corrections file names the very move."""
    return slot.decision is not None and slot.decision.san is not None


def is_ruled(slot: Slot) -> bool:
    """Whether a corrections file has settled the slot's words, so that they may not be emended."""
    return is_dictated(slot) or (slot.decision is not None and not slot.decision.on_place)


def ends_its_line(slots: Sequence[Slot], index: int) -> bool:
    return index + 1 >= len(slots) or slots[index + 1].onward is None


def shift_of_sides(slot: Slot) -> Costs:
    """The added cost of one move more or less, where only the count says who moves."""
    return (Cost.SIDES_SHIFT,) if slot.side is None and not slot.numbers else ()


class Script:
    def __init__(self, slots: Sequence[Slot], setting: Setting) -> None:
        self.slots = list(_prepared(slots))
        self.setting = setting
        self.floors = [min(points(each.costs) for each in slot.options) for slot in self.slots]
        """What each slot costs to play if the board agrees with it."""
        self.skips = [inf if slot.skip is None else points(slot.skip) for slot in self.slots]
        self.is_prose = 2 * sum(slot.loosely_worded for slot in self.slots) > len(self.slots)
        self.is_noisy = setting.scanned or self.is_prose
        """Troubles are common, so the cause of each is sought only nearby."""
        self.cheapest_change = (Cost.LIKEST_LETTER if setting.scanned else Cost.FAR_SIDE).points
        self.too_open = _too_open(self.slots)
        """The slots that come after so many open moves that no game is left to read."""
        self._fits: dict[tuple[int, int, float | Change, Hashable], list[Fit]] = {}
        self._meant: dict[tuple[int, int, Hashable], list[chess.Move]] = {}
        self._told_as: dict[tuple[Description, ...], dict[Fit, bool]] = {}
        self._tiers: dict[tuple[int, int, float], Tiers] = {}
        self._prospects: dict[Hashable, Prospects] = {}
        self._ranks: dict[tuple[int, bool], dict[tuple[int, int], int]] = {}

    def number_due(self, step: Step) -> int:
        """The number that the text is expected to give the next move."""
        return (self.setting.first_ply + step.depth) // 2 + 1 + step.offset

    def plain(self, index: int, option: int, position: Position) -> list[Fit]:
        """The moves that fit an option as printed, the likeliest first."""
        key = (index, option, 0, position.key)
        found = self._fits.get(key)
        if found is None or self.slots[index].options[option].description.near:
            found = self._fits[key] = self._plain(index, option, position)
            if found and self.is_prose:
                found = self._fits[key] = self._by_habit(found)
                # A mere hint is not played only because its move is natural.
                for fit in found if self.skips[index] <= MARGIN else ():
                    fit.surprise = max(fit.surprise, _USUAL_SURPRISE / 2)
        return found

    def moves_meant(self, index: int, option: int, position: Position) -> list[chess.Move]:
        """The same, where no move is to be played, so that none need be priced."""
        key = (index, option, position.key)
        if key not in self._meant:
            told = self.slots[index].options[option].description
            self._meant[key] = literal_moves(told, position, self.setting.rules)
        return self._meant[key]

    def told_as(self, descriptions: tuple[Description, ...], moves: list[Step]) -> Iterator[Step]:
        """Those that one of the descriptions fits. Paths have most of their moves in common."""
        known = self._told_as.setdefault(descriptions, {})
        for step in moves if descriptions else ():
            if (fit := step.fit) and fit not in known:
                fitting = (fitting_moves(it, fit.before, self.setting.rules) for it in descriptions)
                known[fit] = any(fit.move in each for each in fitting)
            if fit and known[fit]:
                yield step

    def changed(
        self, index: int, option: int, position: Position, low: float, high: float
    ) -> Iterator[Fit]:
        """The moves that need a change of the words which costs above `low`, and `high` at most."""
        # Each round of a search asks again for every slot behind a trouble.
        asked = index, option, _KINDS_OF_CHANGE[bisect_right(_KINDS_OF_CHANGE, max(high, 0)) - 1]
        if asked not in self._tiers:
            self._tiers[asked] = self._changes(*asked)
        for price, changes in self._tiers[asked].items():
            if low < price <= high:
                key = (index, option, price, position.key)
                if key not in self._fits:
                    fits = [
                        fit for each in changes for fit in self.by(each, index, option, position)
                    ]
                    ranked = len(fits) < 2 or changes[0] is _MISPRINT
                    ranked = ranked or self.is_prose
                    self._fits[key] = self._by_habit(
                        fits if ranked else preference.preferred_first(fits)
                    )
                yield from self._fits[key]
        slot = self.slots[index]
        if slot.loosely_worded and not (
            option != self._first_for(index, position)
            or is_ruled(slot)
            or self._fits_as_told(index, position)
        ):
            for change in halves(slot.options[option].description):
                yield from (
                    self.by(change, index, option, position)
                    if low < points(change.costs) <= high
                    else ()
                )

    def _first_for(self, index: int, position: Position) -> int | None:
        options = enumerate(self.slots[index].options)
        return next((at for at, option in options if option.side == position.board.turn), None)

    def _fits_as_told(self, index: int, position: Position) -> bool:
        options = enumerate(self.slots[index].options)
        return any(self.plain(index, at, position) for at, option in options if not option.extends)

    def by(self, change: Change, index: int, option: int, position: Position) -> list[Fit]:
        """The moves that one change adds to those that fit as printed."""
        moves = literal_moves(change.description, position, self.setting.rules)
        if not moves:
            return []
        printed = [fit.move for fit in self.plain(index, option, position)]
        fits = [Fit(position, move, change, option) for move in moves if move not in printed]
        if change.description.open:
            return self._by_habit(self._ranked(fits, index + 1))
        for fit in fits:
            fit.costs += (Cost.ODD_MOVE,) * preference.is_odd(fit)
        return self._by_habit(_priced(fits))

    def stand_ins(self, index: int, position: Position) -> list[Fit]:
        """Every move that the text might have left out before a slot, the most harmless first."""
        key = (index, -1, 0, position.key)
        if key not in self._fits:
            moves = literal_moves(_ANY_MOVE.description, position, self.setting.rules)
            fits = [Fit(position, move, _ANY_MOVE) for move in moves]
            fits = self._by_habit(self._ranked(fits, index))
            denied = self._denied_before(index, position)
            for fit in fits:
                fit.surprise += _DENIED * (fit.move in denied)
            self._fits[key] = sorted(fits, key=lambda fit: fit.surprise)
        return self._fits[key]

    def _denied_before(self, index: int, position: Position) -> list[chess.Move]:
        """After "unless he take it", the move that is lacking is not that capture."""
        slot = self.slots[index - 1]
        if not (index and any(cue.points >= Cost.MISPRINTED.points for cue in slot.cues)):
            return []
        return self.moves_meant(index - 1, 0, position)

    def _by_habit(self, fits: list[Fit]) -> list[Fit]:
        """Prose leaves so much unsaid that the habits of players must choose what is shown."""
        if not (fits and self.is_prose):
            return fits
        position = fits[0].before
        if (prospects := self._prospects.get(position.key)) is None:
            prospects = self._prospects[position.key] = Prospects(position)
        for fit in fits:
            fit.surprise = prospects.surprise(fit.move) - _USUAL_SURPRISE
        return sorted(fits, key=lambda fit: fit.surprise) if fits[1:] else fits

    def _changes(self, index: int, option: int, high: float) -> Tiers:
        """Slips are dear to list, so they are listed only where one can be paid for."""
        slot, likeness = self.slots[index], self.setting.likeness
        told = slot.options[option]
        if is_dictated(slot) or told.description.open:
            return {}
        tiers = {**loose_senses(told.description)} if high >= Cost.FAR_SIDE.points else {}
        cheapest = Cost.LIKEST_LETTER if likeness else Cost.SWAPPED
        if (
            high >= cheapest.points
            and points(told.costs) == self.floors[index]
            and not is_ruled(slot)
        ):
            for price, changes in slips(told.description, likeness).items():
                tiers[price] = (*tiers.get(price, ()), *changes)
            if slot.numbers and not (likeness or option):
                tiers[Cost.MISPRINTED.points] = (_MISPRINT,)
            if high >= TWO_SLIPS and not option:
                tiers[TWO_SLIPS] = pairs_of_slips(told.description, likeness)
        return tiers

    def _plain(self, index: int, option: int, position: Position) -> list[Fit]:
        slot, rules = self.slots[index], self.setting.rules
        if slot.decision and slot.decision.san is not None:
            return dictated(slot.decision.san, position)
        told = slot.options[option].description
        moves = literal_moves(told, position, rules)
        fits = [Fit(position, move, Change(told), option) for move in moves] if moves else []
        if told.open:
            return self._ranked(fits, index + 1)
        if len(fits) > 1 and not self.is_prose:
            fits = preference.preferred_first(fits)
        if told.man.wing and twins_have_crossed(told.man.kind, position):
            # Either name may now mean either of them.
            either = replace(told, man=replace(told.man, wing=None))
            twin = Change(either, (Cost.CROSSED_TWIN,), MOVED_BY_SIDE)
            known = [fit.move for fit in fits]
            moves = literal_moves(either, position, rules)
            fits += [Fit(position, move, twin, option) for move in moves if move not in known]
        return fits and _priced(fits)

    def _ranked(self, fits: list[Fit], following: int) -> list[Fit]:
        """Stand-ins are dear to rank, so they keep the order found in the first position tried."""
        if len(fits) < 2 or self.is_prose:
            return fits
        ranks = self._ranks.setdefault((following, fits[0].before.board.turn), {})
        if not ranks:
            slots = self.slots[following : following + _LOOK_AHEAD]
            to_come = [slot.options[0].description for slot in slots]
            for rank, fit in enumerate(preference.stand_ins_first(fits, to_come)):
                ranks[fit.move.from_square, fit.move.to_square] = rank
        return sorted(
            fits, key=lambda fit: ranks.get((fit.move.from_square, fit.move.to_square), len(ranks))
        )


def _priced(fits: list[Fit]) -> list[Fit]:
    """An aim that names no man, and that no move achieves, is loose talk."""
    if fits and (told := fits[0].change.description).aims:
        astray = [fit for fit in fits if misses_its_aim(told, fit.before, fit.move)]
        named = all(aim.man.kind and aim.bearing is Bearing.ATTACKS for aim in told.aims)
        for fit in astray if named or len(astray) < len(fits) else ():
            fit.costs += (Cost.MISSED_AIM,)
    for fit in fits:
        if fit.move.promotion not in (None, chess.QUEEN) and not fit.change.description.promotion:
            fit.costs += (Cost.LESS_LIKELY,)
        if preference.checks_unannounced(fit):
            fit.costs += (Cost.UNANNOUNCED_CHECK,)
    return fits


def dictated(san: str, position: Position) -> list[Fit]:
    try:
        move = position.board.parse_san(san)
    except ValueError:
        return []
    return [Fit(position, move, Change(Description()))] if move else []


def _prepared(slots: Sequence[Slot]) -> Iterator[Slot]:
    """What an editor has ruled on must be played, and what is printed twice need not be."""
    for index, slot in enumerate(slots):
        if is_dictated(slot):
            slot = replace(slot, options=(Option(Description()),), numbers=())
        if slot.decision and slot.is_firm and slot.skip != (Cost.NOTE_LINE,):
            slot = replace(slot, skip=None)
        elif slot.skip == (Cost.STRAY_MOVE,) and _is_repeat(slots, index):
            slot = replace(slot, skip=(Cost.REPEAT,))
        elif ends_its_line(slots, index) and slot.skip == (Cost.STRAY_MOVE,):
            slot = replace(slot, skip=None)
        elif slot.skip == (Cost.STRAY_MOVE,) and (shift := shift_of_sides(slot)):
            slot = replace(slot, skip=(*slot.skip, *shift))
        yield slot


def _is_repeat(slots: Sequence[Slot], index: int) -> bool:
    """A line that is printed twice holds one move or two, each under the name of its side."""
    slot = slots[index]
    told = (
        slot.side is not None and slot.onward is not None and not slot.options[0].description.open
    )
    told = told and not slot.options[0].description.same
    earlier = slots[max(index - 2, 0) : index]
    return told and any((slot.numbers, slot.options) == (it.numbers, it.options) for it in earlier)


def _too_open(slots: Sequence[Slot]) -> set[int]:
    found, in_a_row = set(), 0
    for index, slot in enumerate(slots):
        told = slot.options[0].description
        # "The Knight moves" leaves nearly as much open as "he plays where he will".
        says_no_way = told.open or not (told.to or told.takes or told != Description(man=told.man))
        in_a_row = in_a_row + 1 if says_no_way and not is_dictated(slot) else 0
        if in_a_row > MOST_OPEN_IN_A_ROW:
            found.add(index)
    return found
