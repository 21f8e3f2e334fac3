"""Castling as it is played now, and on the other squares that old books name."""

from __future__ import annotations

import chess

from gambett.model.description import Description, Kind, Wing
from gambett.model.rules import Rules
from gambett.resolve.board.names import house_mask, wing_of
from gambett.resolve.board.position import PeriodCastling, Position


def castling_moves(description: Description, position: Position, rules: Rules) -> list[chess.Move]:
    """The usual castlings that fit. Only if none does, and the rules allow, the period ones."""
    board, man = position.board, description.man
    king_house, rook_house = description.to, description.rook_to
    wing = description.castle_wing
    if man.kind is Kind.ROOK:
        wing = wing or man.wing
        if rook_house is None:
            king_house, rook_house = None, king_house
    king_mask = house_mask(king_house, board.turn) if king_house else chess.BB_ALL
    rook_mask = house_mask(rook_house, board.turn) if rook_house else chess.BB_ALL
    legal = [
        move
        for move in board.generate_castling_moves()
        if wing in (None, wing_of(move.to_square & 7))
    ]
    usual = [
        move
        for move in legal
        if king_mask >> move.to_square & 1 and rook_mask >> _usual_rook_square(move) & 1
    ]
    if usual or not rules.french_castling:
        return usual
    return [other for move in legal for other in _period(move, king_mask, rook_mask, board)]


def _usual_rook_square(move: chess.Move) -> chess.Square:
    return (move.from_square + move.to_square) // 2


def _period(
    usual: chess.Move, king_mask: chess.Bitboard, rook_mask: chess.Bitboard, board: chess.Board
) -> list[chess.Move]:
    """King and Rook pass each other. Whoever's house is not named goes where he usually does."""
    origin = usual.from_square
    corner = origin + 3 if wing_of(usual.to_square & 7) is Wing.KING else origin - 4
    between = chess.between(origin, corner)
    kings = _usual_if_allowed(usual.to_square, king_mask & (between | 1 << corner))
    rooks = _usual_if_allowed(_usual_rook_square(usual), rook_mask & (between | 1 << origin))
    return [
        PeriodCastling(origin, king, rook_from=corner, rook_to=rook)
        for king in kings
        for rook in rooks
        if abs(rook - origin) < abs(king - origin)
        and not board.attackers_mask(not board.turn, king)
    ]


def _usual_if_allowed(usual: chess.Square, allowed: chess.Bitboard) -> list[chess.Square]:
    return [usual] if allowed >> usual & 1 else list(chess.scan_forward(allowed))
