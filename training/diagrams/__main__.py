"""Makes the weights that read a diagram's squares: `python -m training.diagrams SHARE`."""

import argparse
from pathlib import Path

import numpy as np

from gambett.diagrams.network import WEIGHTS, log_chances
from training.diagrams.fit import fit
from training.diagrams.lessons import lessons
from training.diagrams.typefaces import HELD_OUT, OLD_STYLE, typefaces

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("share", type=Path, help="the usr/share of the packages that hold the fonts")
parser.add_argument("--boards", type=int, default=3000)
parser.add_argument("--steps", type=int, default=9000)
arguments = parser.parse_args()

rng = np.random.default_rng(0)
faces = typefaces(arguments.share)
taught = [faces[name] for name in (*faces, *OLD_STYLE, *OLD_STYLE) if name not in HELD_OUT]
np.savez_compressed(WEIGHTS, **fit(*lessons(taught, arguments.boards, rng), arguments.steps, rng))
cells, labels = lessons([faces[name] for name in HELD_OUT], 60, rng)
right = log_chances(cells / np.float32(255)).argmax(1) == labels
print(f"{right.mean():.1%} of the cells are right in typefaces that were held out")
