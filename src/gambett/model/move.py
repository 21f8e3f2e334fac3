"""One move of a game, and how far the words fix it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from gambett.model.box import Box
from gambett.model.document import Span
from gambett.model.evidence import Evidence


class Status(StrEnum):
    STATED = "stated"
    INFERRED = "inferred"
    AMBIGUOUS = "ambiguous"
    SUPPLIED = "supplied"
    EMENDED = "emended"
    DECIDED = "decided"

    @property
    def certain(self) -> bool:
        """Whether the words alone fix the move. The others are shown in brackets."""
        return self in (Status.STATED, Status.INFERRED)

    @property
    def settled(self) -> bool:
        """Whether the words or an editor fix it."""
        return self.certain or self is Status.DECIDED


@dataclass(frozen=True, slots=True)
class Uncorrected:
    """What is made of a decided move's words with no corrections, in the book's colours."""

    san: str | None
    """None, like `status`, if no move is read in them."""
    status: Status | None
    candidates: tuple[str, ...]
    explanation: str


@dataclass(frozen=True, slots=True)
class Decision:
    """An editor's ruling. Without `san`, it changed the words and they still name the move."""

    reason: str
    san: str | None = None
    on_place: bool = False
    """It rules on where the move stands. Without `san`, the words are read as they would be."""
    by: str = ""
    """Who decided, if the file says."""
    entry: str = ""
    """Where it is written, as FILE:LINE."""
    mended: tuple[tuple[str, str], ...] = ()
    """Each change of the words: what is printed, and what is read instead."""
    as_suggested: bool = False
    inserts: bool = False
    """The text omits the move, which goes by the words of the next."""
    before: Uncorrected | None = None

    @property
    def grounds(self) -> str:
        """The reason, to follow a clause that says what was decided."""
        return f", on the authority of {self.by}: {self.reason}" if self.by else f": {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Move:
    san: str
    uci: str
    status: Status
    candidates: tuple[str, ...]
    """Every move that the passage allows here, in SAN, the one shown first."""
    text: str
    line: int
    span: Span
    page: str | None = None
    box: Box | None = None
    """Where its words are printed, if the book came as pages."""
    explanation: str = ""
    """Why the move has its status, in a sentence. Never empty for a bracketed move."""
    comment: str = ""
    """The author's note on the move."""
    mark: str = ""
    """The author's `!`, `?`, `!!`, `??`, `!?` or `?!`."""
    ruling: str = ""
    """What the rules in force say of the move or of the position that it leaves."""
    inherited: bool = False
    """Taken over from the game that this one goes on from."""
    untold: bool = False
    """The text omits it altogether: the span is that of the words before which it is needed."""
    part: int = 1
    """Which it is, from 1, of the moves that its words may tell."""
    decision: Decision | None = None
    """The ruling of a corrections file on it."""
    variations: tuple[tuple[Move, ...], ...] = ()
    """Lines played instead of this move."""
    evidence: Evidence | None = field(default=None, repr=False, compare=False)
    """For the reading edition. Only a doubtful move has any, or the first of a doubtful line."""

    @property
    def omitted(self) -> bool:
        """The text omits it, whether it stands in or an editor gives it."""
        return self.untold or bool(self.decision and self.decision.inserts)


def walk(moves: tuple[Move, ...]) -> Iterator[Move]:
    """Every move of a line and of its variations."""
    for move in moves:
        yield move
        for variation in move.variations:
            yield from walk(variation)
