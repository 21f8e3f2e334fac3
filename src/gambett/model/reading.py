"""What Gambett made of a text: games, the standing of each move, and diagnostics."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields

from gambett.model.document import Document, Span
from gambett.model.game import Game
from gambett.model.move import Move, Status, walk
from gambett.model.passage import Remark, Severity
from gambett.model.provenance import Provenance
from gambett.model.setup import PrintedPosition
from gambett.text import counted

__all__ = ["Coverage", "Diagnostic", "Game", "Move", "Reading", "Status", "diagnose", "walk"]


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
    positions: tuple[PrintedPosition, ...] = field(default=(), repr=False)
    provenance: Provenance | None = field(default=None, repr=False)

    def __iter__(self) -> Iterator[Game]:
        return iter(self.games)

    def __len__(self) -> int:
        return len(self.games)

    def __getitem__(self, index: int) -> Game:
        return self.games[index]

    def __repr__(self) -> str:
        return f"<Reading of {self.document.name!r}: {self._counts()}>"

    def _repr_html_(self) -> str:
        from gambett.model.display import table_html

        heads = ("", "Title", "Line", "Plies", "In brackets", "Result")
        rows = [
            (
                index,
                game.title,
                self.document.locate(game.span.start)[0],
                len(game.moves),
                sum(not move.status.certain for move in walk(game.moves)),
                game.result if game.complete else "cut short",
            )
            for index, game in enumerate(self.games)
        ]
        return table_html(f"{self.document.name}: {self._counts()}", heads, rows)

    def _counts(self) -> str:
        own = [move for game in self for move in walk(game.moves) if not move.inherited]
        doubts = sum(not move.status.certain for move in own)
        return (
            f"{counted(len(self), 'game')}, {counted(len(own), 'move')} ({doubts:,} in brackets), "
            f"{counted(len(self.diagnostics), 'diagnostic')}"
        )
