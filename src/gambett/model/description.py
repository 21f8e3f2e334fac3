"""What the words say about one move, and no more. Every dialect ends in these types."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from gambett.records import by_fields


class Kind(StrEnum):
    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"


TWINS = (Kind.BISHOP, Kind.KNIGHT, Kind.ROOK)
"""The kinds of which a player has two, one on each wing."""


class Wing(StrEnum):
    KING = "king"
    QUEEN = "queen"


class Side(StrEnum):
    """Whose man or half of the board: relative to the player who moves, or by colour."""

    OWN = "own"
    ENEMY = "enemy"
    WHITE = "white"
    BLACK = "black"


class Direction(StrEnum):
    FORWARD = "forward"
    BACK = "back"


class Doubled(StrEnum):
    """Which of a side's pawns on one file."""

    EITHER = "either"
    FOREMOST = "foremost"
    HINDMOST = "hindmost"


@dataclass(frozen=True, slots=True)
class File:
    """A file, named after the man who begins on it. With no `man`, the mover's own file."""

    man: Kind | None = None
    wing: Wing | None = None
    movers_wing: bool = False
    """"His Bishop's", said of the mover: the wing is likely to be the mover's own."""

    __reduce__ = by_fields


@dataclass(frozen=True, slots=True)
class House:
    """A square. `rank` counts from 1 on `side`; with no side, likely from the owner's."""

    file: File | None = None
    rank: int | None = None
    side: Side | None = None

    __reduce__ = by_fields


@dataclass(frozen=True, slots=True)
class Man:
    """A man as the text names him. What is None is not said."""

    kind: Kind | None = None
    wing: Wing | None = None
    """The wing on which a piece was born."""
    file: File | None = None
    """The file by which a pawn is called."""
    side: Side | None = None
    at: House | None = None
    """Where he stands. With no side, the house may be counted from either."""
    last_moved: bool = False
    """Called by a pronoun that points to the man whom his side moved last."""
    doubled: Doubled | None = None

    __reduce__ = by_fields


class Bearing(StrEnum):
    """How a move stands to another man."""

    BEFORE = "before"
    BEHIND = "behind"
    BESIDE = "beside"
    VACATED = "vacated"
    """The move is to the house from which that man last came."""
    RETURNS = "returns"
    """The mover goes back to the house from which he last came."""
    STRAIGHT = "straight"
    """The mover keeps to his file."""
    GUARDS = "guards"
    ATTACKS = "attacks"
    PINS = "pins"


@dataclass(frozen=True, slots=True)
class Relation:
    bearing: Bearing
    man: Man = Man()


@dataclass(frozen=True, slots=True)
class Description:
    """The conditions that a legal move must meet. A field at its default asks nothing."""

    man: Man = Man()
    to: House | None = None
    distance: int | None = None
    farthest: bool = False
    """"As far as he may go"."""
    direction: Direction | None = None
    takes: Man | None = None
    quiet: bool = False
    """The notation itself says that nothing is taken, as the dash in `P-K4` does."""
    en_passant: bool = False
    check: bool = False
    double_check: bool = False
    discovery: bool = False
    checker: Man | None = None
    """The man who gives the check, where the text names him apart from the mover."""
    mate: bool = False
    stalemate: bool = False
    covers: bool = False
    castles: bool = False
    castle_wing: Wing | None = None
    rook_to: House | None = None
    """Where the Rook goes in castling."""
    promotes: bool = False
    promotion: Kind | None = None
    same: bool = False
    """The mirror of the opponent's last move."""
    across: bool = False
    """With `same`: that move's like on the other wing."""
    open: bool = False
    """The author leaves the choice to the reader."""
    near: Relation | None = None
    """The house, named by its neighbour or its history."""
    aims: tuple[Relation, ...] = ()
    """What the move guards, attacks or pins. These choose among the moves that fit otherwise."""

    __reduce__ = by_fields
