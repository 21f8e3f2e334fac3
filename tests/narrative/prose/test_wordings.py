"""One meaning, many wordings."""

import pytest

from tests.narrative.reading import faults, game

OPEN_GAME = "Play your King's Pawn two houses, and he plays his King's Pawn two houses. "
CENTRE = "Play your King's Pawn two houses, and he plays his Queen's Pawn two houses. "
CHECKED = (
    "Play your Queen's Pawn two houses, and he plays his King's Pawn one house. Play your "
    "Queen's Bishop's Pawn two houses, and he gives check with his Bishop. "
)
CLEARED = OPEN_GAME + (
    "Play your King's Knight to your Bishop's third house, and he does the like. Play your "
    "King's Bishop to your Queen's Bishop's fourth house, and he does the like. "
)


def each(table):
    return [(moves, wording) for moves, wordings in table.items() for wording in wordings]


FIRST_MOVES = {
    "e4": [
        "The white King playeth his own Pawn into the fourth house in his own file",
        "Remove your Kings Pawne a double remove",
        "aduance thy kynges Paune as farre as it can",
        "Put the Pawn before your King two steps forward",
        "March the Pawn of thy King two paces",
        "Your Kings Pawne, a double Draught, that is to say, into the fourth house of his file",
        "Let your King's Pawn be removed two houses",
        "You advance your King's Pawn a double draught, which is to the fourth house of his File",
        "The first draught of the white is the King's Pawn two houses",
        "Clap your King's Pawn into the 4th square",
        "Give your King's Pawn a double draught",
        "Offer him your King's Pawn at a double remove",
    ],
    "Nf3": [
        "The white King commandeth his own Knight into the third house before his own Archer",
        "Bring your King's Horse to the third house of your King's Bishop's file",
        "Leap with the Knight on your King's side to the third place before the Bishop",
        "Your King's Knight goes into the sixth house before the black King's Bishop",
        "Set your King's Knight in the third house in the front of his Bishop's Pawn",
    ],
    "a3": ["The white King advanceth his Amazon's Duke's Pawn one house"],
}
REPLIES = {
    "e5": [
        "and your adversary does the like",
        "and he his as far",
        "your adversary doing the same",
        "which he will in all likelihood answer with the same",
        "and your opposite will commonly do so too",
        "and let him play his as many",
        "and when he hath done the like, look about you",
        "then will your adversary, for the guard of his King, play his King's Pawn two houses",
        "and he, not caring to be behind, played his King's Pawn two houses",
        "and he meets it with his King's Pawn, advanced as far",
        "and he his",
        "and so does he",
        "and he plays after the same fashion",
    ],
    "d5": ["and he his Queen's Pawn as far", "and he his Queen's Pawn two"],
    "e6": ["and he his but one", "and he answers by a single remove of his King's Pawn"],
}
CAPTURES = [
    "Take his Pawn with yours",
    "With your Pawn take that Pawn",
    "Your Pawn overthroweth his Queen's Pawn",
    "Then is his Pawn taken by your Pawn",
    "You carry off the Pawn with your King's Pawn",
    "Thou shalt not fail to take it",
]
COVERS = [
    "Cover it with your Bishop",
    "You interpose your Bishop",
    "Which check you neck with your Queen's Bishop",
    "You, covering the check with your Bishop, are safe",
]
CASTLINGS = [
    "Then castle",
    "Then exchange with your Duke",
    "Then shift your King with his Rook",
    "Then your King goes into his Knight's house, and the Rook into the Bishop's house",
]


@pytest.mark.parametrize(("move", "wording"), each(FIRST_MOVES))
def test_a_first_move(move, wording):
    assert game(wording) == move
    assert not faults(wording)


@pytest.mark.parametrize(("move", "wording"), each(REPLIES))
def test_a_reply(move, wording):
    assert game(f"Play your King's Pawn two houses, {wording}.") == f"e4 {move}"


@pytest.mark.parametrize("wording", CAPTURES)
def test_a_capture(wording):
    assert game(CENTRE + wording) == "e4 d5 exd5"


