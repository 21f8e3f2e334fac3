import pytest

from gambett.export.san import san_line

GAME = """White kings pawn two houſes
Black the same
White knight to the bishops third house
Black queens pawn one house
"""
BOOK = f"""Gambett. I.

{GAME}
Gambett. II.

White queens pawn two houses
Black the same
White queens bishops pawn two houses

Gambett. III.

Play the first to this mark vv

Black kings pawn one house
White queens knight to her bishops third house
"""


def moves(reading):
    return [san_line(game) for game in reading]


def faults(reading):
    return [(d.code, d.line) for d in reading.diagnostics if d.severity != "note"]


def test_a_move_is_decided_with_its_reason(corrected):
    reading = corrected(GAME, "line: 3, text: White knight, move: Nc3")
    assert (moves(reading), faults(reading)) == (["1. e4 e5 2. [Nc3] d6"], [])
    move = reading[0].moves[2]
    assert (move.status, move.candidates) == ("decided", ("Nc3",))
    assert "So it seems." in move.explanation


def test_black_still_begins_when_his_first_move_is_decided(corrected):
    text = "Black rooks pawn one house\nWhite kings pawn one house\n"
    assert moves(corrected(text, "line: 1, text: pawn, move: h6")) == ["1... [h6] 2. e3"]


def test_a_word_is_fixed_and_the_printed_letters_are_still_quoted(corrected):
    reading = corrected(
        GAME,
        "line: 3, text: knight, read: kings knight",
        "line: 4, text: one house, read: two houses",
    )
    assert (moves(reading), faults(reading)) == (["1. e4 e5 2. [Nf3] [d5]"], [])
    told = reading[0].moves
    assert [move.text for move in told] == GAME.splitlines()
    assert [GAME[slice(*move.span)] for move in told] == GAME.splitlines()
    assert [(move.line, move.status) for move in told[1:3]] == [(2, "stated"), (3, "decided")]


@pytest.mark.parametrize("printed", ["Zounds White", "White Zounds"])
def test_a_word_is_struck_out(corrected, printed):
    text = GAME.replace("White kings", f"{printed} kings")
    reading = corrected(text, 'line: 1, text: Zounds, read: ""')
    assert moves(reading)[0].startswith("1. [e4] e5")
    assert reading[0].moves[0].status == "decided"


def test_words_quoted_only_to_find_the_place_decide_nothing(corrected):
    reading = corrected(GAME, "line: 2, text: same White knight, read: same White kings knight")
    assert moves(reading) == ["1. e4 e5 2. [Nf3] d6"]


def test_an_omitted_move_is_inserted(corrected):
    text = GAME.replace("Black the same\n", "")
    reading = corrected(text, "line: 2, text: White, insert: c5", "line: 2, text: White, move: Nf3")
    assert (moves(reading), faults(reading)) == (["1. e4 [c5] 2. [Nf3] d6"], [])


def test_a_branch_point_is_fixed(corrected):
    reading = corrected(BOOK, "line: 16, text: Play, parent: gambett ii, after_ply: 3")
    assert moves(reading)[2] == "1. d4 d5 2. c4 [e6] 3. Nc3"
    assert reading[2].tags["Parent"] == reading[1].title
    assert faults(reading) == [("ambiguous-move", 5)]


def test_a_starting_position_is_given(corrected):
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"
    reading = corrected(BOOK, f"line: 1, text: Gambett, fen: {fen}")
    assert (reading[0].fen, moves(reading)[0]) == (fen, "1. [e4] e5 2. Nf3 d6")
    assert reading[1].fen != fen


def test_a_passage_is_skipped_with_a_note(corrected):
    reading = corrected(BOOK, "line: 14, text: Gambett. III., skip: true")
    assert len(reading) == 2
    assert (reading.diagnostics[-1].code, reading.diagnostics[-1].severity) == ("skipped", "note")


def test_a_skip_of_words_outside_any_game_leaves_the_games_alone(corrected):
    reading = corrected(
        f"Of the weather.\nIt rained all day.\n\n{GAME}", "line: 2, text: rained, skip: true"
    )
    assert len(reading) == 1
    assert ("unfit-correction", 2) in faults(reading)


@pytest.mark.parametrize("text", ["TWO HOUSES", "two houſes Black", "two   houses"])
def test_case_long_s_and_spacing_do_not_matter(corrected, text):
    assert corrected(GAME, f"line: 1, text: {text}, move: d4")[0].moves[0].san == "d4"


def test_an_occurrence_chooses_among_equal_words(corrected):
    text = "White kings pawn two houses. Black kings pawn two houses.\n"
    reading = corrected(text, "line: 1, text: kings, occurrence: 2, read: queens")
    assert moves(reading) == ["1. e4 [d5]"]


@pytest.mark.parametrize(
    ("entries", "code", "words"),
    [
        (["line: 5, text: rook, move: Nf3"], "stale-correction", "c.yaml:3 no longer matches"),
        (["line: 4, text: White knight, move: Nf3"], "stale-correction", "nearest is on line 5"),
        (["line: 5, text: bishop, read: rook"], "stale-correction", "does not begin on line 5"),
        (["line: 900, text: pawn, skip: true"], "stale-correction", "line 900"),
        (["line: 5, text: the, occurrence: 2, read: a"], "stale-correction", "no occurrence 2"),
        (["line: 5, text: knight, move: Nf4"], "illegal-correction", "Nf4"),
        (["line: 5, text: bishops third, read: kings fifth"], "illegal-correction", "cannot"),
        (["line: 16, text: Play, after_ply: 40"], "illegal-correction", "no place"),
        (["line: 16, text: Play, parent: Gambett IX"], "unfit-correction", "no earlier game"),
        (["line: 5, text: knight, part: 2, move: Nf3"], "unfit-correction", "part 2"),
        (["line: 5, text: knight, move: Nf3"] * 2, "unfit-correction", "an earlier entry"),
        (["line: 5, text: knight, read: rook"] * 2, "unfit-correction", "the same words"),
    ],
)
def test_an_entry_that_does_not_fit_is_an_error(corrected, entries, code, words):
    errors = [d for d in corrected(BOOK, *entries).diagnostics if d.code == code]
    assert [(d.severity, words in d.message, d.correction) for d in errors] == [("error", True, "")]


def test_words_that_fit_twice_are_refused(corrected):
    reading = corrected(
        "White kings knight to the kings second house", "line: 1, text: kings, read: x"
    )
    assert ("unclear-correction", 1) in faults(reading)


def test_entries_for_another_source_are_left_aside(corrected):
    entry = "source: books/a.txt, line: 3, text: knight, move: Nc3"
    assert faults(corrected(GAME, entry, name="/home/books/a.txt")) == []
    assert faults(corrected(GAME, entry, name="b.txt")) == [
        ("unused-corrections", 1),
        ("ambiguous-move", 3),
    ]


def test_chosen_lines_keep_a_parents_corrections_and_ignore_stale_ones_elsewhere(corrected):
    entries = [
        "line: 10, text: queens, read: kings knights",
        "line: 16, text: Play, parent: Gambett. II., after_ply: 1",
        "line: 3, text: gone, move: e4",
    ]
    reading = corrected(BOOK, *entries, lines=(14, 19))
    assert (moves(reading), faults(reading)) == (["1. [g4] [e6] 2. Nc3"], [])
