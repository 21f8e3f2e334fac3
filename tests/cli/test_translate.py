import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import gambett
from gambett.cli import main
from gambett.cli.translate import translate as command
from gambett.corpus import rule_names
from gambett.narrative import DIALECTS
from gambett.settings import Settings
from tests.samples import LISTED, MOVES
from tests.support import ROOT

STALEMATE = ["--fen", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "--text", "1. Q-KB7"]


def games(result):
    return json.loads(result.stdout)["games"]


def moves(result):
    return [[move["san"] for move in game["moves"]] for game in games(result)]


def test_pgn_goes_out_and_the_summary_to_standard_error(book, translate):
    result = translate(book)
    assert result.exit_code == 0
    assert result.stdout.startswith("[Event ")
    assert "two houses" in result.stdout
    assert result.stderr.startswith("1 game, 6 moves")


def test_no_words_and_quiet(book, translate):
    result = translate(book, "--no-words", "--quiet")
    assert "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 *" in result.stdout
    assert result.stderr == ""


@pytest.mark.parametrize("arguments", [["-"], [], ["--text", LISTED]])
def test_standard_input_and_text(arguments, translate):
    assert moves(translate(*arguments, "--format", "json", input=LISTED)) == [MOVES]


def test_one_move_is_a_game(translate):
    assert moves(translate("--text", "P-K4", "--format", "json")) == [["e4"]]


@pytest.mark.parametrize(("lines", "count"), [("9-12", 4), ("9-", 6)])
def test_lines_keep_their_numbers(book, translate, lines, count):
    book.write_text(f"{LISTED}\nGambett. II.\n{LISTED}")
    (game,) = games(translate(book, "--lines", lines, "--format", "json"))
    assert [move["line"] for move in game["moves"]] == list(range(9, 9 + count))
    assert game["title"] == "Gambett. II."


def test_an_illegal_move_gives_1_and_the_moves_before_it(translate):
    result = translate("--text", "1. P-K4 P-K4 2. QxQ mate", "--format", "json")
    assert (result.exit_code, moves(result)) == (1, [["e4", "e5"]])
    assert "<text>:1:17: error" in result.stderr


def test_no_game_gives_1(translate):
    result = translate("--text", "It rained all day.")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no game was found" in result.stderr


def test_strict_fails_on_a_bracketed_move(book, translate):
    doubtful = ["--text", "1. Kt-B3", "--format", "san"]
    lenient, strict = translate(*doubtful), translate(*doubtful, "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert strict.stdout == lenient.stdout
    assert translate(book, "--strict").exit_code == 0


def test_white_first(translate):
    text = "Black king's pawn one house\nWhite queen's pawn two houses"
    assert moves(translate("--text", text, "--white-first", "--format", "json")) == [["e3", "d5"]]


@pytest.mark.parametrize(("rules", "result"), [("modern", "1/2-1/2"), ("saul-1614", "0-1")])
def test_rules(rules, result, translate):
    assert games(translate(*STALEMATE, "--rules", rules, "--format", "json"))[0]["result"] == result


def test_a_corpus_work_uses_its_own_rules(translate):
    own = translate("saul-1614")
    assert (own.exit_code, own.stdout.count("[Event ")) == (0, 6)
    assert own.stdout == translate("saul-1614", "--rules", "saul-1614").stdout
    assert own.stdout != translate("saul-1614", "--rules", "modern").stdout


def test_a_corpus_passage(translate):
    assert moves(translate("saul-1614/xix", "--format", "json")) == [["e4", "e5", "Nf3", "d6"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lost.txt"], "lost.txt: no such file"),
        (["the king's pawn two houses"], "put --text before them"),
        (["--text", " "], "is empty"),
        (["book.txt", "--fen", "nonsense"], "the FEN 'nonsense' cannot be read"),
        (["book.txt", "--fen", "8/8/8/8/8/8/8/K7 w - - 0 1"], "not a legal position: missing king"),
        (["book.txt", "--lines", "9-3"], "--lines"),
        (["book.txt", "--lines", "one"], "--lines"),
        (["book.txt", "--lines", "50-60"], "has no line 50"),
        (["book.txt", "--dialect", "welsh"], "no dialect called 'welsh'"),
        (["book.txt", "--rules", "martian"], "martian"),
        (["book.txt", "--encoding", "klingon"], "no encoding called"),
        (["book.txt", "--corrections", "broken.yaml"], "broken.yaml"),
        (["book.txt", "--corrections", "lost.yaml"], "lost.yaml"),
        (["book.txt", "--lexicon", "broken.yaml"], "broken.yaml"),
        (["book.txt", "--lexicon", "lost.yaml"], "lost.yaml"),
        (["book.txt", "-o", "a", "--output-dir", "b"], "not both"),
        (["saul-1614", "--lines", "1-2"], "--lines is for files"),
    ],
)
def test_an_unusable_call_gives_2_and_says_why(book, translate, arguments, message):
    Path("broken.yaml").write_text("format_version: [1\n")
    result = translate(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert "fault in Gambett" not in result.stderr


def test_a_fault_of_our_own_loses_only_that_input(book, translate, monkeypatch):
    read = Settings.read

    def failing(settings, document, *arguments, **options):
        if document.name == "<text>":
            raise ZeroDivisionError
        return read(settings, document, *arguments, **options)

    monkeypatch.setattr(Settings, "read", failing)
    result = translate("--text", "P-K4", book, "--format", "json")
    assert (result.exit_code, moves(result)) == (2, [MOVES])
    assert "<text>: not translated, through a fault in Gambett" in result.stderr


def test_control_characters_in_a_name_do_not_reach_the_terminal(translate):
    assert "\x1b" not in translate("lost\x1b]0;title\x07.txt", color=True).stderr


def test_explain():
    phrase = "playeth his own Knight into the third house before his own Bishop"
    result = CliRunner().invoke(main, ["explain", phrase, "--after", "1. e4 e5"])
    assert result.exit_code == 0
    assert "Nf3" in result.stdout


def test_version_and_help():
    assert CliRunner().invoke(main, ["--version"]).stdout == f"gambett {gambett.__version__}\n"
    listing = CliRunner().invoke(main, ["--help"]).stdout
    assert all(f"  {name} " in listing for name in ("translate", "explain", "corpus", "glossary"))


def test_the_manual_names_every_choice():
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("-")]
    assert [name for name in [*flags, *DIALECTS, *rule_names()] if f"`{name}" not in manual] == []
