"""Loads grammar/abbreviated.yaml."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from gambett.parse.engine import Symbol
from gambett.resources import GRAMMAR_DIR
from gambett.yaml_file import load_shipped


@cache
def vocabulary() -> dict[str, Any]:
    loaded: dict[str, Any] = load_shipped(GRAMMAR_DIR / "abbreviated.yaml")
    return loaded


@cache
def spellings() -> dict[str, Symbol]:
    return {
        spelling: (terminal, value)
        for terminal, values in vocabulary()["words"].items()
        for value, printed in values.items()
        for spelling in printed
    }


@cache
def any_of(section: str) -> str:
    """A pattern for the words that one section of the vocabulary lists."""
    words = sorted(vocabulary()[section], key=len, reverse=True)
    choices = "|".join(r"\s+".join(map(re.escape, word.split())) for word in words)
    return rf"(?<!\w)(?:{choices})(?!\w)"
