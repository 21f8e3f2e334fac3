from gambett.corrections.suggest import with_suggestions
from gambett.export import render
from gambett.export.html.page import Edition, Extension
from tests.browser.sizes import PHONE
from tests.export.html.desk import count, men_after, men_shown
from tests.export.made import BLACK_BEGINS, HOSTILE, SAMPLE, UNREAD, game, line, reading, saying

PAGE = render([with_suggestions(SAMPLE)], "html")


def shows(browser, sans):
    return men_shown(browser) == men_after(sans, BLACK_BEGINS)


def test_the_words_the_list_the_board_and_the_address_keep_together(browser):
    browser.open(PAGE, "#g1-2b")
    assert shows(browser, "e6 a3 Qf6")
    assert browser.text("a.words.current") == "Black brings out his Queen"
    browser.click("a.words", "Then comes the Bishop")
    assert shows(browser, "e6 a3 Qf6 b3 Bc5")
    assert (browser.fragment, count(browser, "#board .arrow")) == ("#g1-3b", 1)
    assert browser.text("#move-list .current") == "Bc5"
    browser.press("LEFT")
    assert shows(browser, "e6 a3 Qf6 b3")
    browser.press("RIGHT", "RIGHT", "DOWN", "RIGHT")
    assert shows(browser, "e6 a3 Qf6 b3 Bc5 e3 Nc6")
    assert browser.fragment == "#g1-4w-v1-4b"
    browser.press("ESCAPE")
    assert shows(browser, "e6 a3 Qf6 b3 Bc5 h3")
    browser.click("#move-list a", "Qxf2#")
    assert browser.text("a.words.current").startswith("the Queen gives mate")
    assert "gracious mate" in browser.text("#detail")


def test_next_doubt_visits_moves_and_unread_words_and_goes_round(chromium):
    chromium.open(PAGE)
    visited = [chromium.press("n") or chromium.fragment for _ in range(5)]
    assert visited == ["#g1-2w", "#g1-3w", "#g1-4w", "#b1-note1", "#g1-2w"]


def test_the_rest_of_the_desk(chromium):
    chromium.open(PAGE)
    chromium.press("]", "f")
    assert chromium.text("#game-title") == "CHAP. II. A game that breaks off."
    assert chromium.find("#board [data-square=a1]").get_dom_attribute("x") == "315"
    chromium.hover(".term")
    assert chromium.text("#gloss").lower().startswith("house: ")
    download = chromium.find("#download")
    assert download.get_attribute("download") == "book.pgn"
    assert download.get_attribute("href").startswith("blob:")
    assert chromium.run("return performance.getEntriesByType('resource')") == []
    chromium.driver.print_page()
    assert count(chromium, ".score .diagram") == 2


def test_the_board_knows_castling_promotion_and_taking_in_passing(chromium):
    sans = "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=N Qd7 Nf3 O-O-O Be2 a6 O-O"
    chromium.open(render([reading(game(*line(sans)))], "html"))
    chromium.click("[data-action=end]")
    assert men_shown(chromium) == men_after(sans)


def test_a_narrow_screen_keeps_the_words_and_the_board_in_view(browser):
    browser.open(PAGE, "#g2", PHONE)
    browser.tap("[data-action=forward]")
    assert browser.fragment == "#g2-1w"
    assert browser.in_view("#board")
    assert browser.in_view("a.words.current")
    assert not browser.overflows()


def test_markup_in_a_book_stays_text(chromium):
    chromium.open(render([reading(saying(HOSTILE), text="A chapter.\n" + HOSTILE)], "html"))
    chromium.press("RIGHT")
    assert (chromium.driver.title, count(chromium, "img")) == ("book.txt", 0)
    assert "<img src=x onerror=alert(1)> &amp; {{ 7*7 }}" in chromium.text("#detail")


def test_a_text_with_no_game_still_leads_to_its_errors(chromium):
    chromium.open(render([reading(remarks=[UNREAD])], "html"))
    chromium.press("RIGHT", "n")
    assert chromium.fragment == "#b1-note1"
    assert "No move is read." in chromium.text("#detail")
    assert not chromium.find("#board")


def test_another_script_extends_the_page(chromium):
    script = """
        const [said, field] = [element("p", {}), element("input", {})];
        edition.slot.append(said, field);
        document.addEventListener("chosen", ({ detail }) => {
            said.textContent = `${edition.data.extension.word} ${detail.id}`;
        });
        document.getElementById("board").onclick = (event) => field.value = edition.squareAt(event);
    """
    chromium.open(Edition([SAMPLE]).render(Extension(script, data={"word": "At"})))
    chromium.press("n")
    assert chromium.text("#desk-slot p") == "At g1-2w"
    chromium.click("#board [data-square=h8]")
    chromium.click("#desk-slot input")
    chromium.press("END", "n")
    assert chromium.find("#desk-slot input").get_property("value") == "h8n"
    chromium.run("edition.refresh(arguments[0])", Edition([SAMPLE]).data())
    assert chromium.run("return edition.chosen.id") == chromium.fragment[1:] == "g1-2w"


def test_an_error_in_a_script_is_noticed(browser):
    browser.open("<script>missing()</script>")
    assert "missing" in browser.wait(browser.take_errors)[0]
