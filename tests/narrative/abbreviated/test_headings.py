"""Which lines are headings, and which of those head a game."""

import pytest

import gambett
from gambett.narrative.abbreviated.layout.page import Page
from gambett.source import text_document
from tests.narrative.abbreviated.books import ROWS
from tests.narrative.abbreviated.test_scanned_books import with_a_habit

LATER_ROWS = "6. R-K1     Kt-B3\n7. P-B3     P-KKt3\n"
NOTE = "White has played with care, and his opponent now finds that little is left to be done. " * 2


def page_of(*parts):
    return Page(text_document("\n\n".join(part.strip("\n") for part in parts) + "\n"))


def headings(*parts):
    page = page_of(*parts)
    return [page.quote(each) for each in page.headings(page.start, page.end)]


def game_headings(*parts):
    page = page_of(*parts)
    return [page.quote(each) for each in page.game_headings(page.start, page.end)]


@pytest.mark.parametrize(
    "heading",
    [
        "Game 41, played on the 9th of March.",
        "GAME XIV.",
        "GAME THE TWENTY-FIRST.",
        "Game Seven.",
        "Consultation Game No. 2.",
        "No. 37.",
        "Board No. 4.",
        "Third game",
        "THE TWELFTH GAME.",
        "Ashby v. Dunn.",
        "17. Ashby v. Dunn, Leeds, 1871.",
        "Ashby (Leeds) vs. Dunn (York).",
        "Between Messrs. Ashby and Dunn.",
        "Game between Leeds and York.",
        "Mr. Ashby and the Rev. Mr. Dunn.",
        "White: Ashby.  Black: Dunn.",
        "Gamo 12.",
        "CtAME IV.",
        "GAME XlV.",
        "j Game 9.",
        "Tliirteenth Game.",
        "J. AsHBY V. a. DuNN.",
        "J. Ashby u. R. Dunn.",
        "J. Ashby v.\n\nR. Dunn.",
    ],
)
def test_ways_to_head_a_game(heading):
    assert game_headings(heading, ROWS) == [" ".join(heading.split())]


@pytest.mark.parametrize(
    "line",
    [
        "ASHBY'S GAMES.",
        "GAMES. 61",
        "62 GAMES OF THE CONGRESS",
        "SICILIAN GAME.",
        "GAME 3.",
        "No. 12.",
        "Ashby v. Dunn.",
        "Kt t. P",
        "Rook 4.",
        "The same was tried in\n\nGame 12.",
        "Played for a trap, which Black avoids.",
    ],
)
def test_what_stands_within_a_game_heads_nothing(line):
    assert headings("GAME 3.", ROWS, line, LATER_ROWS) == ["GAME 3."]


def test_a_game_has_one_heading():
    caption = "GAME 3.", "No. 80.", "Ashby v. Dunn.", "Played at Leeds."
    assert headings(*caption, ROWS) == ["GAME 3."]


def test_a_game_that_a_note_quotes_has_no_heading():
    book = "GAME 3.", ROWS, "Hay v. Moss.", ROWS, "GAME 4.", ROWS
    assert headings(*book) == ["GAME 3.", "GAME 4."]


def test_contents_chapters_and_variations_head_no_game():
    contents = "Game 1. Sicilian . . 5\nGame 2. French . . 9\nGame 3. Scotch . . 14"
    book = contents, NOTE, "CHAPTER I.", "GAME 1.", ROWS, "Yariation at move 6.", LATER_ROWS
    assert game_headings(*book) == ["GAME 1."]
    assert headings(*book)[-3:] == ["CHAPTER I.", "GAME 1.", "Yariation at move 6."]


def test_a_number_with_no_moves_heads_a_game_only_where_its_fellows_do():
    games = [part for number in (1, 2, 3) for part in (f"No. {number}.", ROWS, NOTE)]
    assert game_headings(*games, "No. 4.", "ssg ee mn")[-1] == "No. 4."
    assert game_headings("GAME 1.", ROWS, NOTE, "No. 4.", "ssg ee mn") == ["GAME 1."]


@pytest.mark.parametrize("heading", ["Game {}.", "No. {}."])
def test_each_unread_game_is_one_error(heading):
    text = with_a_habit(3) + "GAME 4.\n\nAshby v. Dunn.\n\nssg ee mn\n"
    for number in range(1, 5):
        text = text.replace(f"GAME {number}.", heading.format(number))
    errors = [each for each in gambett.translate(text).diagnostics if each.code == "unread-game"]
    assert [each.line for each in errors] == [text.split("\n").index(heading.format(4)) + 1]
