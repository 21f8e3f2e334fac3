"""Treats our two kinds of record alike.

What the API hands out is a dataclass. The inner ones, of which a book makes millions, are structs,
which are many times as quick to define, make and pickle.
"""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

__all__ = ["is_a_record", "parts_of", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # Under this name, mypy checks the changes.
else:

    def replace(record: Any, /, **changes: object) -> Any:
        if isinstance(record, Struct):
            return structs.replace(record, **changes)
        return dataclasses.replace(record, **changes)


def is_a_record(value: object) -> bool:
    return isinstance(value, Struct) or dataclasses.is_dataclass(type(value))


def parts_of(record: Any) -> dict[str, Any]:
    if isinstance(record, Struct):
        return structs.asdict(record)
    return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
