import pytest

from gambett.errors import InputError
from gambett.model.document import JOINER, Span
from gambett.source import text_document


def parsed_words(text):
    return " ".join(text_document(text).clean.replace(JOINER, "").split())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_places_follow_the_file(line_end):
    text = line_end.join(["one", "", "  three pawns", ""])
    document = text_document(text)
    assert document.text == text
    assert document.locate(text.index("pawns")) == (3, 9)
    assert [line.strip() for line in document.clean.split("\n")] == ["one", "", "three pawns", ""]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("King’s\xa0pawn\ttwo\x1b houses", "King's pawn two houses"),
        ("his bi-\nshop", "his bishop"),
        ("his bi- \r\n   ſhop", "his biſhop"),
        ("HIS BI-\nSHOP", "HIS BISHOP"),
        ("his bi¬\nshop", "his bishop"),
        ("his bi\xadshop, bi∣shop, bi\u200bshop", "his bishop, bishop, bishop"),
        ("his bi-\n[Page 4]\nshop", "his bishop"),
        ("his bi[Page 4]shop", "his bishop"),
        ("1. P-\nK4", "1. P- K4"),
        ("2. Kt-\nQB3", "2. Kt- QB3"),
        ("2. KT-\nKB 3", "2. KT- KB 3"),
        ("2. kt-\nqb3", "2. kt- qb3"),
        ("the king's-\npawn", "the king's- pawn"),
        ("a pawn-\n\nnext", "a pawn- next"),
        ("his bi- shop takes a Bishop", "his bishop takes a Bishop"),
        ("his bi-\n\nshop takes the bishop's pawn", "his bishop takes the bishop's pawn"),
        ("the king- and queen-side", "the king- and queen-side"),
        ("\x1b[1;31m1. P-K4\x1b[0m P-K4", "1. P-K4 P-K4"),
        ("the [Page 4] third {160} house", "the third house"),
        ("his bi¦shop", "his bishop"),
        ("a {brace} and [Pawn 4] stay", "a {brace} and [Pawn 4] stay"),
    ],
)
def test_words_for_the_parser(text, words):
    assert parsed_words(text) == words


@pytest.mark.parametrize(
    ("mark", "page"),
    [
        ("[Page 4]", "4"),
        ("[Pg 17]", "17"),
        ("[Page unnumbered]", None),
        ("\n{160}\n", "160"),
        ("\n## P. 12 (#28) #####\n", "12"),
        ("\n\n## p. 12 (#28) #####\n\n[12]\n", "12"),
    ],
)
def test_a_page_mark_does_not_part_a_sentence(mark, page):
    text = f"to the third {mark} house"
    document = text_document(text)
    assert document.quote(document.window) == "to the third house"
    assert document.clean.count("\n") <= 1
    assert (document.page_at(0), document.page_at(text.index("house"))) == (None, page)


def test_a_page_mark_between_paragraphs_leaves_them_apart():
    assert "\n\n" in text_document("One ends.\n\n{3}\n\nAnother begins.").clean


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("CHAP. XIX. A defence.  \n", "CHAP. XIX. A defence."),
        ("CHAP. II.\nOf the names\nof the men.\n\n", "CHAP. II. Of the names of the men."),
        ("CHAP. V Of passing. ", "CHAP. V Of passing."),
        ("CHAP. IX.\n", "CHAP. IX."),
        ("Gambett. lxxj\n", "Gambett. lxxj"),
        ("Gambett. III. ", "Gambett. III."),
        ("GAME 4. FRENCH DEFENCE\n\n", "GAME 4. FRENCH DEFENCE"),
        ("SECOND GAME.\n", "SECOND GAME."),
        ("GAME the THIRD.\n", "GAME the THIRD."),
        ("The ſyxte Chapter.\n", "The ſyxte Chapter."),
        ("The .xiiii. Chapter.\n", "The .xiiii. Chapter."),
        ("chap. xix. a defence.\n", "chap. xix. a defence."),
        ("The Schollers Mate.\n", "The Schollers Mate."),
        ("# An old trap\n", "An old trap"),
    ],
)
def test_heading_ends_before_the_moves(heading, title):
    moves = "White kings pawn two houses."
    document = text_document(f"Some words.\n\n{heading}{moves}")
    first, second = document.divisions
    assert (first.title, second.title) == ("", title)
    assert first.span.end == second.span.start
    assert document.text[second.body : second.span.end].strip() == moves


@pytest.mark.parametrize(
    "text",
    [
        "as was shown in\nGame 4. He lost.",
        "Part of the plan",
        "and so he lost\nthe second game. He won the third.",
        "Game is lost",
        "WHITE. BLACK.",
        "White\n\nThe King Takes The Pawn\n",
    ],
)
def test_not_headings(text):
    assert [division.title for division in text_document(text).divisions] == [""]


def test_a_first_sentence_that_tells_a_move_is_no_title():
    document = text_document("CHAP. II.\nAduaunce thy Paune, and he his.")
    assert [division.title for division in document.divisions] == ["CHAP. II."]


def test_lines_change_only_the_window():
    text = "one\r\ntwo\r\nthree\r\nfour"
    document = text_document(text, lines=(2, 3))
    assert (document.text, document.window) == (text, Span(5, 17))
    assert text_document(text, lines=(4, 99)).window == Span(17, 21)


def test_lines_past_the_end():
    with pytest.raises(InputError, match="has no line 3: it ends at line 2"):
        text_document("one\ntwo\n", lines=(3, 4))


def test_title_and_author_of_a_header():
    document = text_document("Title: On Pawns\r\n\r\nAuthor: Anon\r\n")
    assert document.metadata == {"title": "On Pawns", "author": "Anon"}
