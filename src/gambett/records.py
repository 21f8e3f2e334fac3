"""Treats our two kinds of record alike.

What the API hands out is a dataclass. The inner ones, of which a book makes millions, are structs,
which are many times as quick to define, make and pickle.
"""

from __future__ import annotations

import dataclasses
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

__all__ = ["is_a_record", "parts_of", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # Under this name, mypy checks the changes.
else:

    def replace(record: Any, /, **changes: object) -> Any:
        if isinstance(record, Struct):
            return structs.replace(record, **changes)
        return type(record)(**parts_of(record) | changes)


def is_a_record(value: object) -> bool:
    return isinstance(value, Struct) or dataclasses.is_dataclass(type(value))


def parts_of(record: Any) -> dict[str, Any]:
    if isinstance(record, Struct):
        return structs.asdict(record)
    names, values_of = _fields_of(record.__class__)
    return dict(zip(names, values_of(record), strict=False))


@cache
def _fields_of(kind: Any) -> tuple[list[str], attrgetter[Any]]:
    names = [field.name for field in dataclasses.fields(kind)]
    return names, attrgetter(*names, "__class__")  # One name alone would give no tuple.
