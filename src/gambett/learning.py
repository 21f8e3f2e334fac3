"""Lets what a step has learned from a whole book be kept, for reading a part of it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Lesson = TypeVar("_Lesson")

Lessons = dict[str, Any]

_KEPT: ContextVar[Lessons | None] = ContextVar("lessons", default=None)


def learned(name: str, learn: Callable[[], _Lesson]) -> _Lesson:
    """What `learn` gives, unless a lesson of this name is being kept."""
    kept = _KEPT.get()
    if kept is None:
        return learn()
    if name not in kept:
        kept[name] = learn()
    lesson: _Lesson = kept[name]
    return lesson


@contextmanager
def keeping(lessons: Lessons) -> Iterator[None]:
    token = _KEPT.set(lessons)
    try:
        yield
    finally:
        _KEPT.reset(token)
