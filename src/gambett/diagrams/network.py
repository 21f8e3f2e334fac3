"""A small convolutional network that names the man in a cell. `training/diagrams` makes it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gambett.diagrams.cells import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
STRIDES = (2, 2, 1, 2, 1, 1)


def log_chances(cells: Floats) -> Floats:
    """For each cell, the logarithm of each label's chance."""
    values = cells[..., None]
    for (kernel, bias), stride in zip(_layers(), STRIDES, strict=True):
        windows = sliding_window_view(np.maximum(values, 0), kernel.shape[:2], (1, 2))
        values = np.tensordot(windows[:, ::stride, ::stride], kernel, ((4, 5, 3), (0, 1, 2))) + bias
    scores = values[:, 0, 0]
    return np.asarray(scores - np.logaddexp.reduce(scores, 1, keepdims=True), np.float32)


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as file:
        return [
            (file[f"kernel{at}"].astype(np.float32), file[f"bias{at}"].astype(np.float32))
            for at in range(len(STRIDES))
        ]