@pytest.mark.parametrize("wording", COVERS)
def test_a_cover(wording):
    assert game(CHECKED + wording) == "d4 e6 c4 Bb4+ Bd2"


@pytest.mark.parametrize("wording", CASTLINGS)
def test_a_castling(wording):
    assert game(CLEARED + wording) == "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O"


@pytest.mark.parametrize(
    "wording",
    [
        "You take his Pawn, and he yours with his Queen",
        "You take his Pawn with your Pawn, and he takes yours with his Queen",
        "You take it, and he retakes with his Queen",
        "You take it, which Pawn if his Queen take, she stands ill",
    ],
)
def test_an_exchange(wording):
    assert game(CENTRE + wording) == "e4 d5 exd5 Qxd5"


@pytest.mark.parametrize(
    "wording",
    [
        "When you have both advanced your Kings' Pawns two houses",
        "Both the Kings Pawns being advanced to their fourth houses",
        "Each of you having played his King's Pawn a double remove",
        "The King's Pawns on both sides being advanced two houses",
    ],
)
def test_both_players_at_once(wording):
    assert game(f"{wording}, bring your Queen before your King.") == "e4 e5 Qe2"


def test_what_both_do_does_not_spread_to_the_next_move():
    text = (
        "Each player opens with his King's Pawn two houses, and the first plays his Queen "
        "before his King."
    )
    assert game(text) == "e4 e5 Qe2"


def test_of_several_moves_the_one_that_guards_is_meant():
    text = OPEN_GAME + (
        "Play your King's Knight to your Bishop's third house; he guards it with a Knight."
    )
    assert game(text) == "e4 e5 Nf3 Nc6"


def test_the_same_file_is_not_taken_for_the_file_of_birth():
    text = OPEN_GAME + (
        "Set your Queen in the third house of your King's Bishop's file, and he plays his "
        "Queen's Pawn one house. Advance her to the seventh house of the same file, with check."
    )
    assert game(text) == "e4 e5 Qf3 d6 Qxf7+"


def test_his_other_knight_is_the_one_not_yet_played():
    text = (
        "Play your King's Knight to your Bishop's third house, and he his Queen's Pawn two "
        "houses. Play your Queen's Pawn two houses, and he his King's Pawn one house. Then set "
        "your other Knight before your Queen."
    )
    assert game(text) == "Nf3 d5 d4 e6 Nbd2"


def test_that_pawn_is_the_one_just_played():
    text = CENTRE + (
        "Play your King's Knight to your Bishop's third house, and he his King's Pawn two "
        "houses. Play your Queen's Pawn two houses, and he takes that Pawn with his Pawn."
    )
    assert game(text) == "e4 d5 Nf3 e5 d4 exd4"


def test_one_players_draughts_leave_the_others_open():
    text = (
        "The first draught, the King's Pawn a single remove; the second, the Queen into the "
        "third house of the King's Bishop's file; the third, the King's Bishop into the fourth "
        "house of the Queen's Bishop's file; the fourth is to take his King's Bishop's Pawn with "
        "the Queen, which is mate."
    )
    moves = game(text).split()
    assert moves[::2] == ["e3", "Qf3", "Bc4", "Qxf7#"]
    assert all(move.startswith("[") for move in moves[1::2])


def test_draughts_told_player_by_player_are_put_in_order():
    text = (
        "Your adversary plays for his first draught his King's Bishop's Pawn one house, and for "
        "his second, his King's Knight's Pawn two houses; you for your first play your King's "
        "Pawn two houses, and at your second your Queen mates him."
    )
    assert game(text) == "f3 e5 g4 Qh4#"


@pytest.mark.parametrize(
    "choice",
    ["a single or a double remove", "one house, which is best, or two houses if you please"],
)
def test_a_choice_of_distance_is_ambiguous(choice):
    text = f"Remove your King's Pawn {choice}; he plays his Queen's Pawn one house."
    assert game(text) in ("[e3] d6", "[e4] d6")
