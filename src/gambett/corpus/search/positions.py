"""Finds the way by which a game reaches a position."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import chess

from gambett.fen import checked_fen
from gambett.model.reading import Game, Move
from gambett.movetext import parse_line


class Way(NamedTuple):
    moves: list[Move]
    colours_swapped: bool


@dataclass(frozen=True)
class Target:
    """The men and the side to move. Castling rights and en passant are not compared."""

    board: chess.Board
    from_fen: bool
    either_to_move: bool

    @classmethod
    def of(cls, after: str | None, fen: str | None) -> Target:
        if fen is None:
            return cls(parse_line(after or ""), from_fen=False, either_to_move=False)
        either = len(fen.split()) == 1 and not after
        # With no side to move, only the side that is in check can have the move.
        if either and _black_is_in_check(fen):
            fen = f"{fen} b"
        board = parse_line(after or "", checked_fen(fen, castling_if_unsaid=True))
        return cls(board, from_fen=True, either_to_move=either)

    def way_in(self, game: Game) -> Way | None:
        """Moves say who began, and so which way round to look. A FEN is tried both ways."""
        start = chess.Board(game.fen)
        for swapped in (False, True) if self.from_fen else (start.turn != self.board.root().turn,):
            sought = self.board.mirror() if swapped else self.board
            if (path := self._path(sought, start.copy(), game.moves)) is not None:
                return Way(path, swapped)
        return None

    def _path(
        self, sought: chess.Board, board: chess.Board, line: tuple[Move, ...]
    ) -> list[Move] | None:
        """By the line itself if it can, and else by a variation."""
        branches = []
        for index in range(len(line) + 1):
            in_turn = self.either_to_move or board.turn == sought.turn
            if in_turn and chess.BaseBoard.__eq__(board, sought):
                return list(line[:index])
            if index < len(line):
                branches += [(index, board.copy(stack=False), v) for v in line[index].variations]
                board.push(chess.Move.from_uci(line[index].uci))
        for index, start, variation in branches:
            if (path := self._path(sought, start, variation)) is not None:
                return [*line[:index], *path]
        return None


def _black_is_in_check(men: str) -> bool:
    try:
        return chess.Board(f"{men.strip()} b").is_check()
    except ValueError:
        return False
