"""A back game finds its parent, and its place there, from the words of its heading."""

import pytest

from tests.narrative.reading import faults, games

LISTS = {
    "listed": """\
FIRST PARTY.
1.
W. The king's pawn, two squares.
B. The same.
2.
W. The king's knight, at his bishop's third square.
B. The queen's pawn, one square.
3.
W. The queen's pawn, two squares.
B. The pawn takes the pawn.

SECOND PARTY.
1.
W. The king's pawn, two squares.
B. The king's pawn, one square.
2.
W. The queen's pawn, one square.
B. The queen's pawn, one square.
3.
W. The queen's rook's pawn, one square.
B. The same.

{heading}
{number}.
W. The queen's knight, at his bishop's third square.
B. The king's knight, at his bishop's third square.
""",
    "abbreviated": """\
FIRST GAME.

1. K. P. two      1. K. P. two
2. K. Kt. to B. 3d      2. Q. P. one
3. Q. P. two      3. P. takes P.

SECOND GAME.

1. K. P. two      1. K. P. one
2. Q. P. one      2. Q. P. one
3. Q. R. P. one      3. Q. R. P. one

{heading}

{number}. Q. Kt. to B. 3d      {number}. K. Kt. to B. 3d
""",
}
FIRST, SECOND = "e4 e5 Nf3 d6 d4 exd4", "e4 e6 d3 d6 a3 a6"


@pytest.mark.parametrize("dialect", LISTS)
@pytest.mark.parametrize(
    ("heading", "number", "before"),
    [
        ("FIRST BACK GAME,\nOn the second move of the White.", 2, "e4 e6"),
        ("First Variation, at the second couplet.", 2, "e4 e6"),
        ("VARIATION.", 2, "e4 e6"),
        ("Variation of the first party, beginning at move 3.", 3, "e4 e5 Nf3 d6"),
        ("SECOND BACK-GAME\nOf the first example.", 2, "e4 e5"),
        ("Back game to Game I.", 2, "e4 e5"),
        ("Supplement to the first game.", 4, FIRST),
        ("SEQUEL.", 4, SECOND),
    ],
)
def test_a_heading_names_the_parent(dialect, heading, number, before):
    text = LISTS[dialect].format(heading=heading, number=number)
    assert (games(text), faults(text)) == ([FIRST, SECOND, f"{before} Nc3 Nf6"], [])


@pytest.mark.parametrize(
    ("heading", "before"),
    [
        ("Another defence, from the second couplet.", "e4 e6"),
        ("Variation after the second move of the Black.", "e4 e6 d3 d6"),
        ("THIRD EXAMPLE,\nFrom the third move of the first example.", "e4 e5 Nf3 d6"),
        ("Sequel to the first party.", FIRST),
    ],
)
def test_the_heading_alone_places_moves_that_have_no_number(heading, before):
    text = LISTS["listed"].replace("{number}.\n", "").format(heading=heading)
    assert games(text)[2] == f"{before} Nc3 Nf6"


def test_a_parent_that_the_text_lacks_is_an_error():
    text = LISTS["listed"].format(heading="Variation of the fifth party.", number=2)
    assert games(text) == [FIRST, SECOND]
    assert [fault.code for fault in faults(text)] == ["no-branch-point"]


def test_a_note_that_speaks_of_a_back_game_is_no_heading():
    note = "(a) This will be the subject of the\nfirst back game, on the third move."
    assert games(LISTS["listed"].format(heading=note, number=4))[1:] == [f"{SECOND} Nc3 Nf6"]
