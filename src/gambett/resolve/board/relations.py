"""What a move has to do with other men: where it puts its man, and whom he then bears on."""

from __future__ import annotations

from collections.abc import Iterator

import chess

from gambett.model.description import Bearing, Description, Man, Relation
from gambett.resolve.board.names import colour_of, men_mask
from gambett.resolve.board.position import Position


def houses_allowed(relation: Relation, position: Position, origin: chess.Square) -> chess.Bitboard:
    """The squares that a house named by its neighbour or its history may be, for one mover."""
    turn = position.board.turn
    if relation.bearing is Bearing.RETURNS:
        return _left_by(origin, position)
    found = chess.BB_EMPTY
    for square in chess.scan_forward(_named(relation.man, position, turn) & ~(1 << origin)):
        forward = position.board.color_at(square) == (relation.bearing is Bearing.BEFORE)
        if relation.bearing is Bearing.VACATED:
            found |= _left_by(square, position)
        elif relation.bearing is Bearing.BESIDE:
            found |= chess.BB_KING_ATTACKS[square]
        else:
            found |= (chess.shift_up if forward else chess.shift_down)(1 << square)
    return found


def misses_its_aim(told: Description, before: Position, move: chess.Move) -> bool:
    """Whether the move fails to guard, attack or pin what the words say that it does."""
    after = before.after(move)
    return not all(_has_aim(aim, after, move) for aim in told.aims)


def _has_aim(aim: Relation, after: Position, move: chess.Move) -> bool:
    board, mover, square = after.board, not after.board.turn, move.to_square
    if aim.bearing is Bearing.STRAIGHT:
        return chess.square_file(square) == chess.square_file(move.from_square)
    reach = board.attacks_mask(square)
    if aim.bearing is Bearing.GUARDS:
        guarded = chess.scan_forward(reach & men_mask(aim.man, after, mover, mover) & ~board.kings)
        return any(board.is_attacked_by(not mover, each) for each in guarded)
    attacked = reach & men_mask(aim.man, after, not mover, mover)
    if aim.bearing is Bearing.ATTACKS:
        return bool(attacked)
    greater = (board.kings | board.queens | board.rooks) & board.occupied_co[not mover]
    return any(
        chess.between(square, behind) & board.occupied == 1 << each
        for each in chess.scan_forward(attacked)
        for behind in chess.scan_forward(greater)
    )


def _named(man: Man, position: Position, mover: chess.Color) -> chess.Bitboard:
    owners = chess.COLORS if man.side is None else [colour_of(man.side, mover)]
    return sum(men_mask(man, position, owner, mover) for owner in owners)


def _left_by(square: chess.Square, position: Position) -> chess.Bitboard:
    """The square from which the man who stands here came last."""
    arrivals = (move for move in _moves_back(position) if move.to_square == square)
    return next((1 << move.from_square for move in arrivals), chess.BB_EMPTY)


def _moves_back(position: Position) -> Iterator[chess.Move]:
    while position.last and position.previous:
        yield position.last
        position = position.previous
