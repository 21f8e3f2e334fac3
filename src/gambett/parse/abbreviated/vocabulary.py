"""The words of grammar/en/abbreviated.yaml, and the classes of its terminals."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from gambett.lexicon.token import LexiconEntry
from gambett.model.document import JOINER
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

NAMES = frozenset({"ROYAL", "PIECE", "PAWN"})
EFFECTS = frozenset(
    {"CHECK", "MATE", "STALEMATE", "DISCOVERED", "DOUBLE", "EN_PASSANT", "BECOMES", "QUEENS"}
) | {"PRAISE"}
UNREAD = frozenset({"WORD", "NUMBER", "STOP", "DOTS", "OTHER", "LOST", "RESIGNS"})
"""Terminals that are no part of a move."""

DASHES = "-‐‑‒–—―−"
DASH = f"[{DASHES}{JOINER}]"


@cache
def vocabulary() -> dict[str, Any]:
    loaded: dict[str, Any] = load_shipped(GRAMMAR_DIR / "abbreviated.yaml")
    return loaded


@cache
def any_of(section: str) -> str:
    """A pattern for the words that one section of the vocabulary lists."""
    words = sorted(vocabulary()[section], key=len, reverse=True)
    choices = "|".join(r"\s+".join(map(re.escape, word.split())) for word in words)
    return rf"(?<!\w)(?:{choices})(?!\w)"


def _spellings() -> dict[str, LexiconEntry]:
    return {
        spelling: LexiconEntry(terminal, value, printed[0])
        for terminal, values in vocabulary()["words"].items()
        for value, printed in values.items()
        for spelling in printed
    }


def _phrases() -> dict[str, list[tuple[tuple[str, ...], LexiconEntry]]]:
    phrases: dict[str, list[tuple[tuple[str, ...], LexiconEntry]]] = {}
    for first, *rest in sorted(map(str.split, SPELLINGS), key=len, reverse=True):
        if rest:
            phrases.setdefault(first, []).append((tuple(rest), SPELLINGS[" ".join([first, *rest])]))
    return phrases


def _initials(*kinds: str) -> str:
    initials = [initial for kind in kinds for initial in vocabulary()["initials"][kind]]
    return f"(?:{'|'.join(sorted(initials, key=len, reverse=True))})"


SPELLINGS = _spellings()
PHRASES = _phrases()
MAN = _initials("royal", "piece", "pawn")
"""A pattern for the initial of any man."""
FILE = f"{_initials('royal')}?{_initials('royal', 'piece')}"


@cache
def cues(section: str) -> re.Pattern[str]:
    """Finds the words of a section, in any case."""
    return re.compile(any_of(section), re.IGNORECASE)
