"""Reads TEI, as the Text Creation Partnership and others key it. Nothing is fetched."""

from __future__ import annotations

import re
from html.entities import html5

from lxml import etree

from gambett.errors import InputError
from gambett.model.document import GAP, Document, Span
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source.headings import divided, is_bare_chapter, is_numbered
from gambett.source.markup import (
    Break,
    Element,
    Layout,
    attribute,
    tag_of,
    text_of,
    too_deep,
    with_line_feeds,
)
from gambett.source.tei_own import (
    CLOSING_MARK,
    FILLINGS,
    OWN_ID,
    SCANNED,
    VERBATIM,
    remove_own_elements,
    with_marks_closed,
)
from gambett.source.tei_variants import FORKS, GROUPS, chosen_among, undecided_words

LOST_WORDS = "〈◊〉"

_DIVISIONS = {"div", "front", "body", "back", *(f"div{level}" for level in range(8))}
_BREAKS = {
    **dict.fromkeys(_DIVISIONS, Break.PARAGRAPH),
    **dict.fromkeys(["p", "lg", "ab", "list", "table", "sp", "argument"], Break.PARAGRAPH),
    **dict.fromkeys(["opener", "closer", "trailer", "epigraph", "titlepart"], Break.PARAGRAPH),
    **dict.fromkeys(["l", "head", "item", "row", "signed", "salute", "byline"], Break.LINE),
    "cell": Break.CELL,
    **dict.fromkeys(["label", "speaker"], Break.SPACE),
}
_UNREAD = {
    *("teiheader", "header", "temphead", "idg", "facsimile", "standoff", "fw", "figdesc"),
    *("am", "del", "surplus", "metamark", "listapp", "listwit", "wit", "witdetail", "certainty"),
}
_GLYPHS = {"cmbAbbrStroke": "\u0304", "abque": "que"}
_LETTERS_LOST = re.compile(r"(\d{1,2})\+? *(?:letter|char)")


def tei_document(source: str, name: str) -> Document:
    source = with_line_feeds(source)
    root = parse_tei(source, name)
    layout = TeiLayout(source, name)
    layout.walk(root)
    document = layout.document(_metadata(root))
    document = replace(
        document,
        clean=with_marks_closed(document, layout.closing_marks),
        pictures=tuple(layout.pictures),
        is_scan=layout.is_scan,
        tei=source,
    )
    return divided(document, layout.headings)


