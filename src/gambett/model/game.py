"""A game as it was read, and the tags that describe it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import chess

from gambett.model.document import Span
from gambett.model.move import Move, walk
from gambett.model.pgn import Comments, game_tree, in_export_order
from gambett.model.provenance import Provenance
from gambett.model.setup import Setup
from gambett.text import shorten

if TYPE_CHECKING:
    import chess.pgn

_BOOK_TAGS = {
    "title": "SourceTitle",
    "author": "SourceAuthor",
    "date": "SourceDate",
    "place": "SourcePlace",
    "id": "SourceId",
}
_OWN_TAG = re.compile(
    r"Result|PlyCount|Source(?:Title|Author|Date|Place|Id|Page|Lines|SHA256)?|Chapter|Reading"
    r"|Parent|BranchPoint|InheritedPlies|Continued(?:In|From)|After|ColoursSwapped|PositionInDoubt"
    r"|StipulationCheck|GambettVersion|Corrections\d*|MergedGames"
)
_YEAR = re.compile(r"\b[12]\d{3}\b")


@dataclass(frozen=True, kw_only=True)
class Game:
    source: str
    title: str
    fen: str
    result: str
    moves: tuple[Move, ...]
    """The main line from `fen`, inherited moves included."""
    span: Span
    dialect: str
    complete: bool = True
    """False if a line of it stops at words that could not be read."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """PGN tags beyond the title, source, position and result."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    """What the file says of the book: any of title, author, date, place, id."""
    setup: Setup | None = field(default=None, repr=False)
    """The printed position from which it starts."""
    provenance: Provenance | None = field(default=None, repr=False, compare=False)

    def to_pgn(self, *, words: bool = True, notes: bool | None = None) -> chess.pgn.Game:
        """The game for python-chess.

        `words` puts each move's own words in its comment, and the author's notes unless `notes`
        says otherwise.
        """
        comments = Comments(self.moves, self.complete, words, notes)
        return game_tree(pgn_tags(self), self.moves, comments)

    def __repr__(self) -> str:
        state = self.result if self.complete else "cut short"
        name = shorten(self.title or self.source, 60)
        return f"<Game {name!r}: {len(self.moves)} plies, {state}>"

    def _repr_html_(self) -> str:
        from gambett.model.display import game_html

        players = " - ".join(filter(None, map(self.tags.get, ("White", "Black"))))
        swapped = "colours swapped" if "ColoursSwapped" in self.tags else ""
        heading = " · ".join(filter(None, (self.title or self.source, players, swapped)))
        return game_html(heading, self.fen, self.moves, self.result, self.complete)


def carried(tags: Mapping[str, str]) -> dict[str, str]:
    """An input's tags as a game keeps them. One that Gambett also writes is named `Input...`."""
    return {
        f"Input{tag}" if _OWN_TAG.fullmatch(tag) else tag: value
        for tag, value in tags.items()
        if tag not in ("SetUp", "FEN") and value.strip("?.*")
    }


def year_of(metadata: Mapping[str, str]) -> int | None:
    year = _YEAR.search(metadata.get("date", ""))
    return int(year[0]) if year else None


def pgn_tags(game: Game) -> dict[str, str]:
    return in_export_order(all_tags(game))


def all_tags(game: Game) -> dict[str, str]:
    """With their values as the book has them."""
    tags = {
        "Event": game.title or "?",
        "Site": "?",
        "Date": f"{year_of(game.metadata) or '????'}.??.??",
        "Round": "?",
        "White": "?",
        "Black": "?",
        "Result": game.result,
    }
    if game.fen != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": game.fen}
    tags["Source"] = game.source
    tags |= {tag: game.metadata.get(key, "") for key, tag in _BOOK_TAGS.items()}
    tags["Chapter"] = game.title
    if own := [move for move in walk(game.moves) if not move.inherited]:
        tags["SourcePage"] = _range(own[0].page, max(own, key=lambda move: move.span).page)
        lines = [move.line for move in own]
        tags["SourceLines"] = _range(str(min(lines)), str(max(lines)))
    if not game.complete:
        tags["Reading"] = "incomplete"
    tags |= {tag: value for tag, value in game.tags.items() if value.strip()}
    tags |= game.provenance.tags() if game.provenance else {}
    if tags.get("InputResult") == game.result:
        del tags["InputResult"]
    return tags


def _range(first: str | None, last: str | None) -> str:
    return "-".join(dict.fromkeys(filter(None, (first, last))))
