"""One work as the site has it: its edition, its games, and the addresses of both."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.work import Work
from gambett.corpus.views.exporting import edition_of, readings_of
from gambett.model.reading import Game, Reading


class Link(NamedTuple):
    words: str
    address: str


class Volume:
    def __init__(self, corpus: Collection, work: Work) -> None:
        self.work, self.book = work, work.bibliography
        self.readings = readings_of(corpus, work, work.passages)
        self.edition = edition_of(corpus, work, work.passages, self.readings)
        self.page_file, self.edition_file = f"work-{work.id}.html", f"edition-{work.id}.html"
        self.pgn_file = f"{work.id}.pgn"
        translator = f" ({self.book.translator})" if self.book.translator else ""
        self.author = self.book.author + translator
        self.link = Link(f"{self.author}, {self.book.year}", quote(self.page_file))
        self.lacks_text = not all(
            passage.text or corpus.sources.data(work, work.source_of(passage))
            for passage in work.passages
        )

    @cached_property
    def games(self) -> list[Game]:
        """With the words where they are at hand, and under the corpus's own names."""
        metadata = {**self.work.metadata, "author": self.author}
        return [
            replace(
                game,
                source=f"{self.work.id}/{passage.id}{f'.{part}' if part > 1 else ''}",
                title=self.work.heading(passage),
                metadata=metadata,
            )
            for passage, reading in self._pairs
            for part, game in enumerate(reading.games, 1)
        ]

    @cached_property
    def addresses(self) -> dict[str, str]:
        """In the edition, of each passage and game, by `WORK/ID`."""
        anchors = {f"{self.work.id}/{it.id}": self._anchor(reading) for it, reading in self._pairs}
        scores = (score for book in self.edition.books for score in book.scores)
        anchors |= {game.source: score.id for game, score in zip(self.games, scores, strict=True)}
        return {key: f"{quote(self.edition_file)}#{anchor}" for key, anchor in anchors.items()}

    @property
    def _pairs(self) -> list[tuple[Passage, Reading]]:
        return list(zip(self.work.passages, self.readings, strict=True))

    def _anchor(self, reading: Reading) -> str:
        name, window = reading.document.name, reading.document.window
        books = (book for book in self.edition.books if book.document.name == name)
        blocks = (block for book in books for block in book.blocks)
        return next((block.id for block in blocks if block.span.overlaps(window)), "")
