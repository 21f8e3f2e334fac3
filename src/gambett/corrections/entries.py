"""What an editor may rule, and the words that each ruling is tied to."""

from __future__ import annotations

from dataclasses import dataclass

from gambett.model.document import Span
from gambett.model.passage import Remark, Severity


@dataclass(frozen=True)
class Reword:
    words: str


@dataclass(frozen=True)
class Play:
    move: str
    part: int = 1
    """Which move is meant, where the same words tell several."""


@dataclass(frozen=True)
class Insert:
    """A move that the text omits before these words."""

    move: str


@dataclass(frozen=True)
class Branch:
    parent: str | None
    after_ply: int | None


@dataclass(frozen=True)
class Start:
    fen: str


@dataclass(frozen=True)
class Skip:
    pass


Action = Reword | Play | Insert | Branch | Start | Skip


@dataclass(frozen=True, kw_only=True)
class Entry:
    place: str
    """Where the entry itself is written, as FILE:LINE."""
    source: str | None
    line: int
    text: str
    occurrence: int | None
    action: Action
    reason: str

    def fault(self, code: str, problem: str, span: Span) -> Remark:
        return Remark(Severity.ERROR, code, f"the entry at {self.place} {problem}", span)

    def note(self, code: str, effect: str, span: Span) -> Remark:
        return Remark(Severity.NOTE, code, f"{effect} ({self.place}): {self.reason}", span)


Placed = tuple[Entry, Span]
"""An entry and its words in a document."""
