"""Titles, players, occasions and results."""

import pytest

from tests.narrative.abbreviated.books import ROWS, read


@pytest.mark.parametrize(
    "above",
    [
        "White: Ashby. Black: Dunn.",
        "Black: Dunn. White: Ashby.",
        "Ashby (White) against Dunn (Black).",
        "Ashby v. Dunn",
        "Ashby—Dunn",
        "WHITE (_Mr. Ashby_).      BLACK (_Mr. Dunn_).",
        "White.      Black.\nAshby       Dunn",
        "Between Mr. Dunn and Mr. Ashby.\n\nWHITE. (Mr. A.)      BLACK. (Mr. D.)",
    ],
)
def test_players(above):
    tags = read("GAME 3.", above, ROWS)[0].tags
    assert (tags["White"], tags["Black"]) == ("Ashby", "Dunn")


def test_between_does_not_say_who_had_white():
    assert "White" not in read("GAME 3.", "Between Mr. Dunn and Mr. Ashby.", ROWS)[0].tags


def test_the_occasion():
    game = read("GAME 3.", "Played at Leeds, in the Winter Tournament, March 4, 1871.", ROWS)[0]
    assert game.title == "GAME 3."
    assert game.tags == {"Event": "Winter Tournament", "Site": "Leeds", "Date": "1871.03.04"}


@pytest.mark.parametrize(
    ("below", "result"),
    [
        ("6. Resigns.", "0-1"),
        ("And Black resigns.", "1-0"),
        ("And wins.", "0-1"),
        ("Dunn abandoned the game.", "*"),
        ("White now checkmates in four moves.", "1-0"),
        ("Drawn game.", "1/2-1/2"),
        ("1-0", "1-0"),
        ("And White should win.", "*"),
        ("And wins a Pawn.", "*"),
    ],
)
def test_results(below, result):
    assert read(ROWS, below)[0].result == result
