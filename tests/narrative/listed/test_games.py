"""Where listed games begin and end, and which they go on from."""

import textwrap

import pytest

import gambett
from tests.narrative.reading import games
from tests.support import shared_path

FIRST = """\
Gambett I.
White kings pawn two houses
Black the same
White kings knight to his bishops third house VV
Black queens pawn one house
White queens pawn two houses
"""
SEQUEL = """
Gambett II.
Play the first to this marke VV
Black queens knight to her bishops third house
White kings bishop to the contrary queens knights fourth house
"""
BOTH = ["e4 e5 Nf3 d6 d4", "e4 e5 Nf3 Nc6 Bb5"]


def test_a_game_that_goes_on_from_a_sign_is_whole_and_names_its_parent():
    assert games(FIRST + SEQUEL) == BOTH
    sequel = gambett.translate(FIRST + SEQUEL)[1]
    assert [move.inherited for move in sequel.moves] == [True] * 3 + [False] * 2
    assert (sequel.tags["Parent"], sequel.tags["BranchPoint"]) == ("Gambett I", "after 2. Nf3")


def test_the_sign_in_the_game_named_outweighs_one_that_it_inherits():
    second = SEQUEL.replace("fourth house", "fourth house VV\nBlack queens rooks pawn one house")
    third = "\nGambett III.\nPlay the last to this marke VV\nBlack kings rooks pawn one house\n"
    assert games(FIRST + second + third)[2] == "e4 e5 Nf3 Nc6 Bb5 h6"


def test_a_sign_that_stands_a_ply_late_is_repaired_and_reported():
    late = FIRST.replace(" VV", "").replace("pawn one house", "pawn one house VV")
    reading = gambett.translate(late + SEQUEL)
    assert [move.san for move in reading[1].moves] == BOTH[1].split()
    assert "branch-point" in [diagnostic.code for diagnostic in reading.diagnostics]


@pytest.mark.parametrize("width", [24, 41, 72, 500])
def test_wrapping_changes_no_move(width):
    assert games(textwrap.fill(FIRST + SEQUEL, width)) == BOTH


def test_or_thus_is_a_variation():
    text = FIRST + "Or thus\nWhite kings bishop to the queens bishops fourth house\n"
    (game,) = gambett.translate(text)
    assert [[move.san for move in line] for line in game.moves[-1].variations] == [["Bc4"]]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_a_back_game_begins_at_its_numbered_move(case):
    text = (
        "FIRST GAME.\n1.\nW. The king's pawn, two squares.\nB. The same.\n"
        "2.\nW. The king's knight, at his bishop's third square.\n"
        "B. The queen's pawn, one square.\n"
        "3.\nW. The queen's pawn, two squares.\nB. The pawn takes the pawn.\n\n"
        "FIRST BACK-GAME,\nOn the third move.\n"
        "3.\nW. The king's bishop, at his queen's bishop's fourth square.\nB. The king's bishop, "
        "at his king's second square.\n"
    )
    assert games(case(text)) == ["e4 e5 Nf3 d6 d4 exd4", "e4 e5 Nf3 d6 Bc4 Be7"]


def test_sentences_that_name_the_colours_are_prose():
    text = (
        "Black plays his King's Pawn two houses, and White his King's Pawn one. Black, to make "
        "room, brings his Queen before his King; White plays his Queen's Pawn two houses."
    )
    (game,) = gambett.translate(text)
    assert (game.dialect, [move.san for move in game.moves]) == ("prose", ["e5", "e3", "Qe7", "d4"])


def test_beale_as_wrapped_plain_text_gives_the_moves_of_the_tei():
    tei = gambett.translate_file(shared_path("sources/beale-1656.xml"))
    document = tei.document
    words = document.quote(tei[0].span.through(tei[-1].span))
    plain = gambett.translate(textwrap.fill(words, 61))
    assert len(tei) == 96
    assert [[m.san for m in g.moves] for g in plain] == [[m.san for m in g.moves] for g in tei]


def test_a_game_whose_parent_stops_before_the_sign_is_not_attached_elsewhere():
    broken = FIRST.replace(
        "Black the same", "Black king takes the queen\nWhite rook takes the king"
    )
    reading = gambett.translate(broken + SEQUEL)
    assert len(reading) == 1
    assert "stops before the sign" in reading.diagnostics[-1].message