def parse_tei(source: str, name: str) -> Element:
    """The file's elements, less any that Gambett added to it."""
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, collect_ids=False
    )
    # A declaration must come first; moving the space behind it keeps the line numbers.
    source = re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", source)
    try:
        root = etree.fromstring(source.encode(), parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        if "depth" in cause:
            raise too_deep(name, line) from error
        at_end = line > source.rstrip().count("\n") and not re.search(r"</TEI\S*>\s*$", source)
        fault = "is cut off or unfinished" if at_end else "is not well-formed XML"
        raise InputError(f"{name}:{line}:{column}: {fault}: {cause}") from error
    if OWN_ID in source:
        remove_own_elements(root)
    return root


class TeiLayout(Layout):
    def __init__(self, source: str, name: str) -> None:
        super().__init__(source, name)
        self.pictures: list[Picture] = []
        self.closing_marks: list[Span] = []
        self.is_scan = False
        self._segments: list[int] = []
        self._head_start = 0
        self._awaits_title = False
        self._passed_over: set[Element] = set()

    def holds_only_elements(self, tag: str) -> bool:
        return tag in GROUPS

    def enter(self, element: Element, tag: str) -> bool:
        self._note(element, tag)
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
        if element in self._passed_over or (tag in _UNREAD and not _is_restored(element)):
            return False
        if tag in FORKS:
            return self._fork(element)
        return self._inline(element, tag)

    def leave(self, element: Element, tag: str) -> None:
        if tag == "head":
            self._end_head(element)
        elif tag == "body":
            self.is_verbatim = False
        elif tag == "seg" and self.is_verbatim:
            self._end_segment(attribute(element, "type"), self._segments.pop())
        if tag in _BREAKS:
            self.part(_BREAKS[tag])
        elif tag == "abbr" and _is_sign(element):
            self.part(Break.SPACE)
        elif attribute(element, "rend") == "decorInit" and _only_indentation_follows(element):
            self.join()

    def _note(self, element: Element, tag: str) -> None:
        """Keeps what an element says beyond its words."""
        if tag == "body" and attribute(element, "rend") == VERBATIM:
            self.part(Break.PARAGRAPH)
            self.settle()
            self.is_verbatim = True
        elif tag == "text":
            self.is_scan |= attribute(element, "type") == SCANNED
        elif tag == "seg" and self.is_verbatim:
            self._segments.append(self.length)
        elif tag == "figure" and (words := _descend(element, "figdesc")) is not None:
            graphic = _descend(element, "graphic")
            name = None if graphic is None else graphic.get("url")
            doubted = any(it.get("cert", "high") != "high" for it in (element, words))
            picture = Picture(self.length, name, alt=text_of(words), alt_is_doubted=doubted)
            self.pictures.append(picture)

    def _end_segment(self, kind: str, start: int) -> None:
        if kind in FILLINGS:
            self.read_as(FILLINGS[kind], start)
        elif kind == CLOSING_MARK:
            self.closing_marks.append(Span(start, self.length))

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
            case "pb" | "lb" | "cb" if attribute(element, "break") == "no":
                self.join()
            case "cb":
                self.part(Break.SPACE)
            case "lb":
                self.part(Break.LINE)
            case "abbr" if _is_sign(element):
                self.part(Break.SPACE)
        if tag == "pb":
            self.pages.append((self.length, attribute(element, "n")))
        return True

    def _fork(self, element: Element) -> bool:
        chosen, others = chosen_among(element)
        if words := undecided_words(element, chosen, others):
            self.write_undecided(words)
            return False
        self._passed_over.update(others)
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
        name = attribute(element, "ref").rpartition(":")[2]
        if name in ("EOLhyphen", "EOLunhyphen"):
            self.join()
            return False
        if name in _GLYPHS:
            self.join()
            self.write(_GLYPHS[name])
            return False
        return True

    def _gap(self, element: Element) -> None:
        if (attribute(element, "reason") or attribute(element, "desc")) in ("duplicate", "blank"):
            return
        amount = attribute(element, "quantity") or attribute(element, "extent")
        if letters := _LETTERS_LOST.match(f"{amount} {attribute(element, 'unit')}"):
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


def _is_restored(element: Element) -> bool:
    parent = element.getparent()
    return tag_of(element) == "del" and parent is not None and tag_of(parent) == "restore"


def _is_sign(abbr: Element) -> bool:
    parent = abbr.getparent()
    return parent is None or tag_of(parent) != "choice"


def _only_indentation_follows(element: Element) -> bool:
    tail = element.tail or ""
    return element.getnext() is not None and tail.startswith("\n") and tail.isspace()


def _metadata(root: Element) -> dict[str, str]:
    headers = (child for child in root if tag_of(child) in ("teiheader", "header"))
    file = _descend(next(headers, None), "filedesc")
    found = {
        "title": _descend(file, "titlestmt", "title"),
        "author": _descend(file, "titlestmt", "author"),
        "date": _descend(file, "sourcedesc", "date"),
        "place": _descend(file, "sourcedesc", "pubplace"),
        "id": _descend(file, "publicationstmt", "idno"),
    }
    metadata = {
        key: " ".join(text_of(element).split()).strip(" :;,[]")
        for key, element in found.items()
        if element is not None
    }
    if year := re.search(r"\d{4}", metadata.get("date", "")):
        metadata["date"] = year[0]
    return {key: value for key, value in metadata.items() if value}


def _descend(element: Element | None, *tags: str) -> Element | None:
    """The first descendant with each tag in turn, in capitals or not."""
    for tag in tags:
        below = () if element is None else element.iterdescendants()
        element = next((each for each in below if tag_of(each) == tag), None)
    return element
