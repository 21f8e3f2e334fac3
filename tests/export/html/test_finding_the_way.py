"""The trail, the links between games, the address and the Back button."""

from gambett.export import render
from gambett.records import replace
from tests.browser.sizes import PHONE
from tests.export.html import primer
from tests.export.html.desk import men_after, men_shown
from tests.export.made import game, line, move, reading

BEFORE_IV = "e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2 Nc6 Nf3"


def instead(main, *variation):
    return replace(main, variations=(variation,))


def test_the_trail_names_the_line_and_leads_up_one_level_at_a_time(browser):
    e4, e5 = line("e4 e5")
    fourth = instead(move("a3", "a2a3"), move("h3", "h2h3"))
    third = instead(move("Nc6", "b8c6"), move("d6", "d7d6"), fourth)
    second = instead(move("Nf3", "g1f3"), move("Nc3", "b1c3"), third)
    page = render([reading(game(e4, instead(e5, move("c5", "c7c5"), second)))], "html")
    browser.open(page, "#g1-1b-v1-2w-v1-2b-v1-3w-v1-3w", PHONE)
    assert browser.text("#trail ol") == "Main line 1... c5 2. Nc3 2... d6 3. h3"
    browser.tap("#trail button", "Up")
    assert men_shown(browser) == men_after("e4 c5 Nc3 d6 a3")
    browser.press("ESCAPE")
    assert men_shown(browser) == men_after("e4 c5 Nc3 Nc6")
    assert browser.text("#trail [aria-current]") == "2. Nc3"
    browser.tap("#trail a", "Main line")
    assert (browser.fragment, browser.find("#trail button")) == ("#g1-1b", None)


def test_a_game_and_its_parent_lead_to_each_other(browser):
    browser.open(primer.page(), "#g4")
    browser.click("#trail a", "From Gambett III, after 5. Nf3")
    assert (browser.fragment, men_shown(browser)) == ("#g3-5w", men_after(BEFORE_IV))
    assert browser.in_view("a.words.current")
    assert browser.in_view("#move-list .sequel", "Gambett IV")
    assert browser.in_view("#detail a", "Gambett IV")
    browser.click("article .label.sequel[href='#g4-5b']")
    assert men_shown(browser) == men_after(f"{BEFORE_IV} Qxe2+")
    assert browser.in_view("a.words.current", "takes the Bishop")


def test_the_board_follows_the_contents_though_the_last_game_is_still_in_view(chromium):
    chromium.open(primer.page(), "#g2-4w")
    chromium.click("#contents summary")
    chromium.click("#contents a", "Gambett I")
    assert chromium.in_view("a.words", "Black kings pawn takes the queens pawn")
    assert (chromium.text("#game-title"), men_shown(chromium)) == ("Gambett I", men_after(""))


def test_the_address_follows_the_desk_as_the_reader_scrolls(browser):
    browser.open(primer.page(), "#g1-3w")
    distance = browser.run("return document.querySelector('[data-games=g5]').offsetTop")
    # Firefox scrolls no more than a screen for one turn of the wheel.
    while browser.run("return scrollY") < distance:
        browser.wheel(600)
    browser.wait(lambda: browser.text("#game-title") == "Gambett V")
    assert (browser.fragment, men_shown(browser)) == ("#g5", men_after(""))


def test_a_game_that_is_scrolled_back_to_is_where_it_was_left(chromium):
    chromium.open(primer.page(), "#g5-2b")
    chromium.press("HOME")
    chromium.wait(lambda: chromium.fragment == "#g1")
    chromium.run("document.querySelector('[data-games=g5]').scrollIntoView()")
    chromium.wait(lambda: chromium.fragment == "#g5-2b")
    assert men_shown(chromium) == men_after("e4 e5 Bc4 Bc5")


def test_doubts_go_on_from_the_place_chosen_in_the_contents(chromium):
    chromium.open(primer.page(), "#g1-1w")
    for button, doubt in (("#next-doubt", "#g5-3w"), ("#previous-doubt", "#g4-6w")):
        chromium.click("#contents summary")
        chromium.click("#contents a", "Gambett V")
        chromium.click(button)
        assert chromium.fragment == doubt


def test_a_bad_link_says_so_and_leads_to_its_game_if_it_has_one(chromium):
    chromium.open(primer.page(), "#g4-40w")
    assert chromium.text("#notice").startswith("This edition has no “#g4-40w”.")
    assert (chromium.fragment, chromium.text("#game-title")) == ("#g4", "Gambett IV")
    chromium.press("RIGHT")
    assert chromium.text("#notice") == ""
    chromium.open(primer.page(), "#g77")
    assert (chromium.text("#notice"), chromium.fragment) == ("This edition has no “#g77”.", "")


def test_back_returns_to_the_game_before_and_not_through_each_move(browser):
    browser.open(primer.page(), "#g5-2w")
    browser.press("[", "RIGHT", "RIGHT")
    assert browser.fragment == "#g4-1b"
    browser.back()
    browser.wait(lambda: browser.text("#game-title") == "Gambett V")
    assert (browser.fragment, men_shown(browser)) == ("#g5-2w", men_after("e4 e5 Bc4"))
    assert browser.in_view("a.words.current")
