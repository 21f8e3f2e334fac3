from gambett.export.terminal import format_diagnostic, summary
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity
from gambett.model.reading import diagnose
from gambett.records import replace
from gambett.source import load_document
from gambett.text import printable
from tests.export.made import SAMPLE, game, line, reading, span_of


def shown(text, words, name="book.txt", **fields):
    document = load_document(text.encode(), name)
    span = span_of(words, document.text) if words else Span(0, 0)
    diagnostic = diagnose(Remark(Severity.ERROR, "illegal-move", "it cannot", span), document)
    return format_diagnostic(replace(diagnostic, **fields), document).split("\n")


def underlined(rows):
    return "".join(a for a, b in zip(rows[1], rows[2], strict=False) if b in "^~")


def test_the_place_the_words_and_a_caret():
    assert shown("One.\nThen the Rook leaps, and wins.\nTwo.", "the Rook leaps") == [
        "book.txt:2:6: error: it cannot [illegal-move]",
        "    2 | Then the Rook leaps, and wins.",
        "      |      ^~~~~~~~~~~~~~",
    ]


def test_a_very_long_line_is_cut_round_the_words():
    rows = shown("word " * 5000 + "the Rook leaps" + " more" * 5000, "the Rook leaps")
    assert rows[0].startswith("book.txt:1:25001:")
    assert underlined(rows) == "the Rook leaps"
    assert len(rows[1]) < 80


def test_very_long_words_are_shortened():
    words = "the Rook leaps" + " far" * 500
    rows = shown(f"So {words}.", words)
    assert underlined(rows).startswith("the Rook leaps far")
    assert len(rows[1]) < 130


def test_wrapped_words_are_joined():
    rows = shown("So\tthe Ro-\r\nok\r\nleaps away", "the Ro-\r\nok\r\nleaps")
    assert underlined(rows) == "the Rook leaps"


def test_tei_shows_the_words_without_their_markup():
    tei = "<TEI><text><body>\n<p>So <hi>the</hi> Rook\nleaps</p></body></text></TEI>"
    rows = shown(tei, "the Rook leaps", "book.xml")
    assert rows[0].startswith("book.xml:2:")
    assert rows[1] == "    2 | So the Rook leaps"


def test_the_caret_allows_for_accents_and_wide_letters():
    assert shown("e\u0301 棋 Rook", "Rook")[2] == "      |      ^~~~"


def test_a_diagnostic_with_no_words_is_one_line():
    assert len(shown("Nothing.", "")) == 1


def test_the_entry_follows_with_its_indent():
    assert shown("Rook", "Rook", correction="  - line: 1\n    move: e4\n")[-2:] == [
        "  - line: 1",
        "    move: e4",
    ]


def test_nothing_reaches_the_terminal_as_a_command():
    rows = shown("a \x1b[2J Rook", "Rook", message="\x1b]0;x\x07\nfake", source="a\x1b.txt")
    assert len(rows) == 3
    assert all(row.isprintable() for row in rows)
    assert printable("a\x1b\u202e\nſ") == "a\\x1b\\u202e\nſ"


def test_the_summary():
    assert summary([SAMPLE]) == (
        "2 games (1 cut short), 10 moves (6 stated, 1 inferred, 1 ambiguous, 2 supplied); 1 error"
    )
    assert summary([]) == "0 games, 0 moves; no diagnostics"


def test_inherited_moves_are_not_counted_again():
    e4, e5 = line("e4 e5")
    assert "1 game, 1 move (" in summary([reading(game(replace(e4, inherited=True), e5))])
