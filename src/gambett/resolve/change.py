"""One departure from the plain sense of the words, and what it costs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from gambett.model.description import Description


class Cost(IntEnum):
    """Strains are ways of speaking. From `LETTER` up, the words as printed are wrong."""

    LITERAL = 0
    LIGHT_STRAIN = 1
    STRAIN = 2
    HEAVY_STRAIN = 3
    LETTER = 6
    """Scanned text only. A less like letter costs up to two more."""
    COMMON_SLIP = 10
    SLIP = 12
    RARE_SLIP = 14
    FALSE_CLAIM = 16
    TWO_SLIPS = 23
    """Both in one description, which fits no move as printed."""


class Change(NamedTuple):
    description: Description
    """The description once changed."""
    cost: int = Cost.LITERAL
    code: str = ""
    words: str = ""
    """What was changed, as a clause."""


Tiers = Mapping[int, tuple[Change, ...]]


def by_cost(changes: Iterable[Change]) -> Tiers:
    tiers: dict[int, list[Change]] = {}
    for change in changes:
        tiers.setdefault(change.cost, []).append(change)
    return {cost: tuple(tiers[cost]) for cost in sorted(tiers)}
