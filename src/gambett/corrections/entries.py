"""What an editor may rule, and the words that each ruling is tied to."""

from __future__ import annotations

import zlib
from collections.abc import Mapping

import chess
from msgspec import Struct

from gambett.model.document import Span
from gambett.model.move import Decision
from gambett.model.passage import Remark, Severity

ACTIONS = (
    "move", "insert", "moves", "read", "parent", "after_ply", "after", "fen", "squares", "skip",
    "accept",
)  # fmt: skip
"""The keys that say what an entry does."""
EMPTY = "empty"
ACCEPTED = "Accepted as suggested."
"""The reason of a suggested entry. It is passed on only while the ruling is the one suggested."""
NO_REASON = "No reason is given."


class Reword(Struct, frozen=True):
    words: str


class Play(Struct, frozen=True):
    move: str
    part: int = 1
    """Which move is meant, where the same words tell several."""


class Insert(Struct, frozen=True):
    """A move that the text omits before these words."""

    move: str


class Line(Struct, frozen=True):
    """All the moves that the words tell."""

    moves: tuple[str, ...]
    after: tuple[str, ...] | None = None
    to_line: int | None = None
    from_the_start: bool = False
    """They are numbered from 1."""


class Branch(Struct, frozen=True):
    parent: str | None
    after_ply: int | None
    after: tuple[str, ...] | None = None


class Start(Struct, frozen=True):
    fen: str


class Skip(Struct, frozen=True):
    pass


class Squares(Struct, frozen=True):
    """What stands on some squares of a printed position. With none, it is right as shown."""

    men: tuple[tuple[chess.Square, chess.Piece | None], ...]
    image: str | None = None


class Accept(Struct, frozen=True):
    """A warning that the editor has seen, and lets stand."""

    code: str


Action = Reword | Play | Insert | Line | Branch | Start | Skip | Squares | Accept


class UnfitError(Exception):
    """The entry's words are in the text, but it cannot do there what it asks."""


def fingerprint(ruling: Mapping[str, str]) -> str:
    """Shows whether a suggested ruling has been changed. Files keep it, so it may never change."""
    written = " ".join(f"{key}={''.join(value.split())}" for key, value in sorted(ruling.items()))
    return f"s{zlib.crc32(written.encode(errors='replace')) & 0xFFFFFF:06x}"


class Entry(Struct, frozen=True, kw_only=True):
    place: str
    """Where the entry itself is written, as FILE:LINE."""
    source: str | None
    line: int
    text: str
    """Empty only for what may have no words: a picture, or a warning."""
    occurrence: int | None
    action: Action
    reason: str
    by: str = ""
    as_suggested: bool = False
    rank: int = 0
    """Which of several files it is in, from 0. The later rules."""

    def decision(self, san: str | None = None, *, on_place: bool = False) -> Decision:
        return Decision(
            self.reason, san, on_place, self.by, self.place, as_suggested=self.as_suggested
        )

    def fault(self, code: str, problem: str, span: Span) -> Remark:
        return Remark(Severity.ERROR, code, f"the entry at {self.place} {problem}", span)

    def note(self, code: str, effect: str, span: Span) -> Remark:
        return Remark(
            Severity.NOTE, code, f"{effect} ({self.place}){self.decision().grounds}", span
        )


Placed = tuple[Entry, Span]
"""An entry and its words in a document."""
