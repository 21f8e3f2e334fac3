"""What Gambett made of a text: games, the standing of each move, and diagnostics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import TYPE_CHECKING

from gambett.model.document import Document, Span
from gambett.model.passage import Remark, Severity

if TYPE_CHECKING:
    import chess.pgn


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
    explanation: str = ""
    """Why the move has its status, in a sentence. Never empty for a bracketed move."""
    comment: str = ""
    """The author's note on the move."""
    ruling: str = ""
    """What the rules in force say of the move or of the position that it leaves."""
    inherited: bool = False
    """Taken over from the game that this one goes on from."""
    untold: bool = False
    """The text omits it altogether: the span is that of the words before which it is needed."""
    variations: tuple[tuple[Move, ...], ...] = ()
    """Lines played instead of this move."""


def walk(moves: tuple[Move, ...]) -> Iterator[Move]:
    """Every move of a line and of its variations."""
    for move in moves:
        yield move
        for variation in move.variations:
            yield from walk(variation)


@dataclass(frozen=True, kw_only=True)
class Game:
    source: str
    title: str
    fen: str
    result: str
    moves: tuple[Move, ...]
    """The main line from `fen`, inherited moves included."""
    span: Span
    dialect: str
    complete: bool = True
    """False if a line of it stops at words that could not be read."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """PGN tags beyond the title, source, position and result."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    """What the file says of the book: any of title, author, date, place, id."""

    def to_pgn(self, *, words: bool = True) -> chess.pgn.Game:
        """The game for python-chess. `words` puts each move's own words in its comment."""
        from gambett.export.pgn import build_game

        return build_game(self, words=words)


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    source: str
    line: int
    column: int
    span: Span
    text: str = ""
    """The words concerned."""
    candidates: tuple[str, ...] = ()
    correction: str = ""
    """An entry for a corrections file that would settle it."""


def diagnose(remark: Remark, document: Document) -> Diagnostic:
    line, column = document.locate(remark.span.start)
    return Diagnostic(
        severity=remark.severity,
        code=remark.code,
        message=remark.message,
        source=document.name,
        line=line,
        column=column,
        span=remark.span,
        text=document.quote(remark.span),
        candidates=remark.candidates,
    )


@dataclass(frozen=True)
class Coverage:
    """What became of each phrase that looks like a move. No phrase is in two of these."""

    played: tuple[Span, ...] = ()
    spoken_of: tuple[Span, ...] = ()
    """Threats, plans, repeats and the like, which the text does not play."""
    unread: tuple[Span, ...] = ()
    """Each lies within the words of a diagnostic, or in a line whose diagnostic says why."""

    def counts(self) -> dict[str, int]:
        return {kind.name: len(getattr(self, kind.name)) for kind in fields(self)}

    def within(self, span: Span) -> Coverage:
        """The phrases that begin in the span."""
        kinds = (self.played, self.spoken_of, self.unread)
        return Coverage(
            *(tuple(s for s in kind if span.start <= s.start < span.end) for kind in kinds)
        )

    def __add__(self, other: Coverage) -> Coverage:
        return Coverage(
            self.played + other.played, self.spoken_of + other.spoken_of, self.unread + other.unread
        )


@dataclass(frozen=True)
class Reading:
    """The translation of one document. Iterating over it gives the games."""

    games: tuple[Game, ...]
    diagnostics: tuple[Diagnostic, ...]
    document: Document = field(repr=False)
    coverage: Coverage = field(default=Coverage(), repr=False)

    def __iter__(self) -> Iterator[Game]:
        return iter(self.games)

    def __len__(self) -> int:
        return len(self.games)

    def __getitem__(self, index: int) -> Game:
        return self.games[index]
