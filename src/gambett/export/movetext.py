"""Move numbers and variations, as PGN and SAN output both lay them out."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gambett.model.notes import move_number as move_number
from gambett.model.reading import Game, Move


def first_ply(game: Game) -> int:
    """How many plies come before the game's first move: even when White begins."""
    _, turn, *_, number = game.fen.split()
    return 2 * (max(int(number), 1) - 1) + (turn == "b")


def bracketed(move: Move, words: str = "") -> str:
    """The move in SAN, unless it has other `words`."""
    return (words or move.san) if move.status.certain else f"[{words or move.san}]"


def tokens(moves: tuple[Move, ...], ply: int, write: Callable[[Move], str]) -> Iterator[str]:
    """Each move as `write` gives it, with its number, and parentheses round variations."""
    interrupted = True
    for offset, move in enumerate(moves, ply):
        written = write(move)
        yield f"{move_number(offset)} {written}" if interrupted or offset % 2 == 0 else written
        interrupted = written.endswith("}")
        for variation in filter(None, move.variations):
            yield "("
            yield from tokens(variation, offset, write)
            yield ")"
            interrupted = True
