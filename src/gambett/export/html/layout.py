"""Cuts a document into headings and paragraphs, and guesses which line breaks are meant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gambett.model.document import Division, Document, Span

Kind = Literal["heading", "prose", "lines", "table"]

_LINE = re.compile(r"[^\n]*\n?")
_COLUMN_GAP = re.compile(r"\S {4,}\S|\|.*\||\+--")
_WRAPPED = range(45, 101)
"""The lengths of lines that a typist or a scanner broke, not the author."""
_RAGGEDNESS = 18
_LONGEST_VERSE = 160


class Shape(NamedTuple):
    kind: Kind
    lines: tuple[Span, ...]
    title: str = ""
    """Stands in for a heading that the text does not hold, as in a quoted passage."""

    @property
    def span(self) -> Span:
        return self.lines[0].through(self.lines[-1])


def shapes(document: Document) -> Iterator[Shape]:
    """The chosen part of the document, in order."""
    window = document.window
    for division in document.divisions or (Division("", window, window.start),):
        start, end = max(division.span.start, window.start), min(division.span.end, window.end)
        body = min(max(division.body, start), end) if division.title else start
        heading = [line for group in _groups(document, Span(start, body)) for line in group]
        if heading:
            yield Shape("heading", tuple(heading))
        elif division.title and start < end:
            yield Shape("heading", (Span(start, start),), division.title)
        for group in _groups(document, Span(body, end)):
            yield from _paragraphs(group, document.clean)


def _groups(document: Document, span: Span) -> Iterator[list[Span]]:
    """Runs of lines between blank ones. A line keeps its indent."""
    group: list[Span] = []
    for found in _LINE.finditer(document.clean, span.start, max(span)):
        if line := document.text[found.start() : found.end()].rstrip():
            group.append(Span(found.start(), found.start() + len(line)))
        elif group:
            yield group
            group = []


def _paragraphs(lines: list[Span], text: str) -> Iterator[Shape]:
    # A running head or a doubled line hangs on the end of the line above, and is not counted.
    lengths = [len(text[start:end].rstrip()) or end - start for start, end in lines]
    longest = max(lengths)
    if longest > _LONGEST_VERSE:
        yield from (Shape("prose", (line,)) for line in lines)
    elif 2 * sum(bool(_COLUMN_GAP.search(text, *line)) for line in lines) > len(lines):
        yield Shape("table", tuple(lines))
    elif all(n in _WRAPPED and n >= longest - _RAGGEDNESS for n in lengths[:-1]):
        yield Shape("prose", (lines[0].through(lines[-1]),))
    else:
        yield Shape("lines", tuple(lines))
