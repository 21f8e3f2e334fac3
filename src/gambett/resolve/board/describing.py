"""The description that one move fits, and no other."""

from __future__ import annotations

import chess

from gambett.model.description import Description, House, Kind, Man, Side
from gambett.model.homes import file_numbered
from gambett.resolve.board.names import KINDS, wing_of
from gambett.resolve.board.position import Position


def house_of(square: chess.Square, player: chess.Color) -> House:
    rank = ((square if player else square ^ 56) >> 3) + 1
    return House(file_numbered(square & 7), rank, Side.OWN)


def described(position: Position, move: chess.Move) -> Description:
    board = position.board
    if board.is_castling(move):
        return Description(Man(Kind.KING), castles=True, castle_wing=wing_of(move.to_square & 7))
    kind = KINDS[board.piece_type_at(move.from_square) or chess.PAWN]
    return Description(
        Man(kind, at=house_of(move.from_square, board.turn)),
        house_of(move.to_square, board.turn),
        takes=Man() if board.is_capture(move) else None,
        promotion=KINDS[move.promotion] if move.promotion else None,
    )
