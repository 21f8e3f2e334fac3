"""Looser senses in which authors use their words. None of them makes the words wrong."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import chess

from gambett.model.costs import Cost
from gambett.model.description import Description, File, House, Kind, Man, Side
from gambett.model.rules import MODERN, Rules
from gambett.records import replace
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.names import depends_on_mover
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.change import Change, Tiers, by_points

_BY_SIDE = "is named from the side on which he stands, not that of his birth"
MOVED_BY_SIDE = f"the man moved {_BY_SIDE}"


def fitting_moves(
    description: Description, position: Position, rules: Rules = MODERN
) -> list[chess.Move]:
    """The moves that fit the words or, if none does, that fit their cheapest loose sense."""
    moves = literal_moves(description, position, rules)
    for changes in loose_senses(description).values():
        for change in () if moves else changes:
            moves += literal_moves(change.description, position, rules)
    return list(dict.fromkeys(moves))


@lru_cache(maxsize=8192)
def loose_senses(description: Description) -> Tiers:
    """What the words may loosely mean, by cost: each loose sense alone, and each pair."""
    single = list(_single_senses(description))
    found = {change.description: change for change in single}
    for first in single:
        for second in _single_senses(first.description):
            found.setdefault(second.description, first.then(second))
    return by_points(found.values())


def _loose_sense(description: Description, cost: Cost, words: str = "") -> Change:
    return Change(description, (cost,), words or cost.words)


def _single_senses(description: Description) -> Iterator[Change]:
    if description.open:
        return
    yield from _of_the_house(description)
    yield from _of_the_men(description)
    man, house = description.man, description.to
    pawn_steps = description.distance and man.kind is Kind.PAWN
    if not (description.takes or description.quiet or description.castles):
        if not pawn_steps:
            yield _loose_sense(replace(description, takes=Man()), Cost.UNSTATED_CAPTURE)
        if man.kind is Kind.KING and house and house.rank == 1:
            yield _loose_sense(replace(description, castles=True), Cost.UNSTATED_CASTLING)
    if description.same and house and man.kind:
        yield _loose_sense(replace(description, same=False), Cost.LOOSE_MIRROR)
    if description.same and not description.across and (man.wing or man.file or man.at):
        yield _loose_sense(replace(description, across=True), Cost.MIRROR_ACROSS)


def _of_the_house(description: Description) -> Iterator[Change]:
    house = description.to
    if house is None:
        return
    if house.side is None and house.rank is not None:
        yield _loose_sense(replace(description, to=replace(house, side=Side.ENEMY)), Cost.FAR_SIDE)
    if house.file and house.file.man and depends_on_mover(house.file):
        either = replace(description, to=replace(house, file=File(house.file.man)))
        yield _loose_sense(either, Cost.OTHER_WING)


def _of_the_men(description: Description) -> Iterator[Change]:
    man, victim = description.man, description.takes
    if man.side is Side.ENEMY:
        own = replace(description, man=replace(man, side=None))
        yield _loose_sense(own, Cost.WHOSE_MAN, "the man moved is the player's own")
    if victim and victim.side is Side.OWN:
        enemy = replace(description, takes=replace(victim, side=None))
        yield _loose_sense(enemy, Cost.WHOSE_MAN, "the man taken is the adversary's")
    if present := _by_present_side(man):
        yield _loose_sense(replace(description, man=present), Cost.PRESENT_SIDE, MOVED_BY_SIDE)
    if victim and (present := _by_present_side(victim)):
        taken = replace(description, takes=present)
        yield _loose_sense(taken, Cost.PRESENT_SIDE, f"the man taken {_BY_SIDE}")


def _by_present_side(man: Man) -> Man | None:
    """Twin Rooks and Knights look alike. A Bishop's colour always tells his birth."""
    if man.wing is None or man.at or man.kind not in (Kind.ROOK, Kind.KNIGHT):
        return None
    return replace(man, wing=None, at=House(File(wing=man.wing)))
