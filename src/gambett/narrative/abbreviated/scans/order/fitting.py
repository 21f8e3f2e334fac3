"""Finds the weights under which the cells that games have played were the likeliest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from gambett.narrative.abbreviated.scans.order.offers import names_of
from gambett.narrative.abbreviated.scans.order.traits import Aspect, Traits

_Item = TypeVar("_Item")
_PACE, _MOMENTUM, _LONGEST_STEP = 0.15, 0.8, 0.05


class Choice(NamedTuple):
    traits: Sequence[Traits]
    taken: int


def fitted(
    choices: Sequence[Choice], usual: Mapping[str, float], trust: float, rounds: int
) -> dict[str, float]:
    """Logistic regression. `trust` draws each weight towards its usual one."""
    if not choices:
        return dict(usual)
    aspects: dict[Aspect, int] = {}
    names: dict[str, int] = {}
    way, aspect = _pairs((traits for each in choices for traits in each.traits), aspects)
    owner, name = _pairs(map(names_of, aspects), names)
    sizes = [len(each.traits) for each in choices]
    firsts = np.array([0, *accumulate(sizes)][:-1])
    taken = firsts + [each.taken for each in choices]
    start = np.array([usual.get(each, 0) for each in names], float)
    weights, speed = start.copy(), np.zeros(len(start))

    def by_name(of_ways: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.bincount(name, np.bincount(aspect, of_ways[way])[owner]).astype(float)

    for _ in range(rounds):
        odds = np.exp(np.bincount(way, np.bincount(owner, weights[name])[aspect]))
        chance = odds / np.repeat(np.add.reduceat(odds, firsts), sizes)
        bend = 2 * by_name(chance * (1 - chance)) + trust
        chance[taken] -= 1
        slope = by_name(chance) + trust * (weights - start)
        speed = _MOMENTUM * speed - np.clip(_PACE * slope / bend, -_LONGEST_STEP, _LONGEST_STEP)
        weights += speed
    return {**usual, **dict(zip(names, weights.tolist(), strict=True))}


def _pairs(groups: Iterable[Iterable[_Item]], numbers: dict[_Item, int]) -> NDArray[np.intp]:
    """For each item, the place of its group, and its own number among all such items."""
    pairs = [
        (at, numbers.setdefault(item, len(numbers)))
        for at, group in enumerate(groups)
        for item in group
    ]
    return np.array(pairs).T.copy()
