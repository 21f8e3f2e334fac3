"""Shares the parts of one book among this process and its workers, under a progress bar."""

from __future__ import annotations

import gc
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

from gambett.cli import pool
from gambett.workers import Spreader

if TYPE_CHECKING:
    from multiprocessing.sharedctypes import Synchronized

SECONDS_WORTH_SPAWNING = 1.0
"""A worker that is not forked loads everything anew, so a short step is done without any."""
_HANDFULS_OF_A_SHARE = 6

_Done = dict[int, Any]
"""Results, by the indices of their items."""


def spreader(jobs: int, *, shown: bool) -> Spreader:
    """The progress bar is `shown` only on a terminal."""
    hidden = not (shown and sys.stderr is not None and sys.stderr.isatty())

    def spread(work: Callable[[Any], Any], items: Sequence[Any], label: str) -> list[Any]:
        gc.freeze()  # What earlier steps have made is kept to the end, and need not be looked over.
        results: _Done = {}
        with click.progressbar(
            length=len(items), label=label, file=sys.stderr, hidden=hidden
        ) as bar:
            for done in _shared(work, items, jobs):
                results |= done
                bar.update(len(done))
        return [results[index] for index in range(len(items))]

    return spread


class _Heap(Struct):
    """The items that are left. A process that is free takes the next few, so none waits long."""

    work: Callable[[Any], Any]
    items: Sequence[Any]
    handfuls: Sequence[range]
    taken: Synchronized[int]

    def do_next(self) -> _Done:
        with self.taken.get_lock():
            turn = self.taken.value
            self.taken.value += 1
        indices = self.handfuls[turn] if turn < len(self.handfuls) else ()
        return {index: self.work(self.items[index]) for index in indices}


def _shared(work: Callable[[Any], Any], items: Sequence[Any], jobs: int) -> Iterator[_Done]:
    """This process works too: what it does need not be pickled, and what it learns it keeps."""
    alone_until = time.monotonic() + _patience(jobs)
    first = 0
    while first < len(items) and (time.monotonic() < alone_until or first == len(items) - 1):
        yield {first: work(items[first])}
        first += 1
    if not (left := len(items) - first):
        return
    heap = _Heap(work, items, [*_handfuls(first, len(items), jobs)], pool.context().Value("i", 0))
    with pool.workers(heap.do_next, min(jobs, left) - 1) as submit:
        turns = [submit() for _ in heap.handfuls]
        while done := heap.do_next():
            yield done
            while turns and turns[0].done():
                yield turns.pop(0).result()
        for turn in [turn for turn in turns if not turn.cancel()]:
            yield turn.result()


def _handfuls(first: int, end: int, jobs: int) -> Iterator[range]:
    """Large ones are cheaper to send back, and small ones let the processes end together."""
    while first < end:
        size = max((end - first) // (jobs * _HANDFULS_OF_A_SHARE), 1)
        yield range(first, first + size)
        first += size


def _patience(jobs: int) -> float:
    if jobs == 1:
        return float("inf")
    return 0 if pool.forks() else SECONDS_WORTH_SPAWNING
