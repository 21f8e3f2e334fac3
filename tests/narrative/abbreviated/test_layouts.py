"""One game, as many printers would set it."""

import pytest

from tests.narrative.abbreviated.books import GAME, ROWS, assert_plain, faults, games, read

LAYOUTS = {
    "two columns": ROWS,
    "separately numbered": """
             WHITE.                         BLACK.
        1. P. to K's 4th.            1. P. to Q. B's 4th.
        2. K. Kt. to B's 3d.         2. P. to Q's 3d.
        3. K. B. checks.             3. Q. B. interposes.
        4. B. takes B. (ch.)         4. Q. takes B.
        5. Castles.                  5. K. Kt. to B's 3d.
    """,
    "spaced and ragged": """
        1 P - K 4 P - Q B 4
        2 Kt - K B 3 P - Q 3
        3 B - Kt 5 ch B - Q 2
        4 B x B ch Q x B
        5 O - O Kt - K B 3
    """,
    "inline": "1. P-K4, P-QB4; 2. N-KB3, P-Q3; 3. B-N5+, B-Q2; 4. BxB+, QxB; 5. O-O, N-KB3.",
    "inline and wrapped": """
        1.P-K4 P-QB4 2.N-KB3 P-
        Q3 3.B-N5ch B-Q2 4.
        BxBch QxB 5.0-0 N-KB3
    """,
    "slashes": "1 P-K4/P-QB4 2 N-KB3/P-Q3 3 B-N5+/B-Q2 4 BxB+/QxB 5 O-O/N-KB3",
    "no numbers": """
        P to K4          P to QB4
        Kt to KB3        P to Q3
        B to Kt5 ch      B to Q2
        B takes B ch     Q takes B
        Castles          Kt to KB3
    """,
    "numbers in brackets": """
        (1) P-K4, P-QB4; (2) Kt-KB3, P-Q3; (3) B-Kt5ch, B-Q2; (4) BxBch, QxB;
        (5) Castles, Kt-KB3.
    """,
    "numbers between the columns": """
        P-K4        1    P-QB4
        Kt-KB3      2    P-Q3
        B-Kt5ch     3    B-Q2
        BxBch       4    QxB
        Castles     5    Kt-KB3
    """,
    "two dots after each number": """
        1..P to K4       1..P to QB4
        2..Kt to KB3     2..P to Q3
        3..B to Kt5 ch   3..B to Q2
        4..B x B ch      4..Q x B
        5..Castles       5..Kt to KB3
    """,
    "fractions": """
           P-K4      Kt-KB3     B-Kt5ch
        1 ------  2 -------  3 --------
           P-QB4     P-Q3       B-Q2

           BxBch     Castles
        4 ------  5 --------
           QxB       Kt-KB3
    """,
    "ditto marks": """
        1. P. to K. 4th        1. P. to Q. B. 4th
        2. Kt. to K. B. 3d     2. P.  "  Q. 3d
        3. B.  "  Kt. 5th      3. B.  "  Q. 2d
        4. B. takes B.         4. Q. takes B.
        5. Castles             5. Kt. to K. B. 3d
    """,
    "boxed": """
        +---+---------+-------+
        |   | White   | Black |
        +===+=========+=======+
        | 1 | P-K4    | P-QB4 |
        | 2 | N-KB3   | P-Q3  |
        +---+---------+-------+
        | 3 | B-N5ch  | B-Q2  |
        | 4 | BxBch   | QxB   |
        | 5 | 0-0     | N-KB3 |
        +---+---------+-------+
    """,
    "two tables side by side": """
        1 P to K 4     P to Q B 4  | 4 B tks B ch   Q tks B
        2 Kt to K B 3  P to Q 3    | 5 Castles      Kt to K B 3
        3 B to Kt 5 ch B to Q 2    |
    """,
    "wrapped cells": """
        1. K. P. two squares.          1. Q. B. P. two squares.
        2. K. Kt. to K. B. third       2. Q. P. one square.
             square.
        3. K. B. to adv. Q. Kt.        3. Q. B. to Q. second
             fourth, checking.              square.
        4. B. takes B. and checks.     4. Q. retakes.
        5. K. castles.                 5. K. Kt. to B. third.
    """,
    "labelled lines": """
        1.
        W. K. P. two squares.
        B. Q. B. P. two squares.

        2.
        W. K. Kt. to K. B. third square.
        B. Q. P. one square.

        3.
        W. K. B. to adv. Q. Kt. fourth square, checking.
        B. Q. B. interposes.

        4.
        W. B. takes B.
        B. Q. takes B.

        5.
        W. Castles with his K. R.
        B. K. Kt. to K. B. third square.
    """,
    "one column after the other": """
        1. P-K4
        2. Kt-KB3
        3. B-Kt5ch
        4. BxBch
        5. Castles

        1. P-QB4
        2. P-Q3
        3. B-Q2
        4. QxB
        5. Kt-KB3
    """,
    "marks and signs": """
        1. P-K4 (0:01)      P-QB4[12]
        2. Kt-KB3¹          P-Q3 (_a_)
        3. B-Kt5† +-        B-Q2^{2}
        4. BxB[A] (ch.)     QxB =
        5. Castles (!)      Kt-KB3*
    """,
    "a reference within a row": ROWS.replace("Castles     ", "Castles (see p. 44)   "),
    "a last reply below a note": """
        1. P-K4        P-QB4
        2. Kt-KB3      P-Q3
        3. B-Kt5ch     B-Q2
        4. BxBch       QxB
        5. Castles

        High time.

                       Kt-KB3
    """,
    "an announced mate": ROWS + "    6. Mate in nine.",
    "a page break": """
        1. P-K4        P-QB4
        2. Kt-KB3      P-Q3
        3. B-Kt5ch

        {41}

        42      GAMES OF THE CLUB

        3. ........    B-Q2
        4. BxBch       QxB
        5. Castles     Kt-KB3
    """,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dialect", ["abbreviated", None])
def test_layout(layout, dialect):
    assert_plain(read(LAYOUTS[layout], dialect=dialect), GAME)


def test_each_move_points_at_its_own_words():
    reading = read(ROWS)
    moves = reading[0].moves
    assert [move.line for move in moves] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert [reading.document.text[slice(*move.span)] for move in moves[4:6]] == ["B-Kt5ch", "B-Q2"]


def test_games_without_headings_are_parted_by_their_numbers():
    assert_plain(read(ROWS, "1. P-Q4   P-Q4\n2. P-QB4   P-K3"), GAME, "d4 d5 c4 e6")


def test_two_games_side_by_side():
    reading = read("""
        1 P-K4     P-QB4        1 P-Q4     P-Q4
        2 N-KB3    P-Q3         2 P-QB4    P-K3
                                3 N-QB3    N-KB3
    """)
    assert_plain(reading, "e4 c5 Nf3 d6", "d4 d5 c4 e6 Nc3 Nf6")


def test_two_first_moves_in_a_sentence_are_not_two_games_side_by_side():
    assert games(read("He likes 1. P-K4 P-K4 (or   1. P-Q4 P-Q4) best.")) == ["e4 e5"]


def test_the_first_column_may_be_blacks():
    reading = read("BLACK.        WHITE.\n1. P-K4       P-QB4\n2. Kt-KB3     P-Q3")
    assert_plain(reading, "e5 c4 Nf6 d3")


def test_a_misprinted_number_is_noted():
    reading = read(ROWS.replace("3. B", "8. B"))
    assert_plain(reading, GAME)
    assert [each.code for each in reading.diagnostics] == ["move-number"]


def test_a_lost_row_is_not_passed_over_in_silence():
    reading = read("1. P-K4   P-K4\n2. P-Q3   P-Q3\n4. P-KR3   P-KR3\n5. P-QR3   P-QR3")
    moves = reading[0].moves
    assert [move.status for move in moves[4:6]] == ["supplied"] * 2
    assert [move.san for move in moves[6:]] == ["h3", "h6", "a3", "a6"]
    assert faults(reading) == ["illegible-move"] * 2


def test_a_lost_move_is_bridged():
    reading = read(ROWS.replace("     B-Q2", ""))
    assert [move.san for move in reading[0].moves] == GAME.split()
    assert reading[0].moves[5].status == "supplied"
    assert faults(reading) == ["illegible-move"]


def test_a_table_of_variations_is_read_as_far_as_they_agree():
    reading = read("""
        1   P-K4
            P-K4
        2   B-B4        P-KB4       P-Q4
            B-B4        PxP         PxP
    """)
    assert (games(reading), faults(reading)) == (["e4 e5"], ["unread-move"])


@pytest.mark.parametrize(
    "text",
    [
        "1.A.  Read these terms.\n\n1.B.  They bind you.\n\n1.C.  So do these.",
        "The White castles, and the Black castles\nas well.",
        "Rules.\n\n1. The king's pawn, the bishop's pawn, and the rest must move first.",
        "PRICES\n\n1. Boards, 6d. each.\n\n2. Men, 2s. 6d. each.",
    ],
)
def test_other_lists_are_no_games(text):
    assert faults(read(text)) == ["no-game"]


@pytest.mark.parametrize("number", ["{}.- ", "{}-", "{}.—"])
def test_a_dash_after_a_number_is_no_part_of_the_move(number):
    rows = ["P-K4 P-Q4", "PxP QxP", "N-QB3 Q-QR4 (a sound retreat)", "B-B4 N-KB3"]
    text = " ".join(number.format(at) + row for at, row in enumerate(rows, 1))
    assert_plain(read(text), "e4 d5 exd5 Qxd5 Nc3 Qa5 Bc4 Nf6")


def test_scores_with_no_numbers_are_parted_by_the_words_between_them():
    first = "P-K4, P-K4; N-KB3, N-QB3; B-N5, P-QR3; B-R4, N-B3."
    second = "P-Q4, P-Q4; P-QB4, P-K3; N-QB3, N-KB3; B-N5, B-K2."
    reading = read(f"Alder against Birch\n{first}\n\nCedar against Damson\n{second}")
    assert games(reading) == ["e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7"]
