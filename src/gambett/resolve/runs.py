"""Cuts the passages of a document into runs, each of which is resolved by itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gambett.model.document import Span
from gambett.model.passage import Passage
from gambett.resolve.continuation import has_signs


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


def needed_by_other_runs(passages: Sequence[Passage], parents: Mapping[int, int]) -> set[Span]:
    """The first moves of the games to which a passage may stray, and of those they go on from."""
    waiting = {at for at, passage in enumerate(passages) if has_signs(passage.slots)}
    needed: set[int] = set()
    while waiting:
        needed |= waiting
        waiting = {parents[at] for at in waiting if at in parents} - needed
    return {slot.span for at in needed for slot in passages[at].slots[:1]}


def _joined_to_the_last(parents: Mapping[int, int]) -> set[int]:
    return {at for link in parents.items() for at in range(min(link) + 1, max(link) + 1)}
