import pytest

from gambett.errors import InputError
from gambett.model.document import JOINER
from gambett.source import text_document

BOOK = """<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader><fileDesc>
    <titleStmt><title>Of the
      Game</title><author>Anon.</author></titleStmt>
    <publicationStmt><date>2007</date><idno>X1</idno></publicationStmt>
    <sourceDesc><bibl><pubPlace>London :</pubPlace><date>1650.</date></bibl></sourceDesc>
  </fileDesc></teiHeader>
  <text><body>
    <div><head>CHAP. I.</head><head type="sub">Of pawns.</head>
      <p>Some words.</p><p>More words.</p></div>
    <div><pb n="7"/>
      <head>Gambett. II.</head>
      <head type="sub">Play the first to <abbr>o</abbr></head>
      <l>White rook one
houſe</l>
      <!-- a comment
           of two lines -->
      <l>Black <hi>the</hi> ſame</l>
    </div>
  </body></text>
</TEI>
"""


def tei(body, **options):
    return text_document(f"<TEI><text><body>{body}</body></text></TEI>", "book.xml", **options)


def test_layout_and_divisions():
    document = text_document(BOOK)
    first, second = document.divisions
    assert (first.title, second.title) == ("CHAP. I. Of pawns.", "Gambett. II.")
    assert document.text[first.body : first.span.end] == "\n\nSome words.\n\nMore words.\n\n"
    assert document.text[second.body :] == (
        "\nPlay the first to o\nWhite rook one houſe\nBlack the ſame\n"
    )


def test_header_describes_the_printed_book():
    assert text_document(BOOK).metadata == {
        "title": "Of the Game",
        "author": "Anon.",
        "date": "1650",
        "place": "London",
        "id": "X1",
    }


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("word", ["More", "rook", "houſe", "Black", "ſame"])
def test_places_are_those_of_the_xml(word, line_end):
    document = text_document(BOOK.replace("\n", line_end))
    line, column = document.locate(document.text.index(word))
    assert BOOK.split("\n")[line - 1][column - 1 :].startswith(word)


def test_pages():
    document = text_document(BOOK)
    assert [document.page_at(document.text.index(word)) for word in ("More", "rook")] == [None, "7"]


def test_lines_are_lines_of_the_xml():
    document = text_document(BOOK, lines=(15, 16))
    assert document.quote(document.window) == "White rook one houſe"


def test_a_numbered_head_after_a_general_one_is_a_title():
    document = tei("<div><head>Games of Italy.</head><head>Gambett. lij.</head><l>White</l></div>")
    assert [part.title for part in document.divisions] == ["Games of Italy.", "Gambett. lij."]


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ('bi<g ref="char:EOLhyphen"/>ſhop', "biſhop"),
        ('cor<g ref="char:EOLunhyphen"/>\n  <pb n="2"/>\nner', "corner"),
        ('bi<pb break="no"/>\n shop', "bishop"),
        ('fro<g ref="char:cmbAbbrStroke">̄</g> him', "fro\u0304 him"),
        ('b<gap extent="1 letter">\n <desc>•</desc>\n</gap>ſhop', "b•ſhop"),
        ('k<gap extent="3 letters"/>ht', "k•••ht"),
        ('k<gap extent="1 letter"/>\n  <gap extent="1 letter"/>g', "k••g"),
        ('his<gap extent="1 word"><desc>〈◊〉</desc></gap>pawn', "his 〈◊〉 pawn"),
        ('his <gap reason="duplicate" extent="1 page"/> pawn', "his pawn"),
        ('y<hi rend="sup">e</hi> <hi>K</hi>ing', "ye King"),
        ('<seg rend="decorInit">T</seg>\n  <hi>He</hi> king', "THe king"),
        ("houſe<abbr>Wl</abbr>Black", "houſe Wl Black"),
        ('the third<note place="margin">A <hi>trap</hi></note> house', "the third house"),
        ('bi<g ref="char:EOLhyphen"/><note>A trap</note>shop', "bishop"),
        ("<choice><sic>king</sic><corr>queen</corr></choice>s pawn", "kings pawn"),
        ("takes <fw>Of Chess</fw>it &amp; checks", "takes it & checks"),
    ],
)
def test_words(markup, words):
    document = tei(f"<p>{markup}</p>")
    assert " ".join(document.clean.replace(JOINER, "").split()) == words
    assert document.quote(document.window) == words


def test_a_marginal_note_is_kept_for_the_reader():
    assert tei("<p>one<note>aside</note> two</p>").text == "one [aside] two\n"


def test_entities_are_not_expanded(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("private")
    doctype = f'<!DOCTYPE TEI [<!ENTITY file SYSTEM "{other.as_uri()}"><!ENTITY own "inner">]>'
    assert text_document(f"{doctype}<TEI><p>a &file; b &own;</p></TEI>").text == "a • b •\n"


def test_standard_entities_need_no_dtd():
    book = '<!DOCTYPE TEI SYSTEM "absent.dtd"><TEI><p>Gr&eacute;co</p></TEI>'
    assert text_document(book).text == "Gréco\n"


def test_cut_off():
    with pytest.raises(InputError, match=r"^book:15:\d+: is cut off"):
        text_document(BOOK[: BOOK.index("rook")], "book")


def test_ill_formed():
    with pytest.raises(InputError, match=r"^book:19:\d+: is not well-formed XML"):
        text_document(BOOK.replace("</hi>", ""), "book")


@pytest.mark.parametrize("depth", [220, 5000])
def test_nesting_limit(depth):
    with pytest.raises(InputError, match="nested past the limit of 200"):
        tei("<hi>" * depth + "deep" + "</hi>" * depth)


def test_no_text():
    with pytest.raises(InputError, match="no text"):
        tei("<p/>")
