"""What the laws of chess say of a reading of a board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import chess
import numpy as np

from gambett.diagrams.cells import MEN, SQUARES, Floats, Labels

_UNLAWFUL = 9.0
_KINGS_MISSING = (0.0, 5.0, 6.5)
"""By their number. A diagram with neither may only show how a man moves."""
_PROMOTED = 2.0
_ARMY = 6
_AT_FIRST = {chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2, chess.QUEEN: 1}
_PAWNS = [label for label, man in enumerate(MEN) if man and man.piece_type == chess.PAWN]

AT_HOME = np.outer(np.linspace(-0.6, 0.6, 8).repeat(8), [0, *[1] * 6, *[-1] * 6]).astype(np.float32)
"""By square and label, a slight preference for men on their own side of the board."""


def lawful(scores: Floats) -> Labels:
    """The labels that score best, less what it costs to break a law. Scores are logarithms."""
    scores = scores.copy()
    scores[np.ix_([*range(8), *range(56, 64)], _PAWNS)] -= _UNLAWFUL
    labels: Labels = scores.argmax(1)
    while True:
        counts = Counter(labels.tolist())
        now, gains = _strain(counts), scores - scores[range(64), labels][:, None]
        if not now:
            return labels
        for old in counts:
            changed = (counts - Counter([old]) + Counter([new]) for new in range(len(MEN)))
            gains[labels == old] += [now - _strain(each) for each in changed]
        at, label = divmod(int(gains.argmax()), len(MEN))
        if gains[at, label] < 0.01:
            return labels
        labels[at] = label


def _strain(counts: Counter[int]) -> float:
    total = _KINGS_MISSING[(not counts[chess.KING]) + (not counts[6 + chess.KING])]
    for side in (0, 6):
        kings, pawns = counts[side + chess.KING], counts[side + chess.PAWN]
        promoted = sum(max(counts[side + man] - most, 0) for man, most in _AT_FIRST.items())
        total += _UNLAWFUL * max(kings - 1, 0)
        total += _PROMOTED * promoted + _UNLAWFUL * max(pawns + promoted - 8, 0)
    return total


def board_of(labels: Sequence[int] | Labels) -> chess.Board:
    board = chess.Board.empty()
    for square, label in zip(SQUARES, labels, strict=True):
        board.set_piece_at(square, MEN[label])
    return board


def labels_of(board: chess.BaseBoard) -> Labels:
    return np.array([MEN.index(board.piece_at(square)) for square in SQUARES])


def is_legal(board: chess.Board) -> bool:
    """With either player to move."""
    return any(chess.Board(f"{board.board_fen()} {turn}").is_valid() for turn in "wb")


def seems_upside_down(board: chess.Board) -> bool:
    """Whether the pawns have passed each other, or whole armies have, as they seldom do."""
    white, black = (board.pieces(chess.PAWN, side) for side in chess.COLORS)
    files = {(w % 8, 1 if w > b else -1) for w in white for b in black if (w - b) % 8 == 0}
    ranks = [[at // 8 for at in chess.SquareSet(board.occupied_co[side])] for side in chess.COLORS]
    is_army = min(map(len, ranks)) >= _ARMY
    have_crossed = is_army and fmean(ranks[0]) - fmean(ranks[1]) > 2
    return have_crossed or sum(way for _, way in files) >= 2
