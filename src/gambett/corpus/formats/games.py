"""The schema of games.yaml and readings.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from gambett.corpus.formats.decoding import Record
from gambett.model.reading import Status

ANY = ("any",)
"""As a move's candidates, every legal move."""


@dataclass(frozen=True, kw_only=True)
class RecordedEntry(Record):
    """An entry for a corrections file, with its keys."""

    line: int
    text: str
    occurrence: int | None = None
    part: int | None = None
    move: str | None = None
    insert: str | None = None
    parent: str | None = None
    after: str | None = None
    after_ply: int | None = None


@dataclass(frozen=True, kw_only=True)
class AnnotatedMove(Record):
    san: str
    status: Status = Status.STATED
    words: str = ""
    line: int | None = None
    """In a stand-off reading, the line of the source that holds the words."""
    page: str = ""
    candidates: tuple[str, ...] = ()
    """The moves that the words allow here; `any` alone allows every legal move."""
    otherwise: tuple[str, ...] = ()
    """What the same words mean after another choice at an earlier open move."""
    optional: bool = False
    """The words may as well be taken to tell no move."""
    note: str = ""
    entry: RecordedEntry | None = None
    """In a stand-off reading, what would settle a doubtful move as it is shown."""
    variations: tuple[tuple["AnnotatedMove", ...], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Notice(Record):
    """A warning or an error of the translator's that no single move's note tells."""

    code: str
    line: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class AnnotatedGame(Record):
    passage: str
    part: int = 1
    """Which of the passage's games this is."""
    opening: str = ""
    commentary: str = ""
    first: Literal["white", "black"] = "white"
    fen: str = ""
    result: Literal["*", "1-0", "0-1", "1/2-1/2"] = "*"
    complete: bool = True
    parent: str = ""
    inherited: str = ""
    """The moves taken over from `parent`, in SAN with spaces between."""
    notices: tuple[Notice, ...] = ()
    moves: tuple[AnnotatedMove, ...]

    @property
    def id(self) -> str:
        return self.passage if self.part == 1 else f"{self.passage}.{self.part}"


@dataclass(frozen=True, kw_only=True)
class GameFile(Record):
    games: tuple[AnnotatedGame, ...] = ()

    newest_format = 2

    @property
    def oldest_format(self) -> int:
        moves = (move for game in self.games for move in every_move(game.moves))
        return 2 if any(move.entry for move in moves) else 1


def every_move(line: tuple[AnnotatedMove, ...]) -> Iterator[AnnotatedMove]:
    """Each move, then those of its variations."""
    for move in line:
        yield move
        for variation in move.variations:
            yield from every_move(variation)
