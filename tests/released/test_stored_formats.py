"""Files that a release wrote or accepted. Never edit `version-*/`: users have their like."""

import json
from pathlib import Path

import pytest

import gambett
from gambett.corpus import Corpus

SAMPLES = Path(__file__).parent / "version-1"


@pytest.fixture(autouse=True)
def _among_the_samples(monkeypatch):
    monkeypatch.chdir(SAMPLES)


def sans(game):
    return " ".join(move.san for move in game.moves)


def shape(value, path=""):
    """Each key's path, with the type of its value."""
    found = {(path, type(value))}
    if isinstance(value, dict):
        found = found.union(*(shape(each, f"{path}.{key}") for key, each in value.items()))
    elif isinstance(value, list):
        found = found.union(*(shape(each, f"{path}[]") for each in value))
    return found


def test_every_json_key_is_still_written_with_its_type():
    released = json.loads(Path("output.json").read_text(encoding="utf-8"))
    today = json.loads(gambett.render(gambett.translate_file("score.txt"), "json"))
    assert shape(released) - shape(today) == set()
    assert today["format_version"] == 1
    for key in ("san", "uci", "status", "text", "line", "page", "span"):
        first, now = (output["games"][0]["moves"][0][key] for output in (released, today))
        assert now == first


def test_every_kind_of_correction_still_applies():
    first, second, third = gambett.translate_file("book.txt", corrections="corrections.yaml")
    assert sans(first) == "e4 e5 Nf3 Nc6 d4 exd4"
    assert [move.status for move in first.moves[1:4]] == ["decided"] * 3
    assert sans(second) == "e4 e5 Nf3 Nc6 Bc4 Bc5"
    assert third.fen == "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"


def test_the_keys_added_to_version_1_still_apply():
    """A suggestion's checksum is stored too, so the way it is made may not change."""
    added = SAMPLES.with_name("version-1-added")
    reading = gambett.translate_file(added / "book.txt", corrections=added / "corrections.yaml")
    game, ending = reading
    assert sans(game) == "e4 e5 Nf3 Nc6 Bc4"
    assert [[move.san for move in line] for line in game.moves[3].variations] == [["d6", "d4"]]
    assert (game.moves[2].decision.as_suggested, game.moves[2].decision.by) == (True, "The editor")
    assert ending.fen.split()[0] == "7k/8/5K2/8/8/5N2/8/R7"
    assert [fault for fault in reading.diagnostics if fault.severity != "note"] == []


def test_every_section_of_a_lexicon_still_applies():
    text = "Thou shalt forsooth play thy kinges Pedone two cubits."
    reading = gambett.translate(text, lexicon="lexicon.yaml")
    assert (sans(reading[0]), reading[0].moves[0].status) == ("e4", "stated")
    assert [fault for fault in reading.diagnostics if fault.severity != "note"] == []


def test_a_corpus_still_opens_whole():
    corpus = Corpus("my-corpus")
    report = corpus.check()
    assert (list(report.faults), list(report.skipped)) == ([], [])
    assert [sans(game) for game in corpus.games()] == ["e4 e5", "d4 d5 c4 c6 Nc3 Nf6"]
    (work,) = corpus.works
    assert (work.bibliography.title, work.bibliography.year) == ("A Primer of Chess", 1650)
    assert [passage.id for passage in work.passages] == ["opening", "laws", "gambit"]
    assert (work.games[0].opening, work.readings[0].passage) == ("Open Game", "gambit")
    assert (work.rules[0].topic, work.claims[0].holds) == ("stalemate", True)
    assert "A square." in [term.meaning for term in corpus.glossary("house")]
    assert "The laws say nothing of them." in corpus.rules("wagers")


def test_a_corpus_of_version_2_still_opens_whole():
    corpus = Corpus("../version-2/my-corpus")
    report = corpus.check()
    assert (list(report.faults), list(report.skipped)) == ([], [])
    (work,), (game,) = corpus.works, corpus.games()
    assert sans(game).startswith("e4 e5 Nf3 Nf6 Nxe5 d6")
    assert (game.tags["Opening"], work.debts[0].retells) == ("Russian Game", "saul-1614/xviii")
    assert work.readings[0].moves[-1].entry.line == 8


def test_a_works_folder_still_gives_rules():
    stale = {"text": "1. Q-KB7", "fen": "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"}
    assert gambett.translate(**stale, rules="my-corpus/primer-1650")[0].result == "0-1"
