from functools import cache

import pytest

from gambett.export.html.explorer import render_explorer
from tests.browser.sizes import DESKTOP, PHONE, SMALL_PHONE
from tests.export.made import HOSTILE, SAMPLE, reading, saying
from tests.export.merged.shelf import SHELF


@cache
def page():
    return render_explorer(
        [*SHELF, SAMPLE], link=lambda game: f"{game.title}.html", menu=[("Home", "index.html")]
    )


def find(window, words):
    window.find("#find input").clear()
    window.click("#find input")
    window.type(words + "\n")


def test_clicks_and_keys_show_who_played_what_and_when(browser):
    browser.open(page())
    browser.click("#moves tbody tr", "e4")
    browser.press("ARROW_RIGHT")
    assert browser.fragment == "#e4,e5"
    assert browser.text("#first") == "5 games. First in Olde 1600."
    assert browser.text("#moves tbody tr", "f4") == (
        "2. f4* 2 Olde 1600 (in doubt) Second play Newe 1750 Ashby - Dunn, 1748"
    )
    browser.press("ARROW_RIGHT", "ARROW_DOWN", "ARROW_DOWN")
    assert browser.text("#line") == "1. e4 e5 2. Bc4"
    assert browser.find("#tellings a", "Bishop first").get_attribute("href").endswith("first.html")
    browser.back()
    assert browser.text("#line") == "The usual start, White first"


def test_a_doubt_is_never_shown_as_the_first_telling(chromium):
    chromium.open(page(), "#e4,e5,f4")
    assert "First in Olde 1600 (in doubt); beyond doubt, in Newe 1750" in chromium.text("#first")
    assert "Ambiguous: either pawn fits." in chromium.text("#tellings li", "Second play")
    chromium.press("ARROW_RIGHT")
    assert "Olde 1600 (by way of a doubt)" in chromium.text("#first")
    chromium.open(page(), "#2:e6,a3")
    assert chromium.text("#line") == "1... e6 2. [a3]"


def test_an_undated_book_may_be_the_older(chromium):
    chromium.open(page(), "#e4")
    assert chromium.text("#first").endswith("First in Olde 1600. Also in 1 undated book.")


def test_a_line_or_a_position_is_found_with_its_transpositions(chromium):
    chromium.open(page())
    find(chromium, "1.e4 e5 2.Nf3 Nc6 3.Bc4")
    assert "Also reached by 1. e4 e5 2. Bc4 Nc6 3. Nf3" in chromium.text("#twins")
    assert "By another order: Newe 1750" in chromium.text("#moves tbody tr", "Bc5")
    find(chromium, "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2")
    assert chromium.fragment == "#e4,c5"
    find(chromium, "e4 e5 Qh5")
    assert (chromium.fragment, "Qh5" in chromium.text("#lost")) == ("#e4,e5", True)
    chromium.open(page(), "#9:%zz")
    assert chromium.text("#lost") == "There is no such tree here."


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL_PHONE])
def test_it_fits_the_screen_and_passes_axe(chromium, size):
    chromium.open(page(), "#e4", size)
    chromium.tap("#moves tbody tr", "e5")
    assert chromium.in_view("#first")
    assert not chromium.overflows()
    assert size == SMALL_PHONE or chromium.violations() == []


def test_a_books_words_stay_text(chromium):
    chromium.open(render_explorer([reading(saying(HOSTILE))]), "#e4")
    assert "<img src=x" in chromium.text("#tellings q")
    assert chromium.run("return [document.images.length, document.title != 'taken']") == [0, True]
