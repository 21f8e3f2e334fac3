"""Where a score starts: at odds, from a diagram or a list of men, or from nowhere."""

import chess
import pytest

from tests.narrative.abbreviated.books import GAME, ROWS, assert_plain, faults, games, read

ENDING = "1. K-Kt6     K-Kt1\n2. R-R8 mate"
ENDING_FEN = "k7/8/2K5/8/8/8/8/7R w - - 0 1"


def missing(game):
    full, board = chess.Board(), chess.Board(game.fen)
    return [chess.square_name(square) for square in chess.SquareSet(full.occupied ^ board.occupied)]


@pytest.mark.parametrize(
    ("words", "squares"),
    [
        ("Remove White's Queen's Knight.", ["b1"]),
        ("(Remove Black's K. B's P.)", ["f7"]),
        ("[Remove White*s Q'a Kt.]", ["b1"]),
        ("Remove White's Q. R. and Q. Kt. from the board.", ["a1", "b1"]),
        ("White gives the odds of the Queen's Rook.", ["a1"]),
        ("Played at the odds of Pawn and move.", ["f7"]),
    ],
)
def test_odds(words, squares):
    reading = read("GAME I.", words, ROWS)
    assert_plain(reading, GAME)
    assert missing(reading[0]) == squares


def test_odds_hold_for_one_game_only():
    reading = read("GAME I.", "Remove White's Q. Kt.", ROWS, "GAME II.", ROWS)
    assert [missing(game) for game in reading] == [["b1"], []]


def test_a_missing_rook_cannot_castle():
    assert read("Remove White's Queen's Rook.", ROWS)[0].fen.split()[2] == "Kkq"


def test_the_first_of_two_free_moves_is_in_the_position():
    reading = read("Remove Black's K. B. P.", "1. P-K4 and P-Q4    P-K3\n2. B-Q3    P-B4")
    assert reading[0].fen.startswith("rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w")
    assert games(reading) == ["d4 e6 Bd3 c5"]


def test_odds_that_cannot_be_read_are_not_guessed():
    reading = read("Remove the piece agreed on.", ROWS)
    assert (games(reading), faults(reading)) == ([], ["missing-position"])


def test_a_diagram_in_type_gives_the_position():
    ranks = [
        ["K*"] + [""] * 7,
        [""] * 8,
        ["", "", "K"] + [""] * 5,
        *[[""] * 8] * 4,
        [""] * 7 + ["R"],
    ]
    rule = "+---" * 8 + "+\n"
    diagram = rule + rule.join("|" + "|".join(f"{c:^3}" for c in rank) + "|\n" for rank in ranks)
    reading = read("Diagram 1.", diagram + rule, "White wins from Diagram 1.", ENDING)
    assert_plain(reading, "Kb6 Kb8 Rh8#")
    assert reading[0].fen == ENDING_FEN


def test_a_list_of_men_gives_the_position():
    reading = read("White: K at QB6, R at KR1. Black: K at QR1.", ENDING)
    assert_plain(reading, "Kb6 Kb8 Rh8#")
    assert reading[0].fen == ENDING_FEN


def test_a_fragment_without_its_diagram_is_reported_once():
    reading = read("[Illustration]", ENDING, "Or else:", "1. K-B7     K-R2\n2. R-R1 mate")
    assert (games(reading), faults(reading)) == ([], ["missing-position"])
    assert "--fen" in reading.diagnostics[0].message


def test_a_fragment_is_not_forced_onto_the_first_position():
    reading = read("[Illustration]", "In this position:", "1. P-R4    P-R4\n2. P-Kt4   PxP")
    assert (games(reading), faults(reading)) == ([], ["missing-position"])


def test_a_fragment_is_read_when_its_position_is_given():
    assert_plain(read("[Illustration]", ENDING, fen=ENDING_FEN), "Kb6 Kb8 Rh8#")
