"""Notes become comments and variations, and never leak into the main line."""

import pytest

from tests.narrative.abbreviated.books import GAME, assert_plain, faults, games, read, shown

TOP = "1. P-K4        P-QB4\n2. Kt-KB3      P-Q3\n3. B-Kt5ch     B-Q2"
REST = "4. BxBch       QxB\n5. Castles     Kt-KB3"


def variations(reading):
    moves = reading[0].moves
    return {
        ply: [*map(shown, move.variations)] for ply, move in enumerate(moves) if move.variations
    }


def test_a_note_is_a_comment_on_the_move_before_it():
    reading = read(TOP, "The plainest answer,\nand a good one.", REST)
    assert_plain(reading, GAME)
    assert reading[0].moves[5].comment == "The plainest answer, and a good one."


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Or 3. ... Kt-Q2; 4. P-Q4, PxP.", {5: ["Nd7 d4 cxd4"]}),
        ("If now 4. P-QR4, BxB; 5. PxB, White is cramped.", {6: ["a4 Bxb5 axb5"]}),
        ("4. P-QR4, BxB; 5. PxB would be no\nimprovement.", {6: ["a4 Bxb5 axb5"]}),
        (
            "He may also try:\n\n4. P-QR4    BxB\n5. PxB\n\nwith an even game.",
            {6: ["a4 Bxb5 axb5"]},
        ),
        ("P-QR3 is met by BxBch.", {}),
    ],
)
def test_a_line_in_a_note_is_a_variation_if_it_replays(note, expected):
    reading = read(TOP, note, REST)
    assert_plain(reading, GAME)
    assert variations(reading) == expected
    assert reading[0].moves[5].comment == " ".join(note.split())


def test_a_line_in_a_note_that_does_not_replay_is_reported():
    reading = read(TOP, "Not 4. QxQ, KxQ, for it cannot be done.", REST)
    assert (games(reading), faults(reading)) == ([GAME], ["unread-note"])
    assert variations(reading) == {}


def test_a_note_that_opens_with_the_next_number_does_not_take_the_turn():
    reading = read(
        "1. P-K4      1. P-QB4\n2. Kt-KB3    2. P-Q3\n3. B-Kt5ch",
        "3. P-Q4 would be bolder.",
        "3. B-Q2\n4. BxBch     4. QxB\n5. Castles   5. Kt-KB3",
    )
    assert_plain(reading, GAME)


def test_a_note_that_ends_on_the_next_number_does_not_take_the_row_below():
    top = TOP.removesuffix("B-Q2")
    reading = read(top, "Another game went 3. P-Q4, PxP; 3. ... P-K3.", "3. ...   B-Q2\n" + REST)
    assert_plain(reading, GAME)


@pytest.mark.parametrize(
    ("mark", "note"),
    [("[A]", "[Footnote A: Safer than 3. ... Kt-Q2.]"), (" (a)", "(a) Safer than 3. ... Kt-Q2.")],
)
def test_a_footnote_goes_to_its_mark(mark, note):
    reading = read(TOP + mark + "\n" + REST, note)
    assert_plain(reading, GAME)
    assert [move.comment for move in reading[0].moves if move.comment] == [
        reading[0].moves[5].comment
    ]
    assert reading[0].moves[5].comment == "Safer than 3. ... Kt-Q2."


@pytest.mark.parametrize(
    "text",
    [
        "1. P-K4 P-QB4 2. N-KB3 (2. P-QB3 P-Q4 (2. ... N-KB3 (or 2. ... P-K3)), etc.) P-Q3 "
        "3. B-N5ch B-Q2 4. BxBch QxB 5. O-O N-KB3",
        "It began 1. P-K4, P-QB4; 2. N-KB3, P-Q3. Here White might strike by 3. P-Q4, PxP; "
        "4. NxP, but he preferred 3. B-N5ch, B-Q2; 4. BxBch, QxB; 5. O-O, N-KB3.",
        "=1. P-K4, P-QB4; 2. N-KB3, P-Q3; 3. B-N5ch.= 3. P-Q4 was the usual move. =3. ..., B-Q2; "
        "4. BxBch, QxB; 5. O-O, N-KB3.=",
    ],
)
def test_notes_inside_a_running_score(text):
    assert_plain(read(text), GAME)


def test_the_game_goes_on_below_a_supposed_ending():
    supposed = "4. P-QR4     BxB\n5. PxB       Q-Kt3"
    reading = read(TOP, "If White delays, this would follow:", supposed, "The game ended:", REST)
    assert_plain(reading, GAME)


def test_a_variation_on_the_last_move_is_no_fault():
    assert_plain(read(TOP + "\n" + REST, "Not 5. ... Q-Kt5; 6. P-KR3."), GAME)


def test_moves_that_no_game_takes_are_reported():
    reading = read(TOP, "And White wins.", "19. R-K1     R-K1\n20. RxR      KxR")
    assert faults(reading) == ["unplaced-moves"]


def test_a_headed_variation_goes_on_from_the_game_before():
    reading = read("GAME I.", TOP + "\n" + REST, "VARIATION.", "3. P-Q4    PxP\n4. KtxP    P-K4")
    assert_plain(reading, GAME, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 e5")
    assert sum(move.inherited for move in reading[1].moves) == 4


def test_a_book_in_capitals_keeps_its_notes_apart():
    top = TOP.removesuffix("B-Q2")
    parts = top, "P-Q4 was the right move. I did not dare to\nplay P-Q4.", "3. ...   B-Q2\n" + REST
    assert_plain(read(*(part.upper() for part in parts)), GAME)


def test_rows_that_end_in_resignation_were_played():
    reading = read(TOP, "White would not wait, and so:", REST + "\n6. Resigns")
    assert_plain(reading, GAME)


def test_an_ending_that_may_be_a_notes_is_reported():
    reading = read("White: Ashby. Black: Dunn.", TOP, "White would not wait, and so:", REST)
    assert faults(reading) == ["unplaced-moves"]
