"""The edges that lead on from a step, each at the costs that the slot and the table give it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf

import chess

from gambett.model.costs import Cost, Costs, points
from gambett.model.description import Description
from gambett.model.passage import Return, Slot, Standing, look_alike
from gambett.resolve.board.enabling import enablers_of
from gambett.resolve.board.fit import claims_something
from gambett.resolve.decoder.places import Places, told_places
from gambett.resolve.decoder.script import (
    Script,
    ends_its_line,
    is_dictated,
    is_ruled,
    shift_of_sides,
)
from gambett.resolve.decoder.step import (
    BRANCH,
    GAP,
    PLAY,
    SKIP,
    STOP,
    Edge,
    Fit,
    Place,
    Step,
    branch,
)

ANY_PRICE = 45.0
CHEAPEST_GAP = min(
    gap.points for gap in (Cost.LOST_MOVE, Cost.UNSEEN_MOVE, Cost.UNTOLD_MOVE, Cost.UNTOLD_PAIR)
)
_A_GAME = 8
_MOST_GAPS_IN_A_ROW = 2
_CROWDED_STRETCH, _GAPS_IN_A_CROWD = 10, 3
_ANY_MOVE = Description(open=True)
_ILLEGIBLE, _THE_GAME = Cost.ILLEGIBLE, Return.THE_GAME
_WRONG_SIDE = Cost.WRONG_SIDE

_Opening = tuple[int, Costs, int]
"""An option's index, its costs, and the offset of the numbers if it is played."""


