"""Puts the books, the board and the script together in one page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from gambett.export.html.annotation import Annotation
from gambett.export.html.book import Block, Book
from gambett.export.html.terms import Glossary, glossary_meanings
from gambett.export.terminal import summary
from gambett.model.notes import MEANINGS, cut_short, sentence, standing
from gambett.model.reading import Reading
from gambett.text import printable, shorten

_TEMPLATES = Path(__file__).parent / "templates"
_LONGEST_TITLE = 90


class Listing(NamedTuple):
    """A line of the contents."""

    id: str
    title: str
    games: int
    doubts: int


def render_edition(
    readings: Iterable[Reading],
    *,
    title: str | None = None,
    annotations: Iterable[Annotation] = (),
) -> str:
    """The page, which needs no other file and no network."""
    import chess.svg
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    readings, annotations = list(readings), list(annotations)
    names = [reading.document.name for reading in readings]
    glossary, game_numbers = Glossary(glossary_meanings()), count(1)
    books = [
        Book(
            reading,
            number=number,
            game_numbers=game_numbers,
            glossary=glossary,
            annotations=[note for note in annotations if note.source == reading.document.name],
            name_source=len(readings) > 1,
        )
        for number, reading in enumerate(readings, 1)
    ]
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
    full_title = title or " · ".join(dict.fromkeys(map(_title, books))) or "No text"
    page = environment.get_template("edition.html").render(
        title=shorten(full_title, _LONGEST_TITLE),
        full_title=full_title,
        imprint="; ".join(dict.fromkeys(filter(None, map(_imprint, books)))),
        summary=summary(readings),
        download=(PurePath(names[0]).stem.strip("<>") if len(names) == 1 else "games") + ".pgn",
        books=books,
        contents=[listing for book in books for listing in _contents(book, len(books) > 1)],
        preface=[note for note in annotations if note.source not in names],
        terms=sorted(glossary.used, key=lambda term: term.name.lower()),
        meanings=MEANINGS,
        pieces=chess.svg.PIECES.values(),
        data={
            "games": [game for book in books for game in book.data()],
            "doubts": [doubt for book in books for doubt in book.doubts()],
        },
    )
    return printable(page)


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
