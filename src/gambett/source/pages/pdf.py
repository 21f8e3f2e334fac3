"""Reads a PDF: its own text where a page has any, and otherwise by OCR."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from io import SEEK_END, BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from gambett.errors import InputError
from gambett.limits import MAX_PIXELS
from gambett.model.document import Document
from gambett.records import replace
from gambett.source.pages import tesseract
from gambett.source.pages.binding import bound
from gambett.source.pages.leaf import Edges, Figure, Leaf, check_words, chosen_pages
from gambett.source.pages.pdf_page import PdfPage
from gambett.source.pages.setting import Page, set_page
from gambett.workers import spread

if TYPE_CHECKING:
    from PIL.Image import Image

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_ONE_AT_A_TIME = Lock()
"""PDFium crashes if two threads call it."""
_TAIL_BYTES = 8192
_DOTS_TO_A_POINT = 300 / 72
_LONG_SIDE = 2400, 10_000
"""The fewest and most pixels to which a scanned page is drawn."""
_WORDS_OF_A_STAMP = 25
"""A library may put its name on each page of a scan, as the only text."""


def pdf_document(
    file: Path | bytes, name: str, pages: tuple[int, int] | None, ocr: bool = False
) -> Document:
    _check_end(file, name)
    with _opened(file, name) as pdf:
        numbers = chosen_pages(len(pdf), pages, name)
    read = spread(partial(_read_page, file, name, ocr), numbers, "Reading pages")
    done = [page for page in read if isinstance(page, Page)]
    blanks = [leaf for leaf in read if isinstance(leaf, Leaf)]
    # A cover or a few plates must not make a book with text need Tesseract.
    passed_over = blanks if len(blanks) <= len(done) and not tesseract.is_installed() else []
    done += map(set_page, passed_over) if passed_over else tesseract.recognised(blanks, name)
    document = bound(sorted(done, key=lambda page: page.leaf.number), name)
    if not passed_over:
        return document
    listed = ", ".join(str(leaf.number) for leaf in passed_over)
    offset = document.pages[passed_over[0].number - numbers[0]][0]
    warning = f"pages with no text were not read ({listed}): {tesseract.HOW_TO_GET_IT}"
    return replace(document, omissions=((offset, warning),))


def page_picture(file: Path | bytes, name: str, number: int) -> Image:
    with _opened(file, name) as pdf:
        scale = _scale(PdfPage(pdf[number - 1]))
    return _drawn(file, name, number, None, scale)


def _check_end(file: Path | bytes, name: str) -> None:
    """PDFium would patch up a part of a file, and show what is missing as blank pages."""
    with BytesIO(file) if isinstance(file, bytes) else file.open("rb") as stream:
        stream.seek(max(stream.seek(0, SEEK_END) - _TAIL_BYTES, 0))
        if b"%%EOF" not in stream.read():
            raise InputError(f"{name}: is a PDF that is cut off; download or copy it again")


@contextmanager
def _opened(file: Path | bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    """Anew for each page, since PDFium keeps all that it has met, and workers cannot share it."""
    try:
        with _ONE_AT_A_TIME, closing(pdfium.PdfDocument(file)) as pdf:
            yield pdf
    except pdfium.PdfiumError as error:
        if getattr(error, "err_code", None) in _LOCKED:
            raise InputError(f"{name}: is locked; save a copy that needs no password") from error
        raise InputError(f"{name}: cannot be read as a PDF: it is cut off or damaged") from error


def _read_page(file: Path | bytes, name: str, ocr: bool, number: int) -> Page | Leaf:
    """The page as text, or else a leaf with no words, for Tesseract."""
    with _opened(file, name) as pdf:
        page = PdfPage(pdf[number - 1])
        label = pdf.get_page_label(number - 1).replace("N/A", "")
        words = [] if ocr else page.words()
    check_words(len(words), number, name)
    draw = partial(_drawn, file, name, number)
    whole = (Figure(None, partial(draw, None, _scale(page))),)
    leaf = Leaf(number, page.width, page.height, label=label, figures=whole)
    letters = "".join(word.text for word in words)
    is_garbled = 3 * letters.count("\ufffd") > len(letters)
    is_bare = page.is_scan and not page.has_hidden_text and len(words) < _WORDS_OF_A_STAMP
    if ocr or is_garbled or is_bare or (not words and page.is_drawn_on):
        return leaf
    figures = tuple(
        Figure(None, partial(draw, edges, max(dots, _DOTS_TO_A_POINT / 2)), edges)
        for edges, dots in page.images
    )
    is_scan = page.is_scan or page.has_hidden_text
    figures = whole if page.is_scan else figures
    return set_page(replace(leaf, words=words, figures=figures, is_scan=is_scan))


def _scale(page: PdfPage) -> float:
    """A scan keeps its own pixels, whatever size of paper the file claims."""
    wide = (dots for (left, _, right, _), dots in page.images if right - left > page.width / 2)
    dots = max(wide, default=_DOTS_TO_A_POINT)
    side = max(page.width, page.height, 1)
    return min(max(dots * side, _LONG_SIDE[0]), _LONG_SIDE[1]) / side


def _drawn(file: Path | bytes, name: str, number: int, edges: Edges | None, scale: float) -> Image:
    """Drawing a picture, rather than taking it out, applies its mask and turns it upright."""
    with _opened(file, name) as pdf:
        page = pdf[number - 1]
        width, height = page.get_size()
        left, top, right, bottom = edges or (0, 0, width, height)
        sizes = [image.get_px_size() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        sizes.append(((right - left) * scale, (bottom - top) * scale))
        if any(across * down > MAX_PIXELS for across, down in sizes):
            raise InputError(f"{name}: page {number} is past the limit of {MAX_PIXELS:,} pixels")
        # PDFium rounds up, and one pixel too many would blur all the others.
        crop = left, height - bottom, width - right, top
        drawn = page.render(scale * (1 - 1e-6), crop=crop, grayscale=True)
        picture: Image = drawn.to_pil().convert("L")
        return picture
