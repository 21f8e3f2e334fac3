"""Tells, without replaying them, which earlier moves may be why a slot cannot be played."""

from __future__ import annotations

from typing import NamedTuple

import chess

from gambett.model.description import Description, Kind, Man
from gambett.model.passage import Slot
from gambett.resolve.board.names import PIECE_TYPES, house_mask
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.step import Fit

_MOST_TARGETS = 8


class Hindrance(NamedTuple):
    """The squares that the slot's move would cross or land on, and the men whom it names."""

    squares: chess.Bitboard = chess.BB_ALL
    men: frozenset[tuple[chess.PieceType | None, chess.Color]] = frozenset()

    def is_touched_by(self, fit: Fit | None) -> bool:
        if fit is None or fit.move.promotion:
            return True
        board, origin, target = fit.before.board, fit.move.from_square, fit.move.to_square
        return (
            bool(self.squares & (1 << origin | 1 << target))
            or (board.piece_type_at(origin), board.turn) in self.men
            or (board.piece_type_at(target), not board.turn) in self.men
            or board.is_castling(fit.move)
        )


def hindrance_of(slot: Slot, position: Position) -> Hindrance:
    """Where a King's safety or the last move is in question, any earlier move may matter."""
    board, squares = position.board, chess.BB_EMPTY
    men: set[tuple[chess.PieceType | None, chess.Color]] = set()
    for told in (option.description for option in slot.options):
        kind, victim = told.man.kind, (told.takes or Man()).kind
        targets = _targets(told, board)
        if kind is None or kind is Kind.KING or targets.bit_count() > _MOST_TARGETS:
            return Hindrance()
        movers = board.pieces_mask(PIECE_TYPES[kind], board.turn)
        if told.same or told.castles or any(board.generate_pseudo_legal_moves(movers, targets)):
            return Hindrance()
        men.add((PIECE_TYPES[kind], board.turn))
        men |= {(PIECE_TYPES[victim], not board.turn)} if victim else set()
        squares |= targets
        for mover in chess.scan_reversed(movers):
            for target in chess.scan_reversed(targets):
                squares |= chess.between(mover, target)
    return Hindrance(squares, frozenset(men))


def _targets(told: Description, board: chess.Board) -> chess.Bitboard:
    if told.to and told.to.side:
        return house_mask(told.to, board.turn)
    if told.to:
        return house_mask(told.to, chess.WHITE) | house_mask(told.to, chess.BLACK)
    if told.takes and told.takes.kind and not told.en_passant:
        return board.pieces_mask(PIECE_TYPES[told.takes.kind], not board.turn)
    return chess.BB_ALL
