"""Tells, without playing them, which moves might make way for the other player's next move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import chess

from gambett.model.description import Description, Kind
from gambett.resolve.board.fit import claims_check, may_take_unsaid
from gambett.resolve.board.legal import plain_move_checks
from gambett.resolve.board.names import PIECE_TYPES, house_mask, men_mask
from gambett.resolve.board.position import Position


class Enablers(NamedTuple):
    """The moves that leave one of `origins`, or land on one of `targets`."""

    origins: chess.Bitboard
    targets: chess.Bitboard = chess.BB_EMPTY

    def include(self, move: chess.Move) -> bool:
        return bool((self.origins >> move.from_square | self.targets >> move.to_square) & 1)


_ANY = Enablers(chess.BB_ALL)


def enablers_of(replies: Iterable[Description], position: Position) -> Enablers:
    """After a move outside these, no move fits any of the replies."""
    board = position.board
    # Castling, promoting and taking in passing do more than carry one man across the board.
    origins = board.kings | board.pawns & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
    targets = chess.BB_EMPTY if board.ep_square is None else 1 << board.ep_square
    for reply in replies:
        for found in _for_each_way(reply, position):
            if found is _ANY:
                return _ANY
            origins |= found.origins
            targets |= found.targets
    return Enablers(origins, targets)


def _for_each_way(told: Description, position: Position) -> Iterator[Enablers]:
    if told.castles or told.en_passant or told.near or may_take_unsaid(told):
        yield _ANY
        return
    board, replier, kind = position.board, not position.board.turn, told.man.kind
    if kind is Kind.ROOK or kind is Kind.KNIGHT:  # Twins who have crossed share their names.
        men = board.pieces_mask(PIECE_TYPES[kind], replier)
    else:
        men = men_mask(told.man, position, replier, replier)
    houses = house_mask(told.to, replier) if told.to else chess.BB_ALL
    if told.takes and men & board.pawns:
        yield Enablers(chess.BB_EMPTY, chess.BB_RANK_5 if replier else chess.BB_RANK_4)
    for origin in chess.scan_reversed(men):
        man = board.piece_type_at(origin) or chess.PAWN
        reach = _reach_on_an_empty_board(man, replier, origin, takes=bool(told.takes))
        for target in chess.scan_reversed(reach & houses):
            in_the_way = chess.between(origin, target) & board.occupied
            if not in_the_way:
                yield _with_the_way_clear(told, board, origin, target)
            elif in_the_way.bit_count() == 1:
                yield Enablers(in_the_way)


def _with_the_way_clear(
    told: Description, board: chess.Board, origin: chess.Square, target: chess.Square
) -> Enablers:
    landed = 1 << target
    if told.takes:
        victims = board.occupied_co[board.turn]
        if told.takes.kind:
            victims = board.pieces_mask(PIECE_TYPES[told.takes.kind], board.turn)
        if not victims & landed:
            return Enablers(chess.BB_EMPTY, landed)
    elif board.occupied & landed:
        return Enablers(landed)
    king = board.king(board.turn)
    promotes = board.pawns >> origin & 1 and landed & chess.BB_BACKRANKS
    if king is None or promotes or not claims_check(told):
        return _ANY
    if plain_move_checks(board, not board.turn, origin, target):
        return _ANY
    return Enablers(chess.between(king, target) | chess.ray(king, origin))


@cache
def _reach_on_an_empty_board(
    man: chess.PieceType, colour: chess.Color, square: chess.Square, *, takes: bool
) -> chess.Bitboard:
    if man == chess.PAWN and not takes:
        shift = chess.shift_up if colour else chess.shift_down
        ahead = shift(1 << square)
        return ahead | shift(ahead) & (chess.BB_RANK_4 if colour else chess.BB_RANK_5)
    board = chess.BaseBoard(None)
    board.set_piece_at(square, chess.Piece(man, colour))
    return board.attacks_mask(square)
