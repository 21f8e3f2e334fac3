"""A game as the text tells it, before any board is consulted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field

from gambett.model.costs import Cost, Costs, Cue, Effect, has_effect
from gambett.model.description import Description, Side
from gambett.model.document import Span
from gambett.model.move import Decision
from gambett.model.outline import Outline
from gambett.model.setup import Setup
from gambett.records import replace


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Remark(Struct, frozen=True):
    """A diagnostic that knows its words but not yet its file and line."""

    severity: Severity
    code: str
    message: str
    span: Span
    candidates: tuple[str, ...] = ()
    """Moves, in SAN, that an editor might choose here."""


class Option(Struct, frozen=True):
    """One way to take a phrase, and the named costs of taking it so."""

    description: Description
    side: bool | None = None
    """Who moves (`chess.WHITE` or `chess.BLACK`), where the words say."""
    costs: Costs = ()
    extends: bool = False
    """The phrase says more of the move before it, and tells none of its own."""


def options_for(
    readings: Sequence[Description], side: bool | None, *, alike: bool = True, costs: Costs = ()
) -> tuple[Option, ...]:
    """The options of a phrase whose readings come likeliest first, unless they are `alike`.

    With no reading, any move may stand in for it.
    """
    if not readings:
        return (Option(Description(open=True), side, (*costs, Cost.ILLEGIBLE)),)
    if side is None and readings[0].man.side in (Side.WHITE, Side.BLACK):
        side = readings[0].man.side is Side.WHITE
    later = costs if alike else (*costs, Cost.OTHER_READING)
    return tuple(Option(told, side, later if at else costs) for at, told in enumerate(readings))


class Standing(StrEnum):
    """Whether a move is told as played. Of two from one position, the surer is the main line."""

    PLAYED = "played"
    SUPPOSED = "supposed"
    ARGUED = "argued"
    UNFULFILLED = "unfulfilled"


class Return(StrEnum):
    """Where running prose is likeliest to go back to, if it names no move."""

    LAST_MOVE = "last move"
    """"Had he played", "or else"."""
    LAST_CASE = "last case"
    """"But if he play"."""
    THE_GAME = "the game"
    """The sentence after a supposed line."""


class Anchor(Struct, frozen=True):
    """What the text says of where a line branches off. Replay chooses among what is left."""

    instead_of: tuple[Description, ...] = ()
    """A move already told, which the line's first move replaces."""
    after: tuple[Description, ...] = ()
    """A move already told, which the line follows."""
    ply: int | None = None
    """How many plies of the game come before the line's first move."""
    path: tuple[str, ...] | None = None
    """An editor's word for it: the moves, in SAN, from the start of the game to the place."""
    beside: Span | None = None
    """The move that the words comment on: the line replaces it or follows it."""
    follows: Span | None = None
    """In PGN: the very move after which the line goes on."""
    in_place_of: Span | None = None
    """In PGN: the very move that the line replaces."""
    returns_to: Return | None = None
    within: bool = False
    """In a note: the words point to the note's own line, and not to the game."""
    replaces: bool = False
    """In a note: the move is one that might have been played instead of another."""
    answers: bool = False
    """In a note: the move answers the one before it, and stands instead of none."""


class Slot(Struct, frozen=True):
    """A phrase that looks like a move, with all that the decoder may make of it."""

    span: Span
    options: tuple[Option, ...]
    skip: Costs | None = (Cost.STRAY_MOVE,)
    """The cost of not playing it. None, here and below, forbids the choice."""
    onward: Costs | None = ()
    """The cost of going on with the line in hand."""
    branch: Costs | None = None
    """The cost of beginning or resuming another line, at a place that `anchor` allows."""
    anchor: Anchor = Anchor()
    standing: Standing = Standing.PLAYED
    supposes: bool = False
    """It begins a case, against which a later "but if" may be set."""
    cues: tuple[Cue, ...] = ()
    """The evidence of its words, whose balance is in the costs above."""
    loosely_worded: bool = False
    """It is running prose, whose words may have been misunderstood."""
    gap: Cost = Cost.UNTOLD_MOVE
    """The cost of supplying a move before it."""
    bond: Cost | None = None
    """The cost of playing only one of this slot and the one before it."""
    numbers: tuple[int, ...] = ()
    """What the mover's move number may be, the likeliest first."""
    misnumbered: Cost = Cost.MISCOUNTED
    """The cost if the count gives none of them."""
    doubt: str = ""
    """Why the words themselves are unsure. Such a move is never shown as certain."""
    mended: bool = False
    """The doubt is a word that the printer lost, and that the reading restores."""
    problem: str = ""
    """Why the words have no reading."""
    remarks: tuple[Remark, ...] = ()
    comment: str = ""
    """The author's note on the move."""
    mark: str = ""
    """His `!` or `?`."""
    signs: tuple[str, ...] = ()
    """Marks printed after the move, from which later passages go on."""
    decision: Decision | None = None

    def __hash__(self) -> int:
        """Its options are slow to hash, and few slots share a span."""
        return hash(self.span)

    @property
    def readings(self) -> tuple[Description, ...]:
        """The moves that the words may tell. None at all: they were not understood."""
        told = [each.description for each in self.options if Cost.ILLEGIBLE not in each.costs]
        return tuple(dict.fromkeys(told) if len(told) > 1 else told)  # They are slow to hash.

    @property
    def side(self) -> bool | None:
        return self.options[0].side

    @property
    def is_firm(self) -> bool:
        """Whether nothing suggests that the move is only spoken of."""
        return self.skip is None or has_effect(self.skip, Effect.UNREAD)


