"""A game to a line, with brackets round the moves that the words do not fix."""

from __future__ import annotations

from collections.abc import Iterable

import chess

from gambett.export.movetext import bracketed, first_ply, tokens
from gambett.model.notes import cut_short
from gambett.model.reading import Game
from gambett.text import one_line


def write_san(games: Iterable[Game]) -> str:
    return "\n".join(map(_game, games))


def san_line(game: Game) -> str:
    line = " ".join(tokens(game.moves, first_ply(game), bracketed))
    return line.replace("( ", "(").replace(" )", ")")


def _game(game: Game) -> str:
    usual_start = game.fen.split()[0] == chess.STARTING_BOARD_FEN
    before = [game.title, "" if usual_start else f"From {game.fen}"]
    if "ColoursSwapped" in game.tags:
        before.append(f"Colours swapped: {game.tags['ColoursSwapped']}")
    lines = [f"# {one_line(note)}" for note in before if note]
    lines.append(san_line(game))
    if not game.complete:
        lines.append(f"# {cut_short(game.moves)}")
    return "\n".join(lines) + "\n"
