"""Where the words of a note put its lines of play."""

import pytest

from gambett.model.move import walk
from tests.narrative.abbreviated.books import faults, games, read

TOP = "1. P-K4     P-K4\n2. Kt-KB3   Kt-QB3\n3. B-B4     B-B4"
REST = "4. P-B3     Kt-B3\n5. P-Q4     PxP"
GAME = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4"


def tree(moves):
    words = []
    for move in moves:
        words.append(move.san if move.status.certain else f"[{move.san}]")
        words += (f"({tree(line)})" for line in move.variations)
    return " ".join(words)


@pytest.mark.parametrize(
    ("note", "after", "line"),
    [
        ("Black could have played P-Q3.", "Bc5", "d6"),
        ("His best was P-Q3; and follow it up with P-KR3.", "Bc5", "d6"),
        ("To restrain P-Q4. On 3 . . . Kt-B3 White has 4 Kt-Kt5.", "Bc5", "Nf6 Ng5"),
        (
            "He might try P-Q3, to which White replies P-Q4, and after PxP, KtxP.",
            "Bc5",
            "d6 d4 exd4 Nxd4",
        ),
        ("Meaning to follow with P-Q3 and Castles. 3...Kt-B3 is good too.", "Bc5", "Nf6"),
        ("He should have played B - Kt 5 P - B 3.", "Bc5", "Bb4 c3"),
        ("White could have played P-Q3.", "Bc4", "d3"),
        ("Not 3...Kt-Q5 because of KtxKt, answered by PxKt.", "Bc5", "Nd4 Nxd4 exd4"),
        ("If 3...Kt-B3 4. Kt-Kt5, then P-Q4.", "Bc5", "Nf6 Ng5 d5"),
        (
            "Or 3...Kt-B3 4. Kt-Kt5 (not P-Q4, because of PxP), P-Q4; 5. PxP.",
            "Bc5",
            "Nf6 Ng5 (d4 exd4) d5 exd5",
        ),
        ("I thought of castling, but feared 4...Kt-B3; 5. R-K1.", "c3", "O-O Nf6 Re1"),
    ],
)
def test_the_words_place_the_line(note, after, line):
    reading = read(TOP, note, REST)
    assert tree(reading[0].moves) == GAME.replace(after, f"{after} ({line})")
    assert faults(reading) == []


@pytest.mark.parametrize(
    "note",
    [
        "Threatening Kt-Q5.",
        "White dare not move his Knight, because of Q-R5.",
        "The Bishop may go back after P-Q3.",
    ],
)
def test_a_threat_or_a_plan_is_only_spoken_of(note):
    reading = read(TOP, note, REST)
    assert (tree(reading[0].moves), faults(reading)) == (GAME, [])
    assert len(reading.coverage.spoken_of) == 1


@pytest.mark.parametrize("noise", ["* *", "Лури", "~ 57 ~"])
def test_the_game_goes_on_below_a_note_that_ends_in_a_move_and_some_noise(noise):
    reading = read(TOP, f"Not 3...Kt-Q5 because of KtxKt. {noise}", REST)
    assert tree(reading[0].moves) == GAME.replace("Bc5", "Bc5 (Nd4 Nxd4)")


def test_a_line_that_answers_words_not_understood_is_bracketed():
    reading = read(TOP, "Black may also take his chance elsewhere, when follows 4. P-Q4.", REST)
    assert tree(reading[0].moves) == GAME.replace("c3", "c3 ([d4])")


def test_a_line_is_reported_at_the_move_that_fails():
    reading = read(TOP, "If 3...Kt-QB4 4. Kt-Kt5 P-Q4 5. PxP KtxP.", REST)
    assert [(each.code, each.text) for each in reading.diagnostics] == [("unread-note", "Kt-QB4")]


@pytest.mark.parametrize("ruling", ["move: d3", "after_ply: 4"])
def test_a_correction_rules_on_a_move_in_a_note(tmp_path, ruling):
    path = tmp_path / "corrections.yaml"
    path.write_text(
        f"format_version: 1\ncorrections:\n  - {{line: 5, text: P-Q3, {ruling}, reason: So.}}\n"
    )
    reading = read(TOP, "White could have played P-Q3.", REST, corrections=path)
    assert tree(reading[0].moves) == GAME.replace("Bc4", "Bc4 ([d3])")


def test_rows_from_the_first_move_after_a_resignation_are_another_game():
    reading = read(TOP, "4. Resigns.", "Another example follows.", "1. P-Q4   P-Q4\n2. P-QB4  PxP")
    assert games(reading) == ["e4 e5 Nf3 Nc6 Bc4 Bc5", "d4 d5 c4 dxc4"]


def test_a_move_after_or_is_not_taken_for_a_certain_reply():
    note = "Why not 2. P-K5? It is as good. Or 2. P-KR4?, and White is worse."
    (game,) = read(f"1. P-K4 P-Q3\n2. Kt-KB3\n\n{note}\n\n2. ... P-QR3")
    (offered,) = (move for move in walk(game.moves) if move.text.startswith("P-KR4"))
    assert offered.san == "h4" or not offered.status.certain
