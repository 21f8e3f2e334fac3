"""Lines, gaps and columns come from the boxes of the words, in whatever format."""

import re

import pytest

from gambett.source import load_document
from tests.source.printing import (
    MORE_TALK,
    ROWS,
    STEP,
    TALK,
    alto,
    djvu,
    hocr,
    pdf,
    prose,
    score,
    two_columns,
)

every_format = pytest.mark.parametrize("printer", [pdf, hocr, alto, djvu])


def words(data):
    return " ".join(load_document(data, "book").clean.split())


def rows(first=1, last=10):
    return " ".join(f"{n}. {' '.join(ROWS[n - 1])}" for n in range(first, last + 1))


IN_ORDER = f"AN EVENING AT THE CORN MARKET {TALK} {rows()} {MORE_TALK}"


@every_format
def test_two_columns_are_read_down_and_their_scores_across(printer):
    assert words(printer([two_columns()])) == IN_ORDER


@pytest.mark.parametrize("degrees", [-3, -0.7, 1.5, 90, 181, 270])
def test_a_page_may_be_askew_or_turned(degrees):
    assert words(hocr([two_columns()], degrees)) == IN_ORDER


@every_format
def test_a_score_whose_file_gives_all_white_s_moves_first_is_read_across(printer):
    text = load_document(printer([sorted(score(60, 80, apart=160))]), "book").text
    assert [line.split("  ")[-1].strip() for line in text.splitlines()] == [b for _, b in ROWS]


@every_format
def test_two_halves_of_a_score_side_by_side_are_read_in_turn(printer):
    page = prose(30, 60, letters=80) + score(30, 130, 1, 5) + score(240, 130, 6, 10)
    page += prose(30, 210, MORE_TALK, 80)
    assert words(printer([page])) == f"{TALK} {rows()} {MORE_TALK}"


def test_two_games_side_by_side_are_not_one_because_their_numbers_agree():
    assert words(alto([score(30, 80) + score(240, 80)])) == f"{rows()} {rows()}"


def test_one_absurd_box_spoils_no_other_word():
    data = alto([[*two_columns(), (30, 9_000_000, "speck")]])
    assert words(data).replace(" speck", "") == IN_ORDER


def test_a_stamp_up_the_margin_of_a_pdf_is_left_out():
    stamp = (0, 0, "Lent by the library for use in its own rooms")
    data = pdf([[stamp, *score(60, 80)]]).replace(b"0 640 Td", b"0 1 -1 0 20 420 Tm")
    assert words(data) == rows()


def test_a_newspaper_s_narrow_gutters_outlast_boxes_that_run_into_them():
    columns = [prose(10 + 145 * at, 40, f"{at} {TALK} " * 4, 31) for at in range(3)]
    data = alto([[line for column in columns for line in column]], 0.5)
    longer = re.sub(rb'WIDTH="(\d{3})"', lambda it: b'WIDTH="%d"' % (int(it[1]) * 1.25), data)
    assert words(longer) == " ".join(line for column in columns for *_, line in column)


@every_format
def test_a_column_of_moves_may_stand_beside_one_of_prose(printer):
    assert words(printer([score(30, 80) + prose(230, 84)])) == f"{rows()} {TALK}"
    assert words(printer([prose(30, 84) + score(230, 80)])) == f"{TALK} {rows()}"


@every_format
def test_a_heading_across_the_page_parts_its_columns(printer):
    page = prose(30, 60) + prose(230, 60, MORE_TALK) + [(160, 190, "THE SECOND EVENING OF PLAY")]
    page += prose(30, 220, MORE_TALK) + prose(230, 220)
    expected = f"{TALK} {MORE_TALK} THE SECOND EVENING OF PLAY {MORE_TALK} {TALK}"
    assert words(printer([page])) == expected


def test_moves_in_words_that_wrap_within_their_cells_are_not_two_columns():
    page = []
    for at in range(6):
        for x in (30, 230):
            page += prose(x, 60 + 2 * at * STEP, f"{at + 1}. {TALK[:70]}")
    lines = load_document(pdf([page]), "book").text.splitlines()
    assert [line.count("The club") for line in lines] == [2, 0] * 6


def test_spaces_that_fall_below_one_another_are_no_gutter():
    lines = prose(30, 60, "here and there the same gap lies " * 12, 66)
    assert words(pdf([lines], font="Courier")) == " ".join(line for _, _, line in lines)


def test_an_indent_or_white_space_begins_a_paragraph():
    page = [*prose(30, 60, letters=70), (45, 112, MORE_TALK[:74]), (30, 125, "so we stayed.")]
    text = load_document(alto([[*page, (30, 160, "The end.")]]), "book").text
    assert [part.split()[0] for part in text.split("\n\n")] == ["The", "Supper", "The"]


@every_format
def test_running_heads_and_page_numbers_do_not_part_a_score(printer):
    pages = [
        [(30, 40, "12"), (170, 40, "A WINTER'S PLAY"), *score(60, 80, 1, 4)],
        [(170, 40, "AT THE CLUB"), (400, 40, "13"), *score(60, 80, 5, 7)],
        [*score(60, 80, 8, 10), (210, 600, "14")],
    ]
    document = load_document(printer(pages), "book")
    assert " ".join(document.clean.split()) == rows()
    assert len(document.clean.strip().split("\n")) == len(ROWS)
    assert "AT THE CLUB" in document.text
    assert document.page_at(document.text.index("5. ")) == "2"


def test_a_heading_that_counts_with_the_pages_is_kept():
    pages = [[(170, 40, f"GAME {number}"), *score(60, 80)] for number in (1, 2, 3)]
    assert words(pdf(pages)).count("GAME") == 3


def test_a_word_is_joined_across_lines_and_pages():
    pages = [
        [(30, 60, "The ﬁrst of the visi-"), (30, 73, "tors was the trea-")],
        [(30, 60, "surer.")],
    ]
    assert words(pdf(pages)).replace("\u2060", "") == "The first of the visitors was the treasurer."
