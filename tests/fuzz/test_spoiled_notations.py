"""Whatever is made of a spoiled score in another notation must be legal, and quote the text."""

import random

import chess
import pytest

import gambett
from gambett.model.move import walk
from tests.narrative.abbreviated.notations.test_examples import EXAMPLES

PIECES = [
    *"()[]{}$*:=/.-—x+•\n 018aeDRP♘",
    "\n\n",
    "1. ",
    "$1",
    '[Event "a"]\n',
    "1-0",
    "Partida 2\n",
]


def spoiled(chance):
    text = "\n\n".join(example["text"] for _, example in chance.sample(EXAMPLES, 2))
    text = chance.choice(["", '[Event "a"]\n\n']) + text
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 0, 1, 4]) :]
    return text


@pytest.mark.parametrize("seed", range(20))
def test_a_spoiled_score_gives_legal_moves_or_an_error(seed):
    reading = gambett.translate(spoiled(random.Random(seed)))
    assert reading.games or any(it.severity == "error" for it in reading.diagnostics)
    for game in reading:
        board = chess.Board(game.fen)
        for move in game.moves:
            board.push_uci(move.uci)
        for move in walk(game.moves):
            assert move.untold or move.text in ("", reading.document.quote(move.span))
    assert gambett.render(reading, "descriptive", language="es") or not reading.games
