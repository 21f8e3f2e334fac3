"""What the desk shows and offers at a doubt."""

import chess
import pytest

import gambett
from gambett.export import render
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity
from gambett.model.setup import Setup
from gambett.records import replace
from tests.browser.sizes import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE
from tests.export.html import primer
from tests.export.html.desk import count, data_of, men_after, men_shown
from tests.export.made import BLACK_BEGINS, BROKEN, MATE, SAMPLE, reading

BEFORE_IV = "e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2 Nc6 Nf3"


def trials(page, id):
    return [(trial["kind"], trial["name"]) for trial in data_of(page)[id].get("trials", ())]


def test_a_warning_is_shown_with_its_words_and_its_position(chromium):
    chromium.open(primer.page(), "#g3-6w")
    chromium.press("n")
    assert chromium.in_view("a.current", "Play the third to this marke")
    assert chromium.text("#game-title") == "Gambett IV"
    assert men_shown(chromium) == men_after(BEFORE_IV)
    assert "does not replay from the sign printed" in chromium.text("#detail")
    chromium.click("#detail button", "after 5... Qd6")
    assert men_shown(chromium) == men_after(f"{BEFORE_IV} Qd6")


def test_an_error_has_the_position_at_which_its_game_stops():
    assert (
        data_of(render([gambett.translate("1. P-K4 P-K4 2. Kt-KB3 R-QR6")], "html"))["b1-note1"][
            "move"
        ]
        == "g1-2w"
    )


def test_a_doubt_of_a_position_shows_that_position_and_not_the_game_that_ends_there():
    start = MATE.span.end
    setup = Setup(Span(start, start), chess.STARTING_BOARD_FEN, doubts={chess.A3: (None,)})
    doubt = Remark(Severity.WARNING, "doubtful-position", "the print is unclear", setup.span)
    page = render([reading(MATE, replace(BROKEN, setup=setup), remarks=[doubt])], "html")
    data = data_of(page)
    assert 'data-notes="' not in page
    assert (data["b1-note1"]["move"], data["g2"]["marks"]) == ("g2", ["a3"])


def test_an_emended_move_offers_the_printed_one_and_other_emendations():
    offered = trials(primer.page(), "g1-1w")
    assert offered[:2] == [("candidate", "e4"), ("printed", "e3")]
    assert ("rival", "d3") in offered


def test_words_that_break_off_offer_the_mans_other_moves():
    assert {name for _, name in trials(primer.page(), "g5-3w")} == {"Ke2", "Kf1"}


def test_a_doubtful_branch_offers_the_place_that_is_printed():
    assert trials(primer.page(), "g4-5b") == [("candidate", "Qxe2+"), ("printed", "after 5... Qd6")]


def test_trials_are_in_the_pages_colours_and_their_entries_in_the_books():
    text = """Black kings pawn two houses
White the same
Black queens Bishop to the queens Bishops fourth house
White kings knight to his Bishops third house
Black Bishop takes the kings Bishops pawn and checks"""
    page = render([gambett.translate(text, white_first=True)], "html")
    read, printed, *_ = data_of(page)["g1-2w"]["trials"]
    assert (read["name"], read["inSource"], printed["barred"]) == ("Bc4", "Bc5", "c1c4")


def test_printed_words_that_cannot_be_played_are_drawn(chromium):
    chromium.open(primer.page(), "#g1-2w")
    chromium.click("#detail button", "no legal move")
    assert men_shown(chromium) == men_after("e4 e5")
    assert (count(chromium, "#board .named"), count(chromium, "#board .barred")) == (2, 1)
    assert "The man to move is on c1. The words point to c4." in chromium.text("#detail")
    assert not chromium.find("#detail pre")


def test_one_tab_reaches_the_candidates_and_the_desk_says_what_is_tried(browser):
    browser.open(render([SAMPLE], "html"))
    browser.press("n", "TAB")
    assert (browser.focused.text, count(browser, "#board .arrow")) == ("a3", 2)
    browser.press("TAB", "ENTER")
    assert men_shown(browser) == men_after("e6 h3", BLACK_BEGINS)
    assert browser.text("#detail .head") == "Trying h3 in place of 2. [a3]"
    assert "move: h3" in browser.text("#detail pre")
    browser.press("RIGHT")
    assert men_shown(browser) == men_after("e6 a3 Qf6", BLACK_BEGINS)
    assert browser.text("#detail .said") == "Back in the game as read, with 2. [a3]."


def test_a_decided_move_names_who_decided_and_offers_what_was_read(chromium, tmp_path):
    path = tmp_path / "errata.yaml"
    path.write_text("- {line: 1, text: P-K3, move: e4, reason: So in the errata., by: the printer}")
    chromium.open(render([gambett.translate("1. P-K3 P-K4", corrections=path)], "html"), "#g1-1w")
    assert chromium.text("#detail .status") == "decided by the printer"
    assert "So in the errata." in chromium.text("#detail")
    chromium.click("#detail button", "e3")
    assert men_shown(chromium) == men_after("e3")


def reach_everything(browser):
    browser.tap("#detail button", "Nxe2")
    assert men_shown(browser) == men_after(f"{BEFORE_IV} Qxe2+ Nxe2")
    for selector in ("#board", "[data-action=flip]", "#previous-doubt", "#download", "a.current"):
        assert browser.in_view(selector), selector
    browser.tap("#detail p", "nothing later decides")
    browser.tap("#detail summary")
    assert browser.in_view("#board")
    assert not browser.overflows()


@pytest.mark.parametrize("size", [PHONE_SIDEWAYS, SMALL_PHONE], ids=str)
def test_all_is_in_reach_on_a_phone(browser, size):
    browser.open(primer.page(), "#g4-6w", size)
    reach_everything(browser)


@pytest.mark.parametrize("size", [(932, 400), (568, 270), (1100, 560)], ids=str)
def test_all_is_in_reach_on_any_low_screen(chromium, size):
    chromium.open(primer.page(), "#g4-6w", size)
    reach_everything(chromium)


@pytest.mark.parametrize(
    ("fragment", "size"), [("#g1-1w", DESKTOP), ("#b1-note1", SMALL_PHONE)], ids=str
)
def test_axe_finds_nothing(browser, fragment, size):
    browser.open(primer.page(), fragment, size)
    assert browser.violations() == []
