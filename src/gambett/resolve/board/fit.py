"""The legal moves that make a description true, taken at its word."""

from __future__ import annotations

import chess

from gambett.model.description import Description, Direction, Kind, Man
from gambett.model.rules import Rules
from gambett.resolve.board.castling import castling_moves
from gambett.resolve.board.laws import promotion_allowed
from gambett.resolve.board.legal import checking_squares, distance, is_mate, legal_moves
from gambett.resolve.board.names import (
    PIECE_TYPES,
    colour_of,
    depends_on_mover,
    house_mask,
    men_mask,
    movers_files,
)
from gambett.resolve.board.position import Position
from gambett.resolve.board.relations import houses_allowed

_SEVENTH_RANKS = (chess.BB_RANK_2, chess.BB_RANK_7)


def literal_moves(description: Description, position: Position, rules: Rules) -> list[chess.Move]:
    if description.castles:
        moves = castling_moves(description, position, rules)
    else:
        moves = _moves_of_men(description, position)
    if not moves:
        return moves
    board = position.board
    may_promote = board.pawns & board.occupied_co[board.turn] & _SEVENTH_RANKS[board.turn]
    if may_promote or _says_how(description):
        moves = [move for move in moves if _has_manner(description, position, move, rules)]
    if moves and description.covers:
        moves = _covering(description, board, moves)
    if near := description.near:
        allowed = {at: houses_allowed(near, position, at) for at in {m.from_square for m in moves}}
        moves = [move for move in moves if allowed[move.from_square] >> move.to_square & 1]
    if moves and claims_something(description):
        moves = [move for move in moves if _keeps_claims(description, position, move)]
    if description.farthest:
        moves = _farthest(moves)
    return moves


def claims_something(description: Description) -> bool:
    """Whether the words say what the move does to the other King."""
    return claims_check(description) or description.stalemate


def names_a_move(told: Description) -> bool:
    """Whether the words say what the man does, apart from what that does to the other King."""
    return bool(told.to or told.takes or told.distance or told.castles or told.same or told.near)


def claims_check(description: Description) -> bool:
    return (
        description.check
        or description.mate
        or description.discovery
        or description.double_check
        or description.checker is not None
    )


def may_take_unsaid(description: Description) -> bool:
    """Words that name no house and no victim, but end the game or leave the choice open."""
    if description.quiet:
        return False
    ends = description.mate or description.stalemate
    return description.open or description.same or (ends and description.to is None)


def _moves_of_men(description: Description, position: Position) -> list[chess.Move]:
    board, house = position.board, description.to
    turn = board.turn
    if description.man.side and colour_of(description.man.side, turn) != turn:
        return []
    targets = house_mask(house, turn) if house else chess.BB_ALL
    men = men_mask(description.man, position, turn, turn)
    if description.same:
        if position.last is None:
            return []
        other_wing = 7 * description.across
        men &= 1 << (chess.square_mirror(position.last.from_square) ^ other_wing)
        targets &= 1 << (chess.square_mirror(position.last.to_square) ^ other_wing)
    if not men:
        return []
    if description.mate and not house:
        targets &= checking_squares(board, men)
    moves = _moves_between(description, position, men, targets)
    if moves and house and house.file and depends_on_mover(house.file):
        file = house.file
        moves = [m for m in moves if movers_files(file, position, m.from_square) >> m.to_square & 1]
    return moves


def _moves_between(
    description: Description, position: Position, men: chess.Bitboard, targets: chess.Bitboard
) -> list[chess.Move]:
    board = position.board
    if description.takes or description.en_passant:
        return _captures(description, position, men, targets)
    if description.same and men & board.kings:
        return [m for m in board.generate_legal_moves(men) if targets >> m.to_square & 1]
    if may_take_unsaid(description):
        return list(board.generate_legal_moves(men, targets))
    return legal_moves(board, men, targets & ~board.occupied)


def _captures(
    description: Description, position: Position, men: chess.Bitboard, targets: chess.Bitboard
) -> list[chess.Move]:
    board, victim = position.board, description.takes or Man()
    turn = board.turn
    if victim.side is not None and colour_of(victim.side, turn) == turn:
        return []
    victims = men_mask(victim, position, not turn, turn)
    moves: list[chess.Move] = []
    if victims & targets and not description.en_passant:
        moves = legal_moves(board, men, victims & targets)
    if board.ep_square is not None and victims >> (board.ep_square ^ 8) & 1:
        moves += board.generate_legal_ep(men, targets)
    last = position.last
    if not moves and victim.kind is Kind.PAWN and last and last.promotion:
        # A pawn who is taken as soon as he is promoted still goes by his old name.
        moves += board.generate_legal_moves(men, targets & 1 << last.to_square)
    return moves


def _says_how(told: Description) -> bool:
    return bool(told.distance or told.direction or told.promotes or told.promotion)


def _has_manner(
    description: Description, position: Position, move: chess.Move, rules: Rules
) -> bool:
    board, origin, target = position.board, move.from_square, move.to_square
    if (move.promotion or description.promotes or description.promotion) and not _promotes_as_told(
        description, board, move, rules
    ):
        return False
    if description.distance and not description.castles:
        leaps = description.man.kind is Kind.KNIGHT
        as_far = distance(origin, target) == description.distance
        if not (leaps or (as_far and not board.knights >> origin & 1)):
            return False
    if description.direction:
        advance = ((target >> 3) - (origin >> 3)) * (1 if board.turn else -1)
        if advance * (1 if description.direction is Direction.FORWARD else -1) <= 0:
            return False
    return True


def _promotes_as_told(
    description: Description, board: chess.Board, move: chess.Move, rules: Rules
) -> bool:
    if description.promotion:
        return move.promotion == PIECE_TYPES[description.promotion]
    return move.promotion is not None and promotion_allowed(board, move, rules)


def _covering(told: Description, board: chess.Board, moves: list[chess.Move]) -> list[chess.Move]:
    """Out of check, to cover the King is to put a man in the way of a check to come."""
    if not board.is_check():
        return moves if told.open or told.to is not None else []

    def covers(move: chess.Move) -> bool:
        if board.kings >> move.from_square & 1:
            return told.man.kind is Kind.KING
        return told.takes is not None or not board.is_capture(move)

    return list(filter(covers, moves))


def _keeps_claims(description: Description, position: Position, move: chess.Move) -> bool:
    if not (description.stalemate or position.is_check_after(move)):
        return False
    kind_of_check = description.mate or description.double_check or description.discovery
    if not (kind_of_check or description.checker or description.stalemate):
        return True
    after = position.after(move)
    board = after.board
    if description.stalemate:
        return board.is_stalemate()
    checkers = board.checkers_mask()
    if description.mate and not is_mate(board):
        return False
    if description.double_check and checkers.bit_count() < 2:
        return False
    if description.discovery and checkers == 1 << move.to_square:
        return False
    mover = not board.turn
    checker = description.checker
    return checker is None or bool(checkers & men_mask(checker, after, mover, mover))


def _farthest(moves: list[chess.Move]) -> list[chess.Move]:
    def length(move: chess.Move) -> int:
        return distance(move.from_square, move.to_square)

    longest = {move.from_square: length(move) for move in sorted(moves, key=length)}
    return [move for move in moves if length(move) == longest[move.from_square]]
