from lxml import html

from tests.export.made import BROKEN, HOSTILE, MATE, SAMPLE, reading, saying


def shown(thing):
    return html.fromstring(thing._repr_html_())


def words(element):
    return " ".join(element.text_content().split())


def test_a_game_shows_its_board_its_moves_and_its_doubts():
    page = shown(MATE)
    assert len(page.xpath("//svg//use")) == 31
    assert "1... e6 2. [a3] Qf6 3. [b3] Bc5 4. [h3] (4. e3 Nc6) 4... Qxf2# 0-1" in words(page)
    assert "[a3] Ambiguous: either Rook's pawn fits." in words(page)
    assert "Cut short" in words(shown(BROKEN))


def test_a_reading_is_a_short_table():
    page = shown(reading(*[MATE, BROKEN] * 50))
    cells = [[*map(words, row)] for row in page.xpath("//tbody/tr")]
    assert (len(cells), cells[0]) == (10, ["0", MATE.title, "3", "7", "3", "0-1"])
    assert words(page).endswith("And 90 more.")


def test_each_has_a_short_repr():
    assert (
        repr(SAMPLE) == "<Reading of 'book.txt': 2 games, 10 moves (3 in brackets), 1 diagnostic>"
    )
    assert repr(MATE) == "<Game 'CHAP. I. A short mate.': 7 plies, 0-1>"


def test_a_books_words_stay_text():
    game = saying("<img src=x>" + HOSTILE)
    assert not any(shown(it).xpath("//img|//script") for it in (game, reading(game)))
