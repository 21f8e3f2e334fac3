"""TEI that gives several readings of one place, splits a word, or is keyed in capitals."""

import re

import pytest

import gambett
from gambett.model.document import GAP, JOINER
from gambett.source import text_document


def tei(body):
    return f"<TEI><text><body>{body}</body></text></TEI>"


def read(body):
    clean = text_document(tei(f"<p>{body}</p>")).clean
    return re.sub(f"{GAP}+", GAP, clean.replace(JOINER, "")).strip()


@pytest.mark.parametrize(
    "markup",
    [
        '<app><lem>kings</lem> <rdg wit="#B">queens</rdg></app>',
        "<app><rdg>queens</rdg><rdgGrp><rdg>his</rdg> <lem>kings</lem></rdgGrp></app>",
        "<app><lem>kings</lem><wit>A</wit><rdg>queens</rdg><witDetail>faint</witDetail></app>",
        "<app><rdg>kings</rdg><rdg>Kings</rdg></app>",
        'kings <app from="#a"><lem>kings</lem><rdg>queens</rdg></app>',
        "<app><lem>k<app><lem>i</lem><rdg>y</rdg></app>ngs</lem><rdg>queens</rdg></app>",
        "kings <surplus>queens</surplus>",
        "<subst>\n <del>queen</del>\n <add>king</add>\n</subst>s",
        "<restore><del>kings</del></restore>",
        "k<choice>\n <reg>y</reg>\n <orig>i</orig>\n</choice>ngs",
        "<choice><corr>queens</corr> <sic>kings</sic></choice>",
        "<choice><abbr>kings</abbr><expan>kingdoms</expan><expan>kinglets</expan></choice>",
        "king<choice><am>9</am><ex>s</ex></choice>",
        "<unclear>kin</unclear><supplied>gs</supplied>",
        'kin-<lb break="no"/>gs',
        'kin-\n  <cb break="no"/>\n  gs',
        'kin<pc>¬</pc><fw>gs</fw><pb n="2" break="no"/><lb/>gs',
    ],
)
def test_one_reading_is_the_text(markup):
    assert read(f"the {markup} pawn") == "the kings pawn"


def test_the_dash_of_a_move_is_kept_at_a_break():
    assert read('Kt-<lb break="no"/>KB3 P-<lb break="no"/>K4') == "Kt-KB3 P-K4"


UNDECIDED = [
    "<choice><unclear>kings</unclear> <unclear>queens</unclear></choice>",
    "<choice><seg>kings</seg><seg>queens</seg></choice>",
    "<app><rdg>kings</rdg><rdg>queens</rdg></app>",
    '<app><lem cert="low">kings</lem><rdg>queens</rdg></app>',
    '<unclear cert="low">kings</unclear>',
    "<unclear/>",
]


@pytest.mark.parametrize("markup", UNDECIDED)
def test_what_the_file_leaves_undecided_is_lost_letters(markup):
    assert read(f"the {markup} pawn") == f"the {GAP} pawn"


def test_the_rivals_are_quoted():
    document = text_document(tei(f"<p>the {UNDECIDED[0]} pawn</p>"))
    assert document.quote(document.window) == "the [kings / queens] pawn"


@pytest.mark.parametrize("markup", UNDECIDED)
def test_no_move_is_certain_on_one_rival(markup):
    lines = [
        "White kings pawn two houses",
        "Black the same",
        f"White {markup} knight to his bishops third house",
    ]
    reading = gambett.translate(tei("".join(f"<l>{line}</l>" for line in lines)))
    assert [move.san for move in reading[0].moves if move.status.certain] == ["e4", "e5"]
    assert reading.diagnostics


def test_lines_are_counted_through_what_is_passed_over():
    document = text_document(tei("<p><app>\n<rdg>a\nb</rdg>\n<lem>c</lem>\n</app> d</p>"))
    assert [document.locate(document.text.index(word))[0] for word in "cd"] == [4, 5]


def test_the_older_files_in_capitals():
    document = text_document("""<ETS><TEMPHEAD><REVDESCR>Proofed</REVDESCR></TEMPHEAD>
<HEADER><FILEDESC><TITLESTMT><TITLE>Of Chesse</TITLE><AUTHOR>Anon.</AUTHOR></TITLESTMT>
<PUBLICATIONSTMT><DATE>2003</DATE><IDNO>A1</IDNO></PUBLICATIONSTMT>
<SOURCEDESC><BIBLFULL><PUBPLACE>London :</PUBPLACE><DATE>1640.</DATE></BIBLFULL></SOURCEDESC>
</FILEDESC></HEADER><EEBO><IDG><STC>9</STC></IDG><TEXT><BODY><DIV1><PB N="7" REF="4"/>
<P>the ki<GAP DESC="illegible" EXTENT="2 letters"/>s <GAP DESC="duplicate" EXTENT="1 page"/>
pawn</P></DIV1></BODY></TEXT></EEBO></ETS>""")
    assert document.clean == f"the ki{GAP * 2}s pawn\n"
    assert document.page_at(0) == "7"
    assert document.metadata == {
        "title": "Of Chesse",
        "author": "Anon.",
        "date": "1640",
        "place": "London",
        "id": "A1",
    }
