"""Reads a saved web page: its words as a browser would lay them out."""

from __future__ import annotations

import re

from lxml import etree

from gambett.errors import InputError
from gambett.model.document import Document, Span
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source.headings import divided, find_headings
from gambett.source.markup import Break, Element, Layout, text_of, with_line_feeds

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BREAKS = {
    **dict.fromkeys(_HEADINGS, Break.PARAGRAPH),
    **dict.fromkeys(["p", "pre", "blockquote", "table", "ul", "ol", "dl", "hr"], Break.PARAGRAPH),
    **dict.fromkeys(["article", "section", "main", "header", "footer", "aside"], Break.PARAGRAPH),
    **dict.fromkeys(["div", "li", "tr", "dt", "dd", "caption", "center"], Break.LINE),
    **dict.fromkeys(["td", "th"], Break.CELL),
}
_UNREAD = {"", "head", "script", "style", "nav", "template", "noscript", "svg", "select", "button"}
_PAGE_CLASSES = {"pagenum", "pageno", "pagenumber", "pb"}
_NOTE_CLASSES = {"sidenote", "marginnote", "marginal"}
_PAGE_LABEL = re.compile(r"\d+|\b[ivxlc]+\b")


def html_document(source: str, name: str) -> Document:
    source = with_line_feeds(source)
    # Without huge_tree, the parser drops what lies deep instead of letting the walk refuse it.
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    try:
        root = etree.fromstring(source.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{name}: cannot be read as HTML: {error.msg}") from error
    if root is None:
        raise InputError(f"{name}: holds markup but no text to translate")
    layout = _HtmlLayout(source, name)
    layout.walk(root)
    title = " ".join((root.findtext("head/title") or "").split())
    document = layout.document({"title": title} if title else {})
    document = replace(document, pictures=tuple(layout.pictures))
    headings = [*layout.headings, *find_headings(document.clean)]
    return divided(document, sorted(headings, key=lambda span: (span.start, -span.end)))


class _HtmlLayout(Layout):
    def __init__(self, source: str, name: str) -> None:
        super().__init__(source, name)
        self.pictures: list[Picture] = []
        self._heading_start = 0

    def enter(self, element: Element, tag: str) -> bool:
        if tag in _UNREAD or self._is_furniture(element):
            return False
        self.part(_BREAKS.get(tag, Break.NONE))
        if tag in _HEADINGS:
            self._heading_start = self.settle()
        elif tag == "br":
            self.new_line()
        elif tag == "pre":
            self.keeps_lines = True
        elif tag == "img":
            alt = element.get("alt") or ""
            self.pictures.append(Picture(self.length, element.get("src"), alt=alt))
        return True

    def leave(self, element: Element, tag: str) -> None:
        if tag in _HEADINGS:
            self.headings.append(Span(self._heading_start, self.length))
        elif tag == "pre":
            self.keeps_lines = False
        self.part(_BREAKS.get(tag, Break.NONE))

    def _is_furniture(self, element: Element) -> bool:
        """Notes a page number or a marginal note, which is no part of the sentence."""
        classes = set((element.get("class") or "").split())
        if not classes & (_PAGE_CLASSES | _NOTE_CLASSES):
            return False
        words = " ".join(text_of(element).split())
        if classes & _NOTE_CLASSES:
            self.write_aside(words)
            return True
        if len(words) > len("[Page unnumbered]"):
            return False
        label = _PAGE_LABEL.search(words)
        self.pages.append((self.length, label[0] if label else ""))
        return True
