"""A board that remembers where each man was born and what was played last."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import reduce

import chess

from gambett.model.description import Kind
from gambett.model.homes import HOME_FILES
from gambett.resolve.board.legal import is_mate, plain_move_checks

UNKNOWN = 8
"""The birth file of a promoted piece, or of a man whom a FEN leaves in doubt."""


@dataclass(unsafe_hash=True, slots=True)
class PeriodCastling(chess.Move):
    """A castling that leaves the King or the Rook where PGN cannot say."""

    rook_from: chess.Square = chess.H1
    rook_to: chess.Square = chess.E1


class Position:
    """Never changed once made. Two positions with one `key` answer alike every description
    that names no house by its history."""

    __slots__ = ("births", "board", "earlier", "key", "landed", "last", "previous")

    def __init__(
        self,
        board: chess.Board,
        births: bytes,
        last: chess.Move | None = None,
        previous: Position | None = None,
    ) -> None:
        self.board = board
        self.births = births
        """For each square, the file on which its man began the game."""
        self.last = last
        """The opponent's last move."""
        self.landed = None if last is None else last.to_square
        self.previous = previous
        self.earlier = earlier = previous.landed if previous else None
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
            None if last is None else last.from_square,
            self.landed,
            earlier,
        )

    @classmethod
    def from_fen(cls, fen: str | None = None) -> Position:
        board = chess.Board(fen or chess.STARTING_FEN)
        board.castling_rights = board.clean_castling_rights()
        births = bytearray([UNKNOWN] * 64)
        for square, piece in board.piece_map().items():
            births[square] = _birth_file(board, square, piece)
        return cls(board, bytes(births))

    @classmethod
    def of_played(cls, board: chess.Board) -> Position:
        """The board's moves are played again, since only they show where each man was born."""
        return reduce(cls.after, board.move_stack, cls.from_fen(board.root().fen()))

    def after(self, move: chess.Move) -> Position:
        before, origin, target = self.board, move.from_square, move.to_square
        births = bytearray(self.births)
        born, births[origin] = births[origin], UNKNOWN
        if isinstance(move, PeriodCastling):
            board = _after_period_castling(before, move)
            births[move.rook_from], births[move.rook_to] = UNKNOWN, move.rook_from & 7
        elif abs(target - origin) == 2 and before.kings >> origin & 1:
            board = _after_any_move(before, move)
            corner = origin + 3 if target > origin else origin - 4
            births[corner], births[(origin + target) // 2] = UNKNOWN, corner & 7
        elif move.promotion or target == before.ep_square:
            board = _after_any_move(before, move)
        else:
            board = _after_plain_move(before, origin, target)
        births[target] = UNKNOWN if move.promotion else born
        return Position(board, bytes(births), move, self)

    def is_check_after(self, move: chess.Move) -> bool:
        board, origin, target = self.board, move.from_square, move.to_square
        if move.promotion or target == board.ep_square or board.kings >> origin & 1:
            return self.after(move).board.is_check()
        return plain_move_checks(board, board.turn, origin, target)

    def with_turn(self, colour: chess.Color) -> Position:
        board = self.board.copy(stack=False)
        board.turn, board.ep_square = colour, None
        return Position(board, self.births)

    def san(self, move: chess.Move) -> str:
        """The move in SAN; a period castling as its two moves, such as `Kg1/Re1`."""
        if isinstance(move, PeriodCastling):
            return f"K{chess.square_name(move.to_square)}/R{chess.square_name(move.rook_to)}"
        plain = self._plain_san(move)
        if plain is None:
            return self.board.san(move)
        if not self.is_check_after(move):
            return plain
        return plain + ("#" if is_mate(self.after(move).board) else "+")

    def _plain_san(self, move: chess.Move) -> str | None:
        """Most moves are a letter and a square. python-chess would play each to be sure."""
        board, origin, target = self.board, move.from_square, move.to_square
        kind = board.piece_type_at(origin) or chess.KING
        if move.promotion or (kind == chess.KING and board.is_castling(move)):
            return None
        square = chess.SQUARE_NAMES[target]
        if kind == chess.PAWN:
            takes = origin & 7 != target & 7
            return f"{chess.FILE_NAMES[origin & 7]}x{square}" if takes else square
        rivals = board.pieces_mask(kind, board.turn) ^ 1 << origin
        if rivals and rivals & board.attackers_mask(board.turn, target):
            return None
        return chess.piece_symbol(kind).upper() + "x" * (board.occupied >> target & 1) + square

    def numbered(self, move: chess.Move) -> str:
        dots = ". " if self.board.turn else "... "
        return f"{self.board.fullmove_number}{dots}{self.san(move)}"


def board_after(before: chess.Board, move: chess.Move) -> chess.Board:
    """A new board, for a move of today's chess."""
    origin, target = move.from_square, move.to_square
    if move.promotion or target == before.ep_square or before.kings >> origin & 1:
        return _after_any_move(before, move)
    return _after_plain_move(before, origin, target)


def _after_any_move(before: chess.Board, move: chess.Move) -> chess.Board:
    board = before.copy(stack=False)
    board.push(move)
    board.clear_stack()
    return board


def _after_plain_move(before: chess.Board, origin: int, target: int) -> chess.Board:
    """The same as `_after_any_move`, but faster: a search spends much of its time here."""
    # `chess.Board(None)` spends longer in clearing the men than we do in setting them.
    board = chess.Board.__new__(chess.Board)
    board.chess960, board.promoted, board.move_stack, board._stack = False, chess.BB_EMPTY, [], []
    turn, left, landed = before.turn, 1 << origin, 1 << target
    mover = before.piece_type_at(origin) or 0
    victim = before.piece_type_at(target) or 0 if before.occupied & landed else 0
    men = [
        0,
        before.pawns,
        before.knights,
        before.bishops,
        before.rooks,
        before.queens,
        before.kings,
    ]
    men[victim] ^= landed
    men[mover] ^= left | landed
    _, board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = men
    own, others = before.occupied_co[turn] ^ (left | landed), before.occupied_co[not turn] & ~landed
    board.occupied_co = [others, own] if turn else [own, others]
    board.occupied = (before.occupied ^ left) | landed
    board.castling_rights = before.castling_rights & ~(left | landed)
    if mover == chess.KING:
        board.castling_rights &= ~(chess.BB_RANK_1 if turn else chess.BB_RANK_8)
    two_squares = mover == chess.PAWN and abs(target - origin) == 16
    board.ep_square = (origin + target) // 2 if two_squares else None
    board.halfmove_clock = 0 if victim or mover == chess.PAWN else before.halfmove_clock + 1
    board.fullmove_number = before.fullmove_number + (not turn)
    board.turn = not turn
    return board


def _after_period_castling(before: chess.Board, move: PeriodCastling) -> chess.Board:
    board = before.copy(stack=False)
    king, rook = board.remove_piece_at(move.from_square), board.remove_piece_at(move.rook_from)
    board.set_piece_at(move.to_square, king)
    board.set_piece_at(move.rook_to, rook)
    board.castling_rights &= ~chess.BB_RANKS[chess.square_rank(move.from_square)]
    return _after_any_move(board, chess.Move.null())


def _birth_file(board: chess.Board, square: chess.Square, piece: chess.Piece) -> int:
    """What a bare position shows of a man's birth."""
    file, kind = chess.square_file(square), piece.piece_type
    if kind == chess.PAWN:
        return file
    homes = HOME_FILES[Kind(chess.piece_name(kind))]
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
