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
    "g": (91, 3, 17),
    "h": (74, 13, 15),
    "i": (88, 5, 18),
    "j": (87, 9, 9),
    "k": (89, 3, 21),
    "l": (91, 4, 11),
    "m": (91, 3, 8),
    "n": (89, 2, 13),
    "o": (91, 3, 15),
    "p": (77, 3, 11),
    "q": (89, 5, 14),
    "r": (82, 5, 11),
    "s": (90, 3, 17),
    "t": (93, 3, 7),
    "u": (90, 4, 11),
    "w": (93, 3, 11),
    "x": (82, 7, 15),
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
