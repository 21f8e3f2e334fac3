"""Compares a position that is printed within a game with those that the game reaches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from gambett.model.document import Span
from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game, Move
from gambett.model.setup import Setup
from gambett.model.wording import listing
from gambett.resolve.board.position import board_after

_A_MISPRINT = 6
"""If it differs on more squares, to name them would not help."""


class Reached(NamedTuple):
    board: chess.Board
    move: Move | None
    """The move that leads to it."""


class Likest(NamedTuple):
    reached: Reached
    differences: chess.SquareSet


def positions_of(game: Game) -> list[Reached]:
    """Those of its variations too."""
    board = chess.Board(game.fen)
    return [Reached(board, None), *_after(game.moves, board)]


def _after(moves: Sequence[Move], board: chess.Board) -> Iterator[Reached]:
    for move in moves:
        before, board = board, board_after(board, chess.Move.from_uci(move.uci))
        yield Reached(board, move)
        for line in move.variations:
            yield from _after(line, before)


def likest(setup: Setup, reached: Sequence[Reached]) -> Likest | None:
    """Of equals, that which is told nearest to the print."""
    printed = setup.board()

    def unlikeness(each: Reached) -> tuple[int, int]:
        distance = abs(each.move.span.end - setup.span.start) if each.move else 0
        return chess.popcount(_differences(printed, each.board)), distance

    best = min(reached, key=unlikeness, default=None)
    return best and Likest(best, chess.SquareSet(_differences(printed, best.board)))


def mismatch(setup: Setup, shown: Likest) -> list[Remark]:
    """None if it differs only where it is in doubt, or is a problem set among the moves."""
    move, squares = shown.reached.move, shown.differences
    if setup.mate_in or set(squares) <= setup.doubts.keys():
        return []
    where = f"after {move.san} (line {move.line})" if move else "at its start"
    fault = f"differs from the game {where} on {listing([*map(chess.square_name, squares)], 'and')}"
    fault = fault if len(squares) <= _A_MISPRINT else "is not one that the game reaches"
    message, here = f"the position printed here {fault}", Span(setup.span.start, setup.span.start)
    return [Remark(Severity.WARNING, "position-mismatch", message, here)]


def _differences(one: chess.Board, other: chess.Board) -> chess.Bitboard:
    return (
        (one.pawns ^ other.pawns)
        | (one.knights ^ other.knights)
        | (one.bishops ^ other.bishops)
        | (one.rooks ^ other.rooks)
        | (one.queens ^ other.queens)
        | (one.kings ^ other.kings)
        | (one.occupied_co[chess.WHITE] ^ other.occupied_co[chess.WHITE])
    )
