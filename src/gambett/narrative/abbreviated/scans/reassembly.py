"""Pieces a scanned game together by replay, where a scanner has scrambled its columns.

The layout of such a page allows many orders, too many to pass on, and only the board tells them
apart. So this one step looks ahead to the resolver. It settles the order of the words and no
more: the resolver then reads them afresh.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import chess

from gambett.model.costs import Cost
from gambett.model.description import Description
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.layout.entry import Entry
from gambett.narrative.abbreviated.scans.page_evidence import Order, Scraps
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.ocr import likeness
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.loose_senses import fitting_moves
from gambett.resolve.decoder.slips import Likeness, slips

_WORTH_OF_A_MOVE = 1.5
_BEAM = 9.0
_WIDTH = 10
_MOST_TIED = 40
_MOST_ORDERS = 8
_LIKE_LETTER = 1.5
_SLIP = 5.0
_LOST_MOVE = 7.0
_CLOSE_CALL = 1.0
_TROUBLED = 0.6
"""At this cost for each move, that a game replays is weak evidence of its order."""
_MOST_OWED = 16.0
"""A way is given up when its costs have run this far ahead of the moves that it has gained."""
_ANY_MOVE = Description(open=True)


class _Way(NamedTuple):
    cost: float
    position: Position
    used: int = 0
    own: int = -1
    """The scrap that the side to move played last."""
    other: int = -1
    taken: int | None = None
    before: _Way | None = None


def replays(entries: Order, start: Position) -> int:
    """How many of the moves can be played in this order, with no worse slips than like letters."""
    ways = {start.key: (0.0, start)}
    for ply, entry in enumerate(entries):
        reached: dict[Hashable, tuple[float, Position]] = {}
        for cost, position in sorted(ways.values(), key=lambda way: way[0])[:_WIDTH]:
            for price, move in _moves(entry.readings if entry else (), position, lazily=True):
                after = position.after(move)
                reached.setdefault(after.key, (cost + price, after))
        if not reached:
            return ply
        ways = reached
    return len(entries)


class Reassembly(NamedTuple):
    played: Order
    """The likeliest order, as far as it replays."""
    rest: Order
    """How the layout alone goes on from there."""
    unsure: set[Entry]
    """What an order that is hardly less likely has elsewhere, or not at all."""


def reassembled(scraps: Scraps, start: Position) -> Reassembly:
    ways = finalists = [_Way(0.0, start)]
    most = 0.0
    for ply in range(len(scraps.all) + 1):
        ways = _advance(scraps, ways, ply)
        merit = _WORTH_OF_A_MOVE * (ply + 1) - ways[0].cost if ways else -_MOST_OWED - 1
        if merit < most - _MOST_OWED:
            break
        if merit > most and ways[0].taken is not None:
            finalists, most = ways, merit
    best, *others = finalists
    played = _order(scraps, best)
    rivals = [_order(scraps, way) for way in others if way.cost < best.cost + _CLOSE_CALL]
    unsure = {
        ours
        for rival in rivals
        for ours, theirs in zip(played, rival, strict=True)
        if ours and ours is not theirs and not (theirs and theirs.readings == ours.readings)
    }
    if best.cost > _TROUBLED * len(played):
        unsure |= scraps.contested(played)
    return Reassembly(played, scraps.in_line(len(played), best.used, best.own, best.other), unsure)


def _order(scraps: Scraps, way: _Way) -> Order:
    order: Order = []
    while way.before:
        order.append(None if way.taken is None else scraps.all[way.taken].entry)
        way = way.before
    return order[::-1]


class _Step(NamedTuple):
    """A way that may be made."""

    cost: float
    before: _Way
    move: chess.Move
    taken: int | None


def _advance(scraps: Scraps, ways: list[_Way], ply: int) -> list[_Way]:
    steps: list[_Step] = []
    least = ways[0].cost + _LOST_MOVE
    offers: dict[tuple[int, ...], list[tuple[float, int]]] = {}
    for way in ways:
        place = way.used, way.own, way.other
        # Only the likeliest reading of an order looks far for its next move.
        reach = _LIKE_LETTER if place in offers else _BEAM
        if place not in offers:
            offers[place] = sorted(scraps.choices(ply, *place))
        for price, index in offers[place]:
            cost = way.cost + price
            if cost >= least + _BEAM or price > offers[place][0][0] + reach:
                break
            slipping = price < _LIKE_LETTER and cost + _SLIP < least + _BEAM / 2
            readings = scraps.all[index].entry.readings
            lazily = cost + _LIKE_LETTER >= least + _BEAM / 2
            for slip, move in _moves(readings, way.position, lazily=lazily, slipping=slipping):
                steps.append(_Step(cost + slip, way, move, index))
                least = min(least, cost + slip)
    if least >= ways[0].cost + _SLIP / 2:
        steps += _past_a_loss(scraps, ways[0], ply)
    return _likeliest([step for step in steps if step.cost < least + _BEAM])


def _past_a_loss(scraps: Scraps, way: _Way, ply: int) -> Iterator[_Step]:
    """The move is lost, or the words that stand in its place fit none."""
    spoiled = scraps.expected(ply, way.used, way.own, way.other)
    for move in literal_moves(_ANY_MOVE, way.position, MODERN):
        yield _Step(way.cost + _LOST_MOVE, way, move, None)
        if spoiled is not None:
            yield _Step(way.cost + _LOST_MOVE - _CLOSE_CALL, way, move, spoiled)


def _likeliest(steps: list[_Step]) -> list[_Way]:
    """The many readings of one order must not crowd out another order."""
    kept: dict[Hashable, _Way] = {}
    orders: dict[int, list[float]] = {}
    for cost, way, move, taken in sorted(steps, key=lambda step: step.cost):
        used = way.used if taken is None else way.used | 1 << taken
        if used not in orders and len(orders) == _MOST_ORDERS:
            continue
        costs = orders.setdefault(used, [])
        if len(costs) < (_MOST_TIED if costs[:1] == [cost] else _WIDTH):
            after, last = way.position.after(move), way.own if taken is None else taken
            if (key := (after.key, way.other, last)) not in kept:
                kept[key] = _Way(cost, after, used, way.other, last, taken, way)
                costs.append(cost)
    return list(kept.values())


def _moves(
    readings: Readings, position: Position, *, lazily: bool = False, slipping: bool = False
) -> Iterator[tuple[float, chess.Move]]:
    """The moves that some words may tell, and what each costs."""
    plain = [move for told in readings for move in literal_moves(told, position, MODERN)]
    yield from ((0.0, move) for move in plain)
    if not readings or (plain and lazily):
        return
    like, unlike = _mended(readings[0])
    mended = [move for told in like for move in literal_moves(told, position, MODERN)]
    if not plain and not mended and readings[0].man.wing:
        mended = fitting_moves(readings[0], position)
    yield from ((_LIKE_LETTER, move) for move in mended)
    if slipping and not plain and not mended:
        for cost, told in unlike:
            yield from ((cost, move) for move in literal_moves(told, position, MODERN))


@lru_cache(maxsize=4096)
def _mended(told: Description) -> tuple[list[Description], list[tuple[float, Description]]]:
    """The words with the likeliest letter changed; and with two such, or any other slip."""
    tiers = slips(told, _likeness())
    like = [change.description for change in tiers.get(Cost.LIKEST_LETTER.points, ())]
    prices = {2 * Cost.LIKEST_LETTER.points: 2 * _LIKE_LETTER, Cost.LIKE_LETTER.points: _SLIP / 2}
    return like, [
        (prices.get(price, _SLIP), change.description)
        for price, changes in tiers.items()
        for change in changes
        if price > Cost.LIKEST_LETTER.points
    ]


@cache
def _likeness() -> Likeness:
    return tuple(sorted(likeness().items()))
