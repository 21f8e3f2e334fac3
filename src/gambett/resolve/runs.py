"""Cuts the passages of a document into runs, each of which is resolved by itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gambett.model.document import Span
from gambett.model.passage import Passage
from gambett.resolve.book import OTHER_PARENTS
from gambett.resolve.continuation import may_stray


def runs_of(
    passages: Sequence[Passage], parents: Mapping[int, int], window: Span
) -> Iterator[list[int]]:
    """The indices of those in the window. A game is never parted from one that goes on from it."""
    wanted = [at for at, passage in enumerate(passages) if passage.span.overlaps(window)]
    joined = _joined_to_the_last(parents)
    # A run has to decode again the games before it to which a passage may stray, so few are made.
    strays = any(may_stray(passages[at].continues) for at in wanted)
    count = max(len(wanted) // OTHER_PARENTS, 1) if strays else len(wanted)
    run: list[int] = []
    made = 1
    for done, at in enumerate(wanted):
        if done * count >= made * len(wanted) and at not in joined:
            yield run
            run, made = [], made + 1
        run.append(at)
    yield run


def _joined_to_the_last(parents: Mapping[int, int]) -> set[int]:
    return {at for link in parents.items() for at in range(min(link) + 1, max(link) + 1)}
