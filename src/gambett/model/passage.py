"""A game as the text tells it, before any board is consulted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gambett.model.description import Description
from gambett.model.document import Span


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Remark:
    """A diagnostic that knows its words but not yet its file and line."""

    severity: Severity
    code: str
    message: str
    span: Span
    candidates: tuple[str, ...] = ()
    """Moves, in SAN, that an editor might choose here."""


@dataclass(frozen=True, slots=True)
class Decision:
    """An editor's ruling. Without `san`, it changed the words and they still name the move."""

    reason: str
    san: str | None = None
    on_place: bool = False
    """It rules only on where the line starts, and the words are read as they would be without."""


@dataclass(frozen=True, slots=True)
class Step:
    """One player's turn."""

    span: Span
    readings: tuple[Description, ...]
    """The ways to take the words, likeliest first. None at all: they were not understood."""
    colour: bool | None = None
    """Who moves (`chess.WHITE` or `chess.BLACK`), where the text says."""
    number: int | None = None
    """The mover's draught number as stated, to be checked against the count."""
    doubt: str = ""
    """Why the words themselves are unsure. Such a move is never shown as certain."""
    problem: str = ""
    """Why there is no reading."""
    remarks: tuple[Remark, ...] = ()
    comment: str = ""
    """The author's note on the move."""
    signs: tuple[str, ...] = ()
    """Marks printed after the move, from which later passages go on."""
    may_branch: bool = False
    """The words may begin another line instead of continuing this one."""
    decision: Decision | None = None
    alike: bool = False
    """The readings are equally likely, as in "Queen or Bishop gives mate"."""
    mended: bool = False
    """The doubt is a word that the printer lost, and that the reading restores."""
    promise: bool = False
    """"And you shall mate him", which may be moves away: no earlier move is emended for it."""


@dataclass(frozen=True, slots=True)
class Anchor:
    """What the text says of where a line branches off. Replay chooses among what is left."""

    instead_of: tuple[Description, ...] = ()
    """A move already told, which the line's first move replaces."""
    after: tuple[Description, ...] = ()
    """A move already told, which the line follows."""
    ply: int | None = None
    """How many plies of the game come before the line's first move."""
    beside: Span | None = None
    """The step that the words comment on: the line replaces it or follows it."""
    optional: bool = False
    """A line in a note: kept only if it attaches and replays as printed, with no error if not."""


@dataclass(frozen=True, slots=True)
class Line:
    steps: tuple[Step, ...]
    anchor: Anchor = Anchor()


@dataclass(frozen=True, slots=True)
class Continuation:
    """A passage's claim to go on from a place in an earlier one."""

    parent: str | None
    """The `key` of the passage named; None if the text has no such passage."""
    span: Span
    sign: str | None = None
    ply: int | None = None
    """How many of the parent's plies are taken over, where the text numbers them."""
    decision: Decision | None = None


@dataclass(frozen=True)
class Passage:
    """The first line is the main line; the others branch from it or from each other."""

    span: Span
    title: str
    dialect: str
    lines: tuple[Line, ...]
    key: str = ""
    """The name by which a `Continuation` refers to it, unique in the document."""
    fen: str | None = None
    """The starting position, if not the usual one. The first step's colour says who begins."""
    missing_position: str = ""
    """Why the starting position is unknown. Unless one is given, the passage is only reported."""
    tentative: bool = False
    """The words may only talk about chess: it is a game if its first moves replay."""
    continues: Continuation | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    """PGN tags that the text supplies: White, Black, Event, Site, Date."""
    result: str = "*"
    """The result that the text states. A result on the board overrules it."""
    likeness: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """For scanned text: the cost, 1 to 3, of taking a (printed, meant) letter: KQRBNP, 1-8."""
    remarks: tuple[Remark, ...] = ()


@dataclass(frozen=True)
class Findings:
    """What one dialect makes of a document."""

    passages: tuple[Passage, ...] = ()
    remarks: tuple[Remark, ...] = ()
    claimed: tuple[Span, ...] = ()
    """Text besides the passages, such as notes on them, that other dialects must leave alone."""
