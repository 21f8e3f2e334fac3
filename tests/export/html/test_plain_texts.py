"""Italics and titles, which a plain text only hints at."""

import lxml.html
import pytest

import gambett
from gambett.corpus import Corpus

CHAPTERS = "\n\nCHAP. I. Of the board.\n\nIt is square.\n\nCHAP. II. A game.\n\n1. P-K4 P-K4\n"


def parsed(text):
    page = gambett.render(gambett.translate(text, name="folder/book.txt"), "html")
    return lxml.html.fromstring(page)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is _never_ wise.", "It is <i>never</i> wise."),
        ("Be _quick_, be **sure**.", "Be <i>quick</i>, be <b>sure</b>."),
        ("_Note._--See _Smith_'s book.", "<i>Note.</i>--See <i>Smith</i>'s book."),
        ("A snake_case name, and 2 * 3 * 4.", "A snake_case name, and 2 * 3 * 4."),
        ("A star* for a note, and a lone _ sign.", "A star* for a note, and a lone _ sign."),
    ],
)
def test_signs_of_stress_become_italics(text, expected):
    (line,) = parsed(text).find_class("line")
    assert (
        lxml.html.tostring(line, with_tail=False).decode()
        == f'<span class="line">{expected}</span>'
    )


def test_italics_run_over_lines_and_moves():
    page = parsed("_Best is\n1. P-K4 P-K4 here._")
    assert "".join(page.xpath("//article//i/text()")).replace(" ", "") == "Bestis1.P-K4P-K4here."
    assert "_" not in page.xpath("//article")[0].text_content()


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("The Art of the Board, newly set out.\nPrinted at York. 1650", "The Art of the Board"),
        ("Dear Sir, I send you a game.", "book.txt"),
        ("xq 7 ,, smudged leaf\n1850", "book.txt"),
    ],
)
def test_a_dated_title_page_gives_the_title(opening, title):
    assert parsed(opening + CHAPTERS).findtext(".//title") == title


def test_a_works_download_has_its_title():
    page = lxml.html.fromstring(Corpus().show("saul-1614", "html"))
    assert page.xpath("//@download") == ["the-famous-game-of-chesse-play.pgn"]
