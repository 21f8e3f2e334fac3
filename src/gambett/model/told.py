"""A move as another notation tells it."""

from __future__ import annotations

from typing import NamedTuple

from gambett.model.description import Description
from gambett.model.document import Span


class Told(NamedTuple):
    span: Span
    readings: tuple[Description, ...]
    """The likeliest first. With none, its words are illegible."""
    doubt: str = ""
