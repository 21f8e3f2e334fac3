"""Makes up a book's worth of diagrams in one typeface, with the right answers."""

import chess

from gambett.diagrams.laws import labels_of
from training.diagrams.printing import printed


def any_position(rng):
    """From a game of random moves in which men are gladly taken."""
    board = chess.Board()
    for _ in range(rng.integers(10, 120)):
        moves = [move for move in board.legal_moves if not move.promotion]
        captures = [move for move in moves if board.is_capture(move)]
        if moves := captures if captures and rng.random() < 0.5 else moves:
            board.push(moves[rng.integers(len(moves))])
    return board


def diagram(board, face, press, rng):
    return printed([face[label - 1] if label else None for label in labels_of(board)], press, rng)[
        0
    ]
