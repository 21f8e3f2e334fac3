"""What a reader needs to weigh a doubtful move against the other ways of taking its words."""

from __future__ import annotations

from dataclasses import dataclass

from gambett.model.description import Description


@dataclass(frozen=True, slots=True)
class OtherStart:
    """Another place from which a line might go on."""

    words: str
    """Such as "after 4. Bc4"."""
    fen: str
    printed: bool
    """The text puts the line there."""
    game: str = ""
    """The title of the earlier game that the text names, if the place is in that one."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """In the book's colours."""

    description: Description | None = None
    """What the words say as printed, if they say anything."""
    side: bool | None = None
    """Who moves, if they say."""
    unsure: bool = False
    """The words themselves are in doubt, so that they may be sure of no more than the man."""
    starts: tuple[OtherStart, ...] = ()
    """For the first move of a line."""
