"""Does work in other processes, which end when this one does."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import click

from gambett.cli.status import ExitStatus
from gambett.errors import InputError
from gambett.workers import Spreader


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_processes(work: Callable[[Any], Any], items: Sequence[Any], jobs: int) -> Iterator[Any]:
    """The results in order. Each process is sent `work` once."""
    if min(jobs, len(items)) <= 1:
        yield from map(work, items)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(jobs, len(items)), initializer=_hire, initargs=(work,))
    try:
        futures = [pool.submit(_work, item) for item in items]
        for future in futures:
            yield future.result()
    except BaseException as error:
        for worker in multiprocessing.active_children():
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise InputError("a worker was killed, perhaps for memory; try --jobs 1") from error
        raise
    finally:
        pool.shutdown()


_task: Callable[[Any], Any]


def _hire(task: Callable[[Any], Any]) -> None:
    import threading

    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed, by whatever signal, cannot stop its workers."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(ExitStatus.INTERRUPTED)


def _work(item: Any) -> Any:
    return _task(item)


def spreader(jobs: int, *, quiet: bool) -> Spreader:
    """For the parts of one book, with a progress bar on a terminal."""
    hidden = quiet or sys.stderr is None or not sys.stderr.isatty()

    def spread(work: Callable[[Any], Any], items: Sequence[Any], label: str) -> Iterator[Any]:
        results = in_processes(work, items, jobs)
        with click.progressbar(results, len(items), label, file=sys.stderr, hidden=hidden) as bar:
            yield from bar

    return spread
