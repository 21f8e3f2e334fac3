"""Finds the square that a list of men names."""

from __future__ import annotations

from collections.abc import Sequence

import chess

from gambett.model.description import Kind
from gambett.model.homes import HOME_FILES
from gambett.parse.setups.phrases import House

_ROYAL = (Kind.KING, Kind.QUEEN)
Kinds = Sequence[Kind | None]


def squares_of(house: House, man: Kinds, colour: chess.Color) -> list[chess.Square]:
    """All that the words fit, the likeliest first."""
    if house.square is not None:
        return [house.square]
    owner, kinds = house.name.owner, house.name.kinds
    at_home = house.rank is None or (house.rank == 1 and not kinds)
    rank = 1 + (man[-1] is Kind.PAWN) if at_home else house.rank or 0
    if not 1 <= rank <= 8:
        return []
    counted_by = colour != owner.adverse if owner.colour is None else owner.colour
    files = files_of(kinds or (man[:-1] if man[-1] is Kind.PAWN else man))
    # A King "at his Bishop's third" is on his own wing, and so is a Queen.
    if len(files) > 1 and kinds and owner.own and not owner.adverse and man[0] in _ROYAL:
        files = files_of((man[0], *kinds))
    return [chess.square(file, rank - 1 if counted_by else 8 - rank) for file in files]


def files_of(kinds: Kinds) -> list[int]:
    """The files that bear the name, the King's side first.

    >>> files_of([Kind.QUEEN, Kind.ROOK]), files_of([Kind.ROOK]), files_of([Kind.ROOK, Kind.KING])
    ([0], [7, 0], [])
    """
    files = HOME_FILES.get(kinds[-1], ()) if kinds and kinds[-1] else ()
    if len(kinds) == 1:
        return list(files[::-1])
    if len(kinds) == len(files) == 2 and kinds[0] in _ROYAL:
        return [files[kinds[0] is Kind.KING]]
    return []


def begins_with_its_man(house: House) -> bool:
    """ "R QB1" names no file, but does without its first word."""
    kinds = house.name.kinds
    return not files_of(kinds) and len(files_of(kinds[1:])) == 1
