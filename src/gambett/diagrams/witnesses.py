"""The positions that a book's moves reach for certain, as witnesses to what its diagrams show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import chess
import numpy as np
from numpy.typing import NDArray

from gambett.diagrams.cells import SQUARES, Labels
from gambett.diagrams.laws import labels_of
from gambett.model.game import Game
from gambett.model.move import Move

_NEAR = 5000
"""In letters: how far from its move a diagram may stand. A page's diagrams stand at its head."""
_MOST_MISREAD = 0.25
"""Of the men."""


class Witnesses:
    def __init__(self, games: Iterable[Game]) -> None:
        reached = [(-1, chess.Board())]
        for game in games:
            # A diagram cannot be borne out by what was read from it, or from one misread like it.
            if game.setup is None or game.setup.status.certain:
                reached += _after(game.moves, chess.Board(game.fen))
        self._offsets = np.array([offset for offset, _ in reached])
        self._boards = [board for _, board in reached]

    def shown(self, offset: int, read: Labels, sure: NDArray[np.bool_]) -> Labels | None:
        """The one position that has men on the same squares, and differs only where in doubt.

        The usual start is a witness everywhere.
        """
        occupied = int(chess.SquareSet(np.array(SQUARES)[read > 0].tolist()))
        near = np.flatnonzero((abs(self._offsets - offset) < _NEAR) | (self._offsets < 0))
        alike = (self._boards[at] for at in near if self._boards[at].occupied == occupied)
        fitting = {
            labels.tobytes(): labels
            for labels in map(labels_of, alike)
            if not (sure & (labels != read)).any()
            and (labels != read).sum() <= _MOST_MISREAD * (read > 0).sum()
        }
        return next(iter(fitting.values())) if len(fitting) == 1 else None


def _after(moves: Sequence[Move], board: chess.Board) -> Iterator[tuple[int, chess.Board]]:
    for move in moves:
        for line in move.variations:
            yield from _after(line, board)
        if not move.status.certain:
            return
        board = board.copy(stack=False)
        board.push(chess.Move.from_uci(move.uci))
        yield move.span.end, board
