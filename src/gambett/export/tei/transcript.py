"""Sets a text that is not TEI as a TEI body: its divisions, paragraphs, lines and pages."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from gambett.export.html.naming import title_of
from gambett.export.tei.elements import CERTAINTY, Anchor, add_text, tei
from gambett.export.tei.header import header_for
from gambett.model.document import Division, Document, Span
from gambett.model.reading import Reading
from gambett.model.setup import PrintedPosition
from gambett.source.cleaning import plain_letters
from gambett.source.markup import Element
from gambett.source.tei_own import CLOSING_MARK, FILLINGS, MARKS, SCANNED, VERBATIM
from gambett.text import ACTIVE

_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# A text's shape has a letter for each of its own: white space as it is, WORDS for any other
# that is parsed as it is printed, or the initial of the kind of segment that it is in.
_WORDS = "."
_KINDS = {kind[0]: kind for kind in (*FILLINGS, CLOSING_MARK)}
_BY_FILLING = {filling: kind[0] for kind, filling in FILLINGS.items()}
_PARAGRAPH = re.compile(r"\S(?>(?:[^\n]*+\n(?= *+\S))*)(?:[^\n]*\S)?")
_SEGMENT = re.compile(r"a(?:[ a]*a)?|b+|l+|c+")
_CLOSING = re.compile(rf"[{re.escape(MARKS)}]++(?:[.,;:!?)]+|['’]s)")


def transcribed(reading: Reading, anchors: Iterable[Anchor]) -> Element:
    """The part of the text that was translated."""
    document = reading.document
    body = _Transcript(reading, anchors).body()
    text = tei("text", body, type=SCANNED if document.is_scan else None)
    text.tail = "\n"
    return tei("TEI", "\n", header_for(title_of(reading), document.metadata), text)


class _Transcript:
    def __init__(self, reading: Reading, anchors: Iterable[Anchor]) -> None:
        self._document = document = reading.document
        self._text = ACTIVE.sub(_writable, document.text)
        self._shape = _shape(self._text, document)
        self._done = document.window.start
        points = [
            *((it.offset, it.element()) for it in anchors if not it.begins),
            *_pages(document),
            *self._lines(),
            *((it.span.start, _figure(it)) for it in reading.positions if _is_pictured(it)),
            *((it.offset, it.element()) for it in anchors if it.begins),
        ]
        self._points = deque(sorted(points, key=lambda point: point[0]))

    def body(self) -> Element:
        window = self._document.window
        body = tei("body", rend=VERBATIM)
        body.set(_XML_SPACE, "preserve")
        for division in self._document.divisions or [Division("", window, window.start)]:
            if division.span.overlaps(window):
                body.append(self._division(division, min(division.span.end, window.end)))
        body.extend(element for _, element in self._points)
        return body

    def _division(self, division: Division, end: int) -> Element:
        div = tei("div")
        if division.body > self._done:
            div.append(self._block("head", min(division.body, end)))
        elif division.title:
            div = tei("div", n=division.title)
        for paragraph in _PARAGRAPH.finditer(self._shape, self._done, end):
            indent = self._shape.rfind("\n", self._done, paragraph.start()) + 1
            self._copy(div, max(indent, self._done))
            div.append(self._block("p", paragraph.end()))
        self._copy(div, end)
        return div

    def _block(self, tag: str, end: int) -> Element:
        block = tei(tag)
        for segment in _SEGMENT.finditer(self._shape, self._done, end):
            self._copy(block, segment.start())
            block.append(seg := tei("seg", type=_KINDS[segment[0][0]]))
            self._copy(seg, segment.end())
        self._copy(block, end)
        return block

    def _copy(self, parent: Element, end: int) -> None:
        """The text up to `end`, with the empty elements that stand in it."""
        while self._points and self._points[0][0] < end:
            offset, element = self._points.popleft()
            self._write(parent, offset)
            parent.append(element)
        self._write(parent, end)

    def _write(self, parent: Element, end: int) -> None:
        if end > self._done:
            add_text(parent, self._text[self._done : end].replace("\r", ""))
            self._done = end

    def _lines(self) -> Iterator[tuple[int, Element]]:
        """Each line with words, numbered as in the source."""
        start, end = self._document.window
        for line in re.compile(r"[^\n]+").finditer(self._text, start, end):
            if not line[0].isspace():
                yield line.start(), tei("lb", n=str(self._document.locate(line.start())[0]))


def _writable(found: re.Match[str]) -> str:
    """XML cannot hold most controls. The CR of a CR LF is kept for now, to keep the offsets."""
    if found.string.startswith("\r\n", found.start()):
        return "\r"
    plain = plain_letters(found[0])
    return "\ufffd" if plain == found[0] else plain


def _shape(text: str, document: Document) -> str:
    start, end = document.window
    clean, plain = document.clean, plain_letters(text)
    shape = list(re.sub(r"[^ \n]", _WORDS, re.sub(r"[\t\r]", " ", text)))
    for at in range(start, end):
        if clean[at] != plain[at]:
            shape[at] = _BY_FILLING.get(clean[at], _WORDS)
    for closing in _CLOSING.finditer(text, start, end):
        first, last = closing.span()
        if clean[first] not in _BY_FILLING and clean[last - 1] != plain[last - 1]:
            shape[first:last] = CLOSING_MARK[0] * (last - first)
    return "".join(shape)


def _pages(document: Document) -> Iterator[tuple[int, Element]]:
    start, end = document.window
    if first := document.page_at(start):
        yield start, tei("pb", n=first)
    yield from ((at, tei("pb", n=label)) for at, label in document.pages if start < at < end)


def _is_pictured(position: PrintedPosition) -> bool:
    return position.span == Span(position.span.start, position.span.start)


def _figure(position: PrintedPosition) -> Element:
    picture = tei("graphic", url=quote(position.image)) if position.image else None
    men = tei("figDesc", position.fen.split()[0])
    return tei("figure", picture, men, type="diagram", cert=CERTAINTY[position.status])
