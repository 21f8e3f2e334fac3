"""Lets a step spread its work over the cores that the command line has given it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

Spreader = Callable[[Callable[[Any], Any], Sequence[Any], str], Iterable[Any]]
"""Like `map`, with a label for the progress bar."""

_SPREADER: ContextVar[Spreader | None] = ContextVar("spreader", default=None)


def spread(
    work: Callable[[_Item], _Result],
    items: Sequence[_Item],
    label: str,
    size: Callable[[_Item], int] | None = None,
) -> list[_Result]:
    """The results in order. A program that calls Gambett gets no processes unasked.

    `work`, the items and the results must bear pickling, and a result may depend on no other item.
    With `size`, the largest are begun first, so that none is left to one core at the end.
    """
    if size:
        order = sorted(range(len(items)), key=lambda at: -size(items[at]))
        results = dict(zip(order, spread(work, [items[at] for at in order], label), strict=True))
        return [results[at] for at in range(len(items))]
    spreader = _SPREADER.get()
    return list(spreader(work, items, label) if spreader and len(items) > 1 else map(work, items))


@contextmanager
def spreading(spreader: Spreader) -> Iterator[None]:
    token = _SPREADER.set(spreader)
    try:
        yield
    finally:
        _SPREADER.reset(token)
