"""Treats our two kinds of record alike.

What the API hands out is a dataclass. The inner ones, of which a book makes millions, are structs,
which are many times as quick to define, make and pickle.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

__all__ = ["is_a_record", "parts_of", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # Under this name, mypy checks the changes.
else:

    def replace(record: Any, /, **changes: object) -> Any:
        return _copier(type(record))(record, **changes)


@cache
def _copier(kind: Any) -> Callable[..., Any]:
    """A frozen dataclass is slow to fill, so a copy is filled as its unfrozen twin."""
    if issubclass(kind, Struct):
        return structs.replace
    names = [field.name for field in dataclasses.fields(kind)]
    if len(names) < 2 or kind.__base__ is not object or hasattr(kind, "__post_init__"):
        return dataclasses.replace
    slots = "__slots__" in vars(kind)
    twin = dataclasses.make_dataclass(kind.__name__, names, slots=slots, repr=False, eq=False)
    values = attrgetter(*names)

    def copy(record: Any, /, **changes: object) -> Any:
        made = twin(*values(record))
        for name, value in changes.items():
            setattr(made, name, value)
        made.__class__ = kind
        return made

    return copy


def is_a_record(value: object) -> bool:
    return isinstance(value, Struct) or dataclasses.is_dataclass(type(value))


def parts_of(record: Any) -> dict[str, Any]:
    if isinstance(record, Struct):
        return structs.asdict(record)
    return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
