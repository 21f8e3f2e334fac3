"""What authors do, each habit in a short game of its own."""

import pytest

from tests.narrative.reading import game

OPEN_GAME = "White plays his King's Pawn two houses, and Black does the same. "
KNIGHTS = OPEN_GAME + (
    "White plays his King's Knight to his Bishop's third, and Black his Queen's Knight to his "
    "Bishop's third. "
)
SCOTCH = KNIGHTS + "White plays his Queen's Pawn two houses, and Black takes it with his Pawn. "

PLAYERS = [
    "Mr. Hale advanced his King's Pawn two squares, and Lady Mary did the same. Mr. Hale brought "
    "his King's Knight to his Bishop's third, and Lady Mary played her Queen's Pawn one square.",
    "The Colonel and the Vicar sat down. The former played his King's Pawn two squares, and the "
    "latter did the like; the former then played his King's Knight to his Bishop's third, and "
    "the latter his Queen's Pawn one square.",
    "Each of them played his King's Pawn two houses. The first player then set his King's Knight "
    "in his Bishop's third, and the other pushed his Queen's Pawn one house.",
    "Philo. I play my King's Pawn two houses.\nCleon. And I mine as far.\n"
    "Philo. I bring my King's Knight to my Bishop's third.\n"
    "Cleon. Then I play my Queen's Pawn one house.",
    "A plays his King's Pawn two squares, and B does the same. A brings his King's Knight to his "
    "Bishop's third, and B moves his Queen's Pawn one square.",
    "White and Black each move the King's Pawn two squares. White plays his King's Knight to his "
    "Bishop's third, and Black his Queen's Pawn one square.",
    "I set my King's clodhopper two houses forward, and you do the same. I bring my King's Knight "
    "to my Bishop's third, and you put your Queen's clodhopper one house.",
    "White plays Pawn to King Four, and Black the same. White plays Knight to King's Bishop "
    "Three, and Black Pawn to Queen Three.",
]


@pytest.mark.parametrize("text", PLAYERS)
def test_players_go_by_any_name(text):
    assert game(text) == "e4 e5 Nf3 d6"


SEQUELS = {
    "a man understood": (
        OPEN_GAME + "White plays one Knight, his King's, to his Bishop's third. Black plays his "
        "Queen's Pawn one house. White brings out a second, namely his Queen's, to the Bishop's "
        "third.",
        "e4 e5 Nf3 d6 Nc3",
    ),
    "that man of his": (
        KNIGHTS + "White takes the King's Pawn with that Knight of his.",
        "e4 e5 Nf3 Nc6 Nxe5",
    ),
    "two clauses": (
        OPEN_GAME + "White brings out his Queen, and sets her in his King's Rook's fifth house.",
        "e4 e5 Qh5",
    ),
    "a house by its history": (
        OPEN_GAME + "White sets his Queen where his King's Pawn stood.",
        "e4 e5 Qe2",
    ),
    "a return": (
        KNIGHTS + "White sends his Knight back whence he came.",
        "e4 e5 Nf3 Nc6 Ng1",
    ),
    "a man attacked": (
        KNIGHTS + "White brings out his King's Bishop, attacking the Knight.",
        "e4 e5 Nf3 Nc6 Bb5",
    ),
    "a man guarded": (
        OPEN_GAME + "White plays his King's Knight to his Bishop's third, and Black guards his "
        "Pawn with his Queen's Knight.",
        "e4 e5 Nf3 Nc6",
    ),
    "a doubled Pawn": (
        SCOTCH + "White plays his Queen's Rook's Pawn one house, and Black pushes the foremost "
        "of his doubled Pawns one house.",
        "e4 e5 Nf3 Nc6 d4 exd4 a3 d3",
    ),
    "one way for two men": (
        OPEN_GAME + "White's King's Knight, and Black's Queen's Knight, go to the Bishop's third.",
        "e4 e5 Nf3 Nc6",
    ),
    "a move spoken of and then made": (
        SCOTCH + "White may take the Pawn with his Knight, and does so.",
        "e4 e5 Nf3 Nc6 d4 exd4 Nxd4",
    ),
    "a verb before its subject": (
        SCOTCH + "Now taketh the white Knight the Pawn.",
        "e4 e5 Nf3 Nc6 d4 exd4 Nxd4",
    ),
    "an unknown verb": (
        OPEN_GAME + "White trundles his Queen to his King's Rook's fifth house.",
        "e4 e5 Qh5",
    ),
}


@pytest.mark.parametrize(("text", "moves"), SEQUELS.values(), ids=SEQUELS)
def test_habit_is_read(text, moves):
    assert game(text) == moves


def test_the_like_twice_running_is_no_repeat():
    text = (
        "Each plays his King's Pawn two houses, and then each his King's Bishop to his Queen's "
        "Bishop's fourth. White plays his Queen's Pawn one house."
    )
    assert game(text) == "e4 e5 Bc4 Bc5 d3"


def test_a_lost_move_is_shown_as_a_player_would_make_it():
    text = SCOTCH + "White does what anyone would, and Black plays his Queen's Pawn one house."
    assert game(text).split()[5:7] == ["exd4", "[Nxd4]"]


def test_black_may_begin():
    text = (
        "Black begins, with his King's Pawn two houses, and White plays his Queen's Pawn one "
        "house. Black plays his King's Knight to his Bishop's third."
    )
    assert game(text) == "e5 d3 Nf6"
