"""The markup in which Gambett writes a text as TEI, so that it is read again as it was."""

from __future__ import annotations

from collections.abc import Iterable

from lxml import etree

from gambett.model.document import GAP, JOINER, Document, Span
from gambett.source.markup import Element

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
OWN_ID = "gambett-"
"""Begins the id of each element that is no part of the book."""
VERBATIM = "verbatim"
"""The `rend` of a body whose white space is the book's own."""
SCANNED = "ocr"
"""The `type` of a text that an OCR engine read."""
FILLINGS = {"aside": " ", "break": JOINER, "lost": GAP}
"""What the letters of a `seg` of each type are parsed as."""
CLOSING_MARK = "closing"
"""The type of a `seg` that holds the end of a Markdown emphasis and the punctuation after it."""
MARKS = "*_`\\"


def remove_own_elements(root: Element) -> None:
    own = [it for it in root.iterdescendants("{*}*") if it.get(XML_ID, "").startswith(OWN_ID)]
    for element in own:
        element.tag = OWN_ID
    etree.strip_elements(root, OWN_ID, with_tail=False)


def with_marks_closed(document: Document, spans: Iterable[Span]) -> str:
    """Punctuation is moved up over the marks, as it is in plain text."""
    clean = document.clean
    pieces: list[str] = []
    done = 0
    for start, end in spans:
        if start >= done:
            kept = len(document.text[start:end].lstrip(MARKS))
            pieces += clean[done:start], clean[end - kept : end].ljust(end - start)
            done = end
    return "".join([*pieces, clean[done:]])
