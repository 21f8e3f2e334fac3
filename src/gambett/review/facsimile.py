"""Cuts a line or a diagram from the printed page."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from io import BytesIO
from operator import add, itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from gambett.model.box import Box
from gambett.model.document import Document, Span
from gambett.model.reading import Reading
from gambett.model.setup import PrintedPosition
from gambett.source.formats import HEAD_BYTES, Format, format_of

if TYPE_CHECKING:
    from PIL.Image import Image

    from gambett.diagrams.book import Diagrams

Cutting = Callable[[], bytes]
"""Gives a PNG, or raises `InputError`."""

_LARGEST = 1100, 900
_LINES_AROUND = 1.4
_NARROWEST = 0.3
"""Of the page's width."""
_ROUND_A_BOARD = 0.06
_INK = "#b0261a"


class Facsimiles:
    """Each method gives None where the input has no picture of the print."""

    def __init__(self, document: Document, diagrams: Diagrams | None) -> None:
        self._document, self._diagrams = document, diagrams
        self._pdf = Path(document.name).absolute() if _is_a_pdf(document) else None
        self._pixels = lru_cache(maxsize=3)(lambda load: load())
        self._pdf_pages: dict[int, Callable[[], Image]] = {}

    def of_words(self, span: Span) -> Cutting | None:
        """The words are outlined, among the lines above and below."""
        document = self._document
        words = document.box_of(span)
        if words is None or (load := self._page(words.page, span.start)) is None:
            return None
        start = document.text.rfind("\n", 0, span.start) + 1
        line = document.box_of(Span(start, document.text.find("\n", span.end)))
        line = line if line and line.page == words.page else words
        first = document.box_of(Span(span.start, span.start)) or words
        above = (first.bottom - first.top) * _LINES_AROUND + 0.006
        beside = max(_NARROWEST - (line.right - line.left), 0.03) / 2
        area = line.left - beside, words.top - above, line.right + beside, words.bottom + above
        return partial(self._cut, load, area, words)

    def of_position(self, position: PrintedPosition, reading: Reading) -> Cutting | None:
        if position.span.start < position.span.end:
            return self.of_words(position.span)
        prints = self._diagrams.prints_at(position.span.start) if self._diagrams else []
        beside = (it for it in reading.positions if it.span == position.span)
        for other, (picture, (left, top, right, bottom)) in zip(beside, prints, strict=False):
            if other is position and picture.load:
                across, down = (right - left) * _ROUND_A_BOARD, (bottom - top) * _ROUND_A_BOARD
                area = left - across, top - down, right + across, bottom + down
                return partial(self._cut, picture.load, area, None)
        return None

    def _page(self, number: int, offset: int) -> Callable[[], Image] | None:
        document = self._document
        if self._pdf:
            from gambett.source.pages.pdf import page_picture

            load = partial(page_picture, self._pdf, document.name, number)
            return self._pdf_pages.setdefault(number, load)
        pages = [(it.offset, it.load) for it in document.pictures if it.is_page]
        index = bisect_right(pages, offset, key=itemgetter(0))
        return pages[index - 1][1] if index else None

    def _cut(self, load: Callable[[], Image], area: tuple[float, ...], words: Box | None) -> bytes:
        from PIL.ImageDraw import Draw

        page: Image = self._pixels(load)

        def in_pixels(edges: tuple[float, ...]) -> list[int]:
            sizes = page.size * 2
            return [round(min(max(it, 0), 1) * n) for it, n in zip(edges, sizes, strict=True)]

        left, top, right, bottom = in_pixels(area)
        cut = page.crop((left, top, max(right, left + 1), max(bottom, top + 1))).convert("RGB")
        if words:
            pen, edges = max(page.width // 700, 2), in_pixels(words[1:])
            shifts = -left - 3 * pen, -top - 3 * pen, 3 * pen - left, 3 * pen - top
            Draw(cut).rectangle([*map(add, edges, shifts)], outline=_INK, width=pen)
        cut.thumbnail(_LARGEST)
        cut.save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


def _is_a_pdf(document: Document) -> bool:
    if not (document.words and Path(document.name).is_file()):
        return False
    with open(document.name, "rb") as file:
        return format_of(file.read(HEAD_BYTES)) is Format.PDF
