"""Puts in doubt a position that the laws of chess forbid."""

from __future__ import annotations

from collections.abc import Iterator

import chess

from gambett.model.setup import Setup
from gambett.records import replace


def held_to_the_laws(setup: Setup) -> Setup:
    """If only one side can have the move and the words name none, it is that side's."""
    board = setup.board()
    if board.status() & chess.STATUS_OPPOSITE_CHECK and setup.turn is None:
        board.turn = not board.turn
        setup = replace(setup, turn=board.turn) if board.is_valid() else setup
    faults = dict(_faults(board))
    if not faults:
        return setup
    squares = (square for mask in faults.values() for square in chess.SquareSet(mask))
    return replace(
        setup,
        doubts={**dict.fromkeys(squares, ()), **setup.doubts},
        doubt="; ".join(filter(None, (setup.doubt, *faults))),
    )


def _faults(board: chess.Board) -> Iterator[tuple[str, chess.Bitboard]]:
    """Each with the squares concerned."""
    for colour in chess.COLORS:
        name, own = chess.COLOR_NAMES[colour].title(), board.occupied_co[colour]
        kings = board.kings & own
        if chess.popcount(kings) != 1:
            yield f"{name} has {'more than one' if kings else 'no'} King", kings
        if chess.popcount(board.pawns & own) + _promoted(board, colour) > 8:
            yield f"{name} has too many men", own & ~kings
    if stranded := board.pawns & chess.BB_BACKRANKS:
        yield "a pawn stands on the first or last rank", stranded
    king = board.king(not board.turn)
    if king is not None and (attackers := board.attackers_mask(board.turn, king)):
        yield "the side that has just moved is in check", attackers | chess.BB_SQUARES[king]
    elif board.status() & chess.STATUS_IMPOSSIBLE_CHECK:
        yield "no move can have given this check", board.checkers_mask()


def _promoted(board: chess.Board, colour: chess.Color) -> int:
    own = board.occupied_co[colour]
    bishops = [board.bishops & shade for shade in (chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES)]
    at_first = [(board.queens, 1), (board.rooks, 2), (board.knights, 2), *((b, 1) for b in bishops)]
    return sum(max(chess.popcount(men & own) - number, 0) for men, number in at_first)
