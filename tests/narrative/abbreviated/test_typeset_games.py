"""Random games, in random notations and layouts, with notes whose lines of play are legal."""

import random

import pytest

import gambett
from tests.narrative.abbreviated.typesetter import random_game, typeset


@pytest.mark.parametrize("seed", range(120))
def test_a_typeset_game_is_read_back(seed):
    chance = random.Random(seed)
    moves = random_game(chance, chance.choice([10, 30, 80]))
    text = typeset(chance, moves)
    reading = gambett.translate(text)
    assert [[move.uci for move in game.moves] for game in reading] == [
        [move.uci() for move in moves]
    ], text
    assert [each for each in reading.diagnostics if each.severity != "note"] == [], text
