import re
from functools import cache

import pytest
from lxml import etree

import gambett
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source import text_document
from tests.export.judges import check_reads_back, check_valid_tei, moves_of
from tests.export.made import HOSTILE, SAMPLE, reading, saying
from tests.samples import ABBREVIATED, LISTED, MODERN, SAMPLES

NS = {"t": "http://www.tei-c.org/ns/1.0"}
HEADER = (
    "<teiHeader><fileDesc><titleStmt><title>A Primer</title></titleStmt><publicationStmt><p/>"
    "</publicationStmt><sourceDesc><p/></sourceDesc></fileDesc></teiHeader>"
)
BODY = """<body><div xml:id="one"
   type="game"><head>The first game</head><!-- keyed
twice --><lg>
<l><seg rend="decorInit">W</seg>Hite kings pawn two <hi>houſes</hi></l>
<l><hi>Black the</hi> ſame<note place="margin">A &amp; B</note></l>
<l>White kings knight to his bi<g ref="#char:EOLhyphen"/><pb n="2"/>ſhops third <choice>
  <sic>houſe</sic><corr>house</corr></choice></l>
<l>Black queens knight to her biſhops third houſ<gap extent="1 letter"/></l>
<l>White kings biſhop to the queens biſhops fourth houſe</l>
<l>Black kings knight to his queens third houſe</l>
</lg></div></body>"""
BOOK = f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- A primer. -->
<TEI
  xmlns="{NS["t"]}">{HEADER}<text>{BODY}</text></TEI>
"""
PAGE = f"""<html><head><title>A Primer</title></head><body><h2>Game 1</h2><pre>{ABBREVIATED}</pre>
<h2>Game 2</h2><p><img src="a board.png" alt="6k1/5ppp/8/8/8/8/5PPP/R5K1"></p>
<p>1. P-KR3 P-KR3 <span class="pagenum">7</span> 2. R-R8ch K-R2</p></body></html>"""
TYPED = (
    "# Game 1\r\n\r\n**1**. P-K4 P-K4 [Page 9] 2. Kt-KB3\x0c Kt-QB3\r\n\r\n"
    "A sound de-\r\nvelopment [illegible] <b> &amp; \x1b[31m\ufffe.\r\n"
)
OTHERS = {
    "html": PAGE,
    "typed": TYPED,
    "no namespace": f"<TEI>{HEADER}<text>{BODY}</text></TEI>",
    "fragment": f"<text>{BODY}</text>",
    "capitals": "<ETS><TEXT><DIV1><L>White kings pawn two houses</L></DIV1></TEXT></ETS>",
}
CORRECTIONS = """format_version: 1
by: The editor
corrections:
  - {line: 2, text: the same, read: kings pawn one house, reason: The copy is corrected in ink.}
