"""Finds the words that a plain text stresses with `_` or `*`, as Gutenberg and Markdown do."""

from __future__ import annotations

import re
from typing import NamedTuple

from gambett.model.document import Document, Span

_SIGNS = re.compile(r"_+|\*+")
_PUNCTUATION = re.compile(r"[.,;:!?]+|['’]s\b")


class Emphasis(NamedTuple):
    tags: dict[int, str]
    """For each stressed letter, `i` or `b`."""
    signs: set[int]
    moved: set[int]
    """Punctuation after a closing sign. The cleaned text has it in the sign's place."""


def emphasis_in(document: Document, span: Span) -> Emphasis:
    """Only signs that the source's reader has blanked: others are footnotes, men or borders."""
    text, clean = document.text, document.clean
    found = Emphasis({}, set(), set())
    opened: dict[str, Span] = {}
    for sign in _SIGNS.finditer(text, *span):
        start, end = sign.span()
        if clean[start] == text[start]:
            continue
        if text[start - 1 : start].strip() and (opener := opened.pop(sign[0], None)):
            tag = "i" if len(sign[0]) == 1 else "b"
            found.tags.update(dict.fromkeys(range(opener.end, start), tag))
            found.signs.update(range(*opener), range(start, end))
            if punctuation := _PUNCTUATION.match(text, end):
                found.moved.update(range(*punctuation.span()))
        elif text[end : end + 1].strip():
            opened[sign[0]] = Span(start, end)
    return found
