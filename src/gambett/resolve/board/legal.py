"""The legal moves of a few men to a few squares.

python-chess works out pins and checks before it looks at any move. A description mostly fits one
move or none, so it is about three times as fast to find the moves first and then test each.
"""

from __future__ import annotations

from functools import cache

import chess

_PROMOTIONS = (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
_move = cache(chess.Move)


def legal_moves(
    board: chess.Board, men: chess.Bitboard, targets: chess.Bitboard
) -> list[chess.Move]:
    """Without castlings and captures in passing. `men` are of the side to move."""
    turn = board.turn
    targets &= ~board.occupied_co[turn]
    moves: list[chess.Move] = []
    while men:
        origin = men.bit_length() - 1
        left = 1 << origin
        men ^= left
        is_pawn = board.pawns & left
        reached = (_pawn_reach(board, origin) if is_pawn else board.attacks_mask(origin)) & targets
        while reached:
            target = reached.bit_length() - 1
            landed = 1 << target
            reached ^= landed
            king = landed if board.kings & left else board.kings & board.occupied_co[turn]
            occupied = board.occupied ^ left | landed
            if king and board.attackers_mask(not turn, king.bit_length() - 1, occupied) & ~landed:
                continue
            if is_pawn and landed & chess.BB_BACKRANKS:
                moves += (_move(origin, target, piece) for piece in _PROMOTIONS)
            else:
                moves.append(_move(origin, target))
    return moves


def _pawn_reach(board: chess.Board, square: chess.Square) -> chess.Bitboard:
    empty = ~board.occupied
    if board.turn:
        ahead = 256 << square & empty
        ahead |= ahead << 8 & empty & chess.BB_RANK_4
    else:
        ahead = 1 << square >> 8 & empty
        ahead |= ahead >> 8 & empty & chess.BB_RANK_5
    return ahead | chess.BB_PAWN_ATTACKS[board.turn][square] & board.occupied_co[not board.turn]
