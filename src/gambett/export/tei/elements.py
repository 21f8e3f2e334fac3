"""Makes TEI's elements, and the ids by which they point at one another."""

from __future__ import annotations

from typing import NamedTuple

from lxml import etree

from gambett.model.document import Span
from gambett.model.move import Status
from gambett.source.markup import Element
from gambett.source.tei_own import OWN_ID, XML_ID
from gambett.text import printable

TEI = "http://www.tei-c.org/ns/1.0"

CERTAINTY = {
    Status.STATED: "high",
    Status.INFERRED: "high",
    Status.DECIDED: "medium",
    Status.EMENDED: "medium",
    Status.AMBIGUOUS: "low",
    Status.SUPPLIED: "unknown",
}


def tei(tag: str, /, *content: Element | str | None, **attributes: str | None) -> Element:
    """What is None or empty is left out. `id` is `xml:id`, and `from_` is `from`."""
    element = etree.Element(f"{{{TEI}}}{tag}", nsmap={None: TEI})  # type: ignore[dict-item]
    for name, value in attributes.items():
        if value:
            element.set(XML_ID if name == "id" else name.rstrip("_"), printable(value))
    for part in content:
        if isinstance(part, str):
            add_text(element, printable(part))
        elif part is not None:
            element.append(part)
    return element


def add_text(element: Element, text: str) -> None:
    last = next(element.iterchildren(reversed=True), None)
    if last is None:
        element.text = (element.text or "") + text or None
    else:
        last.tail = (last.tail or "") + text


class Anchor(NamedTuple):
    """They sort as they stand in the text: where words meet, the earlier end first."""

    offset: int
    begins: bool
    id: str

    def element(self) -> Element:
        return tei("anchor", id=self.id)


class Names:
    """The ids of one book, and the anchors and editors that its stand-off part has called for."""

    def __init__(self, book: int | None = None) -> None:
        self._prefix = f"{OWN_ID}{book}-" if book else OWN_ID
        self.anchors: set[Anchor] = set()
        self.editors: dict[str, str] = {}
        self.program = self.id("program")

    def id(self, name: str) -> str:
        return self._prefix + name

    def ends_of(self, span: Span) -> tuple[str, str | None]:
        """Pointers to the anchors round these words. An empty span has only one."""
        return self._anchor(span.start, True), (
            self._anchor(span.end, False) if span.end > span.start else None
        )

    def editor(self, name: str) -> str:
        return "#" + self.editors.setdefault(name, self.id(f"editor{len(self.editors) + 1}"))

    def _anchor(self, offset: int, begins: bool) -> str:
        anchor = Anchor(offset, begins, self.id(f"{'a' if begins else 'z'}{offset}"))
        self.anchors.add(anchor)
        return f"#{anchor.id}"
