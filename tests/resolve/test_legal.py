"""The quick finder of moves, against python-chess."""

import random

import chess
import pytest

from gambett.resolve.board.legal import attackers, checking_squares, is_mate, legal_moves


@pytest.mark.parametrize("seed", range(10))
def test_legal_moves_agree_with_python_chess(seed):
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < 300 and (moves := list(board.legal_moves)):
        plain = {m for m in moves if not board.is_castling(m) and not board.is_en_passant(m)}
        own = board.occupied_co[board.turn]
        assert set(legal_moves(board, own, chess.BB_ALL)) == plain
        men, targets = own & chance.getrandbits(64), chance.getrandbits(64)
        some = {m for m in plain if men >> m.from_square & targets >> m.to_square & 1}
        assert set(legal_moves(board, men, targets)) == some
        board.push(chance.choice(moves))


@pytest.mark.parametrize("seed", range(5))
def test_attackers_agree_with_python_chess(seed):
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
        for square in chance.sample(chess.SQUARES, 8):
            colour, occupied = chance.random() < 0.5, board.occupied & chance.getrandbits(64)
            expected = board.attackers_mask(colour, square, occupied)
            assert attackers(board, colour, square, occupied) == expected
        board.push(chance.choice(moves))


@pytest.mark.parametrize("seed", range(10))
def test_no_check_is_given_outside_the_checking_squares(seed):
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < 300 and (moves := list(board.legal_moves)):
        for move in filter(board.gives_check, moves):
            kind = board.pieces_mask(board.piece_type_at(move.from_square), board.turn)
            some = board.occupied_co[board.turn] & chance.getrandbits(64)
            for men in (kind, some | 1 << move.from_square):
                assert checking_squares(board, men) >> move.to_square & 1
            board.push(move)
            assert is_mate(board) == board.is_checkmate()
            board.pop()
        board.push(chance.choice(moves))


def test_a_mate_leaves_no_flight_and_a_stalemate_is_none():
    assert is_mate(chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"))
    assert not is_mate(chess.Board("7k/5Q2/8/8/8/8/8/4K3 b - - 0 1"))
