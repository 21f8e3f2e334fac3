"""The schema of claims.yaml: what an author asserts, in a form that the board can test."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gambett.corpus.formats.decoding import Record
from gambett.corpus.formats.work import check_id

MAX_TURNS = 100


@dataclass(frozen=True, kw_only=True)
class Guards(Record):
    """That a man guards these men and these empty houses."""

    man: str
    men: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    only: bool = False
    """He guards nothing else."""
    after: str = ""
    side: Literal["white", "black", "either"] = "either"

    def __post_init__(self) -> None:
        if not (self.men or self.houses):
            raise ValueError("'guards' lists 'men', 'houses' or both")


@dataclass(frozen=True, kw_only=True)
class Counts(Record):
    """That a man guards so many houses, counting the nearest in each direction."""

    man: str
    standing: Literal["in-his-first-house", "off-the-side"]
    houses: int


@dataclass(frozen=True, kw_only=True)
class Turn(Record):
    """The rest of a line must hold after every move that fits, or some; or no move may fit."""

    every: str = ""
    some: str = ""
    no: str = ""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.every, self.some, self.no))) != 1:
            raise ValueError("a turn has exactly one of 'every', 'some' and 'no'")


@dataclass(frozen=True, kw_only=True)
class Play(Record):
    """That play from a position must go a certain way."""

    after: str = ""
    then: tuple[Turn, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.then) <= MAX_TURNS or any(turn.no for turn in self.then[:-1]):
            raise ValueError(f"'then' has 1 to {MAX_TURNS} turns, and only its last may be 'no'")


@dataclass(frozen=True, kw_only=True)
class Claim(Record):
    id: str
    passage: str
    words: str = ""
    says: str
    holds: bool
    note: str = ""
    read_as: Mapping[str, str] = field(default_factory=dict)
    """For a phrase that is unclear out of its sentence, the same with its pronoun spelled out."""
    guards: Guards | None = None
    counts: Counts | None = None
    play: Play | None = None

    def __post_init__(self) -> None:
        check_id(self.id)
        if sum(test is not None for test in (self.guards, self.counts, self.play)) != 1:
            raise ValueError("a claim has exactly one of 'guards', 'counts' and 'play'")


@dataclass(frozen=True, kw_only=True)
class ClaimFile(Record):
    claims: tuple[Claim, ...] = ()
