"""PGN that opens everywhere.

The text is written from the moves' SAN, which the resolver has already checked: python-chess's
exporter would replay every game once more. `Game.to_pgn` has the same tags and comments.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from gambett.export.movetext import first_ply, tokens
from gambett.model.game import Game, pgn_tags
from gambett.model.move import Move
from gambett.model.pgn import NAGS, Comments

_COLUMNS = 79
"""Counted in bytes, as some readers count them."""


def write_pgn(games: Iterable[Game], *, words: bool = True, notes: bool | None = None) -> str:
    return "".join(
        game_text(game, pgn_tags(game), Comments(game.moves, game.complete, words, notes))
        for game in games
    )


def game_text(game: Game, tags: Mapping[str, str], comments: Comments) -> str:
    def annotated(move: Move) -> str:
        written = f"{move.san} ${NAGS[move.mark]}" if move.mark else move.san
        comment = comments.on(move)
        return f"{written} {{ {comment} }}" if comment else written

    opening = [f"{{ {comments.opening} }}"] if comments.opening else []
    movetext = [*opening, *tokens(game.moves, first_ply(game), annotated), game.result]
    header = (f'[{tag} "{value}"]' for tag, value in tags.items())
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
    """At spaces, unless one word is too long for a line."""
    rest = line.encode()
    while len(rest) > _COLUMNS:
        at = rest.rfind(b" ", 1, _COLUMNS + 1)
        first = (rest[:at] if at > 0 else rest[:_COLUMNS]).decode(errors="ignore")
        yield first
        rest = rest[len(first.encode()) :].lstrip(b" ")
        # A line that begins with % is skipped, and one that begins with [ may be taken for a tag.
        rest = b" " + rest if rest.startswith((b"%", b"[")) else rest
    yield rest.decode()
