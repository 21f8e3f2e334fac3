"""What it costs, in nats, that a cell holds a game's next move, by what the page alone shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, log
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from gambett.narrative.abbreviated.scans.order.layout import Layout, Trail
from gambett.narrative.abbreviated.scans.order.traits import JOINTLY, Aspect, Traits, ways_on
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

WEIGHTS_FILE = GRAMMAR_DIR / "scan_order.yaml"
_SHARPNESS = 1.4
"""The cells of one game often replay in a wrong order too, so the page must count for more."""
_OUT_OF_REACH = 14.0
_GROUPS = {
    kind: [
        (", ".join(f"{name} {{}}" for name in group), attrgetter(*group))
        for group in map(str.split, groups.split(","))
    ]
    for kind, groups in JOINTLY.items()
}


class Offer(Struct, eq=False):
    cost: float
    at: int
    trail: Trail
    """Once the cell is played."""


class Offers(NamedTuple):
    cells: list[Offer]
    """The cheapest first."""
    lost: float
    ending: float


class _Weights(dict[Aspect, float]):
    """Each is summed when it is first asked for."""

    def __init__(self, of_names: Mapping[str, float]) -> None:
        self._of_names = of_names

    def __missing__(self, aspect: Aspect) -> float:
        self[aspect] = weight = sum(self._of_names.get(name, 0) for name in names_of(aspect))
        return weight


class Order:
    """`weights` has the log-odds that each group of traits adds."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self._weight_of = _Weights(weights).__getitem__

    def __reduce__(self) -> tuple[type[Order], tuple[object, ...]]:
        """A process pool needs the weights, and cannot take the cache."""
        return Order, (self._weights,)

    def odds(self, ways: Sequence[Traits]) -> list[float]:
        return [exp(sum(map(self._weight_of, traits))) for traits in ways]

    def offers(self, layout: Layout, ply: int, trail: Trail) -> Offers:
        cells, traits = ways_on(layout, ply, trail)
        odds = self.odds(traits)
        whole = sum(odds)
        *costs, lost, ending = [_SHARPNESS * log(whole / each) for each in odds]
        near = sorted([it for it in zip(costs, cells, strict=True) if it[0] < _OUT_OF_REACH])
        return Offers([Offer(*it, layout.trail_to(it[1], trail)) for it in near], lost, ending)


@cache
def names_of(aspect: Aspect) -> list[str]:
    return [_name(pattern, values_of(aspect)) for pattern, values_of in _GROUPS[type(aspect)]]


@cache
def _name(pattern: str, values: object) -> str:
    return pattern.format(*values) if isinstance(values, tuple) else pattern.format(values)


@cache
def usual_weights() -> dict[str, float]:
    """Before anything is known of a book."""
    return {name: float(weight) for name, weight in load_shipped(WEIGHTS_FILE)["weights"].items()}
