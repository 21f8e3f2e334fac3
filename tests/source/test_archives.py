"""EPUB and Word."""

import pickle
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from gambett.errors import InputError
from gambett.settings import Settings
from gambett.source import load_document
from gambett.source.archives import archive
from tests.source.printing import MOVES, ROWS


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def png():
    file = BytesIO()
    Image.new("L", (3, 2)).save(file, "PNG")
    return file.getvalue()


def epub(first, second="", **others):
    page = '<?xml version="1.0"?><html><head><title/></head><body>{}</body></html>'
    package = """<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="dc">
        <metadata><dc:title>Evenings</dc:title></metadata>
        <manifest>
        <item id="b" href="text/a.xhtml"/><item id="a" href="text/z%201.xhtml"/></manifest>
        <spine><itemref idref="a"/><itemref idref="b"/></spine></package>"""
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="O/p.opf"/></container>',
            "O/p.opf": package,
            "O/text/a.xhtml": page.format(second),
            "O/text/z 1.xhtml": page.format(first),
            "O/board.png": png(),
            **others,
        }
    )


def docx(body):
    numbering = """<w:numbering xmlns:w="w"><w:abstractNum w:abstractNumId="3"><w:lvl w:ilvl="0">
        <w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
        <w:num w:numId="7"><w:abstractNumId w:val="3"/></w:num></w:numbering>"""
    return zipped(
        {
            "word/document.xml": f'<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>',
            "word/numbering.xml": numbering,
            "word/_rels/document.xml.rels": '<R><Relationship Id="1" Target="media/a.png"/></R>',
            "word/media/a.png": png(),
        }
    )


def paragraph(words, marks=""):
    words = words.replace("\t", "</w:t><w:tab/><w:t>").replace("-", "</w:t><w:noBreakHyphen/><w:t>")
    return f"<w:p><w:pPr>{marks}</w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>"


def moves(data):
    (game,) = Settings().read(load_document(data, "book")).games
    return game.moves


def test_an_epub_s_chapters_are_read_in_the_order_of_its_spine():
    rows = [f"<tr><td>{n}. {w}</td><td>{b}</td></tr>" for n, (w, b) in enumerate(ROWS, 1)]
    first, second = (f"<table>{''.join(part)}</table>" for part in (rows[:5], rows[5:]))
    data = epub(first, '<span epub:type="pagebreak" title="8"/>' + second)
    assert [move.san for move in moves(data)] == MOVES
    assert (moves(data)[-1].page, moves(data)[2].line) == ("8", 2)
    assert load_document(data, "book").metadata == {"title": "Evenings"}


def test_an_epub_s_pictures_come_only_from_the_archive():
    body = '<p>A board.</p><img src="../board.png" alt="One"/><img src="../../../board.png"/>'
    own, other = pickle.loads(pickle.dumps(load_document(epub(body), "book").pictures))
    assert (own.name, own.alt, own.load().size) == ("O/board.png", "One", (3, 2))
    assert other.load is None


def test_a_control_character_in_an_epub_is_a_space():
    document = load_document(epub("<p>A\1board<img src='a\2&#3;'/></p>"), "book")
    assert document.text == "A board\n"


LISTED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="7"/></w:numPr>'
CELLS = "<w:tr><w:tc>{}</w:tc><w:tc>{}</w:tc></w:tr>"
WHITE = [paragraph(f"{number}. {white}") for number, (white, _) in enumerate(ROWS, 1)]
BLACK = [paragraph(black) for _, black in ROWS]
SCORES = {
    "tabs": "".join(paragraph(f"{n}. {w}\t{b}") for n, (w, b) in enumerate(ROWS, 1)),
    "list": "".join(paragraph(f"{w}\t{b}", LISTED) for w, b in ROWS),
    "table": f"<w:tbl>{''.join(map(CELLS.format, WHITE, BLACK))}</w:tbl>",
    "one row": f"<w:tbl>{CELLS.format(''.join(WHITE), ''.join(BLACK))}</w:tbl>",
}


@pytest.mark.parametrize("body", SCORES.values(), ids=SCORES)
def test_a_score_in_word(body):
    assert [move.san for move in moves(docx(body))] == MOVES
    assert load_document(docx(body), "book").text.split("\n")[9].split() == ["10.", *ROWS[9]]


def test_word_keeps_its_pictures_drops_deleted_words_and_owns_up_to_footnotes():
    picture = '<w:p><w:drawing><docPr descr="One"/><blip w:embed="1"/></w:drawing></w:p>'
    changed = "<w:p><w:del><w:t>Gone</w:t></w:del><w:ins><w:t>After</w:t></w:ins></w:p>"
    note = "<w:p><w:footnoteReference/></w:p>"
    document = load_document(docx(paragraph("Before") + picture + changed + note), "book")
    (found,) = document.pictures
    assert document.text[found.offset :].split() == ["After"]
    assert (found.alt, found.load().size) == ("One", (3, 2))
    assert "footnotes" in document.omissions[0][1]


DRM = {"META-INF/encryption.xml": '<e><CipherReference URI="O/text/a.xhtml"/></e>'}
UNUSABLE = {
    "drm": (epub("Words", **DRM), "is locked"),
    "cut": (epub("Words")[:-90], "cut off"),
    "broken": (docx("<w:p>"), "is damaged"),
    "empty": (docx(""), "is empty"),
    "large": (docx(paragraph("a" * 2**21)), "unpacks to more than the limit of 1 MB"),
    "other": (zipped({"a.txt": "Words"}), "unpack it"),
    "opendocument": (zipped({"content.xml": ""}), "save it as Word"),
}


@pytest.mark.parametrize(("data", "message"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_archive_gets_one_message(monkeypatch, data, message):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 2**20)
    with pytest.raises(InputError, match=f"^book: .*{message}"):
        load_document(data, "book")
