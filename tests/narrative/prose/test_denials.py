"""Words that deny, except or shift a move must never leave it looking certain."""

import re

import pytest

import gambett
from tests.narrative.reading import faults, game, shape

START = "Play your King's Pawn two houses, and he the like. "
PAWN = "your Queen's Pawn two houses"
KNIGHT = "Play your King's Knight"
CLEAR = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"


@pytest.mark.parametrize(
    "words",
    [
        f"You shall ne play {PAWN}.",
        f"You shall by no means play {PAWN}.",
        f"In no wise play {PAWN}.",
        f"Beware you play {PAWN}.",
        f"You shall scarcely play {PAWN}.",
    ],
)
def test_a_move_denied_is_not_played(words):
    assert game(START + words) == "e4 e5"


@pytest.mark.parametrize(
    ("words", "move"),
    [
        ("Play your Queen's Pawn, not two houses, but one.", "d3"),
        ("Play your Queen's Pawn one house, not two houses.", "d3"),
        (f"{KNIGHT} not to your Bishop's third house but to your Rook's third house.", "Nh3"),
    ],
)
def test_the_part_denied_gives_way_to_the_other(words, move):
    assert game(START + words) == f"e4 e5 {move}"


@pytest.mark.parametrize(
    "words",
    [
        f"You shall glorp play {PAWN}.",
        f"{KNIGHT} into any house save the third house of your King's Bishop.",
        "Play your Queen's Pawn to the house beyond the third house of your Queen.",
        f"{KNIGHT} to the house next the third house of your King's Rook.",
        "Play your Queen's Pawn one house or two.",
        f"{KNIGHT} to the third house of your King's Bishop or your King's Rook.",
        "Play your Knight to the third house before his Bishop.",
    ],
)
def test_words_that_may_change_the_move_make_it_doubtful(words):
    assert shape(START + words) == "e4 e5 [?]"


def test_his_bishop_is_the_kings_only_where_kings_play():
    assert shape("He playeth his Knight into the third house before his Bishop") == "[?]"


def test_one_of_two_pawns_is_never_taken_for_the_kings():
    assert shape("The white King playeth one of his Duke's Pawns into the third house") == "[?]"


def test_unless_plays_no_move():
    text = f"{START}Play {PAWN}, and unlesse he take it, you shall take his."
    assert re.fullmatch(r"e4 e5 d4 \[[^x]+\] \[(dxe5|exd5)\]", game(text))
    assert faults(text)[0].code == "untold-reply"


def test_a_promotion_denied():
    text = "Play your Pawn one house and make him a Knight, not a Queen."
    assert game(text, fen="7k/P7/8/8/8/8/8/1K6 w - - 0 1") == "a8=N"


@pytest.mark.parametrize(
    "like", ["with his other Knight", "with his Queen's Knight", "on the Queen's side"]
)
def test_the_like_on_the_other_wing(like):
    text = f"{START}{KNIGHT} to your Bishop's third house, and he does the like {like}."
    assert game(text) == "e4 e5 Nf3 Nc6"


def test_a_vague_verb_of_taking_is_doubtful():
    text = f"{START}Play {PAWN}, and if he take it, you shall recover it with your Queen."
    assert game(text) == "e4 e5 d4 exd4 [Qxd4]"


def test_a_deed_with_a_man_and_no_verb_of_moving_is_doubtful():
    text = f"{START}Play {PAWN}, and if he take it, you shall have it again with your Queen."
    assert game(text) == "e4 e5 d4 exd4 [Qxd4]"


def test_french_castling_is_never_taken_for_the_usual():
    text = "The white King exchangeth with his own Duke after the French manner."
    assert [fault.code for fault in faults(text, fen=CLEAR)] == ["illegal-move"]
    before, after = gambett.translate(
        f"{text} The black King playeth his own Pawn one house.", fen=CLEAR, rules="beale-1656"
    )
    assert (before.moves, after.fen.split()[0].split("/")[-1]) == ((), "R3R1K1")
