"""Reads what OCR engines write: hOCR, ALTO and the Internet Archive's DjVu XML."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from io import SEEK_END
from typing import BinaryIO

from lxml import etree

from gambett.errors import InputError
from gambett.model.document import Document
from gambett.source.formats import Format
from gambett.source.markup import Element, tag_of, text_of
from gambett.source.pages.binding import bound
from gambett.source.pages.leaf import Edges, Leaf, Word, check_pages, check_words, chosen_pages
from gambett.source.pages.setting import Page, set_page

_HOCR_LINES = {"ocr_line", "ocrx_line", "ocr_header", "ocr_caption", "ocr_textfloat"}
_HOCR_WORDS = {"ocrx_word", "ocr_word"}
_FARTHEST = 1e9


def ocr_document(
    file: BinaryIO, name: str, format: Format, pages: tuple[int, int] | None, encoding: str | None
) -> Document:
    try:
        return bound(_set(leaves(file, name, format, encoding), name, pages), name)
    except etree.XMLSyntaxError as error:
        file.seek(max(file.seek(0, SEEK_END) - 200, 0))
        is_whole = re.search(rb"</(?:\w+:)?(?:html|body|alto|djvuxml)>", file.read().lower())
        if not (is_whole and format is Format.HOCR):
            fault = "is not well-formed XML" if is_whole else "is cut off or unfinished"
            raise InputError(f"{name}:{error.position[0]}: {fault}") from error
    file.seek(0)  # hOCR may be HTML that is not XML.
    return bound(_set(leaves(file, name, format, encoding or "utf-8", True), name, pages), name)


def _set(every: Iterator[Leaf], name: str, pages: tuple[int, int] | None) -> list[Page]:
    done: list[Page] = []
    count = 0
    for count, leaf in enumerate(every, 1):
        if not pages or count >= pages[0]:
            done.append(set_page(leaf))
            check_pages(len(done), name)
        if pages and count == pages[1]:
            break
    chosen_pages(count, pages, name)
    return done


def leaves(
    file: BinaryIO, name: str, format: Format, encoding: str | None = None, html: bool = False
) -> Iterator[Leaf]:
    """A page at a time, since the markup is fifty times the size of the words."""
    is_page, read = _READERS[format]
    number = 0
    for _, element in etree.iterparse(
        file, html=html, encoding=encoding, resolve_entities=False, no_network=True
    ):
        if is_page(element):
            number += 1
            try:
                (width, height), label, words = read(element)
            except ValueError as error:
                raise InputError(
                    f"{name}:{element.sourceline}: page {number} has words with no usable box"
                ) from error
            check_words(len(words), number, name)
            width = width or max((word.edges[2] for word in words), default=1)
            height = height or max((word.edges[3] for word in words), default=1)
            yield Leaf(number, width, height, words, label, is_scan=True)
            element.clear()


_Content = tuple[tuple[float, float], str, list[Word]]
"""A page's size if it is given, its label and its words."""


def _number(text: str | None) -> float:
    number = float((text or "").replace(",", "."))
    if not (math.isfinite(number) and abs(number) < _FARTHEST):
        raise ValueError(text)
    return number


def _words(text: str, edges: Edges) -> Iterator[Word]:
    """Some engines give a box only to a whole line, which its words then share by their letters."""
    left, top, right, bottom = edges
    text = " ".join(text.split())
    for word in re.finditer(r"\S+", text):
        start, end = (left + (right - left) * at / len(text) for at in word.span())
        yield Word(word[0], (start, top, end, bottom))


def _classes(element: Element) -> set[str]:
    return set((element.get("class") or "").split())


def _property(element: Element, key: str) -> str:
    found = re.search(rf"(?:^|;)\s*{key}\s+([^;]*)", element.get("title") or "")
    return found[1].strip('" ') if found else ""


def _bbox(element: Element) -> Edges:
    left, top, right, bottom = map(_number, _property(element, "bbox").split())
    return left, top, right, bottom


def _hocr_page(page: Element) -> _Content:
    _, _, right, bottom = _bbox(page) if _property(page, "bbox") else (0, 0, 0, 0)
    return (right, bottom), _property(page, "lpageno"), list(_hocr_words(page))


def _hocr_words(parent: Element) -> Iterator[Word]:
    for element in parent.iterchildren("*"):
        classes = _classes(element)
        if classes & _HOCR_WORDS:
            # Each letter may have an element of its own, on a line of its own.
            pieces = (str(piece).strip() for piece in element.itertext())
            yield from _words("".join(pieces), _bbox(element))
        elif within := list(_hocr_words(element)):
            yield from within
        elif classes & _HOCR_LINES:
            yield from _words(text_of(element), _bbox(element))


def _alto_page(page: Element) -> _Content:
    words: list[Word] = []
    for line in page.iter("{*}TextLine"):
        strings = list(line.iter("{*}String"))
        if all(string.get("HPOS") for string in strings):
            for string in strings:
                words += _words(string.get("CONTENT") or "", _alto_edges(string, line))
        else:
            content = " ".join(string.get("CONTENT") or "" for string in strings)
            words += _words(content, _alto_edges(line, line))
        is_split = line.find("{*}HYP") is not None or (
            bool(strings) and strings[-1].get("SUBS_TYPE") == "HypPart1"
        )
        if is_split and words and not words[-1].text.endswith(("-", "¬", "\xad")):
            words[-1] = words[-1]._replace(text=words[-1].text + "-")
    size = _number(page.get("WIDTH") or "0"), _number(page.get("HEIGHT") or "0")
    return size, page.get("PRINTED_IMG_NR") or "", words


def _alto_edges(element: Element, line: Element) -> Edges:
    left, top, width, height = (
        _number(element.get(key) or line.get(key)) for key in ("HPOS", "VPOS", "WIDTH", "HEIGHT")
    )
    return left, top, left + width, top + height


def _djvu_page(page: Element) -> _Content:
    words: list[Word] = []
    for word in page.iter("WORD"):
        left, bottom, right, top = map(_number, (word.get("coords") or "").split(",")[:4])
        words += _words(text_of(word), (left, min(top, bottom), right, max(top, bottom)))
    return (_number(page.get("width") or "0"), _number(page.get("height") or "0")), "", words


_READERS: dict[Format, tuple[Callable[[Element], bool], Callable[[Element], _Content]]] = {
    Format.HOCR: (lambda element: "ocr_page" in _classes(element), _hocr_page),
    Format.ALTO: (lambda element: tag_of(element) == "page", _alto_page),
    Format.DJVU_XML: (lambda element: tag_of(element) == "object", _djvu_page),
}
