"""What a copy adds to a book: Markdown, an editor's brackets, running heads, doubled lines."""

import re

import pytest

import gambett
from gambett.model.document import GAP, JOINER
from gambett.source import text_document

LIST = (
    "White kings pawn two houses\nBlack the same\nWhite kings knight to his bishops third house\n"
)
SCORE = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-Kt5 P-QR3\n"
HEADS = [
    "42        THE GAME OF CHESS.",
    "The famous Game of Chesse-play.   17",
    "KING'S GAMBIT. 9",
    "88 morphy's games.",
    "INTRODUCTION.      7",
]


def read(text):
    """What the parsers see, with single spaces and each run of lost letters as one."""
    document = text_document(text)
    assert len(document.clean) == len(text)
    lines = re.sub(f"{GAP}+", GAP, document.clean.replace(JOINER, "")).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines)


def moves(text):
    (game,) = gambett.translate(text)
    assert all(move.status.certain for move in game.moves)
    return " ".join(move.san for move in game.moves)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**White** plays *his* __King__ _to_ `K2`", "White plays his King to K2"),
        ("***White*** and **_Black_**", "White and Black"),
        ("the *King's\nPawn* goes", "the King's\nPawn goes"),
        ("**1**. P-K4, the **King**'s _Pawn_.", "1. P-K4, the King's Pawn."),
        ("1\\. P-K4", "1. P-K4"),
        ("> 1. P-K4\n>\n> > 2. P-Q4", "1. P-K4\n\n2. P-Q4"),
        ("- one\n- two\n\n- three", "one\ntwo\n\nthree"),
        ("* one\n  goes on\n* two", "one\ngoes on\ntwo"),
        ("• one\n• two", "one\ntwo"),
        ("```text\n1. P-K4\n```", "\n1. P-K4\n"),
        ("| White | Black |\n|:--|--:|\n| P-K4 | P-K4 |\n", "| White | Black |\n| P-K4 | P-K4 |\n"),
        ("the [King](https://example.org/k) goes", "the King goes"),
        ("to his ~~second~~ third", "to his third"),
        ("## 1. P-K4 P-K4 ##", "1. P-K4 P-K4"),
    ],
)
def test_markdown_is_not_read(text, words):
    assert read(text) == words


@pytest.mark.parametrize(
    "text",
    [
        "5. P-K4* Kt-B3*\n\n* A weak move.\n\n* So is this.",
        "* White kings pawn one house\nBlack the same *",
        "| R*| N*| |*P|*P|",
        "*R *N *B\n*P *P *P",
        "* * * * *\n* * * * *",
        "- k - - r - - -\n- p - - - p - -",
        "# . # . # . # .",
        "|---|---|\n| K | |\n|---|---|\n| | k |\n|---|---|\n",
        "P-K4\n------\nP-K4",
        "K*s Kt. to B*s 3rd",
        "P_K4 P_K4",
    ],
)
def test_the_same_signs_in_chess_stay(text):
    assert read(text) == text


def test_a_lone_backtick_is_an_apostrophe():
    assert read("the King`s `Pawn' and Queen`s") == "the King's 'Pawn' and Queen's"


@pytest.mark.parametrize("mark", ["**", "*", "_", "`"])
@pytest.mark.parametrize("marked", [r"\S[^\n]*", r"[\w-]+", r"(?m)^\S+"])
def test_emphasis_changes_no_move(mark, marked):
    def emphasised(text):
        return re.sub(marked, lambda words: f"{mark}{words[0]}{mark}", text)

    assert moves(emphasised(LIST)) == "e4 e5 Nf3"
    assert moves(emphasised(SCORE)) == "e4 e5 Nf3 Nc6 Bb5 a6"


def test_marks_are_left_out_of_titles_and_quotations():
    (game,) = gambett.translate(f"## An *old* trap ##\n\n{LIST}")
    assert game.title == "An old trap"
    document = text_document("the **King**'s _Pawn_, `one` step")
    assert document.quote(document.window) == "the King's Pawn, one step"


