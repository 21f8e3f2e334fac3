"""One departure from the plain sense of the words, and what it costs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from msgspec import Struct

from gambett.model.costs import Costs, points
from gambett.model.description import Description


class Change(Struct, frozen=True):
    description: Description
    """The description once changed."""
    costs: Costs = ()
    words: str = ""
    """What was changed, as a clause."""

    def then(self, other: Change) -> Change:
        """Both changes, where `other` is one of this one's description."""
        words = f"{self.words}, and {other.words}"
        return Change(other.description, (*self.costs, *other.costs), words)


Tiers = Mapping[float, tuple[Change, ...]]


def by_points(changes: Iterable[Change]) -> Tiers:
    """The cheapest first."""
    tiers: dict[float, list[Change]] = {}
    for change in changes:
        tiers.setdefault(points(change.costs), []).append(change)
    return {price: tuple(tiers[price]) for price in sorted(tiers)}
