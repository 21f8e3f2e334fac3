"""Learns the weights of the second reading from examples, and writes them. See README.md here."""

from __future__ import annotations

import argparse
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from gambett.resolve.learned.weights import WEIGHTS_FILE, Learned
from training.beginner import colour_weights
from training.examples import examples_in
from training.fit import fitted, vocabulary_of

NETWORKS, EPOCHS = 2, 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="passages and their moves, in PGN")
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    # JAX does not outlive a fork.
    with get_context("spawn").Pool(NETWORKS) as pool:
        examples = [each for own in pool.map(examples_in, sorted(arguments.files)) for each in own]
        vocabulary = vocabulary_of(examples)
        print(f"{len(examples)} passages, {len(vocabulary)} marks", flush=True)
        one = partial(fitted, examples, vocabulary, arguments.epochs)
        networks = pool.map(one, range(NETWORKS))
    coloured = [(it.outline.colours, it.white_begins) for it in examples if it.outline.colours]
    Learned(vocabulary, networks, colour_weights(coloured)).save(arguments.output)


if __name__ == "__main__":
    main()
