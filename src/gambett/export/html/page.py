"""Puts the books, the board and the script together in one page."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gambett.corrections.suggest import EntryWriter
from gambett.export.html.annotation import Annotation
from gambett.export.html.book import Book
from gambett.export.html.lineage import link_games
from gambett.export.html.naming import download_name, imprint_of, title_of
from gambett.export.html.score import Entries
from gambett.export.html.terms import Glossary, glossary_meanings
from gambett.export.terminal import summary
from gambett.model.notes import MEANINGS, cut_short, sentence, standing
from gambett.model.reading import Reading
from gambett.text import printable, shorten
from gambett.version import __version__

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).parent / "templates"
_LONGEST_TITLE = 90


class Listing(NamedTuple):
    """A line of the contents."""

    id: str
    title: str
    games: int
    doubts: int


@dataclass(frozen=True)
class Extension:
    """What a server adds to the page. `templates/scripts/hooks.js` says what its script may use."""

    script: str
    style: str = ""
    data: Mapping[str, object] = field(default_factory=dict)
    """Given to the script as `edition.data.extension`."""


def render_edition(
    readings: Iterable[Reading],
    *,
    title: str | None = None,
    annotations: Iterable[Annotation] = (),
) -> str:
    """The page, which needs no other file and no network."""
    return Edition(readings, title, annotations).render()


class Edition:
    """The readings as they are set. Its `books` hold the id of each game, move and note."""

    def __init__(
        self,
        readings: Iterable[Reading],
        title: str | None = None,
        annotations: Iterable[Annotation] = (),
        entries: Callable[[Reading], Entries] | None = None,
    ) -> None:
        self._readings, self._annotations = list(readings), list(annotations)
        self._glossary, game_numbers = Glossary(glossary_meanings()), count(1)
        several = len(self._readings) > 1
        self.books = [
            Book(
                reading,
                number=number,
                game_numbers=game_numbers,
                glossary=self._glossary,
                annotations=[a for a in self._annotations if a.source == reading.document.name],
                entries=entries(reading) if entries else EntryWriter(reading, several),
            )
            for number, reading in enumerate(self._readings, 1)
        ]
        link_games([score for book in self.books for score in book.scores])
        self._title = title or " · ".join(dict.fromkeys(map(title_of, self._readings))) or "No text"
        self._download = download_name(self._readings, title)

    def data(self) -> dict[str, object]:
        """What the page's script needs."""
        return {
            "games": [game for book in self.books for game in book.data()],
            "notes": [note.data() for book in self.books for note in book.notes],
            "doubts": [doubt for book in self.books for doubt in book.doubts()],
        }

    def render(
        self, extension: Extension | None = None, menu: Sequence[tuple[str, str]] = ()
    ) -> str:
        """`menu` has the words and the address of each link to another page."""
        import chess.svg

        books = self.books
        names = [book.document.name for book in books]
        template = templates().get_template("edition.html")
        page = template.render(
            title=shorten(self._title, _LONGEST_TITLE),
            full_title=self._title,
            imprint="; ".join(dict.fromkeys(filter(None, map(imprint_of, self._readings)))),
            summary=summary(self._readings),
            download=self._download,
            books=books,
            contents=[listing for book in books for listing in _contents(book, len(books) > 1)],
            preface=[note for note in self._annotations if note.source not in names],
            terms=sorted(self._glossary.used, key=lambda term: term.name.lower()),
            meanings=MEANINGS,
            pieces=chess.svg.PIECES.values(),
            data=self.data() | ({"extension": dict(extension.data)} if extension else {}),
            extension=extension,
            version=__version__,
            sources=[(it.document.name, it.provenance) for it in self._readings if it.provenance],
            menu=menu,
        )
        return printable(page)


@cache
def templates() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"sentence": sentence, "standing": standing, "cut_short": cut_short}
    return environment


def _contents(book: Book, among_others: bool) -> Iterator[Listing]:
    """The headings, and any game that has none to itself."""
    for section in book.sections():
        head = section[0]
        scores = [score for block in section for score in block.scores]
        doubts = sum(len(score.doubts) for score in scores) + sum(
            note.doubtful for block in section for note in block.notes
        )
        title = head.title or (book.document.name if among_others else "")
        if title:
            yield Listing(head.id, shorten(title, _LONGEST_TITLE), len(scores), doubts)
        if len(scores) > 1 or not title:
            for score in scores:
                name = score.title if score.title != title else f"Game {score.id[1:]}"
                yield Listing(score.id, shorten(name, _LONGEST_TITLE), 1, len(score.doubts))
