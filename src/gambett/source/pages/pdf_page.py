"""Finds the words and pictures on one page of a PDF, where a viewer shows them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from math import pi, sqrt
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from gambett.source.pages.leaf import Edges, Word

_LINE_END_HYPHENS = (0x02, 0xFFFE)
"""PDFium's own marks, after which it gives no line break."""
_SPACE = 0.2
"""The least gap between words, as a share of the letters' size."""
_SMALLEST_PICTURE = 20
_PATHS_OF_OUTLINED_TEXT = 100


class _Letter(NamedTuple):
    text: str
    box: Edges
    place: int


class PdfPage:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self._bounds: Edges = page.get_bbox()
        self._turns: int = page.get_rotation() // 90
        self.width: float = page.get_width()
        self.height: float = page.get_height()
        self.images: list[tuple[Edges, float]] = []
        """Each with its pixels to a point."""
        paths = hidden = shown = 0
        for part in page.get_objects():
            if part.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.images += self._image(part)
            elif part.type == raw.FPDF_PAGEOBJ_TEXT:
                mode = raw.FPDFTextObj_GetTextRenderMode(part)
                hidden += mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
                shown += mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE
            paths += part.type == raw.FPDF_PAGEOBJ_PATH
        covered = sum(_area(edges) for edges, _ in self.images)
        self.is_scan = covered > 0.7 * self.width * self.height
        self.has_hidden_text = hidden > shown
        self.is_drawn_on = bool(self.images) or paths > _PATHS_OF_OUTLINED_TEXT

    def words(self) -> list[Word]:
        """Those that run the way most do. Libraries stamp their terms of use up the margin."""
        page = self._page.get_textpage()
        by_direction: dict[int, list[Word]] = {}
        for letters in filter(None, _runs(page)):
            direction = round(raw.FPDFText_GetCharAngle(page, letters[0].place) / (pi / 2)) % 4
            words = by_direction.setdefault(direction, [])
            text = "".join(letter.text for letter in letters)
            # Where PDFium gives UTF-16, a letter may come in halves.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            lefts, bottoms, rights, tops = zip(*(letter.box for letter in letters), strict=True)
            words.append(
                Word(text, self._shown((min(lefts), min(bottoms), max(rights), max(tops))))
            )
        return max(by_direction.values(), key=len, default=[])

    def _image(self, image: pdfium.PdfImage) -> list[tuple[Edges, float]]:
        bounds, form = image.get_bounds(), image.container
        while form is not None:
            bounds, form = form.get_matrix().on_rect(*bounds), form.container
        left, top, right, bottom = whole = self._shown(bounds)
        edges = max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height)
        if not min(edges[2] - edges[0], edges[3] - edges[1]) >= _SMALLEST_PICTURE:
            return []
        across, down = image.get_px_size()
        return [(edges, sqrt(across * down / _area(whole)))]

    def _shown(self, box: Edges) -> Edges:
        """From the file's own axes, which run upwards and know nothing of cropping or turning."""
        x0, y0, x1, y1 = self._bounds
        left, top, right, bottom = box[0] - x0, y1 - box[3], box[2] - x0, y1 - box[1]
        width, height = x1 - x0, y1 - y0
        for _ in range(self._turns):
            left, top, right, bottom = height - bottom, left, height - top, right
            width, height = height, width
        return left, top, right, bottom


def _runs(text: pdfium.PdfTextPage) -> Iterator[list[_Letter]]:
    """The letters of each word. A file need hold no spaces, so a gap parts words too."""
    handle, rectangle = text.raw, raw.FS_RECTF()
    letters: list[_Letter] = []
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        letter = _letter(code)
        if not letter.isspace() and raw.FPDFText_GetLooseCharBox(handle, index, rectangle):
            box = rectangle.left, rectangle.bottom, rectangle.right, rectangle.top
            if letters and _are_apart(letters[-1].box, box):
                yield letters
                letters = []
            if all(abs(edge) < 1e9 for edge in box):
                letters.append(_Letter(letter, box, index))
        if letter.isspace() or code in _LINE_END_HYPHENS:
            yield letters
            letters = []
    yield letters


def _letter(code: int) -> str:
    """What a font does not map to a letter is replaced, so that it can be counted."""
    if code in _LINE_END_HYPHENS:
        return "-"
    letter = chr(code) if code < 0x110000 else "\0"
    is_unmapped = unicodedata.category(letter) in ("Cc", "Co", "Cn") and letter not in "\t\r\n"
    return "\ufffd" if is_unmapped else letter


def _area(edges: Edges) -> float:
    return (edges[2] - edges[0]) * (edges[3] - edges[1])


def _are_apart(one: Edges, other: Edges) -> bool:
    gap = max(other[0] - one[2], one[0] - other[2], other[1] - one[3], one[1] - other[3])
    return gap > _SPACE * max(one[2] - one[0], one[3] - one[1])
