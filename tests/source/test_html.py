import pytest

from gambett.errors import InputError
from gambett.source import text_document

PAGE = """<!DOCTYPE html>
<!-- saved from a browser -->
<html><head><title>Old games</title>
<style>p { color: red }</style></head>
<body><nav>Home</nav><script>var move = "P-K4";</script>
<h2>A <i>short</i> game</h2>
<p>The king&rsquo;s
<span class="pagenum">[Pg 9]</span>pawn<br>The&nbsp;same
<table><tr><td>1. P-K4<td>P-K4<tr><td>2. P-Q4<td>PxP</table>
<pre>3. B-QB4
   Kt-KB3</pre>
"""


def test_words_are_laid_out_as_a_browser_would():
    assert text_document(PAGE).clean == (
        "A short game\n\nThe king's pawn\nThe same\n\n"
        "1. P-K4    P-K4\n2. P-Q4    PxP\n\n3. B-QB4\nKt-KB3\n"
    )


def test_title_heading_page_and_place():
    document = text_document(PAGE)
    pawn = document.text.index("pawn")
    assert document.metadata == {"title": "Old games"}
    assert document.division_at(pawn).title == "A short game"
    assert document.page_at(pawn) == "9"
    assert document.locate(pawn) == (8, 36)


def test_headings_without_markup_are_found():
    document = text_document("<html><body><p>CHAP. II. Of pawns.</p><p>Words.</p>")
    assert [division.title for division in document.divisions] == ["CHAP. II. Of pawns."]


def test_markup_within_plain_text_stays_text():
    text = "He wrote <b>check</b> & left."
    assert text_document(text).text == text


@pytest.mark.parametrize("depth", [300, 5000])
def test_nesting_limit(depth):
    with pytest.raises(InputError, match="nested past the limit"):
        text_document("<html><body>" + "<div>" * depth + "deep")
