"""Lays the words of an element tree out as text, keeping their places in the file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from enum import IntEnum
from typing import cast

from lxml import etree

from gambett.errors import InputError
from gambett.limits import MAX_NESTING
from gambett.model.document import GAP, JOINER, Document, Span
from gambett.records import replace
from gambett.source.cleaning import (
    blank_page_marks,
    filled,
    join_at_hyphens,
    join_split_words,
    mark_lost_text,
    plain_letters,
)

Element = etree._Element

_UNESCAPED = re.compile(r"[^&<>]{0,20}")
_ROW = re.compile(r"[^\n]*\n|[^\n]+")


class Break(IntEnum):
    """What parts two words. Where several meet, the strongest stands."""

    NONE = 0
    SPACE = 1
    CELL = 2
    LINE = 3
    PARAGRAPH = 4


_SEPARATORS = ("", " ", "    ", "\n", "\n\n")


def with_line_feeds(source: str) -> str:
    return source.replace("\r\n", "\n").replace("\r", "\n")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower() if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str) -> str:
    """Its value, or nothing. The Text Creation Partnership's older files name it in capitals."""
    return element.get(name) or element.get(name.upper()) or ""


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


class Layout:
    """Walks a tree once. A subclass says what each element means, in `enter` and `leave`."""

    def __init__(self, source: str, name: str) -> None:
        self.name = name
        self.headings: list[Span] = []
        self.pages: list[tuple[int, str]] = []
        self.length = 0
        self.keeps_lines = False
        self.is_verbatim = False
        """Whether white space is kept as it is, and none is added."""
        self._source_lines = source.split("\n")
        self._line = 1
        self._column = 0
        self._pieces: list[str] = []
        self._origins: list[tuple[int, int, int]] = []
        self._fillings: dict[str, list[Span]] = {GAP: [], " ": [], JOINER: []}
        self._joins: list[int] = []
        self._pending = Break.NONE
        self._joining = False

    def enter(self, element: Element, tag: str) -> bool:
        """Whether the element's content is to be laid out."""
        raise NotImplementedError

    def leave(self, element: Element, tag: str) -> None:
        raise NotImplementedError

    def holds_only_elements(self, tag: str) -> bool:
        """Whether white space between the element's children is mere indentation."""
        return False

    def walk(self, element: Element, depth: int = 1) -> None:
        if depth > MAX_NESTING:
            raise too_deep(self.name, element.sourceline)
        tag = tag_of(element)
        if tag:
            self._go_to(cast("int | None", element.sourceline) or 0)
        if self.enter(element, tag):
            flow = self._flow_unless_space if self.holds_only_elements(tag) else self._flow
            flow(element.text)
            for child in element:
                self.walk(child, depth + 1)
                flow(child.tail)
            self.leave(element, tag)
        else:
            content = text_of(element) if tag else element.text or ""
            self._go_to(self._line + content.count("\n"))

    def part(self, strength: Break) -> None:
        if not (self._joining or self.is_verbatim):
            self._pending = max(self._pending, strength)

    def new_line(self) -> None:
        """A line break that counts: two together leave a blank line."""
        self.part(Break.PARAGRAPH if self._pending >= Break.LINE else Break.LINE)

    def join(self) -> None:
        """What comes next belongs to the last word, whatever space the file puts between."""
        if self._pending <= Break.SPACE:
            self._pending, self._joining = Break.NONE, True
            self._joins.append(self.length - 1)

    def write(self, words: str) -> None:
        self.settle()
        self._origins.append((self.length, self._line, self._column + 1))
        self._append(words)
        self._joining = False

    def write_aside(self, words: str) -> None:
        """Words that are shown in their place but kept out of the sentence."""
        joining = self._joining
        self.part(Break.SPACE)
        start = self.settle()
        self.write(f"[{words}]")
        self.read_as(JOINER if joining else " ", start)
        self._joining = joining
        self.part(Break.SPACE)

    def write_undecided(self, words: str) -> None:
        """Words that are shown in their place but read as lost letters."""
        start = self.settle()
        self.write(words)
        self.read_as(GAP, start)

    def read_as(self, filling: str, start: int) -> None:
        """What was written from `start` on is parsed as a run of this letter."""
        self._fillings[filling].append(Span(start, self.length))

    def settle(self) -> int:
        """Writes the break that is due, and gives the offset of the next word."""
        if self._pending and self.length:
            last = self._pieces[-1]
            if last in _SEPARATORS:
                self._pending = max(self._pending, Break(_SEPARATORS.index(last)))
                self.length -= len(self._pieces.pop())
            self._append(_SEPARATORS[self._pending])
        self._pending = Break.NONE
        return self.length

    def text_from(self, start: int) -> str:
        pieces, length = [], self.length
        for piece in reversed(self._pieces):
            if length <= start:
                break
            pieces.append(piece)
            length -= len(piece)
        return "".join(reversed(pieces))

    def document(self, metadata: Mapping[str, str]) -> Document:
        text = "".join(self._pieces) + "\n"
        if text.isspace():
            raise InputError(f"{self.name}: holds markup but no text to translate")
        clean = plain_letters(text)
        for filling, spans in self._fillings.items():
            clean = filled(clean, spans, filling)
        clean, marked_pages = blank_page_marks(mark_lost_text(join_at_hyphens(clean, self._joins)))
        document = Document(
            self.name, text, join_split_words(clean), Span(0, len(text)), tuple(self._origins)
        )
        pages = sorted([*self.pages, *marked_pages], key=lambda page: page[0])
        return replace(document, pages=tuple(pages), metadata=metadata)

    def _append(self, piece: str) -> None:
        self._pieces.append(piece)
        self.length += len(piece)

    def _go_to(self, line: int) -> None:
        if line > self._line:
            self._line, self._column = min(line, len(self._source_lines)), 0

    def _flow_unless_space(self, content: str | None) -> None:
        if content and content.isspace():
            self._go_to(self._line + content.count("\n"))
        else:
            self._flow(content)

    def _flow_verbatim(self, content: str) -> None:
        for row in _ROW.findall(content):
            self._find_column(row.rstrip("\n"))
            self.write(row)
            self._column += len(row)
            self._go_to(self._line + row.endswith("\n"))

    def _flow(self, content: str | None) -> None:
        if self.is_verbatim:
            self._flow_verbatim(content or "")
            return
        for index, row in enumerate(content.split("\n") if content else ()):
            if index:
                self._go_to(self._line + 1)
                self.new_line() if self.keeps_lines else self.part(Break.SPACE)
            if row[:1].isspace():
                self.part(Break.SPACE)
            if words := row.strip():
                if not index:
                    self._find_column(row)
                self._column += len(row) - len(row.lstrip())
                self.write(words)
                self._column += len(words)
                if row[-1].isspace():
                    self.part(Break.SPACE)

    def _find_column(self, row: str) -> None:
        """lxml gives no columns, so look for the words just after a tag."""
        beginning = _UNESCAPED.findall(row[:20])[0]
        line = self._source_lines[self._line - 1]
        found = line.find(">" + beginning, self._column, self._column + 2000)
        if found >= 0:
            self._column = found + 1


def too_deep(name: str, line: object) -> InputError:
    return InputError(f"{name}:{line}: elements are nested past the limit of {MAX_NESTING}")
