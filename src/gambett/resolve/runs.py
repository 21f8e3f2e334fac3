"""Cuts the passages of a document into runs, each of which is resolved by itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gambett.model.document import Span
from gambett.model.passage import Passage


def runs_of(
    passages: Sequence[Passage], parents: Mapping[int, int], window: Span
) -> Iterator[list[int]]:
    """The indices of those in the window. A game is never parted from one that goes on from it."""
    joined = _joined_to_the_last(parents)
    run: list[int] = []
    for at in (at for at, passage in enumerate(passages) if passage.span.overlaps(window)):
        if run and at not in joined:
            yield run
            run = []
        run.append(at)
    yield run


def _joined_to_the_last(parents: Mapping[int, int]) -> set[int]:
    return {at for link in parents.items() for at in range(min(link) + 1, max(link) + 1)}
