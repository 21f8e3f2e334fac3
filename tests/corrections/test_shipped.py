import pytest

import gambett
from gambett.corrections import load_corrections
from tests.support import shared_path


@pytest.fixture(scope="module")
def readings():
    path = shared_path("sources/beale-1656.xml")
    return gambett.translate_file(path), gambett.translate_file(path, corrections="beale-1656")


def test_the_entries_quote_no_passage_and_say_whose_they_are():
    entries = load_corrections("beale-1656").entries
    assert max(len(entry.text.split()) for entry in entries) <= 2
    assert {entry.reason.split()[0] for entry in entries} == {"Errata,", "Editorial:"}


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
