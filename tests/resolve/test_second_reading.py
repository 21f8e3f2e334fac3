"""The network reads what the rules miss. Its passages here are ones that it was not trained on."""

from itertools import islice

import chess
import numpy as np
import pytest

import gambett
from gambett.explain import explain
from gambett.resolve.board.position import Position
from gambett.resolve.learned import weights
from gambett.resolve.learned.routes import route_to
from gambett.resolve.learned.traits import rows_of
from tests.support import ROOT, check_coverage
from training.beginner import colour_weights
from training.examples import example_of, passages_in


def held_out(name, number):
    path = ROOT / "training" / "held-out" / f"{name}.pgn"
    text, game = next(islice(passages_in(path), number - 1, None))
    return text, [node.san() for node in game.mainline()]


def sans(reading):
    (game,) = reading
    return [move.san for move in game.moves]


TRADE = held_out("press-2", 14)


@pytest.mark.parametrize(
    ("name", "number"),
    [("letters-2", 15), ("press-2", 14), ("press-3", 10), ("press-3", 27), ("press-4", 23)],
    ids=["a figure", "a trade", "a move alluded to", "Black begins", "new names"],
)
def test_words_that_the_rules_misread(name, number):
    text, moves = held_out(name, number)
    reading = gambett.translate(text)
    assert sans(reading) == moves
    check_coverage(reading)


def test_a_move_that_no_option_fits_is_bracketed_and_says_why():
    (game,) = gambett.translate(TRADE[0])
    guessed = game.moves[4]
    assert (guessed.san, guessed.status.certain) == ("Bxe5", False)
    assert "not fully understood" in guessed.explanation


def corrected(text, entry, tmp_path):
    path = tmp_path / "corrections.yaml"
    path.write_text(f"format_version: 1\ncorrections:\n{entry}", encoding="utf-8")
    return gambett.translate(text, corrections=path)


def test_each_suggested_entry_settles_its_move_and_keeps_the_game(tmp_path):
    text, moves = TRADE
    doubts = [it for it in gambett.translate(text).diagnostics if "move:" in it.correction]
    assert doubts
    for doubt in doubts:
        reading = corrected(text, doubt.correction, tmp_path)
        assert sans(reading) == moves
        assert [move.status for move in reading[0].moves].count("decided") == 1


def test_the_editor_overrules_the_network(tmp_path):
    text, moves = TRADE
    entry = "  - {line: 1, text: the visitor castled, move: h6, reason: So the score has it.}"
    assert sans(corrected(text, entry, tmp_path)) == [*moves[:-1], "h6"]


def test_an_illegal_ruling_is_an_error(tmp_path):
    entry = "  - {line: 1, text: the visitor castled, move: Ra3, reason: A slip.}"
    reading = corrected(TRADE[0], entry, tmp_path)
    assert "illegal-correction" in [each.code for each in reading.diagnostics]


def test_explain_says_whose_reading_is_shown():
    assert "second reading: its moves are shown" in explain(TRADE[0])
    short = "Play your King's Pawn two houses, and he plays his Queen's Pawn one house."
    assert "second reading: none" in explain(short)


def after(sans, turn):
    position = Position.from_fen().with_turn(turn)
    for san in sans.split():
        position = position.after(position.board.parse_san(san))
    return position


def test_a_game_is_the_same_whichever_colour_begins():
    white, black = after("e4 d5 exd5", chess.WHITE), after("e5 d4 exd4", chess.BLACK)
    assert route_to(white) == route_to(black)
    assert route_to(white) != route_to(after("e4 d5 e5", chess.WHITE))
    assert len(rows_of(white)[0]) == len(rows_of(black)[0]) == 28


def test_weights_come_back_from_their_file(tmp_path, monkeypatch):
    shipped = weights.learned()
    shipped.save(tmp_path / "weights.npz")
    monkeypatch.setattr(weights, "WEIGHTS_FILE", tmp_path / "weights.npz")
    again = weights.learned.__wrapped__()
    assert (again.vocabulary, again.colours) == (shipped.vocabulary, shipped.colours)
    for one, other in zip(again.networks, shipped.networks, strict=True):
        assert all(np.array_equal(one[name], other[name]) for name in other)


def test_an_example_has_its_side_line_where_the_text_tells_it(tmp_path):
    (tmp_path / "one.pgn").write_text(
        "{ Play your King's Pawn two houses. If he had played his Queen's Pawn one house, he had "
        "been safe; but he plays his King's Pawn two houses. Play your Queen's Pawn two houses. }\n"
        "1. e4 e5 ( 1... d6 ) 2. d4 *"
    )
    example = example_of(*next(passages_in(tmp_path / "one.pgn")))
    assert [bool(role) for role in example.roles] == [False, True, False, False]


def test_the_colour_that_begins_is_learned_from_its_evidence():
    examples = [({"leads": sign, "idle": 1}, sign > 0) for sign in (1, -1) * 5]
    learned = colour_weights(examples)
    assert learned["leads"] > 1
    assert learned["idle"] == pytest.approx(0)


def test_a_move_that_the_text_has_lost_is_bridged_and_the_rest_kept():
    text = (
        "Play your King's Pawn two houses, and he will do the like, for he loves to follow. Bring "
        "your King's Knight to the Bishop's third house, which assails his Pawn. Then, since he "
        "has guarded it, set your King's Bishop in your Queen's Knight's fifth house; and he, "
        "being vexed, plays his Queen's Rook's Pawn one house, to drive him away. Take the Knight "
        "with your Bishop, for there is no better; he takes the Bishop with his Queen's Pawn, and "
        "you castle, having a good game, as any man may see."
    )
    (game,) = gambett.translate(text)
    assert " ".join(move.san for move in game.moves) == "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O"
    assert not game.moves[3].status.certain
