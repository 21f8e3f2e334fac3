"""Which move to show where several fit. An order here never makes a move certain."""

from __future__ import annotations

from collections.abc import Sequence

import chess

from gambett.model.description import Description, Direction
from gambett.resolve.board.fit import claims_check
from gambett.resolve.board.legal import distance
from gambett.resolve.board.names import file_mask, house_mask, men_mask
from gambett.resolve.board.surprise import FROM_THE_EDGE, WORTH, material_at_stake
from gambett.resolve.decoder.step import Fit


def checks_unannounced(fit: Fit) -> bool:
    return not claims_check(fit.change.description) and fit.before.is_check_after(fit.move)


def _at_stake(fit: Fit) -> int:
    return material_at_stake(fit.before.board, fit.move.from_square, fit.move.to_square)


def _rescued(board: chess.Board, move: chess.Move) -> int:
    """What the man stood to lose where he was, to a cheaper man or for want of a guard."""
    return material_at_stake(board, move.from_square, move.from_square)


def _guards(fit: Fit) -> bool:
    """Where the words name no house, the man mostly goes to guard another who is attacked."""
    told = fit.change.description
    if told.to or told.takes or told.castles:
        return False
    board, mover = fit.after.board, fit.before.board.turn
    guarded = board.attacks_mask(fit.move.to_square) & board.occupied_co[mover] & ~board.kings
    return any(board.attackers_mask(not mover, square) for square in chess.scan_reversed(guarded))


def loses_material(fit: Fit) -> bool:
    return _at_stake(fit) > WORTH[chess.PAWN]


def _throws_a_piece_away(fit: Fit) -> bool:
    return _at_stake(fit) >= WORTH[chess.KNIGHT]


def is_odd(fit: Fit) -> bool:
    """Whether a player would hardly make the move: it loses a piece, or sidelines a Knight."""
    knight = fit.before.board.knights >> fit.move.from_square & 1
    to_the_edge = knight and chess.square_file(fit.move.to_square) in (0, 7)
    return bool(to_the_edge) or _throws_a_piece_away(fit)


def preferred_first(fits: list[Fit]) -> list[Fit]:
    def rank(fit: Fit) -> tuple[int, ...]:
        move = fit.move
        on_his_file = file_mask(fit.change.description.man.file) >> move.from_square & 1
        return (
            -(move.promotion or chess.QUEEN),
            checks_unannounced(fit),
            not on_his_file,
            _throws_a_piece_away(fit) or not _guards(fit),
            _at_stake(fit) - _rescued(fit.before.board, move),
            fit.before.board.kings >> move.from_square & 1,
            fit.before.board.is_queenside_castling(move),
            -FROM_THE_EDGE[move.to_square & 7],
        )

    return sorted(fits, key=rank)


def stand_ins_first(fits: list[Fit], to_come: Sequence[Description]) -> list[Fit]:
    """Quiet moves first, and those that leave alone the men and houses of the moves to come."""
    position = fits[0].before
    board, mover = position.board, position.board.turn
    needed = wanted = chess.BB_EMPTY
    for description in to_come:
        for man in (description.man, description.takes):
            men = men_mask(man, position, mover, mover) if man else chess.BB_EMPTY
            needed |= men if men.bit_count() <= 2 else chess.BB_EMPTY
        if description.to and description.to.file and description.to.rank:
            wanted |= house_mask(description.to, mover) | house_mask(description.to, not mover)

    def rank(fit: Fit) -> tuple[int, ...]:
        origin, target = fit.move.from_square, fit.move.to_square
        kind = board.piece_type_at(origin) or chess.PAWN
        retreats = fit.change.description.direction is Direction.BACK
        return (
            -_rescued(board, fit.move) if retreats else 0,
            board.is_capture(fit.move)
            or position.is_check_after(fit.move)
            or bool(fit.move.promotion),
            (needed >> origin & 1) + (wanted >> target & 1),
            _at_stake(fit),
            kind,
            FROM_THE_EDGE[origin & 7],
            distance(origin, target),
            origin & 7,
        )

    return sorted(fits, key=rank)
