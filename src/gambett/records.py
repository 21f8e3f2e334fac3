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

__all__ = ["by_fields", "is_a_record", "parts_of", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # Under this name, mypy checks the changes.
else:

    def replace(record: Any, /, **changes: object) -> Any:
        return _copier(type(record))(record, **changes)


def by_fields(self: Any) -> tuple[Callable[..., Any], tuple[object, ...]]:
    """The `__reduce__` of a frozen dataclass, whose own way is several times as slow."""
    kind: Any = type(self)
    return _filled, (kind, _twin(kind)[1](self))


def _filled(kind: Any, values: tuple[object, ...]) -> Any:
    made = _twin(kind)[0](*values)
    made.__class__ = kind
    return made


@cache
def _twin(kind: Any) -> tuple[type, Callable[[Any], tuple[object, ...]]]:
    """A frozen dataclass is slow to fill, so an unfrozen twin is filled and then takes its class.

    With it comes a getter of the values.
    """
    names, slots = [field.name for field in dataclasses.fields(kind)], "__slots__" in vars(kind)
    twin = dataclasses.make_dataclass(kind.__name__, names, slots=slots, repr=False, eq=False)
    return twin, attrgetter(*names)


@cache
def _copier(kind: Any) -> Callable[..., Any]:
    if issubclass(kind, Struct):
        return structs.replace
    is_plain = kind.__base__ is object and not hasattr(kind, "__post_init__")
    if not is_plain or len(dataclasses.fields(kind)) < 2:
        return dataclasses.replace
    twin, values = _twin(kind)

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
