"""Keeps a book's text from acting on whatever displays it."""

from __future__ import annotations

import re

ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
"""Controls other than tab and line feed, changes of writing direction, and non-characters."""


def printable(text: str) -> str:
    """The text with each active character spelled out, as in `\\x1b`."""
    if text.isprintable():
        return text
    return ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """Printable text with single spaces."""
    return printable(" ".join(text.split()))


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3].rstrip() + "..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