def line_from(anchor: Anchor, slots: Sequence[Slot]) -> list[Slot]:
    """The slots as a line of their own, which must branch off where the anchor says."""
    return [replace(slots[0], onward=None, branch=(), anchor=anchor), *slots[1:]]


def look_alike(number: int, other: int) -> bool:
    """Whether one wrong, lost or added figure may have made the one of the other."""
    printed, meant = str(number), str(other)
    one_differs = len(printed) == len(meant) and sum(map(str.__ne__, printed, meant)) == 1
    return one_differs or printed in meant or meant in printed


class Note(Struct, frozen=True):
    """The author's words about a game. What is played of them is no part of the comment."""

    span: Span
    on: Span | None = None
    """The move that bears its mark. With none, it is on the move played last before it."""


class Result(Struct, frozen=True):
    """The result that the text states after a move, which holds if that is the game's last."""

    after: Span
    mover: bool
    score: str


class Continuation(Struct, frozen=True):
    """A passage's claim to go on from a place in an earlier one."""

    parent: str | None
    """The `key` of the passage named; None if the text has no such passage."""
    span: Span
    sign: str | None = None
    ply: int | None = None
    """How many of the parent's plies are taken over, where the text numbers them."""
    path: tuple[str, ...] | None = None
    """The plies themselves, where an editor gives them."""
    decision: Decision | None = None


class Passage(Struct, frozen=True, dict=True):
    """The main line's slots come first. Each later line begins with one that must branch."""

    span: Span
    title: str
    dialect: str
    slots: tuple[Slot, ...]
    key: str = ""
    """The name by which a `Continuation` refers to it, unique in the document."""
    fen: str | None = None
    """The starting position, if not the usual one. The first slot's side says who begins."""
    setups: tuple[Setup, ...] = ()
    """Without `fen`: the printed positions from which the moves may start, the likeliest first.

    With `missing_position` they are only guesses, which the moves have to bear out.
    """
    either_begins: bool = False
    """Only custom gives the slots their sides, so from a printed position they may be swapped."""
    first_ply: int = 0
    """How many plies the text's numbers count before the starting position."""
    missing_position: str = ""
    """Why the starting position is unknown. Unless one is given, the passage is only reported."""
    tentative: bool = False
    """The words may only talk about chess: it is a game if its first moves replay."""
    continues: Continuation | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    """PGN tags that the text supplies: White, Black, Event, Site, Date."""
    results: tuple[Result, ...] = ()
    """A result on the board overrules them."""
    notes: tuple[Note, ...] = ()
    note_slots: tuple[Slot, ...] = ()
    """The moves in and around the score, as they are weighed if the game does not play them."""
    likeness: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """For scanned text: how unlike, from 1, a (printed, meant) pair of KQRBNP or 1-8 is."""
    remarks: tuple[Remark, ...] = ()
    outline: Outline | None = None
    """For prose: every clause, whether or not it has a slot."""

    @cached_property
    def extent(self) -> Span:
        """A variation may be told beyond the end of its game."""
        ends = (slot.span.end for slot in (*self.slots, *self.note_slots))
        return Span(self.span.start, max([self.span.end, *ends]))


class Findings(Struct, frozen=True):
    """What one dialect makes of a document."""

    passages: tuple[Passage, ...] = ()
    remarks: tuple[Remark, ...] = ()
    claimed: tuple[Span, ...] = ()
    """Text besides the passages, such as notes on them, that other dialects must leave alone."""
    spoken_of: tuple[Span, ...] = ()
    """Phrases that look like a move, are in no passage's slots, and are only talk."""
    unread: tuple[Span, ...] = ()
    """Those in no passage's slots that may have been played. `remarks` say why they are not."""
    setups: tuple[Setup, ...] = ()
    """The positions that the book prints, in order."""
