"""One work's folder. Each file is read, and its schema imported, when it is first needed."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gambett.corpus.formats import work as records
from gambett.corpus.formats.decoding import CorpusError, Record, needed_to_translate, read_file
from gambett.corpus.formats.work import Bibliography, Passage, Rule, Source
from gambett.errors import InputError
from gambett.model.document import Division, Document, Span
from gambett.model.rules import Rules
from gambett.resources import CORPUS_DIR

if TYPE_CHECKING:
    from gambett.corpus.formats.claims import Claim
    from gambett.corpus.formats.games import AnnotatedGame
    from gambett.corpus.formats.history import Debt, Opening

_File = TypeVar("_File", bound=Record)


class Work:
    """A book with its annotations. Its id is the name of its folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.resolve().name if folder.name in ("", "..") else folder.name

    def __repr__(self) -> str:
        return f"Work({str(self.folder)!r})"

    @property
    def is_shipped(self) -> bool:
        return self.folder.parent == CORPUS_DIR

    def path(self, layer: str) -> Path:
        return self.folder / f"{layer}.yaml"

    def _read(self, layer: str, record: type[_File]) -> _File:
        path = self.path(layer)
        return read_file(path, record) if path.exists() else record()

    def _games(self, layer: str) -> tuple[AnnotatedGame, ...]:
        from gambett.corpus.formats.games import GameFile

        return self._read(layer, GameFile).games

    @cached_property
    def bibliography(self) -> Bibliography:
        return read_file(self.path("work"), Bibliography)

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return self._read("passages", records.PassageFile).passages

    @cached_property
    def games(self) -> tuple[AnnotatedGame, ...]:
        """The games that an editor has annotated."""
        return self._games("games")

    @cached_property
    def readings(self) -> tuple[AnnotatedGame, ...]:
        """The games that the translator read from the stand-off passages."""
        return self._games("readings")

    @cached_property
    def all_games(self) -> tuple[AnnotatedGame, ...]:
        """An editor's game stands in place of the translator's reading of the same passage."""
        edited = {game.passage for game in self.games}
        return (*self.games, *(game for game in self.readings if game.passage not in edited))

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return self._read("rules", records.RuleFile).rules

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        from gambett.corpus.formats.claims import ClaimFile

        return self._read("claims", ClaimFile).claims

    @cached_property
    def openings(self) -> tuple[Opening, ...]:
        from gambett.corpus.formats.history import OpeningFile

        return self._read("openings", OpeningFile).openings

    @cached_property
    def debts(self) -> tuple[Debt, ...]:
        from gambett.corpus.formats.history import DebtFile

        return self._read("debts", DebtFile).debts

    @cached_property
    def rules_in_force(self) -> Rules:
        """Today's laws, but for what the work's own rules set."""
        sets = (rule.sets.values for rule in self.rules if rule.sets)
        settings = {name: value for values in sets for name, value in values.items()}
        return Rules(name=self.id, **settings)

    def find_passage(self, passage_id: str) -> Passage | None:
        return next((passage for passage in self.passages if passage.id == passage_id), None)

    def cited(self, passage_id: str, path: Path, line: int) -> Passage:
        """The passage that an annotation names, at that line of that file."""
        if passage := self.find_passage(passage_id):
            return passage
        cause = f"{self.id} has no passage {passage_id!r}"
        raise CorpusError("unknown-passage", path, line, cause)

    def source(self, file: str, path: Path, line: int) -> Source:
        for source in self.bibliography.sources:
            if source.file == file:
                return source
        cause = f"{file!r} is not among the sources in {self.id}/work.yaml"
        raise CorpusError("unknown-source", path, line, cause)

    def source_of(self, passage: Passage) -> Source:
        return self.source(passage.source, self.path("passages"), passage.at)

    def passage(self, passage_id: str) -> Passage:
        if passage := self.find_passage(passage_id.lower()):
            return passage
        ids = [passage.id for passage in self.passages if passage.tells_game]
        listed = ", ".join(ids if len(ids) < 10 else [*ids[:4], "...", ids[-1]])
        hint = f"; its games are in {listed}" if ids else ""
        raise InputError(f"{self.id} has no passage {passage_id!r}{hint}")

    def heading(self, passage: Passage) -> str:
        return f"Chapter {passage.chapter}. {passage.title}" if passage.chapter else passage.title

    def document(self, passage: Passage) -> Document:
        """A quoted passage as the translator takes it, with the line numbers of its source."""
        from gambett.source import text_document

        with needed_to_translate(self.path("passages"), passage.at):
            document = text_document(passage.text, f"{self.id}/{passage.id}")
        shift = passage.lines.first - 1
        return replace(
            document,
            origins=tuple((at, line + shift, column) for at, line, column in document.origins),
            divisions=(Division(self.heading(passage), Span(0, len(document.text)), 0),),
            metadata=self.metadata,
        )

    @property
    def metadata(self) -> dict[str, str]:
        """The bibliography in the terms of `Document.metadata`."""
        book = self.bibliography
        facts = {"title": book.title, "author": book.author, "date": str(book.year)}
        return facts | ({"place": book.place} if book.place else {})


def works_in(folder: Path) -> dict[str, Work]:
    """The works of a corpus folder, or the one work whose folder it is, by id."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such corpus folder")
    # A folder that lacks only its work.yaml is a broken work, not something to pass over.
    marks = ("work.yaml", "passages.yaml")
    folders = [folder] if any((folder / mark).exists() for mark in marks) else []
    folders = folders or sorted({p.parent for mark in marks for p in folder.glob(f"*/{mark}")})
    if not folders:
        raise InputError(f"{folder}: holds no work: a work is a folder with a work.yaml")
    return {work.id: work for work in map(Work, folders)}
