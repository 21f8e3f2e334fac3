"""Joins the pages into one document, whose text runs on from each to the next."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES
from gambett.model.box import Box, place_among
from gambett.model.document import Document, Span
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source.headings import may_tell_a_move
from gambett.source.pages.leaf import Figure
from gambett.source.pages.setting import Line, Page
from gambett.source.plain import plain_document

_NEARBY = 4


def bound(pages: Sequence[Page], name: str) -> Document:
    text = _Text(_running_heads(pages))
    for page in pages:
        text.add(page)
        if text.length > MAX_FILE_BYTES:
            raise InputError(f"{name}: holds more text than the limit; choose some with --pages")
    if not text.words and not text.pictures:
        raise InputError(f"{name}: has no text on its pages")
    document = plain_document("".join(text.pieces) + "\n", name, furniture=text.furniture)
    scans = sum(len(page.lines) for page in pages if page.leaf.is_scan)
    return replace(
        document,
        pages=tuple(text.pages),
        words=tuple(text.words),
        pictures=tuple(sorted(text.pictures, key=lambda picture: picture.offset)),
        is_scan=2 * scans > sum(len(page.lines) for page in pages),
    )


class _Text:
    def __init__(self, heads: set[Line]) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self.pages: list[tuple[int, str]] = []
        self.words: list[tuple[int, Box]] = []
        self.pictures: list[Picture] = []
        self.furniture: list[Span] = []
        self._heads = heads
        self._above: Line | None = None

    def add(self, page: Page) -> None:
        leaf, start, first_word = page.leaf, self.length, len(self.words)
        self.pages.append((start, leaf.label or str(leaf.number)))
        is_first = True
        for line in page.lines:
            if line.is_outermost and line in self._heads:
                self.furniture.append(Span(self.length, self._write("\n", line)))
                continue
            # The white below a running head says nothing of the text.
            line = replace(line, is_set_off=False) if is_first else line
            begins = self._above is not None and line.begins_paragraph_after(self._above)
            # A form feed lets a running head that has no page number be known.
            feed = "\f" if line.is_outermost and is_first else ""
            self._write(("\n\n" if begins else "\n") + feed, line)
            self._above, is_first = line, False
        for figure in leaf.figures:
            offset = self._place_of(figure, page, self.words[first_word:])
            is_page = figure.edges is None
            self.pictures.append(Picture(offset, figure.name, figure.load, is_page=is_page))

    def _write(self, parting: str, line: Line) -> int:
        parting = parting if self.length else ""
        self.words += ((self.length + len(parting) + at, box) for at, box in line.words)
        self.pieces += parting, line.text
        self.length += len(parting) + len(line.text)
        return self.length

    def _place_of(self, figure: Figure, page: Page, words: list[tuple[int, Box]]) -> int:
        if figure.edges is None:
            return self.pages[-1][0]
        return place_among(words, page.leaf.box(figure.edges), (self.pages[-1][0], self.length))


def _running_heads(pages: Sequence[Page]) -> set[Line]:
    """Lines whose number keeps step with a nearby page's, and those with the same words."""
    outermost = [
        (page.leaf.number, line) for page in pages for line in page.lines if line.is_outermost
    ]
    folios = {(number, line.folio) for number, line in outermost}
    heads = {
        line
        for number, line in outermost
        if line.folio is not None
        and not may_tell_a_move(line.text.replace(str(line.folio), ""))
        and any(
            (number + step, line.folio + step) in folios
            for step in range(-_NEARBY, _NEARBY + 1)
            if step
        )
    }
    titles = {_title(line) for line in heads} - {""}
    return heads | {line for _, line in outermost if line.has_cells and _title(line) in titles}


def _title(line: Line) -> str:
    """The letters of its longest cell, since a spoiled page number may hold letters too."""
    longest = max(line.text.split("   "), key=len)
    return "".join(filter(str.isalpha, longest))
