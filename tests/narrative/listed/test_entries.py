"""A move a line: one meaning, many wordings, and damaged words."""

import pytest

import gambett
from tests.narrative.reading import faults, game, shape

OPENING = "White king's pawn two houses\nBlack the same\n"
WORDINGS = {
    "Nf3": [
        "White Kings Knight to his Biſhops third houſe",
        "VVhite kynges knyght to the kings bishops 3d. h.",
        "WHITE KINGS KNIGHT TO HIS BISHOPS 3D HOUSE",
        "W. The king's knight, at his bishop's third square.",
        "w. the king's knight, in his bishop's third square.",
        "White K. Kt. to the K. Bishops third",
        "White. Play your King's Knight to your King's Bishop's third Square.",
        "White. He moves his King's Knight to his King's Bishop's third Square.",
        "White King's Knight into the third house of the King's Bishop's file",
    ],
    "Qh5": [
        "White queen to the contrary kings rooks fourth house",
        "White qu. to the cont. kings rookes fourth house",
        "W. The queen, at the adversary's king's rook's fourth square.",
        "White queen to the black king's rook's fourth house",
        "White. Move your Queen to his King's Rook's fourth Square.",
    ],
}


@pytest.mark.parametrize(
    ("move", "entry"), [(move, entry) for move, entries in WORDINGS.items() for entry in entries]
)
def test_a_move_in_many_wordings(move, entry):
    assert game(OPENING + entry) == f"e4 e5 {move}"


@pytest.mark.parametrize(
    "entry",
    [
        "White kings b•ſhop to the queens bishops fourth house",
        "White kings bishop to the queens bishops fouth house",
        "WWhite kings bishop to the queens bifhops fourth house",
        "White kings bishop to the queens bishops fourth ◊",
    ],
)
def test_a_damaged_word_is_guessed(entry):
    assert game(OPENING + entry) == "e4 e5 Bc4"


def test_a_guess_leaves_a_note_and_the_output_keeps_the_printed_letters():
    reading = gambett.translate(OPENING + "White kings bishop to the queens bishops fouth house")
    (note,) = reading.diagnostics
    assert (note.code, note.text) == ("guessed-word", "fouth")
    assert "fouth" in reading[0].moves[-1].text


def test_a_lost_takes_is_an_emendation():
    text = (
        "White king's pawn two houses\nBlack queen's pawn two houses\nWhite pawn the queen's pawn"
    )
    move = gambett.translate(text)[0].moves[-1]
    assert (move.san, move.status) == ("exd5", "emended")


def test_either_of_two_men_is_ambiguous():
    assert shape(OPENING + "White queen or knight to the kings bishops third house") == "e4 e5 [?]"


def test_words_in_no_known_order_are_bridged_to_a_later_move():
    text = OPENING + "White house third knight the to\nBlack queen's pawn one house"
    assert shape(text) == "e4 e5 [?] d6"
    assert [fault.code for fault in faults(text)] == ["illegible-move"]


def test_words_in_no_known_order_stop_a_game_that_they_end():
    text = OPENING + "White house third knight the to"
    assert game(text) == "e4 e5"
    assert [fault.code for fault in faults(text)] == ["unread-move"]


def test_a_push_takes_nothing():
    text = (
        "W. The king's pawn, two squares.\nB. The queen's pawn, two squares.\n"
        "W. The king's pawn advances."
    )
    assert game(text) == "e4 d5 e5"


def test_thousands_of_bare_moves_are_refused_at_the_limit():
    text = OPENING + "White knight moves\nBlack knight moves\n" * 2000
    assert "search-limit" in [fault.code for fault in faults(text)]


@pytest.mark.parametrize("like", ["on the queens side", "with the other knight"])
def test_the_same_on_the_other_wing(like):
    text = f"{OPENING}White kings knight to his bishops third house\nBlack the same {like}"
    assert game(text) == "e4 e5 Nf3 Nc6"


def test_moves_after_a_false_mate_are_read():
    text = OPENING + (
        "White queen to the contrary kings rooks fourth house\nBlack queens pawn one house\n"
        "White queen takes the kings bishops pawn and gives mate\nBlack king takes the queen\n"
        "White queens pawn one house"
    )
    assert game(text) == "e4 e5 Qh5 d6 [Qxf7+] Kxf7 d3"


def test_a_reply_with_no_label_is_read():
    text = OPENING + "White queens pawn two houses\nHe takes it\nWhite queen takes the pawn"
    assert game(text) == "e4 e5 d4 exd4 Qxd4"


def test_a_wrong_move_number_is_reported():
    text = f"1. {OPENING}5. White queens pawn two houses"
    assert [fault.code for fault in faults(text)] == ["wrong-number"]


@pytest.mark.parametrize(
    "entry",
    [
        "White king changes with the kings rook, putting the rook in the kings house",
        "White changes with the kings rook to the kings house",
    ],
)
def test_french_castling_goes_on_in_a_linked_game(entry):
    fen = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"
    *_, after = gambett.translate(
        f"{entry}\nBlack kings pawn one house", fen=fen, rules="beale-1656"
    )
    assert "R3R1K1" in after.fen


@pytest.mark.parametrize(
    "more",
    [
        ", to attack the king's pawn",
        ", attacking the pawn",
        " in order to castle on the king's side",
        "; because the queen's pawn is weak",
        ", by which he threatens the pawn",
        ", and wins",
        ", and will take the pawn next move",
        " (1)",
        ".[12]",
        " 2",
        " a",
        ".*",
    ],
)
def test_a_move_goes_on_with_its_reason_or_a_mark(more):
    entry = f"White king's knight to his bishop's third house{more}\n"
    for text, moves in [("", ""), ("Black queen's pawn one house", " d6")]:
        assert (game(OPENING + entry + text), faults(OPENING + entry + text)) == (
            f"e4 e5 Nf3{moves}",
            [],
        )


@pytest.mark.parametrize("more", [", not the queen's", ", if the pawn be not moved"])
def test_words_that_may_change_the_move_are_no_reason(more):
    assert shape(f"{OPENING}White knight to the king's bishop's third house{more}") == "e4 e5 [?]"


@pytest.mark.parametrize(
    "entry", ["Knight to King's Bishop Three", "KKt. to Bishop's 3d", "K. Knight (a) to B. 3"]
)
def test_initials_figures_and_words_mix(entry):
    assert game(f"{OPENING}White {entry}") == "e4 e5 Nf3"


@pytest.mark.parametrize(
    ("entry", "move"),
    [
        ("White. The first of the doubled pawns, one square.", "c6"),
        ("White. The hindmost of the queen's bishop's pawns, one square.", "c3"),
        ("White. The queen's bishop's second pawn, one square.", "c3"),
        ("Black. The first of the two doubled pawns, one square.", "g4"),
        ("Black. The rook takes the foremost pawn.", "Rxc5"),
    ],
)
def test_a_doubled_pawn_is_told_by_its_order(entry, move):
    assert game(entry, fen="k7/6p1/8/r1P3p1/8/8/r1P4P/7K w - - 0 1") == move
