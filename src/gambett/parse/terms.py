"""Men, houses and moves as the words name them, before "his" and "thy" are given a side."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

from msgspec import Struct

from gambett.model.description import Description, Direction, Doubled, Kind, Side, Wing
from gambett.records import replace

NO_FACTS = Description()


class Owner(Struct, frozen=True):
    """The words before a noun: "his own", "the contrary", "thy other"."""

    determiner: str = ""
    own: bool = False
    other: bool = False
    contrary: bool = False
    colour: Side | None = None
    said: bool = False
    """ "That", "the said", "the same"."""
    described: bool = False
    """Some word that says nothing of chess stands among them."""
    doubled: Doubled | None = None
    player: str = ""
    """The name in "the Captain's Knight"."""


class Name(Struct, frozen=True):
    """A man. `kinds` runs from the first possessor to the man: King's, Rook's, Pawn."""

    owner: Owner = Owner()
    kinds: tuple[Kind | None, ...] = (None,)
    wing: Wing | None = None
    at: Place | None = None
    last_moved: bool = False

    @property
    def kind(self) -> Kind | None:
        return self.kinds[-1]


class Link(StrEnum):
    """How a house is tied to its file."""

    NONE = "none"
    MAN = "man"
    """"The Bishop's third house", "the third house before the Bishop"."""
    FILE = "file"
    """"The seventh house in the Bishop's file", which need not count from that Bishop."""
    OWN_FILE = "own file"
    SELF = "self"
    SIDE = "side"
    """"The fourth house on his side", which names no file."""


class Place(Struct, frozen=True):
    """A house. `of` names its file; for OWN_FILE and SELF, only its owner matters."""

    owner: Owner = Owner()
    rank: int | None = None
    link: Link = Link.NONE
    of: Name | None = None
    counted: bool = False
    """An ordinal gives the rank."""


class Distance(Struct, frozen=True):
    houses: int | None
    """None for "a single or a double remove"."""
    direction: Direction | None = None
    of_a_pawn: bool = False
    """ "Single" or "double", which never count turns as "two draughts" may."""


class Told(Struct, frozen=True):
    """One move in the text's own terms. Where it has several of a part, any one will do."""

    movers: tuple[Name, ...] = ()
    places: tuple[Place, ...] = ()
    victims: tuple[Name, ...] = ()
    checker: Name | None = None
    partner: Name | None = None
    """The Rook with whom the King changes."""
    partner_place: Place | None = None
    facts: Description = NO_FACTS
    """All that does not depend on who is speaking: distance, check, castling and the like."""
    doubt: str = ""


def with_facts(told: Told, **facts: Any) -> Told:
    return replace(told, facts=replace(told.facts, **facts))
