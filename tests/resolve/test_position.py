"""Positions against python-chess, and the births of men."""

import random

import chess
import pytest

from gambett.resolve.board.names import men_fitting
from gambett.resolve.board.position import Position, board_after
from tests.resolve.building import man


@pytest.mark.parametrize("seed", range(10))
def test_after_agrees_with_python_chess(seed):
    chance, board, position = random.Random(seed), chess.Board(), Position.from_fen()
    while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
        special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        move = chance.choice(special or moves)
        earlier, fen = position, board.fen(en_passant="fen")
        assert list(map(position.san, moves)) == list(map(board.san, moves))
        board.push(move)
        assert board_after(position.board, move).fen() == board.fen()
        position = position.after(move)
        assert position.board.fen(en_passant="fen") == board.fen(en_passant="fen")
        assert position.board.occupied == board.occupied
        assert vars(position.board).keys() == vars(board).keys()
        assert earlier.board.fen(en_passant="fen") == fen


def named(name, position):
    return [chess.square_name(square) for square in men_fitting(man(name), position, chess.WHITE)]


def test_a_rook_keeps_his_name_through_castling():
    position = Position.from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    for uci in ("e1c1", "e8e7", "d1f1", "e7e8"):
        position = position.after(chess.Move.from_uci(uci))
    assert (named("QR", position), named("KR", position)) == (["f1"], ["h1"])


def test_a_bare_position_shows_what_it_can_of_births():
    position = Position.from_fen("4k3/8/8/1B6/8/2N2N2/3R4/R3K3 w - - 0 1")
    assert named("KB", position) == ["b5"]
    assert named("KR", position) == ["d2"]
    assert (named("QN", position), named("KN", position)) == (["c3"], ["f3"])
