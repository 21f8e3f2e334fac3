"""What the words leave open, the board decides, and one bad clause costs one move."""

import pytest

import gambett
from tests.narrative.reading import faults, game, shape

START = (
    "Play your King's Pawn two houses, and he plays his King's Pawn two houses. Then play your "
    "King's Knight to your Bishop's third house. "
)
BISHOPS = (
    "Play your King's Bishop to your Queen's Bishop's fourth house. "
    "He plays his King's Bishop to his Queen's Bishop's fourth house."
)


@pytest.mark.parametrize(
    ("clause", "code"), [("", "untold-reply"), ("Quorble zindle. ", "illegible-move")]
)
def test_a_lost_clause_is_a_gap(clause, code):
    text = START + clause + BISHOPS
    assert shape(text) == "e4 e5 Nf3 [?] Bc4 Bc5"
    assert [fault.code for fault in faults(text)] == [code]


def test_an_if_that_has_lost_its_answer_begins_no_variation():
    text = START + (
        "If he play his Queen's Pawn one house, if he play his Queen's Knight to her Bishop's "
        "third house, play your Queen's Pawn two houses."
    )
    assert shape(text) == "e4 e5 Nf3 d6 [?] Nc6 d4"


def test_a_lost_clause_does_not_change_the_sides_of_moves_that_name_no_player():
    text = (
        "White plays the King's Pawn two houses. The King's Pawn goes two houses. The King's "
        "Knight goes to the Bishop's third house. The Queen's Knight goes to the Bishop's third "
        "house. The King's Bishop goes to the Queen's Knight's fifth house. The King's Bishop "
        "takes the Knight. The Queen's Pawn takes the Bishop. White plays the Queen's Pawn one "
        "house."
    )
    assert shape(text) == "e4 e5 Nf3 Nc6 Bb5 [?] Bxc6 dxc6 d3"


def test_the_second_move_shows_who_began():
    text = (
        "The Queen's Bishop's Pawn goes two houses, and the white King plays his Queen's Pawn "
        "two houses. The black King plays his King's Pawn one house."
    )
    assert game(text) == "c5 d4 e6"


def test_a_move_told_again_is_not_played_again():
    text = START + (
        "He plays his Queen's Knight to the Bishop's third house, and the Knight goes to the "
        f"third house. {BISHOPS}"
    )
    assert game(text) == "e4 e5 Nf3 Nc6 Bc4 Bc5"


def test_a_move_only_granted_is_played_if_the_turn_calls_for_it():
    text = START + "Though he play his Queen's Pawn one house, play your Queen's Pawn two houses."
    assert game(text) == "e4 e5 Nf3 d6 d4"


def test_a_word_of_chess_that_goes_unused_is_a_doubt():
    text = START + (
        "He plays his Queen's Pawn one house, and you come out with your Queen, placing her in "
        "the second house of your King, beyond the third file."
    )
    assert game(text) == "e4 e5 Nf3 d6 [Qe2]"
    assert 'makes no use of "file"' in faults(text)[0].message


def test_a_move_only_feared_is_counted_as_spoken_of():
    text = START + "He plays his Queen's Pawn one house, lest you take his Pawn with your Knight."
    coverage = gambett.translate(text).coverage
    assert (len(coverage.played), len(coverage.unread)) == (4, 0)
    assert [text[slice(*span)] for span in coverage.spoken_of] == [
        "you take his Pawn with your Knight"
    ]


def test_moves_in_talk_that_gives_no_game_are_counted_too():
    text = "A Pawn may go two houses at his first draught. It is a fine game, and an old one. " * 5
    reading = gambett.translate(text)
    assert [fault.code for fault in faults(text)] == ["no-game"]
    assert len(reading.coverage.spoken_of) == 5
