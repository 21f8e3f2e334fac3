"""From bytes to a document: plain text, TEI or a saved HTML page, in any common encoding."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES, MAX_LINES
from gambett.model.document import Document, Span
from gambett.source.decoding import decode
from gambett.source.pictures import with_linked_pictures
from gambett.source.plain import plain_document

__all__ = ["Lines", "load_document", "open_document", "read_bytes", "text_document"]

Lines = tuple[int, int]
"""The first and last line to translate, counted from 1 in the file as given."""

# An atomic group, since Python before 3.11.5 mismatches a possessive quantifier on a group.
_PROLOGUE = r"\s*+(?>(?:(?:<\?.*?\?>|<!--.*?-->)\s*+)*)"
_HTML = re.compile(
    _PROLOGUE + r"<(?:!doctype\s+html|html|head|body|meta|title|p|div|h[1-6]|pre|table|article)\b",
    re.IGNORECASE | re.DOTALL,
)
_XML = re.compile(
    r"\s*+<\?xml|"
    + _PROLOGUE
    + r"<(?:!DOCTYPE|(?:\w+:)?(?:TEI|teiCorpus|text|TEXT|ETS|EEBO|DIV[0-7])\b)",
    re.DOTALL,
)
_TEI_FRAGMENT = re.compile(r"tei-c\.org|<(?:l|lg|pb|lb|hi|g ref|gap|choice|app|GAP|PB)\b")
_SURROGATE = re.compile("[\ud800-\udfff]")


def open_document(
    path: str | os.PathLike[str], *, encoding: str | None = None, lines: Lines | None = None
) -> Document:
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            data = read_bytes(file)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror or error}") from error
    document = load_document(data, name, encoding=encoding, lines=lines)
    return with_linked_pictures(document, Path(name))


def read_bytes(file: BinaryIO) -> bytes:
    """Enough of a stream to load it or to know that it is too large."""
    return file.read(MAX_FILE_BYTES + 1)


def load_document(
    data: bytes, name: str, *, encoding: str | None = None, lines: Lines | None = None
) -> Document:
    _check_size(len(data), name)
    return text_document(decode(data, name, encoding), name, lines=lines)


def text_document(text: str, name: str = "<text>", *, lines: Lines | None = None) -> Document:
    _check_size(len(text), name)
    # Undecodable bytes in an argument or a file name arrive as surrogates, which UTF-8 refuses.
    name = _SURROGATE.sub("\ufffd", name)
    text = _SURROGATE.sub("\ufffd", text.removeprefix("\ufeff"))
    if not text or text.isspace():
        raise InputError(f"{name}: is empty: there is no text to translate")
    count = _count_lines(text)
    if count > MAX_LINES:
        raise InputError(f"{name}: is longer than the limit of {MAX_LINES:,} lines; split it")
    document = _by_format(text, name)
    return replace(document, window=_window(document, lines, count)) if lines else document


def _by_format(text: str, name: str) -> Document:
    start = text[:8192]
    is_html = _HTML.match(start)
    if is_html and ("<html" in start.lower() or not _TEI_FRAGMENT.search(start)):
        from gambett.source.html import html_document

        return html_document(text, name)
    if is_html or _XML.match(start):
        from gambett.source.tei import tei_document

        return tei_document(text, name)
    return plain_document(text, name)


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 2**20
        raise InputError(f"{name}: is larger than the limit of {limit} MB; split it into parts")


def _count_lines(text: str) -> int:
    breaks = text.count("\n") + text.count("\r") - text.count("\r\n")
    return breaks + (not text.endswith(("\n", "\r")))


def _window(document: Document, lines: Lines, count: int) -> Span:
    first, last = lines
    if not 1 <= first <= last:
        raise InputError(f"lines {first}-{last}: give a first line from 1, then a later one")
    if first > count:
        raise InputError(f"{document.name}: has no line {first}: it ends at line {count}")
    end = len(document.text)
    return Span(
        next((offset for offset, line, _ in document.origins if line >= first), end),
        next((offset for offset, line, _ in document.origins if line > last), end),
    )
