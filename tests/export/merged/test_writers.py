import io
import json

import chess.pgn
import pytest

import gambett
from tests.export.judges import check_pgn
from tests.export.made import HOSTILE, SAMPLE, reading, saying
from tests.export.merged.shelf import SHELF
from tests.export.test_csv import rows


def merged(format, readings=SHELF):
    return gambett.render(readings, format, merge=True)


def comment_after(sans):
    node = chess.pgn.read_game(io.StringIO(merged("pgn")))
    for san in sans.split():
        node = node.variation(node.board().parse_san(san))
    return " ".join(" ".join(node.comments).split())


def test_pgn_has_a_game_for_each_starting_position(tmp_path):
    check_pgn(merged("pgn", [*SHELF, SAMPLE, reading(saying(HOSTILE))]), 2, tmp_path)


def test_pgn_cites_each_line_and_keeps_every_doubt():
    assert comment_after("e4 e5 f4") == (
        "In Newe 1750, Gambit, Ashby - Dunn, 1748, line 1; Olde 1600, Second play, line 1. "
        "Bracketed in Olde 1600, Second play, line 1. Ambiguous: either pawn fits."
    )
    assert comment_after("d4") == "Ambiguous: the word is torn. In Olde 1600, Third play, line 1."
    assert comment_after("e4 e5 Nf3 Nc6 Bc4") == (
        "End of Olde 1600, First play, line 1. "
        "Transposes to 1. e4 e5 2. Bc4 Nc6 3. Nf3, in Newe 1750, Bishop first, line 1."
    )


def test_san_is_an_outline():
    outline = merged("san").splitlines()
    assert outline[:3] == [
        "# The games of Olde 1600, Newe 1750, book.txt",
        "1. e4  # 6 games in Olde 1600, Newe 1750, book.txt",
        "  1... e5  # 5 games in Olde 1600, Newe 1750",
    ]
    assert outline[-1] == "1. [d4] d5  # Olde 1600, Third play, line 1"
    assert any(
        row.startswith("    2. f4 exf4") and "f4 is bracketed in 1 game" in row for row in outline
    )


def test_json_and_csv_have_each_games_status():
    (game,) = json.loads(merged("json"))["games"]
    (gambit,) = (line[0] for line in game["moves"][2]["variations"] if line[0]["san"] == "f4")
    assert [(it["book"]["year"], it["status"]) for it in gambit["tellings"]] == [
        (1600, "ambiguous"),
        (1750, "stated"),
    ]
    (row,) = (row for row in rows(*SHELF, merge=True) if row["san"] == "f4")
    assert (row["games"], row["bracketed_in"], row["told_in"]) == ("2", "1", "Olde 1600; Newe 1750")


def test_a_tree_is_no_text():
    with pytest.raises(gambett.InputError, match="cannot be written as tei"):
        merged("tei")
