"""A corpus from Python. Each method does what the command of its name does."""

from __future__ import annotations

from gambett.corpus.checks.corpus import check_corpus
from gambett.corpus.checks.report import Report
from gambett.corpus.formats.glossary import Term
from gambett.corpus.formats.writing import readings_file
from gambett.corpus.loading.collection import Collection, StrPath, by_date
from gambett.corpus.loading.sources import how_to_get
from gambett.corpus.loading.translating import record, stand_off, translate_stand_off
from gambett.corpus.loading.work import Work
from gambett.corpus.search.passages import Hit, search
from gambett.corpus.views import lists, terminal
from gambett.corpus.views.exporting import export
from gambett.errors import InputError
from gambett.model.reading import Game
from gambett.text import printable


class Corpus:
    """The shipped corpus, or the one in `folder`: a folder of works, or a single work's.

    `sources` is a folder with the files to which the works point, if they are at hand.
    A reference is `WORK` or `WORK/PASSAGE`. What cannot be used raises `InputError`.
    """

    def __init__(self, folder: StrPath | None = None, *, sources: StrPath | None = None) -> None:
        self._collection = Collection(folder, sources)

    def __repr__(self) -> str:
        return f"Corpus({str(self._collection.folder)!r})"

    @property
    def works(self) -> tuple[Work, ...]:
        return self._collection.works

    def work(self, work_id: str) -> Work:
        return self._collection.work(work_id)

    def games(self, reference: str | None = None) -> list[Game]:
        """The games as the corpus records them, replayed but not translated afresh."""
        return self._collection.games(reference)

    def contents(self) -> str:
        """What `corpus list` prints."""
        return printable(lists.list_works(self._collection))

    def show(self, reference: str, format: str = "text") -> str:
        """As "text" for a terminal, or as "html", "pgn", "san" or "json"."""
        corpus = self._collection
        selection = corpus.select(reference)
        if format != "text":
            return export(corpus, selection, format)
        if selection.whole:
            return printable(terminal.show_work(corpus, selection.work))
        return printable(terminal.show_passage(corpus, selection.work, selection.passages[0]))

    def rules(self, topic: str | None = None) -> str:
        """Each work's rules beside today's, on one topic or on all."""
        return printable(lists.compare_rules(self._collection, topic))

    def search(
        self, word: str | None = None, *, after: str | None = None, fen: str | None = None
    ) -> list[Hit]:
        """The places with a word in any spelling, or that reach a position, in order of date.

        The shipped works are searched too. Of a file that is not at hand, only the quotations are.
        """
        return search(self._collection, word, after, fen)

    def lacking_sources(self) -> list[str]:
        """The ids of the works, shipped ones among them, of which some file is not at hand."""
        corpus = self._collection
        return [
            work.id
            for work in by_date(corpus.all_works)
            if any(corpus.sources.data(work, each) is None for each in work.bibliography.sources)
        ]

    def site(self) -> dict[str, str]:
        """The static site, as the text of each file by its name. Nothing is written."""
        from gambett.corpus.site.pages import site_files

        return site_files(self._collection)

    def glossary(self, word: str | None = None) -> list[Term]:
        """The entries for a word in any spelling, or for its modern equivalent; or all of them."""
        corpus = self._collection
        return list(corpus.known_terms) if word is None else corpus.define(word)

    def check(self) -> Report:
        return check_corpus(self._collection)

    def regenerate(self, work_id: str) -> str:
        """What the work's readings.yaml would be today. Nothing is written."""
        work = self.work(work_id)
        if work not in self.works:
            raise InputError(f"{work_id} is a shipped work, and not in this corpus")
        if not stand_off(work):
            raise InputError(f"{work_id} has no stand-off passage that tells a game")
        translations = translate_stand_off(self._collection, work)
        if translations is None:
            needed = dict.fromkeys(how_to_get(work.source_of(each)) for each in stand_off(work))
            raise InputError(f"{work_id} needs a folder of sources that holds {'; '.join(needed)}")
        return readings_file(record(translations))
