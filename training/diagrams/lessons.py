"""Labelled cells, cut by the product's own code from boards that were printed for the purpose."""

import string

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gambett.diagrams.cells import cells_of, ink_of
from training.diagrams.printing import GLYPH, any_press, printed
from training.diagrams.recutting import recut

VARIANTS = 600
SHARES = np.array([2.2, *[1.1, 0.8, 1.2, 0.9, 1.2, 1.2] * 2]) / 15


def lessons(faces, boards, rng):
    """Cells as bytes, and their labels. Faces are mixed on a board, to vary them the more."""
    blanks = [_mark(rng) if rng.random() < 0.15 else None for _ in range(VARIANTS)]
    men = [blanks, *([recut(faces, label, rng) for _ in blanks] for label in range(1, 13))]
    labels = rng.choice(13, (boards, 64), p=SHARES)
    cells = []
    for board in labels:
        chosen = [men[label][rng.integers(VARIANTS)] for label in board]
        image, grid = printed(chosen, any_press(rng, rng.uniform(0, 1.4)), rng)
        grid += rng.normal(0, grid[0, 0] * np.array([0.004, 0.004, 0.025]), (2, 3))
        cells.append((255 * cells_of(ink_of(image, grid))).astype(np.uint8))
    return np.concatenate(cells), labels.ravel()


def _mark(rng):
    """What a book may print on an empty square: a letter, a line, a dot or a draughtsman."""
    ink = Image.new("L", (GLYPH, GLYPH), 0)
    draw, middle = ImageDraw.Draw(ink), GLYPH // 2
    kind = rng.integers(4)
    if kind == 0:
        signs = rng.choice(list(string.ascii_letters + string.digits + "*+x"), rng.integers(1, 4))
        font = ImageFont.load_default(int(rng.integers(22, 55)))
        draw.text((middle, middle), "".join(signs), 255, font, "mm", stroke_width=rng.integers(2))
    elif kind == 1:
        draw.line(rng.integers(GLYPH, size=4).tolist(), 255, int(rng.integers(2, 6)))
    else:
        radius = int(rng.integers(3, 12) if kind == 2 else rng.integers(28, 40))
        draw.circle((middle, middle), radius, int(rng.choice([0, 255])), 255, 3)
    return Image.merge("LA", (ink.point(lambda level: 255 - level), ink))
