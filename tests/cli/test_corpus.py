import doctest
import io
import json
import shutil

import chess.pgn
import pytest
from click.testing import CliRunner

from gambett.cli import main
from gambett.resources import CORPUS_DIR
from tests.support import ROOT


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), env={"GAMBETT_SOURCES": None})


def flat(result):
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(CORPUS_DIR / "saul-1614", tmp_path / "my-saul")


def test_list():
    listed = flat(run("corpus", "list"))
    for words in ("saul-1614/xviii Chapter XVIII", "Francis Beale", "rowbothum-1562"):
        assert words in listed


def test_show_sets_the_text_beside_the_moves_with_a_board():
    result = run("corpus", "show", "saul-1614/xviii")
    assert "4... [Nf6] this being perceived by the black King" in flat(result)
    assert "Also possible: Nd6, Nc5, Ng5" in flat(result)
    assert "8  r n b N k . . r\n" in result.stdout
    assert "Claim that holds" in result.stdout


def test_show_says_that_two_books_tell_one_game():
    assert "The same game: beale-1656/fools-mate" in flat(run("corpus", "show", "saul-1614/xi"))


def test_show_a_work_and_a_rule():
    assert "STC 21772" in flat(run("corpus", "show", "saul-1614"))
    assert "gives a stale loses. Today: A draw." in flat(run("corpus", "show", "saul-1614/xv"))


def test_show_writes_games_that_other_programs_read():
    pgn = io.StringIO(run("corpus", "show", "beale-1656", "--format", "pgn").stdout)
    games = list(iter(lambda: chess.pgn.read_game(pgn), None))
    assert len(games) >= 96
    assert not any(game.errors for game in games)
    games = json.loads(run("corpus", "show", "saul-1614", "--format", "json").stdout)["games"]
    assert [game["result"] for game in games] == ["0-1", "1-0", "*", "*", "*", "*"]


@pytest.mark.parametrize(
    ("work", "words"),
    [("saul-1614", "Philidor Defence"), ("beale-1656", "Goes on from"), ("rowbothum-1562", "6214")],
)
def test_show_writes_an_annotated_edition(tmp_path, work, words):
    assert flat(run("corpus", "show", work, "--format", "html", "-o", tmp_path / "page")) == ""
    assert words in (tmp_path / "page").read_text(encoding="utf-8")


def test_show_does_not_write_over_the_corpus(copy):
    result = run("corpus", "show", "my-saul", "--corpus", copy, "-o", copy / "games.yaml")
    assert (result.exit_code, "will not write over" in result.stderr) == (2, True)


def test_an_annotation_stays_text(copy):
    path = copy / "games.yaml"
    hostile = 'opening: "<script>alert(1)</script>\\e[2J"'
    path.write_text(path.read_text().replace("opening: Philidor Defence", hostile))
    for format in ("text", "html", "pgn"):
        shown = flat(run("corpus", "show", "my-saul/xix", "--corpus", copy, "--format", format))
        assert ("alert(1)" in shown, "\x1b" in shown) == (True, False)
        assert format != "html" or "<script>alert" not in shown


def test_search():
    assert "*Amazon*" in flat(run("corpus", "search", "amasone"))
    found = flat(run("corpus", "search", "--after", "1. f3 e6 2. g4 Qh4#"))
    assert found.count("Qh5# (colours swapped, the whole game)") == 2
    result = run("corpus", "search", "zugzwang")
    assert (result.exit_code, result.stdout) == (1, "")


def test_search_says_what_it_did_not_cover():
    for word in ("duke", "zugzwang"):
        said = run("corpus", "search", word).stderr
        assert "only the quoted passages were searched in rowbothum-1562, saul-1614" in said
    result = run("corpus", "search", "--fen", "4k3/7R/r7/4PK2/8/8/8/8")
    assert (flat(result).endswith("drawn (1777) 1. [e5]"), result.stderr) == (True, "")


def test_rules_stand_side_by_side():
    assert flat(run("corpus", "rules", "stalemate")) == (
        "The stale (stalemate) saul-1614 The player who gives a stale loses. [saul-1614/xv] "
        "beale-1656 The player who gives a stale loses. [beale-1656/vii-stale] "
        "cotton-1674 The player who gives a stale loses. [cotton-1674/stale] today A draw."
    )


def test_glossary():
    assert flat(run("glossary", "dukes")).startswith("Duke The Rook.")
    assert flat(run("glossary", "blind", "mate")).startswith("blind mate A mate")
    assert {"Duke", "Rock", "Tower"} <= set(run("glossary", "rook").stdout.splitlines())
    assert "gambett A model game" in flat(run("glossary"))


def test_check_reports_a_fault_and_what_it_skipped(copy):
    result = run("corpus", "check", copy)
    assert flat(result).endswith("no faults")
    assert "not compared: saul-1614.xml, from https://" in result.stderr
    (copy / "games.yaml").write_text((copy / "games.yaml").read_text().replace("Qh5#", "Qh6"))
    result = run("corpus", "check", "--corpus", copy)
    assert (result.exit_code, result.stdout.endswith(": 1 fault\n")) == (1, True)
    assert "error: Qh6 is not a legal move for White here [illegal-move]" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("corpus show saul", "it has beale-1656, cotton-1674, philidor-1777"),
        ("corpus show saul-1614/xxx", "has no passage 'xxx'"),
        ("corpus show saul-1614/xv --format pgn", "no game there"),
        ("corpus search", "give a word"),
        ("corpus rules stales", "choose from first-move"),
        ("corpus check no-such-folder", "no such corpus folder"),
        ("corpus regenerate", "A41975"),
        ("corpus regenerate saul-1614", "no stand-off passage"),
        ("glossary dukke-x", "did you mean duke"),
    ],
)
def test_an_unusable_call_gets_one_clear_message(arguments, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_manuals_python_runs():
    results = doctest.testfile(str(ROOT / "docs" / "corpus.md"), module_relative=False)
    assert (results.failed, results.attempted > 0) == (0, True)
