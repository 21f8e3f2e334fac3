"""Entries on the squares of diagrams and of lists of men."""

import pytest

import gambett
from gambett.export.san import san_line
from tests.diagrams.drawing import drawn

ENDING = "7k/8/5K2/8/8/8/8/R7"
LISTED = (
    "White: K at K B 6, R at Q R sq, Kt at B 3. Black: K at K R sq.\n\n1. K-B7 K-R2 2. R-R1 mate\n"
)


def test_a_list_is_in_doubt_until_each_doubtful_square_is_set(corrected):
    (before,) = gambett.translate(LISTED).positions
    assert before.status == "ambiguous"
    assert corrected(LISTED, "line: 1, squares: {a2: P}").positions[0].status == "ambiguous"
    reading = corrected(LISTED, "line: 1, squares: {c3: empty, f3: empty, b2: N}")
    (after,) = reading.positions
    assert (after.fen.split()[0], after.status) == ("7k/8/5K2/8/8/8/1N6/R7", "decided")
    assert san_line(reading[0]) == "1. [Kf7] Kh7 2. Rh1#"
    assert "So it seems." in reading[0].tags["PositionDecided"]


def test_the_laws_still_hold(corrected):
    reading = corrected(LISTED, "line: 1, squares: {c3: K, f3: empty}")
    assert reading.positions[0].status == "ambiguous"
    assert "missing-position" in [each.code for each in reading.diagnostics]


def test_an_entry_that_names_no_position_is_an_error(corrected):
    reading = corrected(LISTED, "line: 3, squares: {}")
    assert "unfit-correction" in [each.code for each in reading.diagnostics]


@pytest.fixture
def book(tmp_path):
    """The same diagram twice on one line, after words that an entry makes longer."""
    drawn(ENDING).save(tmp_path / "a.png")
    page = '<html><p>An end.</p><img src="a.png"><p>Again.</p><img src="a.png">'
    (tmp_path / "book.html").write_text(page)
    return tmp_path / "book.html"


def test_one_of_two_like_diagrams_is_set(book):
    entries = book.with_name("c.yaml")
    entries.write_text(
        "- {line: 1, text: An end, read: An ending of very many more words, reason: Cut.}\n"
        "- {line: 1, image: a.png, occurrence: 2, squares: {a2: P}, reason: Faint.}\n"
    )
    first, second = gambett.translate_file(book, corrections=entries).positions
    assert [it.fen.split()[0] for it in (first, second)] == [ENDING, "7k/8/5K2/8/8/8/P7/R7"]
    assert [first.span, second.span] == [it.span for it in gambett.translate_file(book).positions]


def test_the_suggested_entries_settle_the_diagrams(book):
    drawn("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R").save(book.with_name("b.png"))
    book.write_text('<html><p>Two positions.</p><img src="a.png"><img src="b.png">')
    before = gambett.translate_file(book)
    assert "ambiguous" in {each.status for each in before.positions}
    entries = book.with_name("c.yaml")
    entries.write_text("".join(each.correction for each in before.diagnostics))
    after = gambett.translate_file(book, corrections=entries)
    assert [each.fen for each in after.positions] == [each.fen for each in before.positions]
    assert "ambiguous" not in {each.status for each in after.positions}
