"""The description that one move fits, and no other."""

from __future__ import annotations

import chess

from gambett.model.description import Description, File, House, Kind, Man, Side
from gambett.model.homes import HOME_FILES
from gambett.resolve.board.names import KINDS, wing_of
from gambett.resolve.board.position import Position


def described(position: Position, move: chess.Move) -> Description:
    board = position.board
    if board.is_castling(move):
        return Description(Man(Kind.KING), castles=True, castle_wing=wing_of(move.to_square & 7))

    def house(square: chess.Square) -> House:
        man = next(kind for kind, files in HOME_FILES.items() if square & 7 in files)
        wing = None if man in (Kind.KING, Kind.QUEEN) else wing_of(square & 7)
        return House(File(man, wing), ((square if board.turn else square ^ 56) >> 3) + 1, Side.OWN)

    return Description(
        Man(KINDS[board.piece_type_at(move.from_square) or chess.PAWN], at=house(move.from_square)),
        house(move.to_square),
        takes=Man() if board.is_capture(move) else None,
        promotion=KINDS[move.promotion] if move.promotion else None,
    )
