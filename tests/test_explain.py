import re

import pytest
from click.testing import CliRunner

import gambett
from gambett.cli import main
from gambett.explain import explain
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

KNIGHT = "playeth his own Knight into the third house before his own Bishop"
LESSON = """White plays his King's Pawn two houses, and Black does the like.
White brings his King's Knight to the King's Bishop's third house, intending to take the Pawn.
If Black plays his Queen's Knight to the Queen's Bishop's third house, White plays his Queen's Pawn
two houses; but if Black plays his Queen's Pawn one house, White plays his Queen's Pawn one house.
"""


def block(report, words):
    """The lines that are shown under the first phrase with these words, with single spaces."""
    found = next(each for each in report.split("\n\n") if words in each.splitlines()[0])
    return [" ".join(line.split()) for line in found.splitlines()]


def choices(report, words):
    return [line.removeprefix("=> ") for line in block(report, words) if line.startswith("=>")]


def run(*arguments, **options):
    return CliRunner().invoke(main, ["explain", *map(str, arguments)], **options)


def fits(*arguments, **options):
    return explain(*arguments, **options).splitlines()[-1].strip()


def test_it_shows_words_and_the_structured_move():
    report = explain(KNIGHT, "1. e4 e5")
    assert ["playeth", "PLAY", "play"] in [line.split() for line in report.splitlines()]
    assert "to.rank: 3" in report


@pytest.mark.parametrize(
    ("text", "after", "moves"),
    [
        (KNIGHT, "1. e4 e5", "Nf3"),
        (KNIGHT, "1. e4", "Nf6"),
        ("doth the like", "1. e4", "e5"),
        ("Kt-B3", "", "Nf3, Nc3"),
    ],
)
def test_it_lists_the_moves_that_fit(text, after, moves):
    assert fits(text, after) == moves


def test_it_says_why_none_fits():
    why = fits("his Queen's Knight to the third house of his King's Bishop")
    assert "on b1, cannot reach f3" in why


