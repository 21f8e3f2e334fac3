import pytest
from click.testing import CliRunner

import gambett
from gambett.cli import main
from gambett.export.san import san_line
from tests.support import shared_path


def translate(*arguments):
    call = ["translate", "--format", "san", *map(str, arguments)]
    return CliRunner().invoke(main, call, env={"GAMBETT_SOURCES": None}, catch_exceptions=False)


def lines(work, **choices):
    return [san_line(game) for each in gambett.translate_work(work, **choices) for game in each]


def test_a_work_of_ones_own_with_its_quoted_and_its_stand_off_games(own):
    result = translate("primer-1650", "--corpus", own.folder)
    games = [row for row in result.stdout.splitlines() if row.startswith("1.")]
    assert (result.exit_code, games) == (0, ["1. e4 e5", "1. d4 d5 2. c4 e6 3. Nc3 Nf6"])
    assert lines("saul-1614/xix", corpus=own.folder) == ["1. e4 e5 2. Nf3 d6"]


def test_within_the_corpus_a_works_id_is_not_taken_for_a_folder(own, monkeypatch):
    monkeypatch.chdir(own.folder)
    assert "# The King's pawns" in translate("primer-1650", "--corpus", ".").stdout


def test_the_source_is_found_by_its_checksum_and_never_written_over(own, tmp_path):
    (tmp_path / "books").mkdir()
    book = own.path("primer.txt").rename(tmp_path / "books" / "download.txt")
    call = ("primer-1650/gambit", "--corpus", own.folder)
    result = translate(*call)
    assert (result.exit_code, "--sources a folder that holds primer.txt" in result.stderr) == (
        2,
        True,
    )
    assert "1. d4 d5" in translate(*call, "--sources", book.parent).stdout
    for target in (book, own.path("games")):
        result = translate(*call, "--sources", book.parent, "-o", target)
        assert (result.exit_code, "will not write over" in result.stderr) == (2, True)


def test_the_works_corrections_apply_and_the_users_rule_over_them(own, tmp_path):
    entry = "- {line: 4, text: P-K3, move: %s, reason: So it should be.}\n"
    own.edit("corrections", "", entry % "c6")
    (tmp_path / "mine.yaml").write_text(entry % "g6")
    assert "2. c4 [c6]" in lines("primer-1650/gambit", corpus=own.folder)[0]
    mine = tmp_path / "mine.yaml"
    assert "2. c4 [g6]" in lines("primer-1650/gambit", corpus=own.folder, corrections=mine)[0]


def test_a_passages_position_and_the_corpuss_lexicon_apply(own):
    fen = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"
    own.edit("passages", "playeth his own Pawn", "playeth his own Pedone")
    own.edit("passages", "    lines: 1\n", f"    lines: 1\n    fen: {fen}\n")
    (own.folder / "lexicon.yaml").write_text("format_version: 1\nsynonyms: {pedone: pawn}\n")
    ((game,),) = gambett.translate_work("primer-1650/opening", corpus=own.folder)
    assert (game.fen, san_line(game), game.metadata["date"]) == (fen, "1. e4 e5", "1650")


@pytest.mark.parametrize(
    "reference", ["beale-1656/gambett-15", "philidor-1777/queen-wins-back-1", "philidor-1790"]
)
def test_a_stand_off_work_translates_as_it_is_recorded(shipped, reference):
    recorded = [san_line(game) for game in shipped.games(reference)]
    assert lines(reference, sources=shared_path("sources")) == recorded


def test_an_unusable_corpus_gets_one_message(own, tmp_path):
    result = translate("primer-1650", "--corpus", tmp_path / "none", "-o", tmp_path / "out")
    assert (result.exit_code, result.stderr.count("no such corpus folder")) == (2, 1)
    own.path("passages").unlink()
    assert "none of its passages" in translate("primer-1650", "--corpus", own.folder).stderr
