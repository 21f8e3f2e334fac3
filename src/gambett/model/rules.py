"""The points on which the laws of chess have differed. The corpus supplies the old values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Rules:
    """The defaults are today's laws."""

    name: str = "modern"
    stalemate: Literal["draw", "giver-loses"] = "draw"
    dead_game: Literal["insufficient-material", "bare-kings", "lone-minor-piece"] = (
        "insufficient-material"
    )
    promotion: Literal["any", "queen-or-lost-piece"] = "any"
    passing_a_guard: Literal["en-passant", "taken-in-passing", "needs-leave"] = "en-passant"
    french_castling: bool = False
    """Whether the Rook may go into the King's house."""
    mate_names: Mapping[str, str] = field(default_factory=dict)
    """A name for each circumstance of a mate: the man who gives it, discovery, the place."""


MODERN = Rules()
