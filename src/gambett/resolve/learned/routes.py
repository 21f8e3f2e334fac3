"""Names a move so that two readings can be compared, whichever colour they take to begin."""

from __future__ import annotations

import chess

from gambett.resolve.board.position import Position

Route = tuple[chess.Move, ...]
"""The moves that lead to a position, as they would be if White began."""


def route_to(position: Position) -> Route:
    moves = []
    while position.last and position.previous:
        moves.append(position.last)
        position = position.previous
    return tuple(move if position.board.turn else mirrored(move) for move in reversed(moves))


def mirrored(move: chess.Move) -> chess.Move:
    squares = map(chess.square_mirror, (move.from_square, move.to_square))
    return chess.Move(next(squares), next(squares), move.promotion)


def gist_of(position: Position) -> object:
    """The last move as a reader would cite it, whatever went before."""
    route = route_to(position)
    kind = position.last and position.board.piece_type_at(position.last.to_square)
    return len(route) % 2, kind, route[-1].to_square, kind == chess.PAWN and route[-1].from_square
