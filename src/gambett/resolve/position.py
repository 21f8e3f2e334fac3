"""A board that remembers where each man was born and what was played last."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache

import chess

UNKNOWN = 8
"""The birth file of a promoted piece, or of a man whom a FEN leaves in doubt."""

HOME_FILES = {
    chess.ROOK: (0, 7),
    chess.KNIGHT: (1, 6),
    chess.BISHOP: (2, 5),
    chess.QUEEN: (3,),
    chess.KING: (4,),
}


@dataclass(unsafe_hash=True, slots=True)
class PeriodCastling(chess.Move):
    """A castling that leaves the King or the Rook where PGN cannot say."""

    rook_from: chess.Square = chess.H1
    rook_to: chess.Square = chess.E1


class Position:
    """Never changed once made. Two positions with one `key` answer every description alike."""

    __slots__ = ("births", "board", "earlier", "key", "last")

    def __init__(
        self,
        board: chess.Board,
        births: bytes,
        last: chess.Move | None = None,
        earlier: chess.Square | None = None,
    ) -> None:
        self.board = board
        self.births = births
        """For each square, the file on which its man began the game."""
        self.last = last
        """The opponent's last move."""
        self.earlier = earlier
        """Where the side to move put a man on its last turn."""
        self.key: Hashable = (
            births,
            board.pawns,
            board.knights,
            board.bishops,
            board.rooks,
            board.queens,
            board.kings,
            board.occupied_co[chess.WHITE],
            board.turn,
            board.castling_rights,
            last and (last.from_square, last.to_square),
            earlier,
        )

    @classmethod
    def from_fen(cls, fen: str = chess.STARTING_FEN) -> Position:
        return _from_fen(fen)

    def after(self, move: chess.Move) -> Position:
        before = self.board
        board = before.copy(stack=False)
        origin, target = move.from_square, move.to_square
        births = bytearray(self.births)
        born, births[origin] = births[origin], UNKNOWN
        if isinstance(move, PeriodCastling):
            _place_castled(board, move)
            births[move.rook_from], births[move.rook_to] = UNKNOWN, move.rook_from & 7
        else:
            board.push(move)
            board.clear_stack()
            if abs(target - origin) == 2 and before.kings >> origin & 1:
                corner = origin + 3 if target > origin else origin - 4
                births[corner], births[(origin + target) // 2] = UNKNOWN, corner & 7
        births[target] = UNKNOWN if move.promotion else born
        return Position(board, bytes(births), move, self.last.to_square if self.last else None)

    def with_turn(self, colour: chess.Color) -> Position:
        board = self.board.copy(stack=False)
        board.turn, board.ep_square = colour, None
        return Position(board, self.births)

    def san(self, move: chess.Move) -> str:
        """The move in SAN; a period castling as its two moves, such as `Kg1/Re1`."""
        if isinstance(move, PeriodCastling):
            return f"K{chess.square_name(move.to_square)}/R{chess.square_name(move.rook_to)}"
        return self.board.san(move)

    def numbered(self, move: chess.Move) -> str:
        dots = ". " if self.board.turn else "... "
        return f"{self.board.fullmove_number}{dots}{self.san(move)}"


def _place_castled(board: chess.Board, move: PeriodCastling) -> None:
    king, rook = board.remove_piece_at(move.from_square), board.remove_piece_at(move.rook_from)
    board.set_piece_at(move.to_square, king)
    board.set_piece_at(move.rook_to, rook)
    board.castling_rights &= ~chess.BB_RANKS[chess.square_rank(move.from_square)]
    board.push(chess.Move.null())
    board.clear_stack()


def _from_fen(fen: str) -> Position:
    board = _initial_board() if fen == chess.STARTING_FEN else chess.Board(fen)
    births = bytearray([UNKNOWN] * 64)
    for square, piece in board.piece_map().items():
        births[square] = _birth_file(board, square, piece)
    return Position(board.copy(stack=False), bytes(births))


@cache
def _initial_board() -> chess.Board:
    return chess.Board()


def _birth_file(board: chess.Board, square: chess.Square, piece: chess.Piece) -> int:
    """What a bare position shows of a man's birth."""
    file, kind = chess.square_file(square), piece.piece_type
    if kind == chess.PAWN:
        return file
    homes = HOME_FILES[kind]
    if len(homes) == 1:
        return homes[0]
    first = 0 if piece.color else 56
    if kind == chess.BISHOP:
        light = bool(chess.BB_LIGHT_SQUARES & chess.BB_SQUARES[square])
        return 5 if light == piece.color else 2
    for home, twin_home in (homes, homes[::-1]):
        if square == first + home:
            return home
        if board.piece_at(first + home) == piece and square != first + twin_home:
            return twin_home
    return UNKNOWN
