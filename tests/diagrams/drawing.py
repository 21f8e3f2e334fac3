"""Diagrams in the men of GNU FreeSerif, a typeface on which the network was not trained."""

from functools import cache
from pathlib import Path

import chess
import numpy as np
from PIL import Image

from training.diagrams.books import diagram
from training.diagrams.printing import GLYPH, Press

CLEAN = Press(size=1.1)


@cache
def _face():
    with Image.open(Path(__file__).with_name("free-serif.png")) as strip:
        return [strip.crop((GLYPH * at, 0, GLYPH * (at + 1), GLYPH)) for at in range(12)]


def drawn(placement, press=CLEAN, seed=0):
    return diagram(chess.Board(placement), _face(), press, np.random.default_rng(seed))
