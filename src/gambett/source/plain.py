"""Reads plain text. The document's text is the file itself, so spans point into the file."""

from __future__ import annotations

import re

from gambett.model.document import Document, Span
from gambett.source.cleaning import blank_page_marks, join_split_words, plain_letters
from gambett.source.headings import divided, find_headings

LINE_BREAK = re.compile(r"\r\n?|\n")
_HEADER_FIELD = re.compile(r"^(Title|Author): +(\S.*)", re.MULTILINE)


def plain_document(text: str, name: str) -> Document:
    clean, pages = blank_page_marks(plain_letters(text))
    clean = join_split_words(clean)
    starts = [0, *(line_break.end() for line_break in LINE_BREAK.finditer(text))]
    document = Document(
        name=name,
        text=text,
        clean=clean,
        window=Span(0, len(text)),
        origins=tuple((start, line, 1) for line, start in enumerate(starts, 1)),
        pages=pages,
        metadata=_header(clean),
    )
    return divided(document, find_headings(clean))


def _header(clean: str) -> dict[str, str]:
    """The fields with which a Project Gutenberg text begins."""
    fields = _HEADER_FIELD.findall(clean[:3000])
    return {field.lower(): value.strip() for field, value in reversed(fields)}
