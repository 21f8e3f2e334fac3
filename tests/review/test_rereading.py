"""After any decision the desk has what a fresh translation has, for a small part of the work."""

import chess
import pytest

from gambett.corrections.editor import load_corrections
from gambett.pipeline import Options, Steps, read_document
from gambett.resolve import decoding
from gambett.review import parts
from gambett.review.proofs import Proofs
from gambett.review.rereading import finding
from gambett.source import open_document
from tests.narrative.abbreviated import scanner
from tests.narrative.prose.test_starts import HE_BEGINS
from tests.review.conftest import BOOK, SIGNED
from tests.review.serving import Tab, desk_for


@pytest.fixture(autouse=True)
def _every_book_is_long(monkeypatch):
    monkeypatch.setattr(finding, "SHORT", 0)
    monkeypatch.setattr(parts, "LETTERS", 100)


@pytest.fixture
def searched(monkeypatch):
    """The first letter of each passage that has been searched."""
    starts, search = [], decoding._searched
    monkeypatch.setattr(
        decoding,
        "_searched",
        lambda *given: starts.append(given[0][0].span.start) or search(*given),
    )
    return starts


def fresh(book, corrections):
    return read_document(open_document(book), Options(corrections=load_corrections(corrections)))


def lines_of(reading):
    return [[(move.san, move.status) for move in game.moves] for game in reading]


def test_only_the_game_decided_is_played_again(desk, tab, book, corrections, searched):
    tab.decide("move", move="Nbd2")
    assert searched == [BOOK.index("P-K4")]
    assert desk.proofs.latest.exact
    assert desk.proofs.latest.reading == fresh(book, corrections)


def test_of_games_that_go_on_from_others_only_those_concerned_are(book, corrections, searched):
    book.write_text(SIGNED)
    tab = Tab(desk := desk_for(book, corrections))
    tab.turn(at=SIGNED.index("Gambett II"), step=1)
    searched.clear()
    assert tab.decide("move", move="Nxb4") is None
    assert set(searched) == {SIGNED.index("White kings bishop")}
    assert tab.decide("move", move="Nbd2") is None
    assert desk.proofs.latest.reading == fresh(book, corrections)
    tab.undo()
    assert desk.proofs.latest.reading == fresh(book, corrections)


def test_mended_words_are_first_found_with_their_game_alone(
    desk, tab, book, corrections, monkeypatch
):
    texts, find = [], Steps.find
    monkeypatch.setattr(Steps, "find", lambda *given: texts.append(given[1].text) or find(*given))
    monkeypatch.setattr(Proofs, "_check", lambda _: None)
    tab.decide("words", words="QKt-Q2")
    assert [("QKt-Q2" in it or "Kt-Q2" in it, "Q-Q8" in it) for it in texts] == [(True, False)]
    assert tab.sheet["state"]["checking"]
    assert lines_of(desk.proofs.latest.reading) == lines_of(fresh(book, corrections))


def test_a_mended_heading_takes_effect_once_the_whole_book_is_read(desk, book, corrections):
    entry = "  - {line: 12, text: GAME II., read: GAME THE SECOND., reason: In full.}\n"
    corrections.write_text(corrections.read_text() + entry)
    Tab(desk)
    desk.proofs.wait()
    assert desk.proofs.latest.exact
    assert desk.proofs.latest.reading == fresh(book, corrections)


def test_a_scan_ends_as_a_fresh_translation_has_it(book, corrections):
    scan = scanner.book(3, "rows", games=3, plies=24)
    book.write_text(scan.text)
    tab = Tab(desk := desk_for(book, corrections))
    text = tab.offer()["tools"]["words"]["text"]
    assert tab.decide("words", words=f"{text} .") is None
    assert tab.decide("accept") is None
    desk.proofs.wait()
    assert desk.proofs.latest.reading == fresh(book, corrections)
    assert chess.Move.from_uci(desk.proofs.latest.reading[0].moves[0].uci) == scan.games[0][0]


def test_the_parts_hold_every_game_and_doubt_once(tab):
    games, doubts = [], 0
    for part in tab.sheet["parts"]:
        tab.turn(at=part["start"])
        games += (game["title"] for game in tab.data["games"])
        assert len(tab.data["doubts"]) == part["doubts"]
        doubts += part["doubts"]
    assert (len(tab.sheet["parts"]), games, doubts) == (3, ["GAME I.", "GAME II."], 3)


def test_a_chapter_read_again_keeps_the_colour_that_an_earlier_one_gave(
    book, corrections, monkeypatch
):
    monkeypatch.setattr(Proofs, "_check", lambda _: None)
    text = f"CHAP. I.\n\nYou shall always hold the white. {HE_BEGINS}\n\nCHAP. II.\n\n{HE_BEGINS}"
    book.write_text(text)
    desk = desk_for(book, corrections)
    entry = "  - {line: 7, text: He plays, read: He moves, reason: A slip.}\n"
    corrections.write_text(corrections.read_text() + entry)
    with desk.proofs.current() as proof:
        assert not proof.exact
        assert [chess.Board(game.fen).turn for game in proof.reading] == [chess.BLACK] * 2
