"""Scores made-up books in the held-out typefaces: `python -m training.diagrams.trial SHARE`."""

import sys
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

from gambett.diagrams.book import Diagrams
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source import text_document
from training.diagrams.books import any_position, diagram
from training.diagrams.printing import any_press
from training.diagrams.typefaces import HELD_OUT, typefaces

faces, rng = typefaces(Path(sys.argv[1])), np.random.default_rng(0)
for size, wear in product((1, 4, 12), (0.3, 1.0)):
    verdicts = Counter()
    for name in HELD_OUT * max(1, 6 // size):
        press, boards = any_press(rng, wear), [any_position(rng) for _ in range(size)]
        images = (diagram(board, faces[name], press, rng) for board in boards)
        pictures = tuple(Picture(0, str(at), image.copy) for at, image in enumerate(images))
        setups = Diagrams(replace(text_document("A book."), pictures=pictures)).read()
        verdicts["missed"] += size - len(setups)
        for setup in setups:
            is_right = setup.placement == boards[int(setup.image)].board_fen()
            verdicts[f"{'right' if is_right else 'wrong'}, {setup.status.value}"] += 1
    print(f"{size} to a book, wear {wear}: {dict(sorted(verdicts.items()))}")
