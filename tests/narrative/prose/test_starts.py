"""Colours and odds."""

import chess
import pytest

import gambett

HE_BEGINS = "He plays his King's Pawn two houses, and you play your Queen's Pawn two houses."


def first_movers(text):
    return [chess.Board(game.fen).turn for game in gambett.translate(text)]


def test_unstated_colours_make_the_first_to_move_white_with_a_note():
    reading = gambett.translate(HE_BEGINS)
    assert [move.san for move in reading[0].moves] == ["e4", "d5"]
    assert [(d.severity, d.code) for d in reading.diagnostics] == [("note", "colours-assumed")]


@pytest.mark.parametrize(
    "colours", ["Suppose you have the white men.", "Let your adversary hold the black."]
)
def test_stated_colours_are_kept(colours):
    assert first_movers(f"{colours} {HE_BEGINS}") == [chess.BLACK]


@pytest.mark.parametrize(("word", "second"), [("now", chess.WHITE), ("always", chess.BLACK)])
def test_colours_outlast_their_game_only_if_the_text_says_so(word, second):
    text = f"CHAP. I.\n\nYou shall {word} hold the white. {HE_BEGINS}\n\nCHAP. II.\n\n{HE_BEGINS}"
    assert first_movers(text) == [chess.BLACK, second]


def test_odds_that_name_the_man_set_the_position():
    odds = "You have the white men, and he gives you the odds of his Queen's Rook."
    (game,) = gambett.translate(f"{odds} {HE_BEGINS}")
    assert game.fen.startswith("1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQk ")


def test_odds_that_do_not_say_which_man_ask_for_the_position():
    text = f"He gives you the odds of a Knight. {HE_BEGINS}"
    reading = gambett.translate(text)
    (error,) = [d for d in reading.diagnostics if d.severity == "error"]
    assert (len(reading), error.code) == (0, "missing-position")
    assert "which knight" in error.message
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"
    assert [move.san for move in gambett.translate(text, fen=fen)[0].moves] == ["e4", "d5"]
