"""Fits the log-odds that White begins, by logistic regression on `Outline.colours`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

_LEAST_PASSAGES, _ROUNDS = 3, 10


def colour_weights(examples: Sequence[tuple[Mapping[str, float], bool]]) -> dict[str, float]:
    """Each example has its evidence, and whether White begins."""
    counts = Counter(mark for evidence, _ in examples for mark in evidence)
    marks = sorted(mark for mark, count in counts.items() if count >= _LEAST_PASSAGES)
    rows = np.array([[evidence.get(mark, 0) for mark in marks] for evidence, _ in examples])
    white, weights = np.array([begins for _, begins in examples]), np.zeros(len(marks))
    for _ in range(_ROUNDS):  # Newton's method, with a standard normal prior.
        share = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T * (share * (1 - share)) @ rows + np.eye(len(marks))
        weights += np.linalg.solve(curvature, rows.T @ (white - share) - weights)
    return dict(zip(marks, weights.tolist(), strict=True))
