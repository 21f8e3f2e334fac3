"""The schema of a work's files, as frozen records. docs/corpus.md describes each key.

The reader takes the fields' types as they stand here, so annotations must not be postponed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gambett.corpus.schema import Record
from gambett.model.reading import Status

Layer = Literal["passages", "games", "readings", "rules", "claims", "corrections"]
Circumstance = Literal[
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
    "discovery",
    "corner",
    "side",
    "middle",
    "stalemate",
]


class Lines(NamedTuple):
    """Lines of a source file, from 1, both ends included."""

    first: int
    last: int

    @classmethod
    def parse(cls, text: str) -> "Lines":
        match = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text)
        if not match or not 0 < int(match[1]) <= int(match[2] or match[1]):
            raise ValueError(f"expected a line or lines such as 12 or 12-30, not {text!r}")
        return cls(int(match[1]), int(match[2] or match[1]))

    def holds(self, line: int) -> bool:
        return self.first <= line <= self.last

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


def check_id(text: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", text):
        raise ValueError(f"an id is made of small letters, digits, dots and hyphens, not {text!r}")


@dataclass(frozen=True, kw_only=True)
class Source(Record):
    """A file from which passages are quoted or to whose lines they point."""

    file: str
    sha256: str
    origin: str
    terms: str
    url: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^/\\\0]+", self.file):
            raise ValueError(f"'file' is a file's name without its folder, not {self.file!r}")
        if not re.fullmatch(r"[0-9a-f]{64}", self.sha256):
            raise ValueError("'sha256' is 64 small hexadecimal digits, as sha256sum prints them")


@dataclass(frozen=True, kw_only=True)
class Bibliography(Record):
    author: str
    title: str
    year: int
    translator: str = ""
    place: str = ""
    imprint: str = ""
    identifiers: Mapping[str, str] = field(default_factory=dict)
    note: str = ""
    sources: tuple[Source, ...]
    layers: Mapping[Layer, str]
    """How each layer of annotation was made."""


@dataclass(frozen=True, kw_only=True)
class Passage(Record):
    """A place in a source. Without `text` it is stand-off: only the lines are given."""

    id: str
    title: str
    chapter: str = ""
    source: str
    lines: Lines
    text: str = ""
    fen: str = ""
    """The position from which the translator is to start, where the text leaves it unsaid."""
    tells_game: bool = False
    note: str = ""

    def __post_init__(self) -> None:
        check_id(self.id)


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
class Settings(Record):
    """The values of `gambett.model.rules.Rules` that a rule fixes."""

    stalemate: Literal["draw", "giver-loses"] | None = None
    dead_game: Literal["insufficient-material", "bare-kings", "lone-minor-piece"] | None = None
    promotion: Literal["any", "queen-or-lost-piece"] | None = None
    passing_a_guard: Literal["en-passant", "taken-in-passing", "needs-leave"] | None = None
    french_castling: bool | None = None
    mate_names: Mapping[Circumstance, str] | None = None

    @property
    def values(self) -> dict[str, Any]:
        given = vars(self).items()
        return {name: value for name, value in given if value is not None and name != "at"}


@dataclass(frozen=True, kw_only=True)
class Rule(Record):
    topic: str
    says: str
    passage: str
    words: str = ""
    sets: Settings | None = None


@dataclass(frozen=True, kw_only=True)
class Topic(Record):
    """A point on which the works' rules are compared."""

    id: str
    title: str
    today: str


@dataclass(frozen=True, kw_only=True)
class TopicFile(Record):
    topics: tuple[Topic, ...]


@dataclass(frozen=True, kw_only=True)
class PassageFile(Record):
    passages: tuple[Passage, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GameFile(Record):
    games: tuple[AnnotatedGame, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RuleFile(Record):
    rules: tuple[Rule, ...] = ()
