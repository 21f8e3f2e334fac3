"""Sets that were once blind, against their answers. The scorer is kept beside the project."""

import importlib
import json
from collections import Counter
from pathlib import Path

import pytest

import gambett
from tests.support import shared_path

HERE = Path(__file__).parent
# The least % of moves right, the most silent faults, and the most % of needless flags.
BARS = {
    "g": (90, 4, 18),
    "h": (68, 14, 13),
    "i": (87, 5, 19),
    "j": (86, 7, 12),
    "k": (80, 6, 18),
    "l": (94, 4, 14),
}


@pytest.fixture
def scorer(monkeypatch):
    monkeypatch.syspath_prepend(shared_path("score.py").parent)
    return importlib.import_module("score")


def test_every_set_has_its_bars():
    assert {answers.parent.name for answers in HERE.glob("*/answers.pgn")} == set(BARS)


@pytest.mark.parametrize("name", BARS)
def test_set_meets_its_bars(name, scorer):
    counts, faults = Counter(), []
    for answer in scorer.read_references(HERE / name / "answers.pgn"):
        reading = gambett.translate_file(HERE / name / answer.headers["Source"])
        tally = scorer.score_case(answer, json.loads(gambett.render(reading, "json")))
        counts.update(tally.counts)
        faults += [f"{answer.headers['Source']}: {fault}" for fault in tally.faults]
    right, silent, needless = BARS[name]
    assert 100 * counts["right"] >= right * counts["moves"], faults
    assert counts["silent"] <= silent, faults
    assert 100 * counts["needless"] <= needless * counts["moves"], faults
