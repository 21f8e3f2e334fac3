"""The schema of openings.yaml and debts.yaml."""

import re
from dataclasses import dataclass

from gambett.corpus.formats.decoding import Record


@dataclass(frozen=True, kw_only=True)
class Opening(Record):
    """A name for the position that `moves` reach from `fen`, or from the usual one."""

    name: str
    moves: str = ""
    fen: str = ""

    def __post_init__(self) -> None:
        if not (self.moves or self.fen):
            raise ValueError("an opening has 'moves', 'fen' or both")


@dataclass(frozen=True, kw_only=True)
class Debt(Record):
    """That a passage retells an earlier one."""

    passage: str
    retells: str
    note: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^/]+/[^/]+", self.retells):
            raise ValueError(f"'retells' is WORK/PASSAGE, not {self.retells!r}")


@dataclass(frozen=True, kw_only=True)
class OpeningFile(Record):
    openings: tuple[Opening, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DebtFile(Record):
    debts: tuple[Debt, ...] = ()
