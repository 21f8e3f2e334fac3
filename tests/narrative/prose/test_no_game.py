"""The negative corpus, and words that Gambett does not know."""

import pytest

import gambett
from tests.narrative.reading import faults, game, shape

FILLING = " The wise have always held this pastime in honour, and so may we." * 6
TALK = [
    "The Knight guardeth the third house before the Bishop, and the second before the King.",
    "A Pawn may go two houses at his first draught, but afterwards one house only.",
    "Set the King in the fourth house from the corner, and the Queen next him.",
    "If you touch a man you must play him, and if he give you check you must cover it.",
    "The Bishop came to the King's house, and there took his leave of the Queen.",
    "A stale is when the King cannot remove but into check, and has no other man to play.",
    "Never take a Pawn with your Queen before you have considered why it is offered.",
    "He that takes a Rook with his Knight has the better bargain, though he lose the Knight.",
]
OPENING = "Play your King's Pawn two houses, and he plays his King's Pawn two houses. "


@pytest.mark.parametrize("talk", TALK)
def test_talk_of_chess_is_no_game(talk):
    reading = gambett.translate(talk + FILLING)
    assert [diagnostic.code for diagnostic in reading.diagnostics] == ["no-game"]
    assert not reading.games


def test_all_the_talk_together_is_no_game():
    assert not gambett.translate("\n\n".join(TALK)).games


def test_an_unknown_verb_tells_a_move_where_a_man_and_a_house_do_and_is_named():
    text = OPENING + "Thou shalt trundle thy Queen to the second house of thy King."
    assert game(text) == "e4 e5 Qe2"
    assert any('"trundle"' in note.message for note in gambett.translate(text).diagnostics)


def test_an_unknown_word_on_a_man_leaves_it_to_the_board_to_say_which_he_is():
    text = OPENING + "Play your sinister Knight to the third house of the {}."
    assert shape(text.format("Queen's Bishop")) == "e4 e5 Nc3"
    assert shape(text.format("Bishop")) == "e4 e5 [?]"


def test_a_move_in_unknown_words_is_bracketed_and_the_words_are_named():
    text = OPENING + "For your second draught you shall bamboozle your Knight."
    assert shape(text) == "e4 e5 [?]"
    assert any('"bamboozle"' in each.message for each in gambett.translate(text).diagnostics)


def test_a_house_named_in_an_unknown_way_is_doubtful():
    text = OPENING + "Play your Queen into the third house behind your Bishop."
    assert shape(text) == "e4 e5 [?]"
    assert any('"behind", "your", "Bishop"' in fault.message for fault in faults(text))


def test_a_wrong_draught_number_is_reported():
    text = OPENING + "For your fifth draught set your Queen before your King."
    assert game(text) == "e4 e5 Qe2"
    assert [fault.code for fault in faults(text)] == ["wrong-number"]


def test_figures_beside_the_name_above_a_board_are_no_move():
    rule = "    +---+---+---+---+---+---+---+---+\n"
    board = f"{rule}    |   |   |   | B*|   |   |   |   |\n" * 8
    text = f"The Bishop moves aslant, any number of squares.\n\n  1   BLACK.   2\n{board}{rule}"
    assert not gambett.translate(text).games
