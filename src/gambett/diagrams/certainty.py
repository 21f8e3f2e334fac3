"""Which squares are certain: those on which the network and the book's own print agree.

The network's confidence alone never is enough.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from gambett.diagrams.cells import MEN
from gambett.diagrams.typeface import Evidence

_TWIN = 3.0
"""In the book's usual distances, the furthest that a twin may be."""
_ONE_SHAPE = 4.5
"""Further from most men of its name, it is another shape that was given the same name."""
_CLEARLY_NEARER = 1.25
_MOST_VOTES, _ALL_VOTES = 0.75, 0.97
_CONTESTED = 0.2
"""A man whom the network miscalls so often in this book needs all the votes of his kin."""
_LEGIBLE = 0.85
_SOME_SUPPORT = 0.1
_PROVEN_ON = 40
"""Men on which the network must have agreed with their kin, before it may name one who has none."""


def certain(evidence: Evidence) -> NDArray[np.bool_]:
    own = np.arange(len(evidence.labels)), evidence.labels
    network, pooled, twin = evidence.network[own], evidence.pooled[own], evidence.nearest[own]
    rivals = evidence.nearest.copy()
    rivals[own] = np.inf
    rival = rivals.min(1)
    has_twin = (twin < _TWIN) & (evidence.middling < _ONE_SHAPE) & (rival > _CLEARLY_NEARER * twin)
    is_plainly_twin = (twin < _TWIN / 2) & (rival > 2 * twin)
    enough = np.where(_contested(evidence)[evidence.labels], _ALL_VOTES, _MOST_VOTES)
    agreed = has_twin & (pooled > enough) & ((network > 0.5) | is_plainly_twin)
    tried = network[(twin < _TWIN) & ~evidence.is_blank]
    is_proven = len(tried) >= _PROVEN_ON and (tried > 0.5).mean() > 0.98
    # Specks are all different, and a rare man may have no fellow on his shade of square.
    is_alone = ((evidence.labels == 0) | np.isinf(twin)) & (rival > _TWIN)
    vouched = is_proven & (network > 0.8) & (is_alone | (rival > _CLEARLY_NEARER * twin))
    return np.asarray(agreed | vouched | (evidence.is_blank & (evidence.labels == 0)))


def is_legible(evidence: Evidence) -> bool:
    """In a print that leaves many men in doubt, the rest may be misread all alike."""
    men = certain(evidence)[evidence.labels > 0]
    return bool(men.sum() >= _LEGIBLE * len(men))


def conceivable(evidence: Evidence) -> NDArray[np.bool_]:
    """By square and label, what the print gives some support."""
    return np.asarray((evidence.network > _SOME_SUPPORT) | (evidence.pooled > 0.5))


def _contested(evidence: Evidence) -> NDArray[np.bool_]:
    guessed, read = (
        labels[:, None] == np.arange(len(MEN))
        for labels in (evidence.network.argmax(1), evidence.labels)
    )
    return np.asarray((guessed ^ read).sum(0) > _CONTESTED * (guessed | read).sum(0))
