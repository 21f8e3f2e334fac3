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


def test_an_unknown_verb_is_named_and_its_move_is_doubtful():
    text = OPENING + "Thou shalt trundle thy Queen to the second house of thy King."
    assert game(text) == "e4 e5 [Qe2]"
    assert any('"trundle"' in fault.message for fault in faults(text))


def test_an_unknown_word_on_a_man_is_named_and_its_move_is_doubtful():
    text = OPENING + "Play your sinister Knight to the third house of the Queen's Bishop."
    assert shape(text) == "e4 e5 [?]"
    assert any('"sinister"' in fault.message for fault in faults(text))


def test_a_move_in_unknown_words_stops_the_line_and_keeps_what_came_before():
    text = OPENING + "For your second draught you shall bamboozle your Knight."
    (fault,) = faults(text)
    assert game(text) == "e4 e5"
    assert (fault.severity, fault.code) == ("error", "unread-move")
    assert '"bamboozle"' in fault.message


def test_a_house_named_in_an_unknown_way_is_doubtful():
    text = OPENING + "Play your Queen into the third house behind your Bishop."
    assert shape(text) == "e4 e5 [?]"
    assert any('no use of "Bishop"' in fault.message for fault in faults(text))


def test_a_wrong_draught_number_is_reported():
    text = OPENING + "For your fifth draught set your Queen before your King."
    assert game(text) == "e4 e5 Qe2"
    assert [fault.code for fault in faults(text)] == ["wrong-number"]
