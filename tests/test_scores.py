"""Whole books against reference readings. The books are kept beside the project, not in it."""

import json
import pickle
import shlex
import shutil
import subprocess
import sys
from itertools import accumulate

import pytest

import gambett
from tests.export.judges import check_pgn, check_reads_back, check_valid_tei
from tests.support import GAMBETT, ROOT, run_gambett, shared_path

# The least % of moves right, the most silent errors, and the most % of needless flags.
BARS = {
    "saul-modernised": (100, 0, 2),
    "saul-tei": (100, 0, 2),
    "beale": (99, 0, 2),
    "rowbothum": (100, 0, 5),
    "cotton": (100, 0, 2),
    "faults-prose": (100, 0, 2),
    "voices": (99, 0, 4),
    "staunton-lessons": (100, 0, 5),
    "short-inputs": (100, 0, 2),
    "philidor-ocr": (100, 0, 2),
    "philidor-games": (99, 0, 2),
    "staunton": (99, 0, 2),
    "capablanca": (99, 0, 2),
    "lowenthal-ocr": (99, 0, 2),
    "faults-scores": (100, 0, 2),
    "bird-1893": (99, 0, 2),
    "capablanca-notes": (95, 0, 4),
    "faults-positions": (100, 0, 2),
    "britannica-1842": (90, 0, 2),
    # One of its four lists has specks that may be men, so that game is bracketed.
    "philidor-endings": (90, 0, 15),
    "notations": (100, 0, 2),
    "faults-scans": (100, 0, 2),
    "minchin-1883-ocr": (90, 2, 2),
    "cheshire-1896-ocr": (90, 2, 2),
    "capablanca-diagrams": (90, 0, 2),
    "pages-typeset": (99, 0, 2),
    "pages-ocr": (90, 2, 2),
    "pages-images": (90, 2, 2),
    "bird-1880-ocr": (90, 2, 2),
}
AS_TEI = ("saul-tei", "beale", "rowbothum", "capablanca")
MOST_BRACKETED = 15
"""The % of a damaged text's moves that may be right but bracketed."""
ERRATA = {'[Lines "22259-22386"]': '[Lines "22259-22387"]'}
"""In Bird, the last move of Anderssen and Löwenthal stands a line below what its tag says."""
_AS_THE_COMMAND_RUNS = """
import runpy, sys
from gambett.__main__ import tune_the_process
tune_the_process()
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def test_damaged_games_are_recovered_and_nothing_is_lost_unseen():
    call = [sys.executable, "-c", _AS_THE_COMMAND_RUNS, shared_path("damage.py")]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", check=False)
    print(done.stdout)  # `pytest -rP` shows the figures.
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("reference", BARS)
def test_reference_meets_its_bars_and_other_programs_read_it(reference, tmp_path):
    """One test, so that each book is translated once."""
    right, silent, needless = BARS[reference]
    if reference == "pages-images" and not shutil.which("tesseract"):
        pytest.skip("needs Tesseract")
    games = shared_path(f"references/{reference}.pgn").read_text(encoding="utf-8")
    for wrong, meant in ERRATA.items():
        games = games.replace(wrong, meant)
    (path := tmp_path / f"{reference}.pgn").write_text(games, encoding="utf-8")
    scorer = [sys.executable, shared_path("score.py"), path]
    bars = [f"--right={right}", f"--silent={silent}", f"--needless={needless}"]
    bars += [f"--bracketed={MOST_BRACKETED}"] * reference.endswith("-ocr")
    keeping = [sys.executable, "-P", str(ROOT / "tests/export/keeping.py"), str(tmp_path)]
    call = [*scorer, *bars, "--verbose", "--command", shlex.join(keeping)]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", check=False)
    print(done.stdout)  # `pytest -rP` shows the figures.
    assert done.returncode == 0, done.stdout + done.stderr

    kept = (pickle.loads(path.read_bytes()) for path in tmp_path.glob("*.readings"))
    readings = [reading for some in kept for reading in some]
    assert readings
    check_pgn(gambett.render(readings), sum(map(len, readings)), tmp_path)
    if reference in AS_TEI:
        (whole,) = (it for it in readings if it.document.window == (0, len(it.document.text)))
        check_valid_tei([check_reads_back(whole)], tmp_path)


@pytest.mark.parametrize(
    ("reference", "right", "doubted"),
    [("capablanca", 97, 15), ("staunton", 97, 15), ("boys-own", 60, 100)],
)
def test_diagrams_meet_their_bars(reference, right, doubted):
    boards = shared_path(f"references/{reference}-boards.tsv")
    scorer = [sys.executable, shared_path("score_boards.py"), boards]
    bars = [f"--right={right}", "--silent=0", f"--doubted={doubted}"]
    call = [*scorer, *bars, "--verbose", "--command", shlex.join(GAMBETT)]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", check=False)
    print(done.stdout)  # `pytest -rP` shows the figures.
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_footnote_whose_mark_follows_a_resignation_is_kept():
    book = gambett.translate_file(
        shared_path("sources/staunton-blue-book.txt"), lines=(9900, 10170)
    )
    comments = [move.comment for game in book for move in game.moves]
    assert any("has brought his K. into safety" in comment for comment in comments)


def test_with_the_errata_all_of_beale_is_read_to_its_end():
    book = shared_path("sources/beale-1656.xml")
    done = run_gambett("translate", book, "--corrections", "beale-1656", "--format", "json")
    output = json.loads(done.stdout)
    assert [fault for fault in output["diagnostics"] if fault["severity"] == "error"] == []
    assert len(output["games"]) == 96
    assert done.returncode == 0


@pytest.mark.parametrize("format", ["pdf", "alto.xml"])
def test_a_newspaper_with_no_chess_yields_no_game_and_its_columns_in_order(format):
    paper = gambett.translate_file(shared_path(f"sources/pages/evening-star-1859.{format}"))
    assert not paper.games
    assert "no-game" in [diagnostic.code for diagnostic in paper.diagnostics]
    below_the_title = [box.left for _, box in paper.document.words if 0.15 < box.top < 0.9]
    # It has six columns, each a seventh of the page wide.
    assert all(
        left > farthest - 0.2
        for left, farthest in zip(below_the_title, accumulate(below_the_title, max), strict=True)
    )


def test_chapters_of_rules_yield_no_game():
    done = run_gambett("translate", shared_path("sources/beale-1656-chapters.txt"))
    assert (done.returncode, done.stdout) == (1, "")
    assert "no game was found" in done.stderr
