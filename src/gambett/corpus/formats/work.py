"""The schema of work.yaml, passages.yaml and rules.yaml: all that translating a work needs.

The reader takes the fields' types as they stand here, so annotations must not be postponed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gambett.corpus.formats.decoding import Record

Layer = Literal[
    "passages", "games", "readings", "rules", "claims", "corrections", "openings", "debts"
]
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

    newest_format = 2

    @property
    def oldest_format(self) -> int:
        return 2 if self.layers.keys() & {"openings", "debts"} else 1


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
class PassageFile(Record):
    passages: tuple[Passage, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RuleFile(Record):
    rules: tuple[Rule, ...] = ()
