"""One fault in a list costs one move at most."""

import pytest

import gambett
from tests.narrative.reading import faults, game, games, shape

HEAD = """\
White kings pawn two houses
Black the same
White kings knight to his bishops third house
"""
MOVE = "Black queens knight to her bishops third house\n"
TAIL = """\
White kings bishop to the queens bishops fourth house
Black the same
White queens bishops pawn one house
Black kings knight to his bishops third house
"""
WHOLE = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6"
TALK = "This is a long matter of no weight at all. " * 30
BACK_GAME = "\nFIRST BACK-GAME,\nBeginning at the third move of the Black.\n"
THIRD = """\
3.
White kings bishop to the queens bishops fourth house
Black kings knight to his bishops third house
"""


@pytest.mark.parametrize(
    "aside",
    [
        "N. B. If Black plays the queens pawn two houses, White pawn takes the pawn.\n",
        "\nN. B. The queens pawn two houses is bad here.\n\n",
        f"N.B. {TALK}\n",
        f"\n{TALK}\n\n",
    ],
    ids=["colours", "a move", "long", "unmarked"],
)
def test_an_aside_costs_nothing(aside):
    for text in (HEAD + aside + MOVE + TAIL, HEAD + MOVE + aside + TAIL):
        assert game(text) == WHOLE
        assert faults(text) == []


def test_the_moves_of_an_aside_are_counted_as_spoken_of():
    text = f"{HEAD}\nN. B. The queens pawn two houses is bad here.\n\n{MOVE}{TAIL}"
    (span,) = gambett.translate(text).coverage.spoken_of
    assert "queens pawn two houses" in text[span.start : span.end]


@pytest.mark.parametrize(
    "words", ["The queens pawn two houses", "The Queen's fourth house is the best for a Pawn."]
)
def test_words_about_men_that_fit_no_turn_are_reported(words):
    text = f"{HEAD}{MOVE}{words}\n{TAIL}"
    assert game(text) == WHOLE
    assert [fault.code for fault in faults(text)] == ["unread-words"]
    assert len(gambett.translate(text).coverage.unread) == 1


@pytest.mark.parametrize(
    "spoilt",
    [
        "Black queens quorble to her bishops third house",
        "Black queens [illegible] to her bishops third house",
        "Black queens knight to her quorble third house",
        "Black queens knight to her bishops quorble house",
        "Black queens knight [sic] to her bishops third house",
        "Black ◊",
        "Black",
    ],
)
def test_a_spoilt_move_is_the_only_one_in_doubt(spoilt):
    assert shape(f"{HEAD}{spoilt}\n{TAIL}") == WHOLE.replace("Nc6", "[?]")


def test_a_move_under_an_unknown_label_is_read_for_the_side_to_move():
    assert game(HEAD + MOVE.replace("Black", "quorble") + TAIL) == WHOLE


def test_a_line_printed_twice_is_read_once():
    text = HEAD + MOVE + MOVE + TAIL
    assert game(text) == WHOLE
    assert [fault.code for fault in faults(text)] == ["repeated-move"]


@pytest.mark.parametrize(
    ("more", "unused"), [("to the kings fourth house", "fourth"), ("with the rook", "rook")]
)
def test_a_word_of_chess_that_goes_unused_is_a_doubt(more, unused):
    text = f"{HEAD}{MOVE.strip()} {more}\n{TAIL}"
    assert game(text) == WHOLE.replace("Nc6", "[Nc6]")
    assert f'"{unused}"' in faults(text)[0].message


def test_an_initial_after_a_man_may_be_a_label():
    text = "W. K. P. two squares.\nB. Q. P. two squares.\nW. P. takes P.\nB. Q. takes P.\n"
    assert game(text, dialect="listed") == "e4 d5 exd5 Qxd5"


@pytest.mark.parametrize("repeated", ["", f"2.\n{HEAD.splitlines()[-1]}\n{MOVE}"])
def test_a_back_game_may_repeat_moves_before_that_named(repeated):
    text = f"FIRST GAME.\n{HEAD}{MOVE}{TAIL}{BACK_GAME}{repeated}{THIRD}"
    assert games(text) == [WHOLE, "e4 e5 Nf3 Nc6 Bc4 Nf6"]


def test_a_back_game_of_a_game_not_recognised_is_grafted_on_no_other():
    text = f"FIRST GAME.\n{HEAD}{MOVE}{TAIL}\nSECOND GAME.\nxx yy zz\nqq\n{BACK_GAME}{THIRD}"
    assert games(text) == [WHOLE]
    assert [fault.code for fault in faults(text)] == ["no-branch-point"]
