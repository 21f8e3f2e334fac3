import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gambett.corrections.editor import load_corrections
from gambett.corrections.entries import (
    Accept,
    Branch,
    Insert,
    Line,
    Play,
    Reword,
    Skip,
    Squares,
    Start,
)
from gambett.corrections.file import MOST_BYTES, parse_entries
from gambett.errors import InputError

HEADER = "format_version: 1\ncorrections:\n"


def entry(*rulings):
    return "  - " + "\n    ".join(["line: 3", "text: no", *rulings, "reason: Why not."]) + "\n"


@pytest.mark.parametrize(
    ("rulings", "action"),
    [
        (["move: Qxf7#"], Play("Qxf7#")),
        (["move: e2e4", "part: 2"], Play("e2e4", 2)),
        (["insert: O-O!"], Insert("O-O")),
        (["read: 010"], Reword("010")),
        (['read: ""'], Reword("")),
        (["parent: 76"], Branch("76", None)),
        (["parent: Game II", "after_ply: 0"], Branch("Game II", 0)),
        (["fen: 4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1"], Start("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")),
        (["skip: true"], Skip()),
        (["moves: 1. e4 e5!", "to_line: 4"], Line(("e4", "e5"), None, 4, from_the_start=True)),
        (["moves: 12... Nf6", 'after: ""'], Line(("Nf6",), ())),
        (["parent: I", "after: 1. e4"], Branch("I", None, ("e4",))),
        (["squares: {a1: empty, b1: n}"], Squares(((0, None), (1, chess.Piece.from_symbol("n"))))),
        (["accept: stray-move"], Accept("stray-move")),
    ],
)
def test_each_kind_of_entry(rulings, action):
    (read,) = parse_entries(HEADER + entry(*rulings), "c.yaml")
    assert (read.action, read.line, read.text, read.place) == (action, 3, "no", "c.yaml:3")


def test_entries_pasted_into_an_empty_file_are_read():
    assert len(parse_entries(entry("move: e4") + entry("move: e5"), "c.yaml")) == 2


def test_a_file_may_have_no_entries_yet():
    assert parse_entries(HEADER, "c.yaml") == ()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "c.yaml: the corrections file is empty"),
        ("words", "c.yaml:1:1: expected lines of the form"),
        ("corrections: []", "c.yaml:1:1: the file must begin with `format_version: 1`"),
        ("format_version: 2\nnew: 1", "c.yaml:1:17: format_version 2 is newer .* upgrade"),
        ("format_version: 1\ncorrections: 3", "c.yaml:2:14: expected a list"),
        (HEADER + "  - line: [1\n", "c.yaml:4:1: not valid YAML: .* from line 3"),
        (HEADER + "\t- line: 1\n", "c.yaml:3:1: not valid YAML"),
        (b"reason: \xe9!", "c.yaml: not UTF-8 text at position 9"),
        ("[" * 5000, "c.yaml:1:201: nested more than 200 deep"),
        (HEADER + entry("mvoe: e4"), "c.yaml:5:5: unknown key `mvoe`"),
        (HEADER + entry("move: e4", "move: e5"), "c.yaml:6:5: `move` is given twice"),
        (HEADER + entry(), "c.yaml:3:5: an entry does one thing"),
        (HEADER + entry("move: e4", "skip: true"), "this has move and skip"),
        (HEADER + entry("move: Knight"), "c.yaml:5:5: `Knight` is not a move"),
        (HEADER + entry('move: "--"'), "is not a move"),
        (HEADER + entry("move: [e4]"), "`move` is one value"),
        (HEADER + entry("read:"), "`read` has no value"),
        (HEADER + entry("read: a", "part: 1"), "`part` goes only with `move`"),
        (HEADER + entry("after_ply: -1"), "`after_ply` is a whole number"),
        (HEADER + entry("fen: 8/8"), "c.yaml:5:5: the FEN '8/8' cannot be read"),
        (HEADER + entry("fen: 8/8/8/8/8/8/8/K7 w - - 0 1"), "legal position: missing king"),
        (HEADER + entry("moves: e4 Knight"), "`Knight` is not a move"),
        (HEADER + entry('moves: "1."'), "`moves` has no move"),
        (HEADER + entry("moves: e4", "to_line: 2"), "`to_line` is a whole number, 3 or more"),
        (HEADER + entry("after: e4", "after_ply: 1"), "this has after_ply and after"),
        (HEADER + entry("squares: {e9: N}"), "`e9: N` is not a square and its man"),
        (HEADER + entry("squares: {e4: }"), "`e4: ` is not a square and its man"),
        (HEADER + entry("squares: e4"), "expected lines of the form"),
        (HEADER + entry("skip: false"), "write `skip: true`"),
        (HEADER + "  - {line: 1, text: a, move: e4}", "an entry needs `reason`"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_fault_gets_one_line_with_its_place(content, message):
    with pytest.raises(InputError, match=message) as caught:
        parse_entries(content, "c.yaml")
    assert "\n" not in str(caught.value)


def test_a_missing_file_a_folder_and_a_huge_file(tmp_path):
    with pytest.raises(InputError, match=r"no such corrections file .*beale-1656"):
        load_corrections(tmp_path / "none.yaml")
    with pytest.raises(InputError, match="cannot be read"):
        load_corrections(tmp_path)
    (tmp_path / "huge").write_text("#" * (MOST_BYTES + 1))
    with pytest.raises(InputError, match="at most"):
        load_corrections(tmp_path / "huge")


@given(st.integers(0, 90), st.integers(0, 5), st.text("-:&*!|>[]{}\"'\\U9 \n?%#", max_size=6))
def test_a_damaged_file_is_read_or_refused_by_name(position, lost, added):
    whole = HEADER + entry("move: e4")
    try:
        outcome = [
            read.place
            for read in parse_entries(whole[:position] + added + whole[position + lost :], "c.yaml")
        ]
    except InputError as error:
        outcome = [str(error)]
    assert all(text.startswith("c.yaml:") for text in outcome)
