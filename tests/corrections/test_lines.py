"""Entries that state a whole line, or move one to another place."""

import pytest

from gambett.export.san import san_line
from tests.samples import SAMPLES

SCORE = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-B4 B-B4\n4. P-B3 Kt-B3\n"
NOTED = (
    "1. P-K4     P-K4\n2. Kt-KB3   Kt-QB3\n3. B-B4     B-B4\n\n"
    "He might have played P-Q3 instead.\n\n4. P-B3     Kt-B3\n"
)
LIST = """White kings pawn two houses
Black the same
White kings knight to his bishops third house
Black queens pawn one house
White queens pawn two houses
"""


def shown(reading):
    faults = [(each.code, each.line) for each in reading.diagnostics if each.severity != "note"]
    return [san_line(game) for game in reading] + faults


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_a_whole_game_is_stated_in_any_dialect(corrected, text):
    first, last = text.split()[0], text.count("\n") + 1
    entry = f"line: 1, text: '{first}', occurrence: 1, to_line: {last}, moves: 1. d4 d5 2. c4"
    assert shown(corrected(text, entry)) == ["1. [d4] [d5] 2. [c4]"]


def test_as_many_moves_as_were_told_keep_their_own_words(corrected):
    reading = corrected(SCORE, "line: 3, text: B-B4 B-B4, moves: Bb5 a6")
    assert shown(reading) == ["1. e4 e5 2. Nf3 Nc6 3. [Bb5] [a6] 4. c3 Nf6"]
    assert [(move.text, move.decision.before.san) for move in reading[0].moves[4:6]] == [
        ("B-B4", "Bc4"),
        ("B-B4", "Bc5"),
    ]


def test_words_that_told_no_move_become_a_variation(corrected):
    text = LIST.replace("Black queens", "(Some defend otherwise.)\nBlack queens")
    entry = "line: 4, text: Some defend otherwise, after: e4 e5 Nf3, moves: Nc6 Bb5"
    assert shown(corrected(text, entry)) == ["1. e4 e5 2. Nf3 d6 (2... [Nc6] 3. [Bb5]) 3. d4"]


def test_a_notes_line_is_stated_or_moved(corrected):
    game = "1. e4 e5 2. Nf3 Nc6 {}3. Bc4 Bc5 {}4. c3 Nf6"
    stated = corrected(NOTED, "line: 5, text: P-Q3, after: e4 e5 Nf3 Nc6 Bc4, moves: d6 d4")
    assert shown(stated) == [game.format("", "(3... [d6] 4. [d4]) ")]
    moved = corrected(NOTED, "line: 5, text: P-Q3, after: 1. e4 e5 2. Nf3")
    assert shown(moved) == [game.format("(2... [d6]) ", "")]


def test_a_line_that_was_read_as_the_games_is_moved(corrected):
    reading = corrected(LIST, "line: 4, text: Black queens pawn, after: e4")
    assert shown(reading) == ["1. e4 e5 (1... [d6] 2. d4) 2. Nf3"]


def test_a_game_goes_on_after_the_moves_given(corrected):
    second = "White kings bishops pawn two houses\nBlack the same\n"
    book = f"Gambett. I.\n\n{LIST}\nGambett. II.\n\n{second}"
    reading = corrected(book, "line: 9, text: Gambett. II., parent: Gambett I, after: e4 e5")
    assert shown(reading)[1:] == ["1. e4 e5 2. [f4] f5"]


def test_a_game_in_which_nothing_was_read_is_stated(corrected):
    text = "The second game is lost.\n"
    reading = corrected(text, "line: 1, text: second game, moves: 1. f3 e5 2. g4 Qh4#")
    assert shown(reading) == ["1. [f3] [e5] 2. [g4] [Qh4#]"]


@pytest.mark.parametrize("ruling", ["moves: Bb5 Ke3", "moves: Bb5, after: d4 d5", "after: d4"])
def test_a_line_that_does_not_replay_is_an_error(corrected, ruling):
    reading = corrected(SCORE, f"line: 3, text: B-B4 B-B4, {ruling}")
    assert ("illegal-correction", 3) in shown(reading)
