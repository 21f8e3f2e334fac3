"""A game to a line, with brackets round the moves that the words do not fix."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import chess

from gambett.export.movetext import bracketed, first_ply, tokens
from gambett.model.notes import cut_short
from gambett.model.reading import Game, Move
from gambett.text import one_line


def write_san(games: Iterable[Game]) -> str:
    return write_lines(games, san_line)


def write_lines(games: Iterable[Game], line_of: Callable[[Game], str]) -> str:
    return "\n".join(_game(game, line_of(game)) for game in games)


def san_line(game: Game, write: Callable[[Move], str] = bracketed) -> str:
    line = " ".join(tokens(game.moves, first_ply(game), write))
    return line.replace("( ", "(").replace(" )", ")")


def _game(game: Game, moves: str) -> str:
    usual_start = game.fen.split()[0] == chess.STARTING_BOARD_FEN
    before = [game.title, "" if usual_start else f"From {game.fen}"]
    if "ColoursSwapped" in game.tags:
        before.append(f"Colours swapped: {game.tags['ColoursSwapped']}")
    lines = [f"# {one_line(note)}" for note in before if note]
    lines.append(moves)
    if not game.complete:
        lines.append(f"# {cut_short(game.moves)}")
    return "\n".join(lines) + "\n"
