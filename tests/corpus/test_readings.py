import hashlib
import json

import pytest

from gambett import InputError, Status, translate
from gambett.corpus.loading.entries import EntryRecorder
from gambett.corpus.loading.translating import without_text
from gambett.export.san import san_line
from tests.export.html.desk import data_of

LISTED = """\
Gambett I.
White kings pawn two houses.
Black the same.
White queens Bishop to the queens Bishops fourth house.
Black kings knight to his Bishops third house. *
White kings Bishop takes the contrary kings Bishops pawn and checks.

Gambett II.
Play the first to this marke *
White queens pawn two houses.
"""
PASSAGES = """\
format_version: 1
passages:
  - {id: one, title: One, source: primer.txt, lines: 1-7, tells_game: true}
  - {id: two, title: Two, source: primer.txt, lines: 8-10, tells_game: true}
"""


@pytest.fixture
def listed(own):
    old = hashlib.sha256(own.path("primer.txt").read_bytes()).hexdigest()
    own.path("primer.txt").write_bytes(LISTED.encode())
    own.edit("work", old, hashlib.sha256(LISTED.encode()).hexdigest())
    for name in ("games", "rules", "claims", "glossary"):
        own.path(name).unlink()
    own.path("passages").write_text(PASSAGES)
    own.path("readings").write_text(own.open().regenerate("primer-1650"), encoding="utf-8")
    return own


def test_a_reading_keeps_the_family_and_the_emendation_without_the_source(listed):
    assert listed.open().check().faults == ()
    listed.path("primer.txt").unlink()
    corpus = listed.open()
    parent, child = corpus.games()
    slip = parent.moves[2]
    assert (slip.status, slip.line, bool(slip.explanation)) == (Status.EMENDED, 4, True)
    assert san_line(child) == "1. e4 e5 2. [Bc4] Nf6 3. d4"
    assert [move.inherited for move in child.moves] == [True] * 4 + [False]
    assert "\n    two " in corpus.show("primer-1650")
    assert "Goes on from: primer-1650/one, after 2..." in corpus.show("primer-1650/two")
    assert "fourth house" not in listed.path("readings").read_text(encoding="utf-8")


@pytest.mark.parametrize("format", ["text", "html", "pgn", "json"])
def test_the_words_are_shown_only_while_the_source_is_at_hand(listed, format):
    assert "queens pawn two" in listed.open().show("primer-1650/two", format)
    listed.path("primer.txt").unlink()
    shown = listed.open().show("primer-1650/two", format)
    assert ("d4" in shown, "queens pawn two" in shown) == (True, False)


def test_an_edition_without_the_source_has_branch_points_and_entries_that_work(listed, tmp_path):
    listed.path("primer.txt").unlink()
    data = data_of(listed.open().show("primer-1650", "html"))
    assert data["g2"]["origin"] == {"id": "g1-2b", "title": "One", "place": "after 2... Nf6"}
    (tmp_path / "entries.yaml").write_text(data["g1-2w"]["entry"])
    reading = translate(LISTED, corrections=tmp_path / "entries.yaml")
    assert (reading[0].moves[2].san, reading[0].moves[2].status) == ("Bc4", Status.DECIDED)


def test_a_recorded_entry_finds_its_move_among_others_on_the_line(tmp_path):
    text = "1. P - K4 P - K4 2. P - Q4 P - Q4 3. P x P"
    (game,) = reading = translate(text)
    entry = EntryRecorder(reading).entry(game, game.moves[4])
    assert (entry.text, entry.occurrence) == ("P", 5)
    keys = {"line": entry.line, "text": entry.text, "occurrence": entry.occurrence}
    (tmp_path / "entries.yaml").write_text(
        json.dumps([keys | {"move": "exd5", "reason": "A test."}])
    )
    (settled,) = translate(text, corrections=tmp_path / "entries.yaml")
    assert san_line(settled) == "1. e4 e5 2. d4 d5 3. [exd5]"


def test_what_is_shown_is_the_record_even_if_the_translator_has_changed(listed):
    listed.edit("readings", "san: d4", "san: d3")
    assert "3. d3" in listed.open().show("primer-1650/two", "san")


def test_regenerating_needs_the_source(own):
    own.path("primer.txt").unlink()
    with pytest.raises(InputError, match=r"holds primer\.txt"):
        own.open().regenerate("primer-1650")


def test_an_explanation_keeps_single_words_only():
    explanation = '"his kings pawn" in "Gambet IX.": read "queens" for "kings" in "a b"'
    assert without_text(explanation, {"Gambet IX.": "Gambett 9"}) == (
        'The printed phrase in Gambett 9: read "queens" for "kings" in the printed phrase'
    )
