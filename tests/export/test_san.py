from gambett.export import render
from gambett.resolve.report.mirror import with_white_first
from tests.export.made import HOSTILE, MATE, SAMPLE, game, line, reading, saying


def test_doubts_are_bracketed_and_each_game_has_a_line():
    assert render([SAMPLE], "san") == (
        "# CHAP. I. A short mate.\n"
        "1... e6 2. [a3] Qf6 3. [b3] Bc5 4. [h3] (4. e3 Nc6) 4... Qxf2#\n"
        "\n"
        "# CHAP. II. A game that breaks off.\n"
        "1. d4\n"
        "# Cut short: the words that follow could not be read.\n"
    )


def test_a_game_with_no_title_is_only_its_moves():
    assert render([reading(game(*line("e4 e5")))], "san") == "1. e4 e5\n"


def test_an_unusual_start_and_swapped_colours_are_named():
    fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
    assert render([reading(game(*line("Ra8+", fen), fen=fen))], "san") == f"# From {fen}\n1. Ra8+\n"
    assert "# Colours swapped" in render([reading(with_white_first(MATE))], "san")


def test_a_title_stays_on_its_line():
    title, moves = render([reading(saying(HOSTILE))], "san").splitlines()
    assert title.isprintable()
    assert moves == "1. [e4] e5"
