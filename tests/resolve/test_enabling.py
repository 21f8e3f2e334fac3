"""The shortcuts that spare playing a move agree with playing it."""

import random
from itertools import product

import pytest

from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.model.rules import MODERN
from gambett.resolve.board.enabling import enablers_of
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position

BEFORE_A_CAPTURE_IN_PASSING = "r3k2r/1P1p2p1/8/2P2P2/1p3p2/8/2P1P1p1/R3K2R w KQkq - 0 1"
HOUSES = [None, *(House(File(Kind.BISHOP, Wing.KING), rank, Side.OWN) for rank in (1, 4, 6))]
REPLIES = [
    Description(Man(kind), house, takes=victim, check=check)
    for kind, house, victim, check in product(
        Kind, HOUSES, (None, Man(), Man(Kind.PAWN)), (False, True)
    )
]


def random_game(seed, fen):
    choose, position = random.Random(seed).choice, Position.from_fen(fen)
    while position.board.fullmove_number < 30 and (moves := list(position.board.legal_moves)):
        yield position, moves
        position = position.after(choose(moves))


@pytest.mark.parametrize("fen", [None, BEFORE_A_CAPTURE_IN_PASSING])
@pytest.mark.parametrize("seed", range(5))
def test_a_check_is_seen_without_playing_the_move(seed, fen):
    for position, moves in random_game(seed, fen):
        for move in moves:
            assert position.is_check_after(move) == position.board.gives_check(move)


@pytest.mark.parametrize("fen", [None, BEFORE_A_CAPTURE_IN_PASSING])
def test_no_reply_fits_after_a_move_that_is_ruled_out(fen):
    ruled_out = 0
    for position, moves in random_game(0, fen):
        after = {move: position.after(move) for move in moves}
        for reply in REPLIES:
            enablers = enablers_of([reply], position)
            for move in (move for move in moves if not enablers.include(move)):
                assert not literal_moves(reply, after[move], MODERN), (position.board.fen(), move)
                ruled_out += 1
    assert ruled_out
