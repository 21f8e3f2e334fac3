"""Where a scanned game begins and ends, and who moves first."""

import pytest

from tests.narrative.abbreviated.books import faults, read
from tests.narrative.abbreviated.sicilian import (
    BLACK,
    GAME,
    HEAD,
    MARKS,
    WHITE,
    column,
    rows,
    scanned,
)


def test_a_heading_may_be_read_between_the_two_columns():
    page = "WHITE.", column(WHITE, 1, 11), "GAME 2.", "BLACK.", column(BLACK, 1, 11)
    assert scanned("GAME 1.", rows(), "And wins.", *page) == [GAME, GAME]


def test_black_moves_first_where_the_heads_say_so():
    reading = read(HEAD, "Blaek. (Mr. A.)  White. (Mr. B.)", rows(), MARKS)
    assert [move.san for move in reading[0].moves[:3]] == ["e5", "c4", "Nf6"]


def test_a_game_takes_no_row_of_the_next():
    assert scanned(HEAD, rows(1, 4), rows()) == [" ".join(GAME.split()[:8]), GAME]


def test_a_centred_heading_may_follow_a_column_with_no_numbers():
    white, black = (column(cells, 1, 11, "{cell}") for cells in (WHITE, BLACK))
    page = "WHITE.", "Mr. Green.", white, "GAME 2.", "BLACK.", "Mr. Grey.", black
    assert scanned("GAME 1.", rows(), "And wins.", *page) == [GAME, GAME]


@pytest.mark.parametrize(
    ("left", "right", "first"), [("BLACK", "WHITE", "e5"), ("WHITE", "BLACK", "e4")]
)
def test_the_players_may_be_named_between_the_heads_and_the_moves(left, right, first):
    page = (
        f"{left}.",
        "Mr. Green.",
        column(WHITE, 1, 11),
        f"{right}.",
        "Mr. Grey.",
        column(BLACK, 1, 11),
    )
    moves = read(HEAD, *page, MARKS)[0].moves
    assert (moves[0].san, len(moves)) == (first, 22)


def test_the_last_column_may_be_read_after_the_next_heading():
    first = "GAME 1.", rows(1, 5), column(WHITE, 6, 11)
    second = "GAME 2.", column(BLACK, 6, 11), rows()
    assert scanned(*first, *second) == [GAME, GAME]
    assert [game.title for game in read(*first, *second, MARKS)] == ["GAME 1.", "GAME 2."]


def test_a_column_alone_is_no_game():
    alone = "P. to K's 4th.\nP. to Q's 3rd.\nKt. to K. B's 3rd.\nB. to K's 2nd.\nCastles."
    reading = read("GAME 1.", rows(), "And wins.", "GAME 2.", "BLACK.", alone, MARKS)
    assert [len(game.moves) for game in reading if game.moves] == [22]
    assert faults(reading)


def test_a_centred_heading_is_its_own_games_title():
    page = "WHITE.", column(WHITE, 1, 11), "GAME 2.", "BLACK.", "Mr. Grey.", column(BLACK, 1, 11)
    reading = read("GAME 1.", rows(), "And wins.", *page, "GAME 3.", rows(), MARKS)
    assert [game.title for game in reading] == ["GAME 1.", "GAME 2.", "GAME 3."]
    assert [game.tags.get("Black") for game in reading] == [None, "Grey", None]


PAIR = "G. Green v. H. E. Grey."


@pytest.mark.parametrize(
    "page",
    [
        ("WHITE", column(WHITE, 1, 11), PAIR, "BLACK", column(BLACK, 1, 11)),
        ("WHITE", column(WHITE, 1, 11), PAIR, "BLACK WHITE", column(BLACK, 1, 11)),
        (PAIR, "BLACK", column(BLACK, 1, 11, "{cell}"), "WHITE", column(WHITE, 1, 11)),
    ],
)
def test_the_first_of_a_pair_is_not_given_the_column_that_is_read_next(page):
    tags = read(PAIR, rows(), "And wins.", *page, MARKS)[1].tags
    assert (tags["White"], tags["Black"]) == ("G. Green", "H. E. Grey")
