"""Puts the books, the board and the script together in one page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, NamedTuple

from gambett.export.html.annotation import Annotation
from gambett.export.html.book import Block, Book
from gambett.export.html.terms import Glossary, glossary_meanings
from gambett.export.terminal import summary
from gambett.model.notes import MEANINGS, cut_short, sentence, standing
from gambett.model.reading import Reading
from gambett.text import printable, shorten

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
    """What a server adds to the page. `templates/hooks.js` says what its script may use."""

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
    ) -> None:
        self._readings, self._annotations = list(readings), list(annotations)
        self._glossary, game_numbers = Glossary(glossary_meanings()), count(1)
        self.books = [
            Book(
                reading,
                number=number,
                game_numbers=game_numbers,
                glossary=self._glossary,
                annotations=[a for a in self._annotations if a.source == reading.document.name],
                name_source=len(self._readings) > 1,
            )
            for number, reading in enumerate(self._readings, 1)
        ]
        self._title = title or " · ".join(dict.fromkeys(map(_title, self.books))) or "No text"

    def data(self) -> dict[str, object]:
        """What the page's script needs."""
        return {
            "games": [game for book in self.books for game in book.data()],
            "doubts": [doubt for book in self.books for doubt in book.doubts()],
        }

    def render(self, extension: Extension | None = None) -> str:
        import chess.svg

        books = self.books
        names = [book.document.name for book in books]
        page = (
            templates()
            .get_template("edition.html")
            .render(
                title=shorten(self._title, _LONGEST_TITLE),
                full_title=self._title,
                imprint="; ".join(dict.fromkeys(filter(None, map(_imprint, books)))),
                summary=summary(self._readings),
                download=(PurePath(names[0]).stem.strip("<>") if len(names) == 1 else "games")
                + ".pgn",
                books=books,
                contents=[listing for book in books for listing in _contents(book, len(books) > 1)],
                preface=[note for note in self._annotations if note.source not in names],
                terms=sorted(self._glossary.used, key=lambda term: term.name.lower()),
                meanings=MEANINGS,
                pieces=chess.svg.PIECES.values(),
                data=self.data() | ({"extension": dict(extension.data)} if extension else {}),
                extension=extension,
            )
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


def _title(book: Book) -> str:
    name = book.document.name
    untitled = "A passage" if name.startswith("<") else PurePath(name).name
    return book.document.metadata.get("title") or untitled


def _imprint(book: Book) -> str:
    parts = (book.document.metadata.get(key, "") for key in ("author", "place", "date"))
    return " · ".join(part.strip(" .,") for part in parts if part)


def _contents(book: Book, among_others: bool) -> Iterator[Listing]:
    """The headings, and any game that has none to itself."""
    sections: list[list[Block]] = []
    for block in book.blocks:
        if block.kind == "heading" or not sections:
            sections.append([])
        sections[-1].append(block)
    for section in sections:
        head = section[0]
        scores = [score for block in section for score in block.scores]
        doubts = sum(len(score.doubts) for score in scores) + sum(
            note.diagnostic.severity != "note" for block in section for note in block.notes
        )
        title = head.title or (book.document.name if among_others else "")
        if title:
            yield Listing(head.id, shorten(title, _LONGEST_TITLE), len(scores), doubts)
        if len(scores) > 1 or not title:
            for score in scores:
                name = score.title if score.title != title else f"Game {score.id[1:]}"
                yield Listing(score.id, shorten(name, _LONGEST_TITLE), 1, len(score.doubts))
