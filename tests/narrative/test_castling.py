"""A wording of castling means the same in every dialect that can hold it."""

import pytest

import gambett

FEN = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"
WORDED = ["listed", "prose"]


def played(words, dialect):
    text = f"1. {words}." if dialect == "abbreviated" else f"White {words}."
    reading = gambett.translate(text, fen=FEN, dialect=dialect)
    return [move.san for game in reading for move in game.moves if move.status.certain]


@pytest.mark.parametrize("dialect", [*WORDED, "abbreviated"])
@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("castles on the Queen's side", ["O-O-O"]),
        ("castles King's side", ["O-O"]),
        ("castles with the Queen's Rook", ["O-O-O"]),
        ("castles with his King's Rook", ["O-O"]),
        ("castles (Q. R.)", ["O-O-O"]),
        ("castles (K. R.)", ["O-O"]),
        ("castles", []),
    ],
)
def test_the_side(words, moves, dialect):
    assert played(words, dialect) == moves


@pytest.mark.parametrize("dialect", WORDED)
@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("changes with the Queen's Rook", ["O-O-O"]),
        ("changes on the King's side", ["O-O"]),
        ("castles to the Queen's Bishop's house", ["O-O-O"]),
        ("castles, and the Rook to the Queen's house", ["O-O-O"]),
        ("plays King to the King's Knight's house, and Rook to the King's Bishop's house", ["O-O"]),
        ("plays Rook to the Queen's house, and King to the Queen's Bishop's house", ["O-O-O"]),
        ("castles with the Queen's Rook on the King's side", []),
    ],
)
def test_the_men_and_their_houses(words, moves, dialect):
    assert played(words, dialect) == moves


def test_the_house_of_a_rook_that_castles_is_his_own():
    assert played("Rook castles to the Queen's house", "listed") == ["O-O-O"]


def test_a_queen_cannot_castle():
    assert played("Q. castles (K. R.)", "abbreviated") == []


def test_a_sign_and_a_side_that_differ_give_no_certain_move():
    assert played("O-O (Q. R.)", "abbreviated") == []