"""


@cache
def written(text):
    return check_reads_back(gambett.translate(text))


def parsed(text):
    return etree.fromstring(text.encode())


def words_of(text, element):
    """What stands between the anchors that it points at."""
    start, end = (f'<anchor xml:id="{element.get(key)[1:]}"/>' for key in ("from", "to"))
    return " ".join(re.sub("<.*?>", "", text.split(start)[1].split(end)[0]).split())


@pytest.mark.parametrize("text", [*SAMPLES.values(), BOOK, *OTHERS.values()])
def test_every_pointer_of_a_text_that_reads_back_has_its_target(text):
    root = parsed(written(text))
    pointers = root.xpath("//@from|//@to|//@resp|//@ana|//@corresp|//@target|//@targetEnd")
    assert pointers
    assert {pointer[1:] for pointer in pointers} <= set(root.xpath("//@xml:id"))


def test_all_is_valid(tmp_path):
    (file := tmp_path / "corrections.yaml").write_text(CORRECTIONS)
    several = [gambett.translate(text) for text in (BOOK, MODERN, "No game is here.")]
    readings = [gambett.translate(LISTED, corrections=file), SAMPLE, reading(saying(HOSTILE))]
    texts = [gambett.render(each, "tei") for each in (several, *readings)]
    check_valid_tei([*texts, *map(written, [MODERN, BOOK, *OTHERS.values()])], tmp_path)


def test_each_move_is_tied_to_its_words_and_says_how_sure_it_is():
    text = gambett.render(SAMPLE, "tei")
    spans = parsed(text).xpath("//t:list[@type='game'][1]/t:item/t:span", namespaces=NS)
    assert [(it.text, it.get("cert"), words_of(text, it)) for it in spans[:4]] == [
        ("e6", "high", "Black plays his King's pawn one house"),
        ("[a3]", "low", "White answers with a Rook's pawn"),
        ("Qf6", "high", "Black brings out his Queen"),
        ("[b3]", "unknown", "White plays as he likes"),
    ]
    assert parsed(text).xpath("//t:list[@type='variation']//t:span/text()", namespaces=NS) == [
        "e3",
        "Nc6",
    ]


def test_a_tei_input_keeps_its_markup_its_text_and_its_lines():
    text = written(BOOK)
    added = r'<anchor xml:id="gambett-\w+"/>|<(\w+) xml:id="gambett-[\w-]+">.*?</\1>\n?'
    assert etree.canonicalize(
        re.sub(added, "", text, flags=re.DOTALL), with_comments=True
    ) == etree.canonicalize(BOOK, with_comments=True)
    lines = [[move.line for move in gambett.translate(it)[0].moves] for it in (BOOK, text)]
    assert lines[0] == lines[1]
    spans = parsed(text).xpath("//t:span", namespaces=NS)
    assert [words_of(text, it) for it in spans[:2]] == [
        "WHite kings pawn two houſes",
        "Black the ſame",
    ]


def test_its_own_output_is_annotated_afresh_and_not_twice():
    again = gambett.render(gambett.translate(written(BOOK)), "tei")
    assert (again.count("<standOff"), again.count("<anchor")) == (1, written(BOOK).count("<anchor"))


def test_a_plain_text_keeps_its_letters_and_its_spacing():
    (body,) = parsed(written(ABBREVIATED)).xpath("//t:body", namespaces=NS)
    assert "".join(body.itertext()) == ABBREVIATED
    before, after = text_document(TYPED.replace("\r", "")), text_document(written(TYPED))
    assert after.clean.replace("\ufffd", "\ufffe") == before.clean + "\n"
    assert (after.pages[0][1], after.divisions[0].title) == ("9", "Game 1")


def test_only_the_chosen_lines_of_a_plain_text_are_set():
    text = check_reads_back(gambett.translate(f"A preface.\n\n{MODERN}", lines=(3, 3)))
    assert "preface" not in text
    assert '<lb n="3"/>' in text


def test_a_doubtful_diagram_is_still_doubtful_when_it_is_read_back():
    sure = gambett.translate(PAGE)
    doubted = tuple(replace(it, status=gambett.Status.AMBIGUOUS) for it in sure.positions)
    again = gambett.translate(gambett.render(replace(sure, positions=doubted), "tei"))
    assert again.document.pictures == (
        Picture(sure.positions[0].span.start, "a%20board.png", None, sure[1].fen[:26], True),
    )
    assert {move.status for move in again[1].moves} == {"ambiguous"}


def test_the_apparatus_has_what_was_printed_what_was_read_and_who_decided(tmp_path):
    (file := tmp_path / "corrections.yaml").write_text(CORRECTIONS)
    decided = gambett.translate(LISTED, corrections=file)
    root = parsed(gambett.render(decided, "tei"))

    def said(path, within=root):
        return within.xpath(f"string({path})", namespaces=NS)

    (app,) = root.xpath("//t:app", namespaces=NS)
    assert [said(it, app) for it in ("t:lem", "t:rdg[@type='printed']")] == ["e6", "Black the same"]
    assert said("t:rdg[@type='uncorrected']", app) == "e5"
    assert said("t:note[@type='decision']", app) == "The copy is corrected in ink."
    assert "one house" in said(".//t:corr", app)
    assert said(f"//*[@xml:id='{said('t:lem/@resp', app)[1:]}']/t:name") == "The editor"
    assert said("//t:application/@version") == gambett.__version__
    checksums = root.xpath("//t:idno[@type='SHA-256']/text()", namespaces=NS)
    assert checksums == [decided.provenance.sha256, decided.provenance.corrections[0].sha256]


def test_a_books_words_stay_text():
    root = parsed(gambett.render(reading(saying(HOSTILE), text=f"Words. {HOSTILE}"), "tei"))
    assert not root.xpath("//*[local-name()='script' or local-name()='img']")
    assert "<img src=x" in root.xpath("string(//t:body)", namespaces=NS)


def test_several_inputs_make_a_corpus_unless_their_ids_clash():
    books = [gambett.translate(text) for text in (f"Game 1\n\n{MODERN}", BOOK)]
    again = gambett.translate(gambett.render(books, "tei"))
    assert moves_of(again) == moves_of(books[0]) + moves_of(books[1])
    with pytest.raises(gambett.InputError, match=r"'one'.*--output-dir"):
        gambett.render([books[1], books[1]], "tei")
