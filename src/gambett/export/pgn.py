"""PGN that opens everywhere.

The text is written from the moves' SAN, which the resolver has already checked: python-chess's
exporter would replay every game once more. `build_game` has the same tags and comments.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import chess

from gambett.export.movetext import first_ply, tokens
from gambett.export.notes import cut_short, sentence, standing
from gambett.export.text import one_line, shorten
from gambett.model.reading import Game, Move, walk

if TYPE_CHECKING:
    import chess.pgn

_COLUMNS = 79
_LONGEST_LINE = 255
"""The PGN standard's limit. Shorter comments stay on one line, where a search finds them."""

_BOOK_TAGS = {
    "title": "SourceTitle",
    "author": "SourceAuthor",
    "date": "SourceDate",
    "place": "SourcePlace",
    "id": "SourceId",
}
# Several readers stumble over the standard's escapes in tags, and comments have none.
_IN_TAG = str.maketrans({'"': "'", "\\": "/", "{": "(", "}": ")", "[": "(", "]": ")"})
_IN_COMMENT = str.maketrans("{}", "()")
_COMMAND = re.compile(r"\[(?=\s*%)")
_YEAR = re.compile(r"\b[12]\d{3}\b")
# A line that begins with % is skipped, and one that begins with [ may be taken for a tag.
_SAFE_BREAK = re.compile(r" (?![%\[])")


def write_pgn(games: Iterable[Game], *, words: bool = True) -> str:
    return "".join(_game_text(game, words) for game in games)


def build_game(game: Game, *, words: bool = True) -> chess.pgn.Game:
    """The game as python-chess would read it from `write_pgn`."""
    import chess.pgn

    comments = _Comments(game, words)

    def add_line(node: chess.pgn.GameNode, moves: tuple[Move, ...]) -> None:
        for move in moves:
            parent, node = node, node.add_variation(chess.Move.from_uci(move.uci))
            node.comments = [comment] if (comment := comments.on(move)) else []
            for variation in move.variations:
                add_line(parent, variation)

    root = chess.pgn.Game(tags_of(game))
    root.comments = [comments.opening] if comments.opening else []
    add_line(root, game.moves)
    return root


def tags_of(game: Game) -> dict[str, str]:
    year = _YEAR.search(game.metadata.get("date", ""))
    tags = {
        "Event": game.title or "?",
        "Site": "?",
        "Date": f"{year[0] if year else '????'}.??.??",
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
    return {
        tag: shorten(one_line(value).translate(_IN_TAG), _LONGEST_LINE - len(f'[{tag} ""]'))
        for tag, value in tags.items()
        if value
    }


def _range(first: str | None, last: str | None) -> str:
    return "-".join(dict.fromkeys(filter(None, (first, last))))


class _Comments:
    """One comment at most for each move: a second one breaks some readers."""

    def __init__(self, game: Game, words: bool) -> None:
        self._words = words
        self._ending = "" if game.complete else cut_short(game)
        self._last = game.moves[-1] if game.moves else None
        self.opening = "" if game.moves else self._ending

    def on(self, move: Move) -> str:
        parts = [
            "Inherited." if move.inherited else "",
            f'"{move.text}"' if self._words and move.text else "",
            standing(move),
            sentence(move.ruling),
            f"Author's note: {sentence(move.comment)}" if self._words and move.comment else "",
            self._ending if move is self._last else "",
        ]
        comment = one_line(" ".join(parts)).translate(_IN_COMMENT)
        return _COMMAND.sub("(", comment)


def _game_text(game: Game, words: bool) -> str:
    comments = _Comments(game, words)

    def with_comment(move: Move) -> str:
        comment = comments.on(move)
        return f"{move.san} {{ {comment} }}" if comment else move.san

    opening = [f"{{ {comments.opening} }}"] if comments.opening else []
    movetext = [*opening, *tokens(game.moves, first_ply(game), with_comment), game.result]
    header = (f'[{tag} "{value}"]' for tag, value in tags_of(game).items())
    return "\n".join([*header, "", *_lines(movetext), "", ""])


def _lines(movetext: list[str]) -> Iterator[str]:
    """Bare moves fill a line, and a comment ends one."""
    line = ""
    for token in movetext:
        closes = token == ")" or line == "("
        if line and not closes and (line.endswith("}") or len(line) + len(token) >= _COLUMNS):
            yield from _fold(line)
            line = token
        else:
            line = f"{line} {token}" if line else token
    yield from _fold(line)


def _fold(line: str) -> Iterator[str]:
    if len(line) <= _LONGEST_LINE:
        yield line
        return
    folded, *pieces = _SAFE_BREAK.split(line)
    for piece in pieces:
        if len(folded) + len(piece) >= _LONGEST_LINE:
            yield folded
            folded = piece
        else:
            folded = f"{folded} {piece}"
    yield folded