def test_it_starts_from_a_fen():
    assert fits("R-R8 mate", fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1") == "Ra8#"


def test_it_names_unknown_words():
    with pytest.raises(gambett.PhraseError, match="xylophone"):
        explain("a xylophone")


def test_an_illegal_move_before_it_is_an_error():
    with pytest.raises(gambett.InputError, match="Ke3 is not a legal move"):
        explain(KNIGHT, "1. e4 e5 2. Ke3")


def test_a_prose_phrase_shows_its_clause():
    assert block(explain("he takes the Pawn"), "Grammar")[1:] == [
        "clause finite",
        "subject he figure/thing(he)",
        "verb takes",
        "object the Pawn figure/thing/man/name(owner(the) Pawn)",
    ]
    assert "Grammar" not in explain("Kt-B3")


def test_a_subject_after_its_verb_is_shown_as_the_subject():
    lines = block(explain(f"{LESSON} Then takes he the Pawn."), "takes he")
    assert lines[2:6] == ["lead Then", "verb takes", "subject he", "object the Pawn"]


def test_only_the_aims_that_are_stated_are_shown():
    assert "aims" not in explain(KNIGHT)
    assert "aims.man.kind: rook" in explain("White Knight checks the King and Rook")


def test_a_passage_shows_each_clause_with_its_options_and_the_choice():
    lines = block(explain(LESSON), "two houses")
    assert lines[:6] == [
        'Line 1: "White plays his King\'s Pawn two houses"',
        "clause finite",
        "subject White",
        "verb plays",
        "object his King's Pawn",
        "distance two houses",
    ]
    assert "option White: the King's pawn moves 2 squares [free]" in lines
    assert lines[-2:] == ["skip [stray-move 22]", "=> played as 1. e4, certain (stated) [free]"]


def test_it_shows_what_is_skipped_and_where_a_line_begins():
    report = explain(LESSON)
    assert choices(report, "take the Pawn") == ["skipped [spoken-of 0]"]
    other_case = "Black plays his Queen's Pawn one house"
    assert "branch [free]" in block(report, other_case)
    assert choices(report, other_case) == [
        "begins a line after 2. Nf3 [free]",
        "played as 2... d6, certain (stated) [free]",
    ]
    assert fits(LESSON) == "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d3) 3. d4"


def test_it_names_the_cues_on_each_side_and_charges_their_balance():
    cues = load_shipped(GRAMMAR_DIR / "cues.yaml")
    capture = int(cues["for"]["capture"]["points"])
    lines = block(explain(LESSON), "take the Pawn")
    told_for, against = (line for line in lines if line.startswith("cues"))
    assert told_for == f"cues for playing it: capture {capture}"
    named = dict(each.split() for each in against.partition("against playing it: ")[2].split(", "))
    assert named == {name: str(cues["against"][name]["points"]) for name in named}
    option = next(line for line in lines if line.startswith("option"))
    assert re.search(rf"\[cues {sum(map(int, named.values())) - capture}\b", option)


@pytest.mark.parametrize("text", [LESSON, "1. P-K4 P-K4 2. Kt-KB3 3. B-QB4 B-QB4"])
def test_it_ends_with_the_game_that_translate_gives(text):
    assert fits(text) == gambett.render(gambett.translate(text), "san").strip()


def test_it_shows_words_that_say_more_of_a_move():
    report = explain("the Queen takes the King's Pawn. This gives check.", "1. e4 e5 2. Qh5 Nc6")
    assert choices(report, "gives check")[0].startswith("says more of 3. Qxe5+ [")


def test_it_shows_a_supplied_move_and_a_stop():
    report = explain("1. P-K4 P-K4 2. Kt-KB3 3. B-QB4 B-QB4 4. Q-R8")
    supplied, played = choices(report, "B-QB4")
    assert supplied.startswith("2... ")
    assert supplied.endswith(" is supplied before it [lost-move 7]")
    assert played.startswith("played as 3. Bc4, ")
    assert choices(report, "Q-R8")[0].startswith("not read [unread-move 6")
    assert "cannot reach a8 or h8" in block(report, "Q-R8")[-1]


def test_a_move_that_either_knight_may_make_is_bracketed():
    (choice,) = choices(explain("1. P-K4 P-K4 2. Kt-B3 P-Q3"), "Kt-B3")
    assert re.match(r"played as 2\. N[cf]3, bracketed \(ambiguous\)", choice)


def test_it_shows_the_moves_of_a_note():
    report = explain("1. P-K4 P-K4 2. Kt-KB3 (if 2. P-KB4, PxP) 2... Kt-QB3 3. B-Kt5 P-QR3")
    assert [each.partition(" [")[0] for each in choices(report, 'as a note: "P-KB4')] == [
        "begins a line after 1... e5",
        "played as 2. f4, certain (stated)",
    ]


@pytest.mark.parametrize(
    ("text", "after", "game"),
    [
        ("2. Kt-KB3 Kt-QB3", "1. e4 e5", "1. e4 e5 2. Nf3 Nc6"),
        ("Black does the like, and White plays his Queen's Pawn one house", "e4", "1. e4 e5 2. d3"),
        ("White king's pawn two houses\nBlack the same", "", "1. e4 e5"),
    ],
)
def test_a_passage_goes_on_from_the_moves_given(text, after, game):
    assert fits(text, after) == game


def test_a_passage_starts_from_a_fen():
    fen = "6k1/3r1ppp/8/8/8/8/8/R3K3 w - - 0 1"
    assert fits("1. R-R8 ch R-Q1 2. RxR mate", fen=fen) == "1. Ra8+ Rd8 2. Rxd8#"


def test_a_passage_that_is_not_played_says_why():
    report = explain("23. R-R8 ch R-Q1 24. RxR mate")
    assert "give the starting position with --fen" in report.splitlines()[1]
    assert (choices(report, "RxR"), report.splitlines()[-1].strip()) == ([], "none")


def test_the_text_cannot_act_on_the_terminal():
    report = explain(LESSON.replace("his King's Knight", "his \x1b[31m King's \u202e Knight"))
    assert "Knight" in report
    assert not {"\x1b", "\u202e"} & set(report)


def test_it_reads_chosen_lines_of_a_file(tmp_path):
    path = tmp_path / "book.txt"
    path.write_text(f"White plays his Queen's Pawn two houses.\n\n{LESSON}")
    result = run("--file", path, "--lines", "3")
    assert (result.exit_code, result.stdout.splitlines()[-1].strip()) == (0, "1. e4 e5")
    assert 'Line 3: "Black does the like"' in result.stdout


def test_it_reads_standard_input_and_the_corpus():
    assert run("--file", "-", input="1. P-Q4 P-Q4").stdout.endswith("1. d4 d5\n")
    assert run("--file", "saul-1614/xix").stdout.endswith("1. e4 e5 2. Nf3 d6\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either TEXT or --file"),
        (["P-K4", "--file", "book.txt"], "either TEXT or --file"),
        (["--file", "lost.txt"], "lost.txt: no such file"),
        (["--file", "."], "is a folder"),
        (["--file", "saul-1614"], "name one of its passages"),
        (["--file", "book.txt"], "book.txt: the text tells no move"),
        (["--file", "book.txt", "--lines", "9"], "book.txt: has no line 9"),
        (["--file", "book.txt", "--encoding", "runic"], "runic"),
    ],
)
def test_an_unusable_call_is_a_plain_error(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.txt").write_text("A xylophone.\n")
    result = run(*arguments)
    assert isinstance(result.exception, SystemExit)
    assert message in result.stderr
