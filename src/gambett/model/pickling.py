"""A quick way to pickle the records of which workers send many thousands."""

from __future__ import annotations

from operator import attrgetter
from typing import Any


def by_fields(self: Any) -> tuple[type, tuple[object, ...]]:
    """The `__reduce__` of a dataclass with slots, whose own way is several times as slow."""
    return type(self), attrgetter(*self.__match_args__)(self)
