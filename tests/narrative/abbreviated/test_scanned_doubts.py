"""Moves of a scan that replay, and yet must not look certain."""

import pytest

from tests.narrative.abbreviated.books import read
from tests.narrative.abbreviated.sicilian import (
    BLACK,
    GAME,
    HEAD,
    MARKS,
    WHITE,
    changed,
    column,
    rows,
)

ITALIAN = """\
1. P—K 4  P—K 4
2. P—Q R {rank}  Kt—Q B 3
3. Kt—K B 3  B—B 4
4. B—B 4  Kt—B 3
5. P—Q 3  P—Q 3
6. Kt—B 3  P—K R 3
7. B—K 3  B x B
8. P x B  Castles
9. {ninth}  B—K 3
10. P—R 5  B x B
11. P x B  P—R 3
12. Q—Q 3  Q—Q 2
13. Kt—Q 5  Kt x Kt
14. B P x Kt  Kt—K 2
"""


def moves_of(*paragraphs):
    return read(HEAD, *paragraphs, MARKS)[0].moves


def wrongly_certain(moves):
    pairs = zip(moves, GAME.split(), strict=False)
    return [move.san for move, meant in pairs if move.status.certain and move.san != meant]


@pytest.mark.parametrize(("ninth", "certain"), [("P—Q R 4", True), ("wwmw", False)])
def test_a_guessed_move_settles_no_spoiled_letter(ninth, certain):
    """The pawn comes to the fifth rank from either, if the move that is lost may be its own."""
    moves = moves_of(ITALIAN.format(rank="m", ninth=ninth))
    assert moves[18].san == "a5"
    assert moves[2].status.certain is certain


def test_a_footnote_does_not_supply_the_last_move():
    footnote = "*1f9.Q. to K's 2nd., B. to K. 2d."
    moves = moves_of(column(WHITE, 1, 10), footnote, column(BLACK, 1, 10))
    assert len(moves) >= 20
    assert wrongly_certain(moves) == []


@pytest.mark.parametrize(
    ("after", "stray"),
    [(9, "P. to K. R's 3rd."), (7, "The reply 7. P. to K. R's 3rd. is given in the handbook.")],
    ids=["far below", "in a sentence"],
)
def test_a_stray_cell_does_not_fill_a_gap(after, stray):
    moves = moves_of(rows(1, after, black=changed(BLACK, 7, "")), stray, rows(after + 1, 11))
    assert len(moves) >= 20
    assert wrongly_certain(moves) == []


@pytest.mark.parametrize("cell", ["Castles (K. R.)", "Castlcs (K's side)"])
def test_the_side_of_castling_may_be_in_brackets(cell):
    move = moves_of(rows(white=changed(WHITE, 5, cell)))[8]
    assert (move.san, move.status.certain) == ("O-O", True)
    assert cell.rstrip(".)") in move.text
