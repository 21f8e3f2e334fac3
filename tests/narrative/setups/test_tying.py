"""A printed position with the moves around it, and problems. Every sentence is invented."""

import io
import random

import chess
import chess.pgn
import pytest

import gambett
from gambett.export.html import render_edition
from gambett.export.pgn import write_pgn
from gambett.lexicon import standard_lexicon
from gambett.model.document import Span
from gambett.model.rules import MODERN
from gambett.model.setup import Setup
from gambett.narrative import find_passages
from gambett.resolve import resolve_passages
from gambett.resolve.setups.account import account_for
from gambett.resolve.setups.mates import MateSearch
from gambett.source import text_document

ROOKS = "r5k1/8/8/8/8/8/6P1/3R2K1"
CORNER = "White: K at K B 6, R at Q R sq. Black: K at K R sq."
EDGE = "White: K at Q Kt 6, Q at K R 2. Black: K at Q R sq."
PROBLEMS = f"""PROBLEM No. 1.
By Mr. A. Thorn.

{CORNER}
White to play and mate in two moves.

PROBLEM No. 2.--By Miss Reed.

{EDGE}
White mates in one move.

SOLUTIONS.

"""


def sans(game):
    return [move.san if move.status.certain else f"[{move.san}]" for move in game.moves]


def with_a_picture(before, after, **board):
    document = text_document(before + after)
    setup = Setup(Span(len(before), len(before)), image="a.png", **board)
    findings = find_passages(document, standard_lexicon(), boards=[setup])
    games = resolve_passages(findings.passages, document, MODERN).games
    return account_for(findings.setups, games, document)


@pytest.mark.parametrize(
    ("words", "moves", "first"),
    [
        ("", "1. K-B2 K-R2", "Kf2"),
        ("Black to play.", "1. K-B2 K-R2", "Kf7"),
        ("", "1. R-R7 R-Q8ch 2. K-B2", "Ra2"),
    ],
)
def test_who_moves_comes_from_the_words_and_then_from_replay(words, moves, first):
    (game,) = gambett.translate(f"{ROOKS}\n\n{words}\n\n{moves}")
    assert sans(game)[0] == first


def test_a_move_is_supplied_if_the_other_player_is_said_to_begin():
    (game,) = gambett.translate(f"{ROOKS}\n\nBlack to play.\n\n1. R-Q7 K-B1 2. P-Kt4 K-K1")
    assert (game.fen.split()[1], game.moves[0].status) == ("b", "supplied")


@pytest.mark.parametrize(
    "solutions",
    [
        "No. 1.\n1. K-B7 K-R2\n2. R-R1 mate\n\nNo. 2.\n1. Q-R8 mate",
        "No. 1.--1. K-B7, K-R2; 2. R-R1 mate.\nNo. 2.--1. Q-R8 mate.",
        "Key to Problem II. 1. Q-R8 mate.\n\nSolution of Problem I. 1. K-B7 K-R2 2. R-R1 mate.",
        "No. 1. K to B 7, K to R 2; 2. R to R sq, mate.\nNo. 2. Q to R 8, mate.",
    ],
)
def test_a_problem_finds_its_solution_elsewhere(solutions):
    games = {game.tags["Problem"]: game for game in gambett.translate(PROBLEMS + solutions)}
    assert {number: sans(game) for number, game in games.items()} == {
        "1": ["Kf7", "Kh7", "Rh1#"],
        "2": ["Qh8#"],
    }
    assert games["1"].tags["Composer"] == "Mr. A. Thorn"
    assert games["2"].tags["Composer"] == "Miss Reed"
    assert games["1"].tags["Stipulation"] == "White to play and mate in two moves"
    assert games["1"].tags["StipulationCheck"] == "Kf7 forces mate in 2"


