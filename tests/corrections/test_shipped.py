import pytest

import gambett
from gambett.corrections.editor import load_corrections
from gambett.model.reading import walk
from tests.support import shared_path


@pytest.fixture(scope="module")
def readings():
    path = shared_path("sources/beale-1656.xml")
    return gambett.translate_file(path), gambett.translate_file(path, corrections="beale-1656")


def test_the_entries_quote_no_passage_and_say_whose_they_are():
    entries = load_corrections("beale-1656").entries
    assert max(len(entry.text.split()) for entry in entries) <= 2
    assert {(entry.reason.split()[0], entry.by) for entry in entries} == {
        ("Errata,", "the printer's errata"),
        ("Editorial:", "Gambett's corpus (model-labelled)"),
    }


def test_every_entry_fits_and_every_game_is_read_to_its_end(readings):
    printed, corrected = readings
    assert [game.complete for game in corrected] == [True] * 96
    codes = [diagnostic.code for diagnostic in corrected.diagnostics]
    assert codes.count("word-correction") == len(load_corrections("beale-1656").entries)
    doubts = [{(d.line, d.code) for d in it.diagnostics if d.severity != "note"} for it in readings]
    assert doubts[1] < doubts[0]
    assert not any(move.status == "decided" for game in printed for move in game.moves)


def test_the_errata_confirm_every_emendation_and_change_one_move_that_replays(readings):
    changed = [
        (old.line, old.san, new.san, new.status)
        for before, after in zip(*readings, strict=True)
        for old, new in zip(before.moves, after.moves, strict=True)
        if old.san != new.san
    ]
    assert changed == [(1614, "Qe7", "Qf6", "decided")]


@pytest.fixture(scope="module")
def rowbothum():
    path = shared_path("sources/rowbothum-1562.xml")
    return gambett.translate_file(path, corrections="rowbothum-1562")


def test_every_entry_for_rowbothum_finds_its_place(rowbothum):
    placed = [d for d in rowbothum.diagnostics if d.code.endswith("-correction")]
    assert {d.code for d in placed} == {"word-correction", "position-correction"}
    # The entry that places a variation decides its first move, and leaves no note.
    assert len(placed) == len(load_corrections("rowbothum-1562").entries) - 1


def test_rowbothum_is_read_whole(rowbothum):
    assert [(d.line, d.code) for d in rowbothum.diagnostics if d.severity == "error"] == []
    assert [game.complete for game in rowbothum] == [True] * 9


def test_rowbothums_games_at_odds_start_without_the_men_given(rowbothum):
    starts = [game.fen.split()[:2] for game in rowbothum][4:]
    assert starts == [
        ["rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR", "b"],
        ["rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR", "w"],
        ["r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR", "b"],
        ["r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR", "b"],
        ["r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "b"],
    ]


def test_rowbothums_slips_give_the_moves_meant(rowbothum):
    moves = (move for game in rowbothum for move in walk(game.moves))
    assert {(move.line, move.san) for move in moves if move.status == "decided"} >= {
        (374, "Qc5"),
        (485, "Ng3+"),
        (497, "Kf7"),
        (501, "Nf2+"),
        (541, "Nf6"),
        (541, "Bd3"),
        (599, "Ke7"),
        (636, "g5"),
        (654, "h6"),
        (654, "Bg4"),
    }
