"""Fits the weights of `resolve/board.surprise.py` to the openings of some games, and prints them.

python benchmarks/fit_surprise.py GAMES.pgn...
"""

import random
import sys
from collections import defaultdict
from itertools import islice
from math import exp

import chess.pgn

from gambett.resolve.board.position import Position
from gambett.resolve.board.surprise import Prospects

PLIES, ROUNDS, RATE, DECAY = 30, 12, 0.05, 0.0005


def choices(paths):
    """The traits of each move played, and of all the moves that might have been."""
    seen = set()
    for path in paths:
        with open(path, encoding="utf-8") as file:
            while game := chess.pgn.read_game(file):
                position = Position.from_fen(game.board().fen())
                for move in islice(game.mainline_moves(), PLIES):
                    prospects = Prospects(position)
                    traits = {each: prospects.traits(each) for each in position.board.legal_moves}
                    if move in traits and (position.key, move) not in seen:
                        seen.add((position.key, move))
                        yield traits[move], list(traits.values())
                    position = position.after(move)


def fitted(examples):
    weights = defaultdict(float)
    for done in range(ROUNDS):
        random.Random(done).shuffle(examples)
        rate = RATE / (1 + done)
        for played, moves in examples:
            odds = [exp(sum(weights[trait] for trait in move)) for move in moves]
            total = sum(odds)
            for move, share in zip(moves, odds, strict=True):
                for trait in move:
                    weights[trait] -= rate * share / total
            for trait in played:
                weights[trait] += rate * (1 - DECAY * weights[trait])
    return weights


if __name__ == "__main__":
    examples = list(choices(sys.argv[1:]))
    weights = fitted(examples)
    for trait, weight in sorted(weights.items()):
        print(f'"{trait}": {weight:.1f},')
    best = [max(moves, key=lambda move: sum(map(weights.get, move))) for _, moves in examples]
    first = sum(guess is played for guess, (played, _) in zip(best, examples, strict=True))
    print(f"# The likeliest move was played in {first} of {len(examples)} positions.")