class Edges:
    """`dearest` bounds the price of a repair. Without `gaps`, no missing move is supplied."""

    def __init__(
        self,
        script: Script,
        places: Places = told_places,
        *,
        dearest: float = ANY_PRICE,
        gaps: bool = True,
    ) -> None:
        self.script = script
        self.slots = script.slots
        self.dearest = dearest
        self.work = 0
        """How many times edges were asked for: the measure of every budget."""
        self._places = places
        self._gaps = gaps
        # Each round of a search comes back to the same steps.
        self._plays: dict[Step, list[Step]] = {}
        self._skips: dict[Step, Step | None] = {}
        self._branches: dict[Step, list[Step]] = {}
        self._gap_costs: dict[Step, Costs | None] = {}
        self._stand_ins: dict[Step, list[Step]] = {}
        self._in_turn: dict[Step, list[_Opening]] = {}
        self._first_ply = script.setting.first_ply

    def plays(self, step: Step) -> list[Step]:
        """The slot is played as printed, or adds to the last move: each in its cheapest way."""
        self.work += 1
        ways = self._plays.get(step)
        if ways is None:
            ways = self._plays[step] = self._as_printed(step)
        return ways.copy()

    def _as_printed(self, step: Step) -> list[Step]:
        options, ways = self.slots[step.index].options, []
        for option, costs, offset in self._openings(step):
            if options[option].extends:
                ways += self._extended(step, option, costs)
            else:
                for fit in self.script.plain(step.index, option, step.position):
                    ways.append(_play(step, fit, costs, offset))
        return _cheapest_of_each_move(ways) if len(ways) > 1 else ways

    def plays_after(self, step: Step, gaps: Iterable[Step]) -> Iterator[Step]:
        """For each of a step's gaps, the first way to play the slot as printed."""
        slot = self.slots[step.index]
        enablers = enablers_of((option.description for option in slot.options), step.position)
        for gap in gaps:
            if is_dictated(slot) or (gap.fit and enablers.include(gap.fit.move)):
                yield from sorted(self.plays(gap), key=_excess)[:1]
            else:
                self.work += 1

    def price_on_a_kind_board(self, step: Step) -> float:
        """What playing the slot would cost by its side and number, if its move were legal."""
        return min((points(costs) for _, costs, _ in self._openings(step)), default=inf)

    def mended(self, step: Step, low: float, high: float) -> Iterator[Step]:
        """The slot is strained or emended, at a price above `low` and up to `high`."""
        self.work += 1
        script, index = self.script, step.index
        if high < script.floors[index] + script.cheapest_change:
            return
        for option, costs, offset in self._openings(step):
            paid = points(costs)
            most = min(high - paid, self.dearest)
            affordable = most > low - paid and most >= script.cheapest_change
            if affordable and not self.slots[index].options[option].extends:
                for fit in script.changed(index, option, step.position, low - paid, most):
                    yield _play(step, fit, costs, offset)
        if min(high, self.dearest) >= _WRONG_SIDE.points:
            yield from (each for each in self._out_of_turn(step) if low < each.price <= high)

    def mended_like(self, step: Step, model: Step) -> Iterator[Step]:
        """The slot is mended in the same way as on another path."""
        fit = model.fit
        if _WRONG_SIDE in model.costs:
            yield from self._out_of_turn(step)
        elif fit and fit.change.costs:
            for option, costs, offset in self._openings(step):
                if option == fit.option:
                    for other in self.script.by(fit.change, step.index, option, step.position):
                        yield _play(step, other, costs, offset)

    def stand_in_like(self, step: Step, model: Step) -> Step | None:
        """The model's own stand-in, if any move will do and that one is legal here too."""
        position, fit = step.position, model.fit
        if (
            fit is None
            or fit.change.description != _ANY_MOVE
            or not position.board.is_legal(fit.move)
        ):
            return None
        self.work += 1
        again = Fit(position, fit.move, fit.change, fit.option)
        again.surprise = fit.surprise
        if model.edge is GAP:
            costs = self.gap_costs(step)
            return None if costs is None else Step(step, GAP, costs, again)
        openings = (each for each in self._openings(step) if each[0] == fit.option)
        return next((_play(step, again, costs, offset) for _, costs, offset in openings), None)

    def skip(self, step: Step) -> Step | None:
        """Where no line is in hand, a move that is not just spoken of is left unread."""
        if step not in self._skips:
            self._skips[step] = self._skip(step)
        return self._skips[step]

    def _skip(self, step: Step) -> Step | None:
        slot = self.slots[step.index]
        price = self.script.skips[step.index]
        lost = price and step.index in self.script.too_open
        if lost or (step.stopped and _must_be_read(slot, price)):
            return self.stop(step)
        # A line whose first words are skipped still has its place.
        placed = step.stopped or (step.edge is BRANCH) == (slot.onward is None)
        if slot.skip is None or step.edge is GAP or not placed:
            return None
        if slot.bond and step.edge is PLAY:
            return Step(step, SKIP, (*slot.skip, slot.bond))
        return Step(step, SKIP, slot.skip)

    def stop(self, step: Step) -> Step:
        slot = self.slots[step.index]
        told = slot.options[0].description
        costs: Costs = (Cost.UNREAD_MOVE,)
        if not step.stopped or slot.onward is None:
            costs += (Cost.EARLY_STOP if step.depth < _A_GAME else Cost.STOP,)
            takes_last = told.takes and ends_its_line(self.slots, step.index)
            costs += (Cost.UNREAD_CLAIM,) if takes_last or claims_something(told) else ()
        return Step(step, STOP, (*costs, Cost.UNREAD_PROSE) if slot.loosely_worded else costs)

    def gaps(self, step: Step) -> Sequence[Step]:
        """A move that the text lacks is played, the most harmless first."""
        costs = self.gap_costs(step)
        if costs is None:
            return ()
        self.work += 1
        if step not in self._stand_ins:
            fits = self.script.stand_ins(step.index, step.position)
            self._stand_ins[step] = [Step(step, GAP, costs, fit) for fit in fits]
        return self._stand_ins[step]

    def gap_costs(self, step: Step) -> Costs | None:
        if step not in self._gap_costs:
            self._gap_costs[step] = self._costs_of_a_gap(step)
        return self._gap_costs[step]

    def _costs_of_a_gap(self, step: Step) -> Costs | None:
        slot = self.slots[step.index]
        onward = self._onward(step, slot)
        if onward is None or not self._gaps or not (step.depth or slot.numbers):
            return None
        recent = list(islice(step.lineage(), _CROWDED_STRETCH))
        if all(each.edge is GAP for each in recent[:_MOST_GAPS_IN_A_ROW]):
            return None
        if self._lacks_a_move(step, slot):
            return (*onward, Cost.LOST_MOVE, *_crowding(recent))
        if step.edge is GAP:
            return (Cost.UNTOLD_PAIR, *_crowding(recent))
        return (*onward, slot.gap, *shift_of_sides(slot), *_crowding(recent))

    def branches(self, step: Step) -> Sequence[Step]:
        slot = self.slots[step.index]
        if slot.branch is None or step.edge is BRANCH or step.edge is GAP:
            return ()
        self.work += 1
        if step not in self._branches:
            resumes = step.edge is STOP and slot.onward is not None
            costs = (*slot.branch, Cost.AFTER_A_STOP) if resumes else slot.branch
            places = self._places(self.script, step)
            self._branches[step] = [branch(step, place, costs) for place in places]
        return self._branches[step]

    def branch_like(self, step: Step, model: Step) -> Step | None:
        """The branch to the place that stands on this path as the model's does on its own."""
        wanted = model.tip
        if self.slots[step.index].anchor.beside:
            alike = model.costs, model.position.board.turn
            return next(
                (it for it in self.branches(step) if (it.costs, it.position.board.turn) == alike),
                None,
            )
        if wanted not in model.history():
            return next((each for each in self.branches(step) if each.parent is wanted), None)
        own = (
            each for each in step.history() if (each.slot, each.edge) == (wanted.slot, wanted.edge)
        )
        place = next(own, None)
        return place and branch(step, Place(place), model.costs)

    def _onward(self, step: Step, slot: Slot) -> Costs | None:
        """What it costs to go on from a step, if a line is in hand."""
        if step.edge is BRANCH or step.edge is GAP:
            return ()
        if step.stopped or slot.onward is None:
            return None
        if slot.anchor.returns_to is _THE_GAME and self._is_in_the_game(step):
            return ()
        if step.edge is not SKIP:
            return slot.onward
        if slot.anchor.answers and not slot.numbers:
            return None
        # One stray move parts its run once, not twice.
        return (
            (*slot.onward, slot.bond) if slot.bond and slot.bond not in step.costs else slot.onward
        )

    def _is_in_the_game(self, step: Step) -> bool:
        last = step.tip
        return last.fit is None or self.slots[last.slot].standing is Standing.PLAYED

    def _openings(self, step: Step) -> list[_Opening]:
        """The options of the side to move."""
        found = self._in_turn.get(step)
        if found is None:
            found = self._in_turn[step] = self._options(step, in_turn=True)
        return found

    def _options(self, step: Step, *, in_turn: bool) -> list[_Opening]:
        slot = self.slots[step.index]
        onward = self._onward(step, slot)
        if onward is None or step.index in self.script.too_open:
            return []
        turn, offset = step.turn, step.offset
        found: list[_Opening] = []
        if slot.numbers:
            count = (self._first_ply + step.depth) // 2 + 1
            if count + offset not in slot.numbers:
                agrees = (
                    count in slot.numbers or step.position.board.fullmove_number in slot.numbers
                )
                onward += () if agrees else _misnumbering(slot, count + offset)
                offset = 0 if agrees else slot.numbers[0] - count
        for number, option in enumerate(slot.options):
            if option.extends:
                found += [(number, option.costs, 0)] if in_turn else ()
            elif (option.side is None or option.side == turn) == in_turn:
                costs = onward + option.costs
                if _ILLEGIBLE in option.costs:
                    costs += _crowding(list(islice(step.lineage(), _CROWDED_STRETCH)))
                found.append((number, costs, offset))
        return found

    def _out_of_turn(self, step: Step) -> Iterator[Step]:
        # Prose oftener leaves a reply untold.
        rarer = (Cost.LESS_LIKELY,) * self.slots[step.index].loosely_worded
        unconfirmed = ends_its_line(self.slots, step.index)
        if not (unconfirmed or is_ruled(self.slots[step.index]) or step.edge is GAP):
            for option, costs, offset in self._options(step, in_turn=False):
                for fit in self.script.plain(step.index, option, step.position):
                    yield _play(step, fit, (*costs, _WRONG_SIDE, *rarer), offset)

    def _extended(self, step: Step, option: int, costs: Costs) -> list[Step]:
        last, told = step.tip.fit, self.slots[step.index].options[option]
        if last is None or step.edge in (GAP, BRANCH):
            return []
        true = last.move in self.script.moves_meant(step.index, option, last.before)
        by_the_mover = told.side in (None, last.before.board.turn)
        return [Step(step, Edge.EXTEND, costs)] if true and by_the_mover else []

    def _lacks_a_move(self, step: Step, slot: Slot) -> bool:
        """Whether the slot's number and side lie one ply ahead, or two."""
        ply, turn = self._first_ply + step.depth, step.turn
        due = [
            (ply + ahead) // 2 + 1 + step.offset in slot.numbers
            and slot.side in (None, turn if ahead % 2 == 0 else not turn)
            for ahead in range(_MOST_GAPS_IN_A_ROW + 1)
        ]
        return any(due[1:]) and (not due[0] or slot.side is None)


