"""What became of each phrase that looks like a move, in every output."""

import json

import lxml.html
import pytest

from gambett.corpus import Corpus
from gambett.export import render
from gambett.export.terminal import summary
from gambett.model.reading import Coverage
from gambett.records import replace
from tests.export.made import MATE, SAMPLE, span_of

COVERAGE = Coverage(
    played=tuple(move.span for move in MATE.moves),
    spoken_of=(span_of("he should have"),),
    unread=(span_of("A short mate"), span_of("frobs the wizard")),
)
COVERED = replace(SAMPLE, coverage=COVERAGE)


def test_json_sums_the_readings():
    output = json.loads(render(iter([COVERED, SAMPLE, COVERED]), "json"))
    assert output["coverage"] == {"played": 14, "spoken_of": 2, "unread": 4}
    assert json.loads(render([], "json"))["coverage"] == {"played": 0, "spoken_of": 0, "unread": 0}


def test_the_summary_gives_all_three_counts():
    assert summary([COVERED]).endswith("; 10 phrases (7 played, 1 spoken of, 2 unread); 1 error")
    whole = replace(SAMPLE, coverage=Coverage(played=COVERAGE.played))
    assert "7 phrases (7 played, 0 spoken of, 0 unread)" in summary([whole])


@pytest.mark.parametrize(
    ("words", "badges"),
    [
        ("he should have", 1),
        ("White plays as he likes", 1),
        ("to guard\n(he should", 1),
        ("frobs the wizard", 0),
    ],
    ids=["unmarked words", "a supplied move's", "over two marks", "within an error's mark"],
)
def test_the_edition_marks_unread_words_and_says_so_once(words, badges):
    reading = replace(SAMPLE, coverage=Coverage(unread=(span_of(words),)))
    page = lxml.html.fromstring(render([reading], "html"))
    assert "".join(page.xpath("//article//mark//text()[not(parent::i)]")).split() == words.split()
    assert page.xpath("//article//mark/i/text()") == ["not read"] * badges


def test_a_reading_that_is_cut_up_and_joined_keeps_its_coverage():
    first, second = (COVERAGE.within(part.span) for part in SAMPLE.document.divisions)
    assert second == Coverage(unread=COVERAGE.unread[1:])
    assert first + second == COVERAGE


def test_the_corpus_counts_the_phrases_that_it_records():
    assert json.loads(Corpus().show("saul-1614/xix", "json"))["coverage"]["played"] == 4
