"""Checks a problem's "mate in N" by trying every defence."""

from __future__ import annotations

from collections.abc import Iterable

import chess

from gambett.resolve.board.legal import checking_squares, is_mate

LONGEST_CHECKED = 3
_MOST_POSITIONS = 400_000


class TooLongError(Exception):
    """The search has seen as many positions as it may."""


class MateSearch:
    """A move that has mated or refuted is tried first wherever it is legal again.

    >>> board = chess.Board("7k/8/5K2/8/8/8/8/R7 w - - 0 1")
    >>> [board.san(key) for key in [MateSearch(board).key(2)] if key], MateSearch(board).key(1)
    (['Kf7'], None)
    """

    def __init__(self, board: chess.Board) -> None:
        self._board = board.copy(stack=False)
        self._good: dict[tuple[bool, int], list[chess.Move]] = {}
        self._seen = 0

    def key(self, moves: int) -> chess.Move | None:
        """A move that forces mate in at most so many."""
        board = self._board
        tried = self._in_order(moves, self._checks() if moves == 1 else board.legal_moves)
        return self._kept(moves, next((move for move in tried if self.forces(move, moves)), None))

    def forces(self, move: chess.Move, moves: int) -> bool:
        board = self._board
        self._seen += 1
        if self._seen > _MOST_POSITIONS:
            raise TooLongError
        board.push(move)
        if moves == 1 or not any(board.generate_legal_moves()):
            forced = board.is_check() and is_mate(board)
        else:
            replies = self._in_order(moves, board.legal_moves)
            escape = next((reply for reply in replies if self._escapes(reply, moves - 1)), None)
            forced = self._kept(moves, escape) is None
        board.pop()
        return forced

    def _escapes(self, reply: chess.Move, moves: int) -> bool:
        self._board.push(reply)
        key = self.key(moves)
        self._board.pop()
        return key is None

    def _checks(self) -> Iterable[chess.Move]:
        """All that give check and a few more."""
        board = self._board
        for kind in chess.PIECE_TYPES:
            if men := board.pieces_mask(kind, board.turn):
                yield from board.generate_legal_moves(men, checking_squares(board, men))

    def _in_order(self, moves: int, legal: Iterable[chess.Move]) -> Iterable[chess.Move]:
        board = self._board
        good = [move for move in self._good.get((board.turn, moves), ()) if board.is_legal(move)]
        yield from good
        yield from (move for move in legal if move not in good)

    def _kept(self, moves: int, move: chess.Move | None) -> chess.Move | None:
        if move:
            known = self._good.get((self._board.turn, moves), [])
            self._good[self._board.turn, moves] = [move, *(it for it in known[:3] if it != move)]
        return move
