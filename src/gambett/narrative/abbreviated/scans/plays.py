"""The legal moves that a cell may tell, and what each costs in nats besides its letters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from math import log

import chess

from gambett.model.description import Description
from gambett.model.rules import MODERN
from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.parse.scans.forms import Form, description_of
from gambett.parse.scans.spelling import LIKE
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.names import PIECE_TYPES, house_mask, twins_have_crossed
from gambett.resolve.board.position import Position
from gambett.resolve.board.surprise import Prospects, material_at_stake

_FALSE_CHECK, _UNANNOUNCED, _UNDER_PROMOTION = 6.0, 3.5, 5.0
_OTHER_TWIN, _ODD = 4.6, 1.0
_ANNOUNCED, _MAY_BE_ANNOUNCED = 2.5, 8.0
_OF_SURPRISE, _OF_A_CHOICE = 0.7, 0.2


class Plays:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._reach: dict[int, chess.Bitboard] = {}

    def by(self, form: Form, cell: Cell) -> Iterator[tuple[float, chess.Move]]:
        position, board = self._position, self._position.board
        told, kind, squares, victim = _outline(form, board.turn)
        if victim:
            squares &= board.pieces_mask(victim, not board.turn)
        in_passing = victim == kind == chess.PAWN and board.ep_square
        if not told or (kind and not in_passing and not squares & self._reach_of(kind)):
            return
        moves = literal_moves(told, position, MODERN)
        choice = log(len({(move.from_square, move.to_square) for move in moves}) or 1)
        twins = []
        if told.man.wing and kind in (chess.ROOK, chess.KNIGHT):
            # Many books name the two by the side on which they now stand.
            twins = literal_moves(replace(told, man=replace(told.man, wing=None)), position, MODERN)
        other = _OTHER_TWIN * (bool(twins) and not twins_have_crossed(told.man.kind, position))
        for move in twins or moves:
            cost = choice + other * (move not in moves)
            cost += _UNDER_PROMOTION * (move.promotion not in (None, chess.QUEEN))
            if choice or cell.match.forms[0][0] >= LIKE:
                cost += min(_OF_A_CHOICE * self._prospects.surprise(move), 1)
            if position.is_check_after(move):
                yield cost + _UNANNOUNCED * (cell.match.check > _MAY_BE_ANNOUNCED), move
            else:
                yield cost + _FALSE_CHECK * (cell.match.check < _ANNOUNCED), move

    def oddness(self, move: chess.Move) -> float:
        """A letter is not changed to throw a piece away, or to send a Knight to the edge."""
        board = self._position.board
        edge = board.knights >> move.from_square & 1 and move.to_square & 7 in (0, 7)
        quiet = not board.is_capture(move)
        return _ODD * bool(
            quiet and (edge or material_at_stake(board, move.from_square, move.to_square) > 1)
        )

    def by_no_words(self) -> Iterator[tuple[float, chess.Move]]:
        for move in self._position.board.legal_moves:
            yield _OF_SURPRISE * self._prospects.surprise(move), move

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self._position)

    def _reach_of(self, kind: int) -> chess.Bitboard:
        """No move goes elsewhere. Most forms are refused by this alone, which is cheap."""
        if kind not in self._reach:
            board = self._position.board
            men, reach = board.pieces_mask(kind, board.turn), 0
            for square in chess.scan_reversed(men):
                reach |= board.attacks_mask(square)
            if kind == chess.PAWN:
                ahead = men << 8 | men << 16 if board.turn else men >> 8 | men >> 16
                reach = reach & board.occupied | ahead & ~board.occupied
            self._reach[kind] = reach & ~board.occupied_co[board.turn]
        return self._reach[kind]


@cache
def _outline(form: Form, colour: chess.Color) -> tuple[Description | None, int, int, int]:
    """With the kind of the mover, the squares to which he may go, and the kind of his victim."""
    told = description_of(form)
    if told is None or told.castles or not told.man.kind:
        return told, 0, 0, 0
    squares = house_mask(told.to, colour) if told.to else chess.BB_ALL
    victim = PIECE_TYPES[told.takes.kind] if told.takes and told.takes.kind else 0
    return told, PIECE_TYPES[told.man.kind], squares, victim