@pytest.mark.parametrize(
    "bracket",
    [
        *("[illegible]", "[Illeg.]", "[...]", "[. . .]", "[…]", "[?]", "[torn]", "[unclear]"),
        *("[two words illegible]", "[page torn]", "[word lost]", "{illegible}", "(illegible)"),
    ],
)
def test_lost_text_is_lost_letters(bracket):
    assert read(f"his {bracket} house, Q-Q{bracket}") == f"his {GAP} house, Q-Q{GAP}"
    page = text_document(f"<p>his {bracket} house</p>")
    assert page.clean == f"his {GAP * len(bracket)} house\n"
    assert page.quote(page.window) == f"his {bracket} house"


@pytest.mark.parametrize("bracket", ["[A]", "[*]", "[Illustration]", "[lost]", "(?)", "[ ]"])
def test_other_brackets_stay(bracket):
    assert read(f"P-K4 {bracket}") == f"P-K4 {bracket}"


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize(
    ("above", "between", "below"),
    [
        ("play him to the third", "\n", "house of his Bishop."),
        ("play him to the third house of the", "\n", "King's Bishop."),
        ("White kings pawn two houses", "\n", "Black the same"),
        ("7. P-K4 P-K4", "\n", "8. P-Q4 P-Q4"),
        ("7. P. to K's 4th.", "\n", "8. P. to Q's 4th."),
        ("So he wins.", "\n\n\n\n", "Now for another."),
        ("7. P-K4 P-K4", "\n\n\n\n", "This is weak."),
    ],
)
def test_a_running_head_parts_nothing(head, above, between, below):
    text = f"{above}\n\n{head}\n\n{below}"
    assert read(text) == above + between + below
    assert len(text_document(text).divisions) == 1


@pytest.mark.parametrize(
    "furniture", ["\n\n42\n\n", "\n\n42\n\nOF THE OPENINGS.\n\n", "\n\f42   OF THE OPENINGS.\n\n"]
)
def test_a_sentence_and_a_word_run_on_across_the_page(furniture):
    assert read(f"to his third{furniture}house") == "to his third\nhouse"
    assert read(f"to his bi-{furniture}shop") == "to his bishop"


def test_the_books_name_does_not_end_a_list():
    first, rest = LIST.split("\n", 1)
    assert moves(f"{first}\n\nThe Noble Game of Chesse.\n\n{rest}") == "e4 e5 Nf3"


def test_the_books_name_is_a_heading_only_once():
    text = "The Noble Game of Chess.\n\nSome words.\n\n" * 4
    titles = [division.title for division in text_document(f"By me.\n\n{text}").divisions]
    assert titles == ["", "The Noble Game of Chess."]


@pytest.mark.parametrize(
    "line",
    [
        *("GAME 9", "Example 12.", "Gambett 14", "Gambett. 14", "CHAP. 3", "Diagram 27", "No. 5"),
        *("8. TRAPS", "SECOND GAME", "FRENCH DEFENCE", "Muzio Gambit 2", "THE ITALIAN SCHOOL"),
        *("8 Castles", "8 KT TO B SQ", "8 PtoK4 KttoB3", "8    PAWN TAKES PAWN", "8   The Same"),
        *("8   Queen Home", "8", "WHITE     BLACK", "A good move.", "1 This defence is not worse."),
    ],
)
@pytest.mark.parametrize("above", ["White kings pawn two houses", "So he wins."])
def test_headings_rows_and_notes_stay(line, above):
    assert " ".join(line.split()) in read(f"{above}\n\n{line}\n\nBlack the same").split("\n")


def test_numbered_headings_that_look_like_running_heads_stay():
    assert "GAMBIT" in read(f"So he wins.\n\nKING'S GAMBIT. 9\n\n{SCORE}")
    series = "".join(f"So he wins.\n\n{n} THE GAMBIT\n\nNow another.\n" for n in (4, 5, 6))
    assert read(series) == series


def test_a_line_of_running_text_printed_twice_is_read_once():
    first = "Play thy King's Pawn two houses, and if he play the\n"
    second = "same, then bring thy King's Knight to the third house\n"
    for text in (first + first + second, first + second + second):
        assert read(f"{text}of his Bishop.") == f"{first}{second}of his Bishop."


@pytest.mark.parametrize(
    "line",
    [
        "The King's Knight, to his Bishop's third square.",
        "kings knight to the third house of his bishop",
        "|   |   |   |   |   |   |   |   |   |   |   |",
    ],
)
def test_a_whole_line_may_be_meant_twice(line):
    assert read(f"{line}\n{line}\n").count("\n") == 2
