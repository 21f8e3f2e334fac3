"""Reads and writes the file of all that `training/` has learned."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gambett.resolve.learned.network import Weights, shapes
from gambett.resources import GRAMMAR_DIR

WEIGHTS_FILE = GRAMMAR_DIR / "weights.npz"


class Learned(NamedTuple):
    vocabulary: Mapping[str, int]
    """The number of each mark."""
    networks: Sequence[Weights]
    """They had the same examples. Where one is sure by accident, the other seldom is."""
    colours: Mapping[str, float]
    """The log-odds that each mark adds to White's beginning."""

    def save(self, path: Path) -> None:
        arrays = {
            name: np.array([network[name] for network in self.networks], np.float16)
            for name in ("marks", *shapes())
        }
        arrays["vocabulary"] = np.array([*self.vocabulary])
        arrays["colour marks"] = np.array([*self.colours])
        arrays["colours"] = np.array([*self.colours.values()])
        np.savez_compressed(path, allow_pickle=False, **arrays)


@cache
def learned() -> Learned:
    with np.load(WEIGHTS_FILE) as file:
        names = ("marks", *shapes())
        each = zip(*(file[name].astype(np.float32) for name in names), strict=True)
        return Learned(
            {mark: at for at, mark in enumerate(file["vocabulary"].tolist())},
            [dict(zip(names, arrays, strict=True)) for arrays in each],
            dict(zip(file["colour marks"].tolist(), file["colours"].tolist(), strict=True)),
        )
