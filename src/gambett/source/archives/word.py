"""Reads a Word file (.docx) as the plain text that its author sees."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES
from gambett.model.document import Document
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source.archives.archive import Archive, linked
from gambett.source.markup import Element, tag_of
from gambett.source.plain import plain_document

_PICTURE = "\0"
"""Keeps a picture's place. XML cannot hold it."""
_SIGNS = {"tab": "    ", "ptab": "    ", "br": "\n", "cr": "\n", "nobreakhyphen": "-", "sym": "•"}
_UNREAD = {"ppr", "rpr", "del", "movefrom", "fallback"}
_ROW = re.compile(r"\s*\d[^\n]{0,70}|[^\n]{0,40}\S {3,}\S[^\n]{0,40}")
_WIDEST_COLUMN = 40


def word_part(archive: Archive) -> str | None:
    return next((p for p in ("word/document.xml", "word/document2.xml") if p in archive), None)


def word_document(archive: Archive, part: str) -> Document:
    root = archive.xml(part)
    reader = _Reader(archive, part)
    pieces = _joined(list(reader.blocks(root))).split(_PICTURE)
    text = "".join(pieces)
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{archive.name}: holds more text than the limit; split it into parts")
    if text.isspace() and not reader.pictures:
        raise InputError(f"{archive.name}: is empty: there is no text to translate")
    pictures, offset = [], 0
    for picture, piece in zip(reader.pictures, pieces, strict=False):
        offset += len(piece)
        pictures.append(replace(picture, offset=offset))
    has_notes = any(True for _ in root.iter("{*}footnoteReference", "{*}endnoteReference"))
    omissions = ((0, "this file's footnotes and endnotes were not read"),) if has_notes else ()
    document = plain_document(text, archive.name)
    return replace(document, pictures=tuple(pictures), omissions=omissions)


def _joined(blocks: list[str]) -> str:
    """Some type a paragraph for each line, and an empty one where a paragraph ends."""
    is_typed_by_lines = 10 * blocks.count("") > len(blocks) and max(map(len, blocks)) < 120
    pieces: list[str] = []
    for block, following in zip(blocks, [*blocks[1:], ""], strict=False):
        are_rows = _ROW.fullmatch(block) and _ROW.fullmatch(following)
        is_close = is_typed_by_lines or are_rows or not (block and following)
        pieces += block, "\n" if is_close else "\n\n"
    return "".join(pieces) or "\n"


def _value(element: Element | None, key: str = "val") -> str:
    """An attribute in any namespace, since strict and transitional files have different ones."""
    attributes = () if element is None else element.attrib.items()
    return next((str(v) for name, v in attributes if str(name).rpartition("}")[2] == key), "")


class _Reader:
    def __init__(self, archive: Archive, part: str) -> None:
        self.pictures: list[Picture] = []
        self._archive = archive
        self._counts: Counter[tuple[str, str]] = Counter()
        self._targets = {
            link.get("Id"): linked(part, link.get("Target") or "")
            for link in self._parts(linked(part, f"_rels/{part[5:]}.rels"), "Relationship")
            if link.get("TargetMode") != "External"
        }
        self._styles = {_value(s, "styleId"): s for s in self._parts("word/styles.xml", "style")}
        kinds = {
            _value(kind, "abstractNumId"): kind
            for kind in self._parts("word/numbering.xml", "abstractNum")
        }
        self._lists = {
            _value(each, "numId"): (each, kinds.get(_value(each.find("{*}abstractNumId")), each))
            for each in self._parts("word/numbering.xml", "num")
        }

    def _parts(self, member: str, tag: str) -> list[Element]:
        return self._archive.xml(member).findall("{*}" + tag) if member in self._archive else []

    def blocks(self, parent: Element) -> Iterator[str]:
        for element in parent:
            tag = tag_of(element)
            if tag == "p":
                yield (self._number(element) + self._words(element)).rstrip()
            elif tag == "tbl":
                yield "\n".join(self._table(element))
            elif tag not in _UNREAD:
                yield from self.blocks(element)

    def _table(self, table: Element) -> Iterator[str]:
        lines: list[tuple[str, ...]] = []
        for row in table.iterfind("{*}tr"):
            cells = ["\n".join(self.blocks(cell)).split("\n") for cell in row.iterfind("{*}tc")]
            lines += zip_longest(*cells, fillvalue="")
        widths = [
            max(len(cell) for cell in (*column, "") if len(cell) <= _WIDEST_COLUMN)
            for column in zip_longest(*lines, fillvalue="")
        ]
        for line in lines:
            yield "    ".join(map(str.ljust, line, widths)).rstrip()

    def _words(self, element: Element) -> str:
        tag = tag_of(element)
        if tag == "t":
            return element.text or ""
        if tag in ("blip", "imagedata"):
            member = self._targets.get(_value(element, "embed") or _value(element, "id"))
            frame = next(element.iterancestors("{*}drawing"), element).find(".//{*}docPr")
            load = self._archive.picture(member)
            self.pictures.append(Picture(0, member, load, _value(frame, "descr")))
            return _PICTURE
        if tag == "txbxcontent":
            return "\n".join(["", *self.blocks(element), ""])
        if tag in _UNREAD:
            return ""
        return _SIGNS.get(tag) or "".join(map(self._words, element))

    def _number(self, paragraph: Element) -> str:
        """Word takes a typed "1." for a list, and then keeps no number in the text."""
        style = self._styles.get(_value(paragraph.find("{*}pPr/{*}pStyle")), paragraph)
        marks = [*paragraph.iterfind("{*}pPr/{*}numPr"), *style.iterfind("{*}pPr/{*}numPr")]
        key = _value(marks[0].find("{*}numId")) if marks else ""
        if key not in self._lists:
            return ""
        depth = _value(marks[0].find("{*}ilvl")) or "0"
        own, kind = self._lists[key]
        level = next((it for it in kind.iter("{*}lvl") if _value(it, "ilvl") == depth), kind)
        if _value(level.find("{*}numFmt")) != "decimal":
            return ""
        start = _value(own.find(".//{*}startOverride")) or _value(level.find("{*}start"))
        self._counts[key, depth] += 1
        before = int(start) - 1 if re.fullmatch("[0-9]{1,6}", start) else 0
        return f"{before + self._counts[key, depth]}. "
