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
    "g": (99, 0, 18),
    "h": (96, 1, 17),
    "i": (95, 1, 13),
    "j": (99, 0, 9),
    "k": (98, 1, 18),
    "l": (99, 0, 12),
    "m": (99, 0, 7),
    "n": (98, 0, 12),
    "o": (99, 0, 16),
    "p": (88, 0, 12),
    "q": (97, 0, 13),
    "r": (99, 0, 14),
    "s": (99, 0, 16),
    "t": (99, 0, 9),
    "u": (99, 0, 12),
    "w": (99, 0, 13),
    "x": (99, 0, 19),
    "y": (92, 1, 17),
    "z": (98, 0, 12),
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