def _play(step: Step, fit: Fit, costs: Costs, offset: int) -> Step:
    played = Step(step, PLAY, costs + fit.costs, fit)
    played.offset = offset
    return played


def _must_be_read(slot: Slot, price_of_skipping: float) -> bool:
    likely = slot.loosely_worded and price_of_skipping > Cost.EARLY_STOP.points
    return (likely or slot.is_firm) and slot.skip != (Cost.NOTE_LINE,)


def _cheapest_of_each_move(ways: list[Step]) -> list[Step]:
    found: dict[chess.Move | None, Step] = {}
    for way in ways:
        move = way.fit.move if way.fit else None
        if way.total < found.setdefault(move, way).total:
            found[move] = way
    return list(found.values())


def _excess(step: Step) -> float:
    return step.rank // 1


def _crowding(recent: list[Step]) -> Costs:
    lost = sum(step.edge is GAP or _ILLEGIBLE in step.costs for step in recent)
    return (Cost.CROWDED_GAP,) if lost >= _GAPS_IN_A_CROWD else ()


def _misnumbering(slot: Slot, count: int) -> Costs:
    printed = slot.numbers[0]
    near = abs(printed - count) == 1 or look_alike(printed, count)
    strict = slot.misnumbered is Cost.WRONG_NUMBER
    return (slot.misnumbered, Cost.FAR_NUMBER) if strict and not near else (slot.misnumbered,)