def test_a_problem_with_no_moves_is_written_as_pgn_and_shown_in_the_edition():
    reading = gambett.translate(PROBLEMS)
    game = chess.pgn.read_game(io.StringIO(write_pgn(reading)))
    assert game.board().board_fen() == "7k/8/5K2/8/8/8/8/R7"
    assert game.headers["Event"] == "PROBLEM No. 1"
    assert render_edition([reading]).count(">Position: ") == 2


def test_a_key_that_fails_is_a_warning():
    reading = gambett.translate(f"{CORNER}\nMate in two.\n\n1. R-R2 K-Kt1")
    assert [it.code for it in reading.diagnostics] == ["wrong-key"]


def test_a_problem_with_no_solution_is_in_doubt():
    (position,) = gambett.translate(f"{CORNER}\nMate in one.").positions
    assert position.status == "ambiguous"


def test_the_search_for_a_mate_misses_no_check():
    def mates(board, move):
        after = board.copy()
        after.push(move)
        return after.is_checkmate()

    dice, found = random.Random(1), 0
    for _ in range(1500):
        board = chess.Board(None)
        for square, man in zip(dice.sample(range(8, 56), 8), "kKQRRBNP", strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        if board.is_valid():
            expected = any(mates(board, move) for move in board.legal_moves)
            assert bool(MateSearch(board).key(1)) == expected, board.fen()
            found += expected
    assert found > 10


def test_a_line_runs_on_through_the_prose_that_interrupts_it():
    lesson = (
        "\n\nIt is useless to try 1 R-Q2. The way is this: 1 R-Q7, K-B1; 2 P-Kt4, K-K1.\n\n"
        "The Rook is attacked, and if he is wise he now plays: 3 R-KR7, R-R5."
    )
    (game,) = with_a_picture("Example 4.", lesson, placement=ROOKS).games
    assert sans(game) == ["Rd7", "Kf8", "g4", "Ke8", "Rh7", "Ra4"]


def test_only_the_moves_that_hang_on_a_doubtful_square_are_bracketed():
    doubts = {chess.G2: (chess.Piece.from_symbol("B"),)}
    moves = "\n\n1. R-Q7 K-B1\n2. P-Kt4 K-K1"
    (game,) = with_a_picture("Example 4.", moves, placement=ROOKS, doubts=doubts).games
    assert sans(game) == ["Rd7", "Kf8", "[g4]", "[Ke8]"]


@pytest.mark.parametrize(("rank", "codes"), [("5N2", []), ("7N", ["position-mismatch"])])
def test_a_position_inside_a_game_checks_it(rank, codes):
    placement = f"r1bqkbnr/pppp1ppp/2n5/4p3/4P3/{rank}/PPPP1PPP/RNBQKB1R"
    before, after = "GAME I.\n\n1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3", "\n\n3. B-B4 B-B4\n4. P-B3 Kt-B3"
    account = with_a_picture(before, after, placement=placement)
    assert len(account.games[0].moves) == 8
    assert [remark.code for remark in account.remarks] == codes


def test_two_free_moves_may_be_parted_by_dots():
    (game,) = gambett.translate("Remove Black's K. B. P. 1. P-Q4 ... 2. P-K4 P-K3 3. P-QB4 P-Q3")
    assert game.fen.startswith("rnbqkbnr/ppppp1pp/8/8/3P4/8/PPP1PPPP/RNBQKBNR w")
    assert sans(game) == ["e4", "e6", "c4", "d6"]


def test_a_choice_of_houses_is_bracketed():
    (game,) = gambett.translate(f"{ROOKS}\n\n1. R-Q7    K to B 1 or to R 1\n2. P-Kt4")
    assert set(game.moves[1].candidates) == {"Kf8", "Kh8"}


def test_of_twins_on_one_wing_the_nearer_bears_the_name_of_the_other():
    (game,) = gambett.translate("1. KR-Q2", fen="7k/8/8/8/8/8/R7/3R3K w - - 0 1")
    assert sans(game) == ["Rdd2"]
