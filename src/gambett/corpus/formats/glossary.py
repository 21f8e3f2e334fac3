"""The old terms of the game: their meanings, their spellings, and where they are found."""

from dataclasses import dataclass
from pathlib import Path

from gambett.corpus.formats.decoding import Record, read_file


@dataclass(frozen=True, kw_only=True)
class Attestation(Record):
    """Words of a quoted passage, or a spelling on a line of a source that is not quoted."""

    work: str
    words: str
    passage: str = ""
    source: str = ""
    line: int | None = None

    def __post_init__(self) -> None:
        if bool(self.passage) == bool(self.source) or bool(self.source) != bool(self.line):
            raise ValueError("an attestation has either 'passage', or 'source' and 'line'")

    @property
    def place(self) -> str:
        if self.passage:
            return f"{self.work}/{self.passage}"
        return f"{self.source}, line {self.line}"


@dataclass(frozen=True, kw_only=True)
class Term(Record):
    term: str
    meaning: str
    spellings: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    reads_as: str = ""
    """A word of the lexicon whose meaning the term, its spellings and its synonyms must have."""
    attestations: tuple[Attestation, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return self.term, *self.spellings, *self.synonyms


@dataclass(frozen=True, kw_only=True)
class _GlossaryFile(Record):
    terms: tuple[Term, ...]


def read_glossary(path: Path) -> tuple[Term, ...]:
    return read_file(path, _GlossaryFile).terms if path.exists() else ()
