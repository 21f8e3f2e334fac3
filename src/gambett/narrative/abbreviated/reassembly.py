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

from gambett.model.description import Description
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.entry import Entry
from gambett.narrative.abbreviated.scraps import Order, Scraps
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.ocr import likeness
from gambett.resolve.change import Cost
from gambett.resolve.fit import fitting_moves, literal_moves
from gambett.resolve.position import Position
from gambett.resolve.slips import Likeness, slips

_WORTH_OF_A_MOVE = 1.5
_BEAM = 7.5
_WIDTH = 8
_MOST_TIED = 40
_MOST_ORDERS = 6
_LIKE_LETTER = 1.5
_SLIP = 5.0
_LOST_MOVE = 7.0
_CLOSE_CALL = 1.0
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
    return Reassembly(played, scraps.in_line(len(played), best.used, best.own, best.other), unsure)


def _order(scraps: Scraps, way: _Way) -> Order:
    order: Order = []
    while way.before:
        order.append(None if way.taken is None else scraps.all[way.taken].entry)
        way = way.before
    return order[::-1]


def _advance(scraps: Scraps, ways: list[_Way], ply: int) -> list[_Way]:
    reached: dict[Hashable, _Way] = {}
    least = ways[0].cost + _LOST_MOVE

    def add(way: _Way, cost: float, move: chess.Move, index: int, taken: int | None) -> None:
        nonlocal least
        after = way.position.after(move)
        key = (after.key, way.other, index)
        if cost < least + _BEAM and (key not in reached or cost < reached[key].cost):
            used = way.used if taken is None else way.used | 1 << taken
            reached[key] = _Way(cost, after, used, way.other, index, taken, way)
            least = min(least, cost)

    for way in ways:
        for price, index in sorted(scraps.choices(ply, way.used, way.own, way.other)):
            if way.cost + price < least + _BEAM:
                readings = scraps.all[index].entry.readings
                well_placed = price < _LIKE_LETTER and way.cost + price + _SLIP < least + _BEAM / 2
                for slip, move in _moves(readings, way.position, slipping=well_placed):
                    add(way, way.cost + price + slip, move, index, index)
    stuck = least >= ways[0].cost + _SLIP / 2
    if stuck:
        way = ways[0]
        # The move is lost, or the words that stand in its place fit none.
        spoiled = scraps.expected(ply, way.used, way.own, way.other)
        for move in literal_moves(_ANY_MOVE, way.position, MODERN):
            add(way, way.cost + _LOST_MOVE, move, way.own, None)
            if spoiled is not None:
                add(way, way.cost + _LOST_MOVE - _CLOSE_CALL, move, spoiled, spoiled)
    return _likeliest([way for way in reached.values() if way.cost < least + _BEAM])


def _likeliest(ways: list[_Way]) -> list[_Way]:
    """The many readings of one order must not crowd out another order."""
    ways.sort(key=lambda way: way.cost)
    kept: list[_Way] = []
    of_order: dict[int, list[_Way]] = {}
    for way in ways:
        same = of_order.setdefault(way.used, [])
        tied = bool(same) and way.cost == same[0].cost and len(same) < _MOST_TIED
        if len(of_order) <= _MOST_ORDERS or same:
            if len(same) < _WIDTH or tied:
                same.append(way)
                kept.append(way)
    return kept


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
    if not plain and not mended:
        mended = fitting_moves(readings[0], position)
    yield from ((_LIKE_LETTER, move) for move in mended)
    if slipping and not plain and not mended:
        for cost, told in unlike:
            yield from ((cost, move) for move in literal_moves(told, position, MODERN))


@lru_cache(maxsize=4096)
def _mended(told: Description) -> tuple[list[Description], list[tuple[float, Description]]]:
    """The words with the likeliest letters changed, and with any other one slip."""
    tiers = slips(told, _likeness())
    like = [change.description for change in tiers.get(Cost.LETTER, ())]
    unlike = [
        (_SLIP if cost >= Cost.COMMON_SLIP else _SLIP / 2, change.description)
        for cost, changes in tiers.items()
        for change in changes
        if cost > Cost.LETTER
    ]
    return like, unlike


@cache
def _likeness() -> Likeness:
    return tuple(sorted(likeness().items()))
