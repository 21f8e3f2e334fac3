import random

import chess
import pytest

from gambett.export.san import san_line
from gambett.records import replace
from gambett.resolve.report.mirror import all_white_first, in_source_colours, with_white_first
from tests.export.made import BLACK_BEGINS, BROKEN, MATE, game, line


def test_a_game_that_black_begins_is_swapped_and_says_so():
    swapped = with_white_first(replace(MATE, tags={"Black": "The winner"}))
    assert san_line(swapped) == "1. e3 [a6] 2. Qf3 [b6] 3. Bc4 [h6] (3... e6 4. Nc3) 4. Qxf7#"
    assert (swapped.fen, swapped.result) == (chess.STARTING_FEN, "1-0")
    assert swapped.tags == {"White": "The winner", "ColoursSwapped": "Black begins in the source"}
    assert swapped.moves[1].candidates == ("a6", "h6")
    assert in_source_colours("h6", swapped) == "h3"


def test_a_game_that_white_begins_is_left_alone():
    assert with_white_first(BROKEN) is BROKEN
    assert in_source_colours("d4", BROKEN) == "d4"


def test_a_sentence_that_names_a_square_says_whose_colours_it_keeps():
    (first,) = line("e5", BLACK_BEGINS)
    told = game(replace(first, explanation="e6 does not play through"), fen=BLACK_BEGINS)
    assert with_white_first(told).moves[0].explanation.startswith("(In the source's colours) e6")


def test_a_branch_point_is_mirrored_too():
    told = [replace(MATE, tags={"BranchPoint": f"after {move}"}) for move in ("2. a3", "2... Qf6")]
    points = [swapped.tags["BranchPoint"] for swapped in all_white_first(told)]
    assert points == ["after 1... a6", "after 2. Qf3"]


def test_a_linked_game_follows_its_first_part():
    def linked(turn):
        return game(fen=f"4k3/8/8/8/8/8/8/4R1K1 {turn} - - 0 9", tags={"ContinuedFrom": "I"})

    fens = [it.fen for it in all_white_first([BROKEN, linked("b"), MATE, linked("w")])]
    assert fens[1::2] == [linked("b").fen, "4r1k1/8/8/8/8/8/8/4K3 b - - 0 8"]


@pytest.mark.parametrize("seed", range(10))
def test_any_game_stays_legal_with_the_right_san(seed):
    choose, board, sans = random.Random(seed).choice, chess.Board(BLACK_BEGINS), []
    while len(sans) < 200 and not board.is_game_over():
        sans.append(board.san_and_push(choose(list(board.legal_moves))))
    swapped = with_white_first(game(*line(" ".join(sans), BLACK_BEGINS), fen=BLACK_BEGINS))
    board = chess.Board(swapped.fen)
    for move in swapped.moves:
        assert board.san_and_push(board.parse_uci(move.uci)) == move.san
