"""Finds the words of chess that the reading of a move has left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from gambett.model.description import Direction, Kind
from gambett.parse.engine import Symbol
from gambett.parse.terms import Name, Place, Told

_MEN = frozenset(kind.value for kind in Kind)


def unused(symbols: Sequence[Symbol], tellings: Sequence[Told]) -> list[int]:
    """Where the symbols name a man, a count, a file or a side for which no telling has a use."""
    uses = Counter(use for told in tellings for use in _uses(told))
    found = []
    for at, (terminal, value) in enumerate(symbols):
        if terminal == "PIECE" and value in _MEN:
            uses[value] -= 1
            found += [at] * (uses[value] < 0)
        elif terminal in ("ORDINAL", "NUMBER") and value.isdecimal():
            found += [at] * (value not in uses)
        elif terminal in ("FILE", "RANK", "SIDE"):
            found += [at] * (terminal not in uses)
    return found


def _uses(told: Told) -> Iterator[str]:
    facts = told.facts
    for name in filter(None, (*told.movers, *told.victims, told.checker, told.partner)):
        yield from _of_a_man(name)
    for place in filter(None, (*told.places, told.partner_place)):
        yield from _of_a_house(place)
    if facts.check or facts.mate or facts.stalemate or facts.covers:
        yield Kind.KING
    if facts.castles:
        yield from (Kind.KING, Kind.ROOK)
    if facts.castle_wing:
        yield from (facts.castle_wing, "SIDE")
    if facts.promotion:
        yield facts.promotion
    if facts.distance:
        yield from (str(facts.distance), "FILE")
    elif facts.direction is Direction.FORWARD:
        yield from ("1", "2", "FILE")  # "One house or two".


def _of_a_man(name: Name) -> Iterator[str]:
    yield from filter(None, name.kinds)
    yield from (name.wing, "SIDE") if name.wing else ()
    yield from _of_a_house(name.at) if name.at else ()


def _of_a_house(place: Place) -> Iterator[str]:
    yield from ("FILE", "RANK", "SIDE")
    yield from _of_a_man(place.of) if place.of else ()
    if place.rank:
        yield str(place.rank)
    if place.rank in (2, 3):
        yield "1"  # "One house before" a piece, or a Pawn.
