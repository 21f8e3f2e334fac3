"""The clauses of a passage as the grammars parsed them, before any is taken to tell a move."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from gambett.model.description import File, Man
from gambett.model.document import Span


class Part(Struct, frozen=True):
    """A phrase: what can be seen of it, and what it would name if it were part of a move."""

    marks: tuple[str, ...]
    men: tuple[Man, ...] = ()
    file: File | None = None
    rank: int | None = None
    distance: int | None = None
    side: bool | None = None
    """Of the player whom it names, or whose man or house it names."""
    by_colour: bool = False
    """The words give that side. Otherwise it follows from who is taken to begin."""


class Sketch(Struct, frozen=True):
    """One clause. Its first part stands for the whole."""

    span: Span
    parts: tuple[Part, ...]
    player: str
    sentence: int
    slot: Span | None = None
    """The words of the slots to which it belongs, if to any."""


class Outline(Struct, frozen=True):
    clauses: tuple[Sketch, ...]
    beginner: bool
    """The side that is taken to move first."""
    may_begin: tuple[bool, ...]
    """Both sides, if the clauses name a colour."""
    colours: Mapping[str, float]
    """The evidence on which of them does. It is above 0 where it is of White."""
