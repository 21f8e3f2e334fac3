"""Cuts a board out of its picture, upright and at one size, and then into its squares."""

from __future__ import annotations

from math import ceil

import chess
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]
Labels = NDArray[np.intp]
Grid = NDArray[np.float64]
"""2 by 3: takes (file, row, 1), counted in squares from the top left corner, to (x, y)."""

MEN = (None, *map(chess.Piece.from_symbol, "PNBRQKpnbrqk"))
"""What may stand on a square. A label is an index into this."""

SQUARES = tuple(map(chess.square_mirror, chess.SQUARES))
"""In the order of a FEN, which is that of a board's cells."""

SQUARE = 36
CELL = 40
"""A square with a rim of its neighbours, since men overhang and grids are not exact."""
MARGIN = 4


def upright(image: Image.Image, grid: Grid, square: int, margin: int) -> Floats:
    """The board's greys, at `square` pixels to a square."""
    fineness = ceil(np.hypot(*grid[:, 0]) / square)
    step, start = 1 / (square * fineness), -margin / square
    matrix = grid @ np.array([[step, 0, start], [0, step, start], [0, 0, 1]])
    side = (8 * square + 2 * margin) * fineness
    affine, bilinear = Image.Transform.AFFINE, Image.Resampling.BILINEAR
    board = image.transform((side, side), affine, matrix.ravel().tolist(), bilinear, fillcolor=255)
    return np.asarray(board.reduce(fineness), np.float32)


def ink_of(image: Image.Image, grid: Grid) -> NDArray[np.uint8]:
    """The board with its paper at 0 and its blackest ink at 255."""
    greys = upright(image, grid, SQUARE, MARGIN)
    ink, paper = np.percentile(greys[MARGIN:-MARGIN, MARGIN:-MARGIN], [0.2, 80])
    share = np.clip((paper - greys) / max(paper - ink, 40), 0, 1)
    return np.asarray(255 * share, np.uint8)


def cells_of(ink: NDArray[np.uint8], right: int = 0, down: int = 0) -> Floats:
    """64 cells from 0 to 1, in the order of a FEN, cut up to two pixels off centre."""
    start = MARGIN - (CELL - SQUARE) // 2
    windows = sliding_window_view(ink, (CELL, CELL))[
        start + down :: SQUARE, start + right :: SQUARE
    ]
    return np.asarray(windows.reshape(64, CELL, CELL) / np.float32(255), np.float32)
