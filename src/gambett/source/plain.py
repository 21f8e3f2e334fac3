"""Reads plain text. The document's text is the file itself, so spans point into the file."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gambett.model.document import Document, Span
from gambett.source.cleaning import (
    blank_page_marks,
    filled,
    join_split_words,
    mark_lost_text,
    plain_letters,
)
from gambett.source.doubled_lines import without_doubled_lines
from gambett.source.headings import divided, find_headings
from gambett.source.markdown import without_markdown
from gambett.source.running_heads import without_running_heads

LINE_BREAK = re.compile(r"\r\n?|\n")
_HEADER_FIELD = re.compile(r"^(Title|Author): +(\S.*)", re.MULTILINE)


def plain_document(text: str, name: str, furniture: Iterable[Span] = ()) -> Document:
    """`furniture` is what the caller knows to belong to the page, such as its number."""
    clean, pages = blank_page_marks(mark_lost_text(filled(plain_letters(text), furniture)))
    clean, headings = without_markdown(clean, text)
    clean = without_doubled_lines(without_running_heads(clean, text, headings))
    clean = join_split_words(clean)
    document = Document(
        name=name,
        text=text,
        clean=clean,
        window=Span(0, len(text)),
        origins=line_origins(text),
        pages=pages,
        metadata=_header(clean),
    )
    return divided(document, find_headings(clean, headings))


def line_origins(text: str) -> tuple[tuple[int, int, int], ...]:
    starts = [0, *(line_break.end() for line_break in LINE_BREAK.finditer(text))]
    return tuple((start, line, 1) for line, start in enumerate(starts, 1))


def _header(clean: str) -> dict[str, str]:
    """The fields with which a Project Gutenberg text begins."""
    fields = _HEADER_FIELD.findall(clean[:3000])
    return {field.lower(): value.strip() for field, value in reversed(fields)}
