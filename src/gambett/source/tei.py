"""Reads TEI, as the Text Creation Partnership and others key it. Nothing is fetched."""

from __future__ import annotations

import re
from html.entities import html5
from itertools import islice

from lxml import etree

from gambett.errors import InputError
from gambett.model.document import GAP, Document, Span
from gambett.source.headings import divided, is_bare_chapter, is_numbered
from gambett.source.markup import Break, Element, Layout, tag_of, text_of, too_deep, with_line_feeds

LOST_WORDS = "〈◊〉"

_DIVISIONS = {"div", "front", "body", "back", *(f"div{level}" for level in range(8))}
_BREAKS = {
    **dict.fromkeys(_DIVISIONS, Break.PARAGRAPH),
    **dict.fromkeys(["p", "lg", "ab", "list", "table", "sp", "argument"], Break.PARAGRAPH),
    **dict.fromkeys(["opener", "closer", "trailer", "epigraph", "titlepart"], Break.PARAGRAPH),
    **dict.fromkeys(["l", "head", "item", "row", "signed", "salute", "byline"], Break.LINE),
    "cell": Break.CELL,
    **dict.fromkeys(["label", "speaker", "cb"], Break.SPACE),
}
_UNREAD = {"teiheader", "header", "idg", "facsimile", "standoff", "fw", "figdesc", "am", "del"}
_EDITORIAL = {"corr", "reg", "expan"}
_GLYPHS = {"cmbAbbrStroke": "\u0304", "abque": "que"}
_LETTERS_LOST = re.compile(r"(\d{1,2})\+? *(?:letter|char)")


def tei_document(source: str, name: str) -> Document:
    source = with_line_feeds(source)
    root = _parse(source, name)
    layout = _TeiLayout(source, name)
    layout.walk(root)
    return divided(layout.document(_metadata(root)), layout.headings)


def _parse(source: str, name: str) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, collect_ids=False
    )
    # A declaration must come first; moving the space behind it keeps the line numbers.
    source = re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", source)
    try:
        return etree.fromstring(source.encode(), parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        if "depth" in cause:
            raise too_deep(name, line) from error
        at_end = line > source.rstrip().count("\n") and not re.search(r"</TEI\S*>\s*$", source)
        fault = "is cut off or unfinished" if at_end else "is not well-formed XML"
        raise InputError(f"{name}:{line}:{column}: {fault}: {cause}") from error


class _TeiLayout(Layout):
    def __init__(self, source: str, name: str) -> None:
        super().__init__(source, name)
        self._head_start = 0
        self._awaits_title = False

    def enter(self, element: Element, tag: str) -> bool:
        if tag in _BREAKS:
            self.part(_BREAKS[tag])
            if tag in _DIVISIONS:
                self._begin_division()
            elif tag == "head":
                self._head_start = self.settle()
            return True
        if not tag:
            self._entity(element)
            return False
        if tag in _UNREAD or (tag in _EDITORIAL and _has_printed_twin(element)):
            return False
        return self._inline(element, tag)

    def leave(self, element: Element, tag: str) -> None:
        if tag == "head":
            self._end_head(element)
        if tag in _BREAKS:
            self.part(_BREAKS[tag])
        elif tag == "abbr" and _is_sign(element):
            self.part(Break.SPACE)
        elif element.get("rend") == "decorInit" and _only_indentation_follows(element):
            self.join()

    def _inline(self, element: Element, tag: str) -> bool:
        match tag:
            case "g":
                return self._glyph(element)
            case "gap":
                self._gap(element)
                return False
            case "note":
                if words := " ".join(text_of(element).split()):
                    self.write_aside(words)
                return False
            case "pb" | "lb" if element.get("break") == "no":
                self.join()
            case "lb":
                self.part(Break.LINE)
            case "abbr" if _is_sign(element):
                self.part(Break.SPACE)
        if tag == "pb":
            self.pages.append((self.length, element.get("n") or ""))
        return True

    def _begin_division(self) -> None:
        start = self.settle()
        self.headings.append(Span(start, start))
        self._awaits_title = True

    def _end_head(self, head: Element) -> None:
        """A division's first head is its title. Later ones are text, unless numbered."""
        parent = head.getparent()
        if parent is None or tag_of(parent) not in _DIVISIONS:
            return
        words = self.text_from(self._head_start)
        start, end = self.headings[-1]
        if self._awaits_title and self._head_start <= end + len("\n\n"):
            self.headings[-1] = Span(start, max(start, self.length))
        elif is_numbered(words):
            self.headings.append(Span(self._head_start, self.length))
        self._awaits_title = is_bare_chapter(words)

    def _glyph(self, element: Element) -> bool:
        name = (element.get("ref") or "").rpartition(":")[2]
        if name in ("EOLhyphen", "EOLunhyphen"):
            self.join()
            return False
        if name in _GLYPHS:
            self.join()
            self.write(_GLYPHS[name])
            return False
        return True

    def _gap(self, element: Element) -> None:
        if element.get("reason") in ("duplicate", "blank"):
            return
        amount = element.get("quantity") or element.get("extent") or ""
        if letters := _LETTERS_LOST.match(f"{amount} {element.get('unit', '')}"):
            self.write(GAP * max(int(letters[1]), 1))
            following = element.getnext()
            if _only_indentation_follows(element) and following.tag == element.tag:  # type: ignore[union-attr]
                self.join()
        else:
            self.part(Break.SPACE)
            self.write(LOST_WORDS)
            self.part(Break.SPACE)

    def _entity(self, node: Element) -> None:
        """Entities are never expanded from a DTD. The standard names are known without one."""
        if isinstance(node, etree._Entity):
            self.write(html5.get(str(node.text).removeprefix("&"), GAP))


def _has_printed_twin(element: Element) -> bool:
    """In a `choice`, the printer's reading is the one to translate."""
    parent = element.getparent()
    if parent is None or tag_of(parent) != "choice":
        return False
    return any(tag_of(twin) in ("sic", "orig", "abbr") for twin in islice(parent, 8))


def _is_sign(abbr: Element) -> bool:
    parent = abbr.getparent()
    return parent is None or tag_of(parent) != "choice"


def _only_indentation_follows(element: Element) -> bool:
    tail = element.tail or ""
    return element.getnext() is not None and tail.startswith("\n") and tail.isspace()


def _metadata(root: Element) -> dict[str, str]:
    header = "{*}teiHeader/{*}fileDesc/"
    printed = header + "{*}sourceDesc//"
    paths = {
        "title": header + "{*}titleStmt/{*}title",
        "author": header + "{*}titleStmt/{*}author",
        "date": printed + "{*}date",
        "place": printed + "{*}pubPlace",
        "id": header + "{*}publicationStmt/{*}idno",
    }
    found = {key: root.find(path) for key, path in paths.items()}
    metadata = {
        key: " ".join(text_of(element).split()).strip(" :;,[]")
        for key, element in found.items()
        if element is not None
    }
    if year := re.search(r"\d{4}", metadata.get("date", "")):
        metadata["date"] = year[0]
    return {key: value for key, value in metadata.items() if value}
