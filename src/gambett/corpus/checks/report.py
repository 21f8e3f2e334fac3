"""What a check of the corpus finds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from gambett.corpus.formats.decoding import CorpusError
from gambett.text import counted, one_line


@dataclass(frozen=True)
class Fault:
    """`code` is stable from release to release; docs/corpus.md lists them all."""

    code: str
    message: str
    path: Path
    line: int

    def __str__(self) -> str:
        return one_line(f"{self.path}:{self.line}: error: {self.message} [{self.code}]")


@dataclass(frozen=True)
class Report:
    faults: tuple[Fault, ...]
    skipped: tuple[str, ...]
    """The source files that were not at hand, so that nothing was compared with them."""
    summary: str

    @property
    def ok(self) -> bool:
        return not self.faults


@dataclass
class Findings:
    """A report in the making."""

    faults: dict[Fault, None] = field(default_factory=dict)
    skipped: dict[str, None] = field(default_factory=dict)
    checked: Counter[str] = field(default_factory=Counter)

    def add(self, code: str, path: Path, line: int, message: str) -> None:
        self.faults[Fault(code, message, path, line)] = None

    @contextmanager
    def caught(self) -> Iterator[None]:
        """One fault must not hide the others."""
        try:
            yield
        except CorpusError as error:
            self.add(error.code, error.path, error.line, error.cause)

    def report(self) -> Report:
        nouns = ("work", "passage", "game", "rule", "claim", "term")
        checked = ", ".join(counted(self.checked[noun], noun) for noun in nouns)
        found = counted(len(self.faults), "fault") if self.faults else "no faults"
        faults = sorted(self.faults, key=lambda fault: (fault.path, fault.line))
        return Report(tuple(faults), tuple(self.skipped), f"checked {checked}: {found}")
