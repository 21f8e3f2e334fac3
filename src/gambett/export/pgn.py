"""PGN that opens everywhere.

The text is written from the moves' SAN, which the resolver has already checked: python-chess's
exporter would replay every game once more. `Game.to_pgn` has the same tags and comments.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from gambett.export.movetext import first_ply, tokens
from gambett.model.game import Game, pgn_tags
from gambett.model.move import Move
from gambett.model.pgn import LONGEST_LINE, Comments

_COLUMNS = 79
# A line that begins with % is skipped, and one that begins with [ may be taken for a tag.
_SAFE_BREAK = re.compile(r" (?![%\[])")


def write_pgn(games: Iterable[Game], *, words: bool = True) -> str:
    return "".join(_game_text(game, words) for game in games)


def _game_text(game: Game, words: bool) -> str:
    comments = Comments(game.moves, game.complete, words)

    def with_comment(move: Move) -> str:
        comment = comments.on(move)
        return f"{move.san} {{ {comment} }}" if comment else move.san

    opening = [f"{{ {comments.opening} }}"] if comments.opening else []
    movetext = [*opening, *tokens(game.moves, first_ply(game), with_comment), game.result]
    header = (f'[{tag} "{value}"]' for tag, value in pgn_tags(game).items())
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
    if len(line) <= LONGEST_LINE:
        yield line
        return
    folded, *pieces = _SAFE_BREAK.split(line)
    for piece in pieces:
        if len(folded) + len(piece) >= LONGEST_LINE:
            yield folded
            folded = piece
        else:
            folded = f"{folded} {piece}"
    yield folded
