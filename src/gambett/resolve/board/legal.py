"""The legal moves of a few men to a few squares.

python-chess works out pins and checks before it looks at any move. A description mostly fits one
move or none, so it is about three times as fast to find the moves first and then test each.
"""

from __future__ import annotations

from functools import cache

import chess

_PROMOTIONS = (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
_move = cache(chess.Move)
distance = cache(chess.square_distance)
_SURROUNDINGS = [
    (
        chess.BB_KNIGHT_ATTACKS[at] | chess.BB_KING_ATTACKS[at],
        chess.BB_RANK_ATTACKS[at][0] | chess.BB_FILE_ATTACKS[at][0],
        chess.BB_DIAG_ATTACKS[at][0],
    )
    for at in chess.SQUARES
]


def legal_moves(
    board: chess.Board, men: chess.Bitboard, targets: chess.Bitboard
) -> list[chess.Move]:
    """Without castlings and captures in passing. `men` are of the side to move."""
    turn = board.turn
    targets &= ~board.occupied_co[turn]
    if not targets:
        return []
    if men & board.pawns:
        men &= ~board.pawns | _behind(targets, turn)
    moves: list[chess.Move] = []
    kings = board.kings & board.occupied_co[turn]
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
            king = target if kings & left else kings.bit_length() - 1
            if kings and attackers(board, not turn, king, board.occupied ^ left | landed) & ~landed:
                continue
            if is_pawn and landed & chess.BB_BACKRANKS:
                moves += (_move(origin, target, piece) for piece in _PROMOTIONS)
            else:
                moves.append(_move(origin, target))
    return moves


def is_mate(board: chess.Board) -> bool:
    """Most checks leave the King a flight, which is quickly found."""
    king = board.kings & board.occupied_co[board.turn]
    return not legal_moves(board, king, chess.BB_ALL) and board.is_checkmate()


def checking_squares(board: chess.Board, men: chess.Bitboard) -> chess.Bitboard:
    """A move of these men to another square gives no check."""
    king, occupied = board.king(not board.turn), board.occupied & ~men
    if king is None or men & (board.kings | board.pawns):
        return chess.BB_ALL
    if attackers(board, board.turn, king, occupied):  # One of them may uncover a check.
        return chess.BB_ALL
    squares = chess.BB_EMPTY
    for kind in (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN):
        if men & board.pieces_mask(kind, board.turn):
            squares |= reach_of(kind, board.turn, king, occupied)
    return squares


def plain_move_checks(
    board: chess.Board, mover: chess.Color, origin: chess.Square, target: chess.Square
) -> bool:
    """For a move that is no castling, promotion or capture in passing. It is not played."""
    king = (board.kings & board.occupied_co[not mover]).bit_length() - 1
    if king < 0:
        return False
    left, landed, rays = 1 << origin, 1 << target, chess.BB_RAYS[king]
    occupied = board.occupied ^ left | landed
    if rays[origin] and attackers(board, mover, king, occupied) & ~left:
        return True
    if board.knights & left:
        return bool(chess.BB_KNIGHT_ATTACKS[king] & landed)
    if board.pawns & left:
        return bool(chess.BB_PAWN_ATTACKS[not mover][king] & landed)
    if not rays[target] or chess.between(king, target) & occupied:
        return False
    straight = king & 7 == target & 7 or king >> 3 == target >> 3
    return bool(left & (board.queens | (board.rooks if straight else board.bishops)))


def attackers(
    board: chess.Board, colour: chess.Color, square: chess.Square, occupied: chess.Bitboard
) -> chess.Bitboard:
    """As `Board.attackers_mask`, but a line with no such piece on it is not looked along."""
    men = board.occupied_co[colour]
    near, straight, diagonal = _SURROUNDINGS[square]
    found = 0
    if near & men:
        found = men & (
            chess.BB_KNIGHT_ATTACKS[square] & board.knights
            | chess.BB_PAWN_ATTACKS[not colour][square] & board.pawns
            | chess.BB_KING_ATTACKS[square] & board.kings
        )
    if rooks := (board.rooks | board.queens) & men & straight:
        found |= rooks & (
            chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
            | chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
        )
    if bishops := (board.bishops | board.queens) & men & diagonal:
        found |= bishops & chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    return found


def reach_of(kind: int, colour: bool, square: chess.Square, occupied: chess.Bitboard) -> int:
    if kind == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[colour][square]
    if kind in (chess.KNIGHT, chess.KING):
        return (chess.BB_KNIGHT_ATTACKS if kind == chess.KNIGHT else chess.BB_KING_ATTACKS)[square]
    reach = 0
    if kind != chess.ROOK:
        reach |= chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    if kind != chess.BISHOP:
        reach |= chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
        reach |= chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
    return reach


def _behind(targets: chess.Bitboard, colour: chess.Color) -> chess.Bitboard:
    """A pawn who stands elsewhere reaches none of the targets."""
    if colour:
        return targets >> 7 | targets >> 8 | targets >> 9 | targets >> 16
    return targets << 7 | targets << 8 | targets << 9 | targets << 16


def _pawn_reach(board: chess.Board, square: chess.Square) -> chess.Bitboard:
    empty = ~board.occupied
    if board.turn:
        ahead = 256 << square & empty
        ahead |= ahead << 8 & empty & chess.BB_RANK_4
    else:
        ahead = 1 << square >> 8 & empty
        ahead |= ahead >> 8 & empty & chess.BB_RANK_5
    return ahead | chess.BB_PAWN_ATTACKS[board.turn][square] & board.occupied_co[not board.turn]
