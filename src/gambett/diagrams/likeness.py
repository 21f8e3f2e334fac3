"""How unlike two squares look, by their pixels alone. The network has no part in it."""

from __future__ import annotations

from itertools import product

import numpy as np
from numpy.typing import NDArray

from gambett.diagrams.cells import CELL, SQUARE, Floats

_POINTS = 16
_BLUR = 1.1
_SHIFTS = (-2.4, -1.2, 0, 1.2, 2.4)
_FLOOR = 0.015
"""Added to every distance, so that ratios mean something in a print with no noise at all."""
_LEAST_INK = 1.0


def distances(cells: Floats, others: Floats) -> Floats:
    """From each cell to each other one, where they fit best: near 0 if alike, 1 if unrelated."""
    fixed = _sampled(others, 0, 0)
    fixed_ink = (fixed**2).sum(1) + _LEAST_INK
    best = np.zeros((len(cells), len(others)), np.float32)
    for right, down in product(_SHIFTS, repeat=2):
        moved = _sampled(cells, right, down)
        shared = 2 * moved @ fixed.T + _LEAST_INK
        shared /= (moved**2).sum(1)[:, None] + fixed_ink
        np.maximum(best, shared, out=best)
    return 1 + _FLOOR - best


def strength(cells: Floats) -> Floats:
    """How much stands out from the ground of each."""
    return np.asarray((_sampled(cells, 0, 0) ** 2).sum(1), np.float32)


def is_dark(cells: Floats) -> NDArray[np.bool_]:
    """Which of a board's 64 squares are shaded. Old books often set the board the wrong way."""
    odd: NDArray[np.bool_] = np.indices((8, 8)).sum(0).ravel() % 2 == 1
    inks = cells.mean((1, 2))
    return odd if np.median(inks[odd]) > np.median(inks[~odd]) else ~odd


def _sampled(cells: Floats, right: float, down: float) -> Floats:
    """Blurred, which evens out hatching, and faded towards the edges, where neighbours intrude."""
    points = (_lens(down) @ cells @ _lens(right).T).reshape(len(cells), _POINTS**2)
    fade = np.sin(np.linspace(0.25, np.pi - 0.25, _POINTS, dtype=np.float32)) ** 0.5
    weights = np.outer(fade, fade).ravel()
    level = points @ weights[:, None] / weights.sum()
    # Some of the level is kept, since it tells Black from White.
    return np.asarray((points - 0.75 * level) * weights, np.float32)


def _lens(shift: float) -> Floats:
    centres = (CELL - 1) / 2 + shift + np.linspace(-0.41, 0.41, _POINTS) * SQUARE
    weights = np.exp(-(((np.arange(CELL) - centres[:, None]) / _BLUR) ** 2) / 2)
    return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)
