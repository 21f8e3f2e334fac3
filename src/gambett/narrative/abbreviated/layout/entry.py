"""A move as it stands on the page, before it is known whether it belongs to a game or a note."""

from __future__ import annotations

from enum import Enum, auto

from msgspec import Struct, structs

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.parse.abbreviated.meaning import Readings


class Form(Enum):
    """How a move is set."""

    ROW = auto()
    """On a line that holds only a move or a pair of moves."""
    LEAD = auto()
    """In a run of moves that opens a paragraph."""
    SENTENCE = auto()
    ASIDE = auto()
    """In brackets or in a footnote."""


class Lead(Enum):
    """What stands between a move and the one before it."""

    NOTHING = auto()
    NOISE = auto()
    """Running heads, page numbers, the wreck of a diagram."""
    PROSE = auto()
    COLON = auto()
    """Words that introduce moves, without saying whether they were played."""
    SUPPOSITION = auto()
    HEADING = auto()


class ScoreEntry(Struct, eq=False):
    """One printed move in abbreviated notation, with its number and marks."""

    start: int
    """Where its number or label begins."""
    span: Span
    """The words of the move."""
    end: int
    """Where its footnote marks end."""
    readings: Readings = ()
    doubt: str = ""
    suspect: bool = False
    """Its letters look spoiled, and have not been matched against the forms of a move."""
    repaired: bool = False
    worded: bool = False
    """It is in whole words, as other dialects have it too."""
    blank: bool = False
    """A number whose move is printed elsewhere, or lost."""
    marks: tuple[str, ...] = ()
    colour: bool | None = None
    """Who moves, where a label says."""
    given: Description | None = None
    """At the odds of two moves, the free move that was made before this one."""

    numbered: bool = False
    """A number is printed before this very move, legible or not."""
    numbers: tuple[int, ...] = ()
    """What its number may be, the likeliest first."""
    blurred: bool = False
    """The number's own figures are spoiled."""
    first: bool | None = None
    """Whether it is the first player's move, where the layout shows it."""
    partner: ScoreEntry | None = None
    """The other move of its row."""

    form: Form = Form.SENTENCE
    lead: Lead = Lead.PROSE
    follows: bool = False
    """It is the next move after the entry before it, by its number or its place."""
    supposed: bool = False
    """It is in a block of moves that a supposition introduces."""
    introduced: bool = False
    """It is supposed only because a colon or a dash leads to its block."""
    after_verdict: bool = False
    after_diagram: bool = False
    after_header: bool = False
    """"White" and "Black" stand over the columns just above."""

    def __reduce__(self) -> tuple[object, ...]:
        """Partners name each other, so each is made first and told of the other afterwards."""
        alone = structs.astuple(structs.replace(self, partner=None))
        return ScoreEntry, alone, (None, {"partner": self.partner})

    @property
    def number(self) -> int | None:
        return self.numbers[0] if self.numbers else None

    @property
    def is_spoiled(self) -> bool:
        return bool(self.suspect or self.repaired or self.doubt or not self.readings)

    @property
    def moves_a_pawn(self) -> bool:
        return bool(self.readings) and self.readings[0].man.kind is Kind.PAWN

    @property
    def is_reply(self) -> bool:
        """Whether it is the second move of a row."""
        return self.partner is not None and self.first is False

    def take_number_from(self, before: ScoreEntry) -> None:
        """A move with no number of its own is the next after the one printed just before it."""
        if self.numbered or self.numbers or before.number is None or before.blank:
            return
        replies = before.first is not False
        self.numbers, self.first = (before.number + (not replies),), not replies
        if replies:
            before.first = True

    def is_next_after(self, other: ScoreEntry) -> bool:
        if self.partner is other or self.number is None or other.number is None:
            return True
        if self.number == other.number:
            return self.first is not True and other.first is not False
        # Two single moves may be a stretch of one column.
        in_turn = self.first is not False and other.first is not True
        return self.number == other.number + 1 and in_turn
