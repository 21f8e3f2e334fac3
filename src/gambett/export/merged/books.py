"""Which book a game is from, and what each is called in a citation."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from pathlib import PurePath
from typing import NamedTuple

from gambett.model.game import Game, year_of
from gambett.text import counted, shorten

_LONGEST_NAME = 40
_MOST_NAMED = 3


class Book(NamedTuple):
    title: str
    author: str
    year: int | None

    @property
    def name(self) -> str:
        """As in `Greco 1656`."""
        name = self.author.partition(",")[0].strip(" .") or self.title
        return f"{shorten(name, _LONGEST_NAME)} {self.year or ''}".strip()


def book_of(game: Game) -> Book:
    title = game.metadata.get("title") or PurePath(game.source).name
    return Book(title, game.metadata.get("author", ""), year_of(game.metadata))


def age_of(game: Game) -> tuple[float, float]:
    """Sorts by the book's year and then by the game's own, with the undated last."""
    return book_of(game).year or inf, _year_played(game) or inf


def _year_played(game: Game) -> int | None:
    return year_of({"date": game.tags.get("Date", "")})


def title_for(games: Iterable[Game]) -> str:
    names = [book.name for book in dict.fromkeys(map(book_of, games))]
    few = 0 < len(names) <= _MOST_NAMED
    return f"The games of {', '.join(names) if few else counted(len(names), 'book')}"


def players_of(game: Game) -> str:
    """As in `Morphy - Harrwitz, 1858`, with as much of that as the text gives."""
    names = [game.tags.get(side, "?") for side in ("White", "Black")]
    parts = (" - ".join(names) if names != ["?", "?"] else "", str(_year_played(game) or ""))
    return ", ".join(filter(None, parts))
