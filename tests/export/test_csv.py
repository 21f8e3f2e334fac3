import csv
import io

import pytest

from gambett.export import render
from gambett.records import replace
from tests.export.made import HOSTILE, SAMPLE, game, line, reading, saying


def rows(*readings, **options):
    text = render(readings, "csv", **options).encode().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_a_row_for_each_move():
    table = rows(SAMPLE)
    assert [row["san"] for row in table] == [
        "e6",
        "a3",
        "Qf6",
        "b3",
        "Bc5",
        "h3",
        "Qxf2#",
        "e3",
        "Nc6",
        "d4",
    ]
    assert table[1].items() >= {
        ("game", "1"),
        ("title", "CHAP. I. A short mate."),
        ("line_of_play", "1... e6 2. [a3]"),
        ("ply", "3"),
        ("side", "white"),
        ("fen", "rnbqkbnr/pppp1ppp/4p3/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 2"),
        ("status", "ambiguous"),
        ("words", "White answers with a Rook's pawn"),
        ("line", "3"),
        ("candidates", "a3 h3"),
    }
    assert (table[8]["variation"], table[9]["variation"], table[9]["game"]) == ("1", "0", "2")
    assert table[8]["line_of_play"] == "1... e6 2. [a3] Qf6 3. [b3] Bc5 4. e3 Nc6"


def test_a_spreadsheet_is_told_the_encoding():
    assert render([SAMPLE], "csv").startswith("\ufeffsource,game,")


@pytest.mark.parametrize("words", ["=1+1", "+A1", "-- or so", "@SUM(A1)", " \t=1", "＝1", "3-4"])
def test_words_never_become_a_formula_or_a_date(words):
    first = rows(reading(saying(words)))[0]
    assert {first[it] for it in ("source", "title", "white", "words", "comment")} == {
        "'" + words.strip()
    }


def test_nor_do_they_where_a_semicolon_parts_the_cells():
    (e4,) = line("e4")
    assert rows(reading(game(replace(e4, text="so;=1+1"))))[0]["words"] == "so; =1+1"


def test_any_words_stay_in_their_cell():
    text = render([reading(saying(HOSTILE))], "csv")
    assert (text.count("\n"), "\x1b" in text) == (3, False)
    assert '"q" \\ [%clk' in rows(reading(saying(HOSTILE)))[0]["words"]
