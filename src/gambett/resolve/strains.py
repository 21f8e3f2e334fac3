"""Looser senses in which authors use their words. None of them makes the words wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from gambett.model.description import Description, File, House, Kind, Man, Side
from gambett.resolve.change import Change, Cost, Tiers, by_cost
from gambett.resolve.names import depends_on_mover

_BY_SIDE = "is named from the side on which he stands, not that of his birth"
MOVED_BY_SIDE = f"the man moved {_BY_SIDE}"


@lru_cache(maxsize=8192)
def strains(description: Description) -> Tiers:
    """Each strain alone, and each pair."""
    single = list(_strains(description))
    found = {change.description: change for change in single}
    for first in single:
        for second in _strains(first.description):
            both = f"{first.words}, and {second.words}"
            found.setdefault(
                second.description, Change(second.description, Cost.HEAVY_STRAIN, first.code, both)
            )
    return by_cost(found.values())


def _strains(description: Description) -> Iterator[Change]:
    if description.open:
        return
    yield from _of_the_house(description)
    yield from _of_the_men(description)
    pawn_steps = description.distance and description.man.kind is Kind.PAWN
    if not (description.takes or description.quiet or description.castles or pawn_steps):
        words = "the move takes a man, though the words do not say so"
        yield Change(replace(description, takes=Man()), Cost.STRAIN, "unstated-capture", words)
    if description.man.kind is Kind.KING and not description.castles and not description.takes:
        house = description.to
        if house and house.rank == 1 and not description.quiet:
            words = "the King castles, though the words do not say so"
            castles = replace(description, castles=True)
            yield Change(castles, Cost.STRAIN, "unstated-castling", words)
    if description.same and description.to and description.man.kind:
        words = "the move is not the exact mirror of the last"
        yield Change(replace(description, same=False), Cost.STRAIN, "loose-mirror", words)
    man = description.man
    if description.same and not description.across and (man.wing or man.file or man.at):
        words = "the move is the like of the last, on the other wing"
        yield Change(replace(description, across=True), Cost.LIGHT_STRAIN, "loose-mirror", words)


def _of_the_house(description: Description) -> Iterator[Change]:
    house = description.to
    if house is None:
        return
    if house.side is None and house.rank is not None:
        far = replace(description, to=replace(house, side=Side.ENEMY))
        words = "the house is counted from the other side of the board"
        yield Change(far, Cost.LIGHT_STRAIN, "far-side", words)
    if house.file and house.file.man and depends_on_mover(house.file):
        either = replace(description, to=replace(house, file=File(house.file.man)))
        words = "the house is not on the mover's own wing"
        yield Change(either, Cost.LIGHT_STRAIN, "other-wing", words)


def _of_the_men(description: Description) -> Iterator[Change]:
    man, victim = description.man, description.takes
    if man.side is Side.ENEMY:
        own = replace(description, man=replace(man, side=None))
        yield Change(own, Cost.LIGHT_STRAIN, "whose-man", "the man moved is the player's own")
    if victim and victim.side is Side.OWN:
        enemy = replace(description, takes=replace(victim, side=None))
        yield Change(enemy, Cost.LIGHT_STRAIN, "whose-man", "the man taken is the adversary's")
    if present := _by_present_side(man):
        moved = replace(description, man=present)
        yield Change(moved, Cost.STRAIN, "present-side", MOVED_BY_SIDE)
    if victim and (present := _by_present_side(victim)):
        taken = replace(description, takes=present)
        yield Change(taken, Cost.STRAIN, "present-side", f"the man taken {_BY_SIDE}")


def _by_present_side(man: Man) -> Man | None:
    """Twin Rooks and Knights look alike. A Bishop's colour always tells his birth."""
    if man.wing is None or man.at or man.kind not in (Kind.ROOK, Kind.KNIGHT):
        return None
    return replace(man, wing=None, at=House(File(wing=man.wing)))
