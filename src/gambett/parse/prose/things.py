"""What a phrase of prose may name: a man, a player, or a man beside whom another stands."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from gambett.model.description import Bearing, Kind
from gambett.parse.terms import Name, Owner
from gambett.records import replace

POSSESSIVES = {"your": "you", "my": "me", "his": "he", "her": "she"}
"""The player for whom each possessive may stand, by their values in the lexicon."""


class Thing(Struct, frozen=True):
    """A man, a player, or what may be either, as "the white King" and "her" may."""

    name: Name | None = None
    """With no kind, the man is left to be understood: "yours", "that of thy Rook"."""
    pronoun: str = ""
    player: str = ""
    """A person, a colour, "other", "both", or any noun, which may be a player's name."""
    is_noun: bool = False
    plural: bool = False
    """Or possessive: old print does not tell "thy Knights" from "thy Knight's"."""

    @property
    def kind(self) -> Kind | None:
        return self.name.kind if self.name and not self.player else None

    @property
    def may_be_a_man(self) -> bool:
        return bool(self.name or self.pronoun)


IT = Thing(pronoun="it")


class Neighbour(NamedTuple):
    bearing: Bearing
    thing: Thing = IT


def player_of(owner: Owner) -> str:
    """Whom a possessive names: "the white", "your adversary's", "the Captain's"."""
    if owner.colour:
        return owner.colour.value
    if owner.contrary:
        return "he" if owner.determiner in ("your", "my") else "other"
    return owner.player or POSSESSIVES.get(owner.determiner, "")


def understood(possessor: Name) -> Thing:
    return Thing(replace(possessor, kinds=(*possessor.kinds, None)))
