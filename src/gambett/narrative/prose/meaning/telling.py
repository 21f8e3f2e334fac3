"""What one clause says of a move."""

from __future__ import annotations

from dataclasses import dataclass

from gambett.model.description import Direction
from gambett.parse.terms import Told


@dataclass
class Telling:
    told: Told
    by_pronoun: bool = False
    """The mover is only "him" or "it"."""
    yields: bool = False
    """It is a move only if the same player's next words do not tell another."""
    exchange: bool = False
    """The other player takes in return."""
    adds_only: bool = False
    """ "And he is mated" says something of the last move, or nothing."""


def is_complete(told: Told) -> bool:
    """Whether the words say what the man does, and not only that he moves."""
    facts = told.facts
    how = facts.distance or facts.farthest or facts.same or facts.castles
    how = how or facts.direction is Direction.FORWARD
    return bool(how or told.victims or any(place.rank for place in told.places))
