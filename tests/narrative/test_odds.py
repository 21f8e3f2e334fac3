"""The same words set the same odds, whichever dialect tells the moves."""

import chess
import pytest

import gambett

MOVES = {
    "abbreviated": "1. P-K4    P-K3\n2. P-Q4    P-Q4",
    "listed": (
        "White Kings pawn two houses.\nBlack Kings pawn one house.\n"
        "White Queens pawn two houses.\nBlack Queens pawn two houses."
    ),
    "prose": (
        "White plays his King's Pawn two houses, and Black plays his King's Pawn one house. "
        "White plays his Queen's Pawn two houses, and Black plays his Queen's Pawn two houses."
    ),
}
SCORES = ["abbreviated", "listed"]


def start(words, dialect):
    """The empty home squares, or None if no game is given, and the diagnostics' codes."""
    reading = gambett.translate(f"GAME I.\n\n{words}\n\n{MOVES[dialect]}\n")
    codes = [each.code for each in reading.diagnostics]
    if not reading:
        return None, codes
    (game,) = reading
    assert [move.san for move in game.moves] == ["e4", "e6", "d4", "d5"]
    empty = chess.SquareSet(chess.Board().occupied ^ chess.Board(game.fen).occupied)
    return " ".join(map(chess.square_name, empty)), codes


@pytest.mark.parametrize("dialect", MOVES)
@pytest.mark.parametrize(
    ("words", "squares"),
    [
        ("Remove White's Q's Kt.", "b1"),
        ("(Remove Black's King's Bishop's Pawn from the board.)", "f7"),
        ("Remove White's Q. R., and Black's Q. Kt.", "a1 b8"),
        ("Remove White's Q. R. Remove Black's Q. Kt.", "a1 b8"),
        ("Take off White's Queen's Rook and King's Knight.", "a1 g1"),
        ("Black gives the odds of the Queen's Rook.", "a8"),
        ("White receives the odds of the Queen's Knight.", "b8"),
        ("White is given the odds of the Queen's Knight.", "b8"),
        ("White gives the odds of the Queen's Rook for the Queen's Knight.", "a1 b8"),
        ("Black gives the advantage of the Pawn of the King's Bishop.", "f7"),
        ("White gives the odds of a Knight. Remove White's King's Knight.", "g1"),
        ("Black plays without his Queen's Rook.", "a8"),
        ("In this opening White gives a Pawn.", ""),
    ],
)
def test_stated_odds(words, squares, dialect):
    assert start(words, dialect) == (squares, [])


@pytest.mark.parametrize("dialect", SCORES)
@pytest.mark.parametrize(
    ("words", "squares"),
    [
        ("At the odds of Pawn and move.", "f7"),
        ("Mr. Dunn gives the Pawn and move.", "f7"),
        ("Played at odds of Knight.", "b1"),
        ("AT THE ODDS OF THE ROOK.", "a1"),
        ("Mr. Ashby gives his Queen's Rook.", "a1"),
        ("Remove White's Knight.", "b1"),
    ],
)
def test_what_custom_chooses_is_noted(words, squares, dialect):
    assert start(words, dialect) == (squares, ["odds"])


@pytest.mark.parametrize("dialect", SCORES)
@pytest.mark.parametrize(
    "words",
    [
        "Remove White's Bishop.",
        "Remove White's Q. R. and Xq. Zt.",
        "Remove White's Q. R. and place his Q. R. P. on the third square.",
        "At the odds of a piece.",
        "At the odds of two Knights.",
    ],
)
def test_odds_in_doubt_give_no_position(words, dialect):
    squares, codes = start(words, dialect)
    assert (squares, "missing-position" in codes) == (None, True)


@pytest.mark.parametrize(
    ("words", "squares"),
    [
        ("[Remove Wbite's Q*8 Kt.]", "b1"),
        ("(Remove Blaok's K. B s P.)", "f7"),
        ("[Kernove White's Q'a KtJ", "b1"),
        ("Remove White's QKt.", "b1"),
        ("Remove White's QN.", "b1"),
    ],
)
def test_spoiled_and_joined_words_are_guessed_with_a_note(words, squares):
    found, codes = start(words, "abbreviated")
    assert (found, set(codes)) == (squares, {"guessed-word"})


@pytest.mark.parametrize(
    "words",
    [
        "White has the advantage of a Pawn.",
        "Observe White's Queen's Rook.",
        "White cannot give the odds of the Queen's Rook.",
    ],
)
def test_other_talk_of_men_sets_no_odds(words):
    assert start(words, "abbreviated") == ("", [])


def test_old_prose_names_the_pawn_after_the_gift():
    words = "Black geueth the aduauntage of a Paune, and we take that of the kinges Bishoppe."
    assert start(words, "prose") == ("f7", [])


def test_a_man_of_no_colour_is_not_taken_off():
    assert start("Remove the Queen's Knight.", "abbreviated") == (None, ["missing-position"])
