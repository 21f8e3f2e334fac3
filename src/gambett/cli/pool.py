"""Does work in other processes, which end when this one does."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gambett.cli.status import ExitStatus
from gambett.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.context import BaseContext

BYTES_WORTH_A_POOL = 40_000

_endings: list[threading.Thread] = []
"""Each waits for the workers of a finished step to end, so that the next step need not."""


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def context() -> BaseContext:
    """A forked worker starts at once, with all that is loaded. Only on Linux is it safe."""
    import multiprocessing

    chosen = multiprocessing.get_start_method(allow_none=True)
    return multiprocessing.get_context(chosen or ("fork" if sys.platform == "linux" else None))


def forks() -> bool:
    return context().get_start_method() == "fork"


def in_processes(work: Callable[[Any], Any], items: Sequence[Any], jobs: int) -> Iterator[Any]:
    """The results in order."""
    if min(jobs, len(items)) <= 1:
        yield from map(work, items)
        return
    with workers(work, min(jobs, len(items))) as submit:
        for future in [submit(item) for item in items]:
            yield future.result()


@contextmanager
def workers(work: Callable[..., Any], count: int) -> Iterator[Callable[..., Future[Any]]]:
    """Gives a function that has `work` called in one of the processes. Each is sent `work` once."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    wait_for_endings()
    pool = ProcessPoolExecutor(count, context(), initializer=_hire, initargs=(work,))

    def submit(*arguments: Any) -> Future[Any]:
        with _uninterrupted():
            return pool.submit(_work, *arguments)

    try:
        yield submit
    except BaseException as error:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()
        if isinstance(error, BrokenExecutor):
            raise InputError("a worker was killed, perhaps for memory; try --jobs 1") from error
        raise
    _endings.append(threading.Thread(target=pool.shutdown))
    _endings[-1].start()


def wait_for_endings() -> None:
    """It is not safe to fork, or to exit, while a pool is being shut down."""
    while _endings:
        _endings.pop().join()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A worker that is started meanwhile hears no Ctrl-C before it has learned to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_task: Callable[..., Any]


def _hire(task: Callable[..., Any]) -> None:
    global _task
    _task = task
    gc.freeze()  # A collection would copy all the memory that is shared with the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed, by whatever signal, cannot stop its workers."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(ExitStatus.INTERRUPTED)


def _work(*arguments: Any) -> Any:
    return _task(*arguments)
