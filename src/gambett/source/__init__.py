"""From bytes to a document: a text in any common encoding, a book of pages, or an archive."""

from __future__ import annotations

import os
import re
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from gambett.errors import InputError
from gambett.limits import MAX_BOOK_BYTES, MAX_FILE_BYTES, MAX_LINES
from gambett.model.document import Document, Span
from gambett.records import replace
from gambett.source.checksum import checksum
from gambett.source.decoding import decode
from gambett.source.formats import HEAD_BYTES, OCR_MARKUP, Format, format_of
from gambett.source.pictures import with_linked_pictures

__all__ = ["Lines", "Pages", "load_document", "open_document", "read_bytes", "text_document"]

Lines = tuple[int, int]
"""The first and last line to translate, counted from 1 in the file as given."""
Pages = tuple[int, int]
"""The first and last page, counted from 1 in the file, whatever is printed on them."""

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
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    lines: Lines | None = None,
    pages: Pages | None = None,
    ocr: bool = False,
) -> Document:
    """`path` is a file, or a folder of pictures of pages. `ocr` sets a PDF's own text aside."""
    name = os.fspath(path)
    try:
        if os.path.isdir(name):
            return _book(Path(name), name, Format.PICTURE, lines=lines, pages=pages)
        with open(name, "rb") as file:
            format = format_of(_head(file))
            size = os.path.getsize(name)
            if format and (format not in OCR_MARKUP or size > MAX_FILE_BYTES):
                _check_size(size, name, MAX_BOOK_BYTES)
                return _book(Path(name).absolute(), name, format, lines=lines, pages=pages, ocr=ocr)
            data = read_bytes(file)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror or error}") from error
    document = load_document(data, name, encoding=encoding, lines=lines, pages=pages, ocr=ocr)
    return with_linked_pictures(document, Path(name))


def _head(file: BinaryIO) -> bytes:
    """Nothing of a pipe, which can be read only once."""
    if not file.seekable():
        return b""
    head = file.read(HEAD_BYTES)
    file.seek(0)
    return head


def read_bytes(file: BinaryIO) -> bytes:
    """Enough of a stream to load it or to know that it is too large."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES and format_of(data):
        data += file.read(MAX_BOOK_BYTES - MAX_FILE_BYTES)
    return data


def load_document(
    data: bytes,
    name: str,
    *,
    encoding: str | None = None,
    lines: Lines | None = None,
    pages: Pages | None = None,
    ocr: bool = False,
) -> Document:
    format = format_of(data)
    _check_size(len(data), name, MAX_BOOK_BYTES if format else MAX_FILE_BYTES)
    if format and (format not in OCR_MARKUP or len(data) > MAX_FILE_BYTES):
        return _book(data, name, format, lines=lines, pages=pages, ocr=ocr)
    document = text_document(decode(data, name, encoding), name, lines=lines, pages=pages)
    return replace(document, sha256=checksum(data))


def text_document(
    text: str, name: str = "<text>", *, lines: Lines | None = None, pages: Pages | None = None
) -> Document:
    _check_size(len(text), name, MAX_FILE_BYTES)
    # Undecodable bytes in an argument or a file name arrive as surrogates, which UTF-8 refuses.
    name = _SURROGATE.sub("\ufffd", name)
    text = _SURROGATE.sub("\ufffd", text.removeprefix("\ufeff"))
    if not text or text.isspace():
        raise InputError(f"{name}: is empty: there is no text to translate")
    format = format_of(text[:HEAD_BYTES].encode())
    if format and format in OCR_MARKUP:
        data = text.lstrip().encode()
        return _book(data, name, format, lines=lines, pages=pages, encoding="utf-8")
    if pages:
        raise _has_no_pages(name)
    count = _count_lines(text)
    if count > MAX_LINES:
        raise InputError(f"{name}: is longer than the limit of {MAX_LINES:,} lines; split it")
    document = replace(_by_format(text, name), sha256=checksum(text.encode()))
    return replace(document, window=_window(document, lines, count)) if lines else document


def _book(
    file: Path | bytes,
    name: str,
    format: Format,
    *,
    lines: Lines | None,
    pages: Pages | None,
    ocr: bool = False,
    encoding: str | None = None,
) -> Document:
    """A file that has no lines of its own. They are counted in the text that is made of it."""
    name = _SURROGATE.sub("\ufffd", name)
    if pages and not 1 <= pages[0] <= pages[1]:
        raise InputError(f"pages {pages[0]}-{pages[1]}: give a first page from 1, then a later one")
    if format is Format.PDF:
        from gambett.source.pages.pdf import pdf_document

        document = pdf_document(file, name, pages, ocr)
    elif format is Format.PICTURE:
        from gambett.source.pages.images import image_document

        document = image_document(file, name, pages)
    elif format in OCR_MARKUP:
        from gambett.source.pages.ocr_markup import ocr_document

        with BytesIO(file) if isinstance(file, bytes) else file.open("rb") as stream:
            document = ocr_document(stream, name, format, pages, encoding)
    elif pages:
        raise _has_no_pages(name)
    else:
        from gambett.source.archives import archive_document

        document = archive_document(file, name)
    document = replace(document, sha256=document.sha256 or checksum(file))
    count = _count_lines(document.text)
    return replace(document, window=_window(document, lines, count)) if lines else document


def _has_no_pages(name: str) -> InputError:
    return InputError(
        f"{name}: --pages is for a PDF, pictures, hOCR, ALTO or DjVu XML; try --lines"
    )


def _by_format(text: str, name: str) -> Document:
    start = text[:8192]
    is_html = _HTML.match(start)
    if is_html and ("<html" in start.lower() or not _TEI_FRAGMENT.search(start)):
        from gambett.source.html import html_document

        return html_document(text, name)
    if is_html or _XML.match(start):
        from gambett.source.tei import tei_document

        return tei_document(text, name)
    from gambett.source.plain import plain_document

    return plain_document(text, name)


def _check_size(size: int, name: str, most: int) -> None:
    if size > most:
        limit = most // 2**20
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
