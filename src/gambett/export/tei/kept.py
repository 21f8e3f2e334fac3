"""Puts anchors into a TEI file, whose own markup and text stay as they are."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from gambett.export.tei.elements import TEI, Anchor, tei
from gambett.export.tei.header import header_for
from gambett.export.tei.lines import with_breaks_counted
from gambett.model.document import Document
from gambett.source.markup import Element, tag_of
from gambett.source.tei import TeiLayout, parse_tei
from gambett.source.tei_variants import GROUPS

_TAKE_NO_ANCHOR = {*GROUPS, "g", "c", "pc", "ex", "desc"}
_BLOCKS = dict.fromkeys(("div", "div1", "p", "ab", "lg", "list", "table"), ("body", "text"))
_MISSING_ABOVE = {"text": (), "body": ("text",), **_BLOCKS}
"""What a fragment with each root needs round it."""


def kept_tei(document: Document, anchors: Iterable[Anchor]) -> Element | None:
    """None unless the file is TEI P5, or a part of that."""
    if not document.tei:
        return None
    root = parse_tei(with_breaks_counted(document.tei), document.name)
    layout = _PlacingLayout(document.tei, document.name)
    layout.walk(root)
    # From the end, so that no insertion moves the place of the next.
    for place, anchor in [(layout.place_of(it), it) for it in sorted(anchors, reverse=True)]:
        place.insert(anchor.element())
    return _as_whole_file(root, document)


class _Place(NamedTuple):
    """A point in an element's text or tail. With no `at`, it is just before the element."""

    element: Element
    in_tail: bool
    at: int | None

    def insert(self, anchor: Element) -> None:
        element, in_tail, at = self
        if at is None:
            element.addprevious(anchor)
        elif in_tail:
            tail, element.tail = element.tail or "", None
            element.addnext(anchor)
            element.tail, anchor.tail = tail[:at], tail[at:]
        else:
            text = element.text or ""
            element.insert(0, anchor)
            element.text, anchor.tail = text[:at], text[at:]


class _PlacingLayout(TeiLayout):
    """Lays the text out once more, and notes where in the tree each piece of it came from."""

    def __init__(self, source: str, name: str) -> None:
        super().__init__(source, name)
        self._starts: list[int] = []
        self._written: list[tuple[int, _Place]] = []
        self._place: _Place

    def walk(self, element: Element, depth: int = 1) -> None:
        super().walk(element, depth)
        self._place = _Place(element, True, 0)

    def enter(self, element: Element, tag: str) -> bool:
        self._place = _Place(element, False, None)
        entered = super().enter(element, tag)
        self._place = _Place(element, False, 0)
        return entered

    def write(self, words: str) -> None:
        super().write(words)
        element, in_tail, at = place = self._place
        if at is not None:
            at = ((element.tail if in_tail else element.text) or "").index(words, at)
            place = place._replace(at=at)
            self._place = place._replace(at=at + len(words))
        self._starts.append(self.length - len(words))
        self._written.append((len(words), place))

    def place_of(self, anchor: Anchor) -> _Place:
        find = bisect_right if anchor.begins else bisect_left
        piece = max(find(self._starts, anchor.offset) - 1, 0)
        length, place = self._written[piece]
        into = min(max(anchor.offset - self._starts[piece], 0), length)
        holders = [*place.element.iterancestors()]
        if place.at is not None and not place.in_tail:
            holders.insert(0, place.element)
        whole = place.element if place.at is None else None
        for holder in holders:
            if tag_of(holder) not in _TAKE_NO_ANCHOR:
                break
            whole = holder
        if whole is None:
            return place._replace(at=(place.at or 0) + into)
        is_before = anchor.begins and into < length
        return _Place(whole, False, None) if is_before else _Place(whole, True, 0)


def _as_whole_file(root: Element, document: Document) -> Element | None:
    name = str(root.tag).removeprefix(f"{{{TEI}}}")
    if name not in ("TEI", "teiCorpus", *_MISSING_ABOVE):
        return None
    if root.tag == name:
        root = _in_namespace(root)
    for tag in (*_MISSING_ABOVE[name], "TEI") if name in _MISSING_ABOVE else ():
        root = tei(tag, root)
    if root.find("{*}teiHeader") is None:
        root.insert(0, header_for(document.name))
    has_title = root.find("{*}teiHeader/{*}fileDesc/{*}titleStmt") is not None
    return root if has_title and root.find(".//{*}teiHeader/../{*}text") is not None else None


def _in_namespace(root: Element) -> Element:
    for element in root.iterdescendants("{}*"):
        element.tag = f"{{{TEI}}}{element.tag}"
    moved = tei(root.tag, *root)
    moved.text, moved.sourceline = root.text, root.sourceline
    moved.attrib.update(root.attrib)
    return moved
