"""Lays the network's reading out as a path through slots, so that it is reported like any other.

A move keeps the option that fits it, with its costs. One that no option fits is a guess.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import chess

from gambett.model.costs import Cost, Costs, Effect, has_effect, points
from gambett.model.passage import Anchor, Option, Slot, Standing
from gambett.records import replace
from gambett.resolve.board.describing import described
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.change import Change
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.script import Script
from gambett.resolve.decoder.step import Edge, Fit, Place, Start, Step, branch
from gambett.resolve.learned.beam import ToldMove
from gambett.resolve.learned.opinion import Opinion
from gambett.resolve.learned.sheet import SEATS


class _SlotAsFollowed(NamedTuple):
    slot: Slot
    told: ToldMove | None = None
    fit: Fit | None = None
    costs: Costs = ()


def followed(opinion: Opinion, first: Outcome) -> Outcome:
    """`first` is the reading by the rules alone."""
    entries = _Layout(opinion, first).entries()
    start = opinion.line.start
    step: Step = Start(start.position)
    reached = {start: step}
    for _, told, fit, costs in entries:
        if told is None or told.node.parent is None:
            step = Step(step, Edge.SKIP, costs)
            continue
        if (origin := reached[told.node.parent]) is not step.tip:
            step = branch(step, Place(origin), ())
        step = reached[told.node] = Step(step, Edge.PLAY, costs, fit)
    script = Script([entry.slot for entry in entries], first.edges.script.setting)
    return Outcome(Edges(script), step, [])


class _Layout:
    def __init__(self, opinion: Opinion, first: Outcome) -> None:
        self._opinion, self._script = opinion, first.edges.script
        self._slots = self._script.slots
        self._turned = opinion.line.beginner != opinion.outline.beginner
        self._mended = {
            step.slot: step.fit
            for step in first.best.path()
            if step.fit and has_effect(step.fit.costs, Effect.EMENDED)
        }

    def entries(self) -> list[_SlotAsFollowed]:
        """Every slot in its order, and among them new ones for the moves that had none."""
        found: list[_SlotAsFollowed] = []
        due, line = 0, self._opinion.line
        for at, (told, seat) in enumerate(zip(line.moves, line.seats, strict=True)):
            later = (self._opinion.seats[each] for each in line.seats[at + 1 :])
            end = next((each for each in later if each is not None), len(self._slots))
            index = self._slot_for(told, seat, range(due, end))
            span = self._opinion.outline.clauses[seat // SEATS].span
            while due < (end if index is None else index):
                if index is None and self._slots[due].span.start >= span.start:
                    break
                found.append(_skipped(self._slots[due]))
                due += 1
            found.append(self._played(told, index, Slot(span, (), loosely_worded=True)))
            due += index is not None
        return [*found, *map(_skipped, self._slots[due:])]

    def _slot_for(self, told: ToldMove, seat: int, free: range) -> int | None:
        """The seat's own, unless only one beside it fits the move."""
        own = self._opinion.seats[seat]
        near = self._opinion.seats[max(seat - 2 * SEATS, 0) : seat + 2 * SEATS]
        own_if_free = [own] if own is not None and own >= free.start else []
        others = [at for at in dict.fromkeys(near) if at is not None and at in free]
        fitting = (at for at in (*own_if_free, *others) if any(self._ways(told, at)))
        return next(fitting, next(iter(own_if_free), None))

    def _played(self, told: ToldMove, index: int | None, new: Slot) -> _SlotAsFollowed:
        slot = new if index is None else self._slots[index]
        ways = [] if index is None else list(self._ways(told, index))
        if not ways:
            before, move = _last_move(told)
            guess = Option(described(before, move), before.board.turn, (Cost.GUESSED,))
            ways = [(Fit(before, move, Change(guess.description), len(slot.options)), guess.costs)]
            slot = replace(slot, options=(*slot.options, guess), doubt="", problem="")
        standing = Standing.PLAYED if told.in_the_game else Standing.UNFULFILLED
        slot = replace(slot, onward=(), branch=(), anchor=Anchor(), standing=standing)
        return _SlotAsFollowed(slot, told, *min(ways, key=lambda way: points(way[1])))

    def _ways(self, told: ToldMove, index: int) -> Iterator[tuple[Fit, Costs]]:
        """In which the slot's options fit the move: plainly, loosely, or as already emended."""
        script, (before, move) = self._script, _last_move(told)
        for at, option in enumerate(self._slots[index].options):
            if option.extends or Cost.ILLEGIBLE in option.costs:
                continue
            fits = [*script.plain(index, at, before)]
            fits += script.changed(index, at, before, 0, Cost.UNSTATED_CAPTURE.points)
            if (mended := self._mended.get(index)) and mended.option == at:
                fits += script.by(mended.change, index, at, before)
            in_turn = option.side in (None, before.board.turn != self._turned)
            costs = option.costs if in_turn else (*option.costs, Cost.OTHER_PLAYER)
            yield from ((fit, (*costs, *fit.costs)) for fit in fits if fit.move == move)


def _skipped(slot: Slot) -> _SlotAsFollowed:
    costs = slot.skip if slot.skip is not None and not slot.is_firm else (Cost.PASSED_OVER,)
    return _SlotAsFollowed(replace(slot, skip=costs, onward=()), costs=costs)


def _last_move(told: ToldMove) -> tuple[Position, chess.Move]:
    position = told.node.position
    assert position.previous is not None
    assert position.last is not None
    return position.previous, position.last
