"""Learns the weights of the second reading from examples, and writes them. See README.md here."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from gambett.resolve.learned.network import Weights
from gambett.resolve.learned.weights import WEIGHTS_FILE, Learned
from training.beginner import colour_weights
from training.examples import Example, examples_in
from training.fit import fitted, vocabulary_of

NETWORKS, EPOCHS = 2, 10


def network(
    examples: Sequence[Example], vocabulary: Mapping[str, int], epochs: int, seed: int
) -> Weights:
    for epoch, result in enumerate(fitted(examples, vocabulary, epochs, seed), 1):
        weights, surprise = result
        print(f"network {seed}, epoch {epoch}: {surprise:.2f} nats a passage", flush=True)
    return {name: np.asarray(each) for name, each in weights.items()}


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
        one = partial(network, examples, vocabulary, arguments.epochs)
        networks = pool.map(one, range(NETWORKS))
    coloured = [(it.outline.colours, it.white_begins) for it in examples if it.outline.colours]
    Learned(vocabulary, networks, colour_weights(coloured)).save(arguments.output)


if __name__ == "__main__":
    main()
