"""The texts that the translator takes from a corpus, when a work is named as its input."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from gambett.errors import InputError
from gambett.resources import CORPUS_DIR

if TYPE_CHECKING:
    from gambett.corpus.formats.work import Passage
    from gambett.corpus.loading.sources import Sources
    from gambett.corpus.loading.work import Work
    from gambett.model.document import Document
    from gambett.model.rules import Rules


@dataclass(frozen=True)
class WorkText:
    """A document, with what its work says of how to read it."""

    document: Document
    rules: Rules
    fen: str | None
    corrections: str | None
    lexicon: str | None


@dataclass(frozen=True)
class Shelf:
    """Where works are looked for: in `corpus`, then among the shipped ones."""

    corpus: str | None = None
    sources: str | None = None

    def find(self, reference: str) -> Work | None:
        from gambett.corpus.loading.work import works_in

        own = {} if self.corpus is None else works_in(Path(self.corpus))
        return (works_in(CORPUS_DIR) | own).get(reference.partition("/")[0])

    def texts(self, reference: str) -> list[WorkText] | None:
        """Those of `WORK[/PASSAGE]`; None if it names no work."""
        if not (work := self.find(reference)):
            return None
        passage_id = reference.partition("/")[2]
        games = [passage for passage in work.passages if passage.tells_game]
        passages = [work.passage(passage_id)] if passage_id else games
        if not passages:
            raise InputError(f"{reference}: none of its passages tells a game")
        # Games go on from one another, so a file is cut only for a passage with its own position.
        runs = groupby(passages, lambda it: it if it.text or it.fen else it.source)
        return [self._text(reference, work, list(run)) for _, run in runs]

    def files(self, reference: str) -> list[str]:
        """All that may be read for it, so that no output takes the place of one."""
        if not (work := self.find(reference)):
            return []
        folders = (work.folder, work.folder.parent)
        own = [path for folder in folders for path in folder.glob("*.yaml")]
        books = [self._sources().paths(work, source) for source in work.bibliography.sources]
        return [str(path) for paths in (own, *books) for path in paths]

    def _sources(self) -> Sources:
        from gambett.corpus.loading.sources import Sources

        return Sources(None if self.sources is None else Path(self.sources))

    def _text(self, reference: str, work: Work, run: list[Passage]) -> WorkText:
        first, corrections, lexicon = run[0], None, None
        if not first.text and work.path("corrections").exists():
            corrections = work.id if work.is_shipped else str(work.path("corrections"))
        if self.corpus is not None and not work.is_shipped:
            path = Path(self.corpus, "lexicon.yaml")
            lexicon = str(path) if path.exists() else None
        document = work.document(first) if first.text else self._lines(reference, work, run)
        fen = first.fen or (None if first.text or len(run) > 1 else _parents_position(work, first))
        return WorkText(document, work.rules_in_force, fen, corrections, lexicon)

    def _lines(self, reference: str, work: Work, run: list[Passage]) -> Document:
        from gambett.corpus.formats.work import Lines
        from gambett.corpus.loading.sources import how_to_get

        source = work.source_of(run[0])
        lines = Lines(min(it.lines.first for it in run), max(it.lines.last for it in run))
        if document := self._sources().document(work, source, lines):
            return document
        raise InputError(
            f"{reference}: the corpus holds the moves but not the text. "
            f"'gambett corpus show {reference}' shows them; to translate afresh, "
            f"give --sources a folder that holds {how_to_get(source)}"
        )


def _parents_position(work: Work, passage: Passage) -> str | None:
    """A game that goes on from another starts from a position that is outside its own lines."""
    told = (game for game in work.all_games if game.id == passage.id)
    return next((game.fen for game in told if game.parent and game.fen), None)


def work_documents(reference: str) -> list[Document] | None:
    """What a shipped work quotes, a document for each passage; None if it names no work."""
    texts = Shelf().texts(reference)
    return None if texts is None else [text.document for text in texts]
