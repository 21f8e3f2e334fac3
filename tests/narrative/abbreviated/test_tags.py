"""Titles, players, occasions and results."""

import pytest

import gambett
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
        ("And wins the Queen.", "*"),
        ("And White loses one of his Rooks.", "*"),
        ("And wins the game and the match.", "0-1"),
        ("And loses.", "1-0"),
        ("And is mated in three moves.", "1-0"),
        ("And the Queen's Knight mates.", "*"),
        ("And the white Knight mates.", "1-0"),
        ("And he mates in two moves.", "*"),
        ("And White gave checkmate in six moves.", "1-0"),
        ("And White mated by force in three moves.[B]", "1-0"),
        ("And White is checkmated in two moves.", "0-1"),
        ("The game was won by White.", "1-0"),
        ("And the first player wins.", "1-0"),
        ("And the second player resigned.", "1-0"),
        ("And White queens the Pawn and wins.", "1-0"),
        ("And the game was abandoned as drawn.", "1/2-1/2"),
        ("And White must give up the Rook or draw.", "*"),
        ("And White has a won game.", "*"),
        ("White resigned, for he could only hope to draw.", "0-1"),
        ("And Whito resigns.", "0-1"),
        ("And Blake resigns.", "*"),
        ("This loses the game.", "*"),
    ],
)
def test_results(below, result):
    assert read(ROWS, below)[0].result == result


@pytest.mark.parametrize(
    ("above", "below", "result"),
    [
        ("Ashby v. Dunn", "And Mr. Ashby announced mate in five.", "1-0"),
        ("Ashby v. Dunn", "Dunn abandoned the game.", "1-0"),
        ("Ashby v. Dunn", "And Capt. Dunn resigned.", "1-0"),
        ("WHITE. (Mr. A.)     BLACK. (Mr. D.)", "And Mr. Ashby wins.", "1-0"),
        ("WHITE. (Mr. A.)     BLACK. (Mr. A.)", "And Mr. Ashby wins.", "*"),
        ("BLACK.      WHITE.", "And the first player wins.", "0-1"),
    ],
)
def test_a_verdict_may_name_a_player_as_the_heading_does(above, below, result):
    assert read("GAME 3.", above, ROWS, below)[0].result == result


@pytest.mark.parametrize(
    ("heading", "columns", "players"),
    [
        ("Mr. McKay and Mr. J. Moss", ("Mr. M.", "Mr. McK."), ("J. Moss", "McKay")),
        ("Mr. Mason and Mr. Moss", ("Mr. M.", "Mr. Moss."), ("Mason", "Moss")),
        ("Mr. Mason and Mr. Moss", ("Mr. M.", "Mr. M."), ("Mr. M.", "Mr. M.")),
        ("Dr. Brand and Von Bremen", ("Von B.", "Dr. B."), ("Von Bremen", "Brand")),
        ("Leeds and Manchester", ("Manch.", "Leeds."), ("Manchester", "Leeds")),
        ("Mr. Dunn and Lord Hay", ("Lord H.", "Mr. D."), ("Lord Hay", "Dunn")),
    ],
)
def test_initials_are_filled_in_where_one_name_fits(heading, columns, players):
    header = "WHITE. ({})      BLACK. ({})".format(*columns)
    tags = read(f"GAME 3.--Between {heading}.", header, ROWS)[0].tags
    assert (tags["White"], tags["Black"]) == players


def test_the_same_players_are_those_of_the_game_before():
    first = "GAME 3.--Between Mr. Dunn and Mr. Ashby.", "WHITE. (Mr. A.)    BLACK. (Mr. D.)", ROWS
    second = "GAME 4.--Between the same players.", "WHITE. (Mr. D.)    BLACK. (Mr. A.)", ROWS
    assert read(*first, *second)[1].tags == {"White": "Dunn", "Black": "Ashby"}


def test_talk_of_another_event_is_no_tag():
    talk = (
        "The amateurs showed more spirit than was seen in the Winter Tournament,\n"
        "and we give one of their games."
    )
    assert "Event" not in read(talk, "Ashby v. Dunn", ROWS)[0].tags


def test_a_title_does_not_end_at_messrs():
    title = "GAME III.--THE SICILIAN.--Between Messrs.\nAshby and Dunn."
    assert read(title, ROWS)[0].title == title.replace("\n", " ")


@pytest.mark.parametrize(("times", "title"), [(1, "HOW TO BEGIN A GAME."), (2, "THE UMPIRE.")])
def test_a_nearer_heading_titles_prose_unless_it_is_a_running_head(times, title):
    text = "THE UMPIRE.\n\nHis word is final.\n\n"
    text += "        HOW TO BEGIN A GAME.\n\nThere are many ways.\n\n" * times
    text += "White plays his King's Pawn two squares. Black plays his King's Pawn two squares."
    assert [game.title for game in gambett.translate(text.replace("\n", "\r\n"))] == [title]
