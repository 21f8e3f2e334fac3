"""Random legal games, told in Saul's idiom by a teller who knows no grammar, come back whole."""

import chess
import pytest

import gambett
from tests.narrative.prose.teller import tell

SEEDS = range(40)
OLD_SEEDS = range(40, 60)


def assert_comes_back(tale):
    reading = gambett.translate(tale.text)
    faults = [d.message for d in reading.diagnostics if d.severity.value != "note"]
    assert reading.games, (tale.text, faults)
    game = reading.games[0]
    assert chess.Board(game.fen).turn == tale.first
    for draught, move in zip(tale.draughts, game.moves, strict=False):
        assert move.uci == draught.move.uci(), (draught.words, faults)
        assert move.status.certain, (draught.words, move.explanation)
        assert not move.variations, draught.words
    assert [move.san for move in game.moves] == [d.san for d in tale.draughts], faults
    assert len(reading.games) == 1
    assert game.complete
    assert not faults


@pytest.mark.parametrize("seed", SEEDS)
def test_a_told_game_comes_back_move_for_move(seed):
    assert_comes_back(tell(seed))


@pytest.mark.parametrize("seed", OLD_SEEDS)
def test_a_game_in_old_spelling_comes_back_move_for_move(seed):
    assert_comes_back(tell(seed, old=True))


def test_the_tales_use_every_idiom_and_either_colour_begins():
    tales = [tell(seed) for seed in SEEDS]
    draughts = [draught for tale in tales for draught in tale.draughts]
    assert {tale.first for tale in tales} == set(chess.COLORS)
    assert {"O-O", "O-O-O"} <= {draught.san for draught in draughts}
    assert {idiom for draught in draughts for idiom in draught.idioms} == {
        *("house", "distance", "retreat", "pronoun", "king", "the like", "exchange", "cover"),
        *("capture", "capture in a house", "man last moved", "in passing", "promotion"),
        *("check", "discovery", "mate", "purpose"),
    }
