"""What a page and its download are called."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath

from gambett.model.reading import Reading

_FIRST_CLAUSE = re.compile(r"\s*([^\W\d_][^,;:.!?\n]*+)")
_YEAR = re.compile(r"\b1[4-9]\d\d\b")
_TITLE_PAGE = 1200
"""The most letters that one holds."""
_TITLE_WORDS = range(2, 13)
_LONGEST_NAME = 8


def title_of(reading: Reading) -> str:
    document = reading.document
    untitled = "A passage" if document.name.startswith("<") else PurePath(document.name).name
    return document.metadata.get("title") or _on_title_page(reading) or untitled


def _on_title_page(reading: Reading) -> str:
    """The first words of a text that opens with a dated page, before any chapter or game."""
    document = reading.document
    chapters = (division.span.start for division in document.divisions[1:] if division.title)
    if (first_chapter := next(chapters, None)) is None:
        return ""
    end = min(_TITLE_PAGE, first_chapter, *(game.span.start for game in reading.games))
    clause = _FIRST_CLAUSE.match(document.clean, 0, end)
    words = clause[1].split() if clause and _YEAR.search(document.clean, clause.end(), end) else []
    return " ".join(words) if len(words) in _TITLE_WORDS and words[0][0].isupper() else ""


def imprint_of(reading: Reading) -> str:
    parts = (reading.document.metadata.get(key, "") for key in ("author", "place", "date"))
    return " · ".join(part.strip(" .,") for part in parts if part)


def download_name(readings: Sequence[Reading], title: str | None) -> str:
    """By the title given, or else by the one input, or else by the inputs' own titles."""
    if title is None and len(readings) == 1:
        return PurePath(readings[0].document.name).stem.strip("<>") + ".pgn"
    title = title or " ".join(dict.fromkeys(map(title_of, readings)))
    words = re.findall(r"\w+", title.casefold())[:_LONGEST_NAME]
    return ("-".join(words) or "games") + ".pgn"
