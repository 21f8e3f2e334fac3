"""Joins the moves of a column that a scanner has cut lengthwise, after the letter of the man."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.entry import Entry, Form
from gambett.narrative.abbreviated.layout.page import Page
from gambett.parse.abbreviated.ocr import read_number, repair

_STUB = re.compile(r"(?:(\d\w?)[.,]? +)?([KQRBPpa]|Kt)[.,»]? *(?:\n\s*|\Z)")
_STUBS = re.compile(rf"^(?:{_STUB.pattern}){{3,40}}", re.MULTILINE)
_TAIL = re.compile(r"^\W{0,3}(?=to|t\w{3}s\b)", re.MULTILINE)
_LINE = re.compile(r"\w(?:(?! +\d+\. )[^\n])*(?P<beside>[^\n]*)")
_FARTHEST_TAIL = 300
_DOUBT = "the scanner has parted the name of the man from the rest of the move"


def with_stubs_joined(page: Page, entries: list[Entry]) -> list[Entry]:
    """`entries` are in the order of the page. Each joined move stands where its end does."""
    joined: list[Entry] = []
    done = 0
    for column in _STUBS.finditer(page.text, page.start, page.end):
        tail = _TAIL.search(page.text, column.end(), column.end() + _FARTHEST_TAIL)
        moves = list(_joined(page, column, tail.start())) if tail else []
        if moves:
            edges = *column.span(), moves[0].start - 3, moves[-1].end
            first, after, again, last = (
                bisect_left(entries, edge, key=lambda entry: entry.start) for edge in edges
            )
            beside = [
                e for e in entries[again:last] if not any(e.span.overlaps(m.span) for m in moves)
            ]
            joined += entries[done:first] + entries[max(after, done) : again]
            joined += sorted(moves + beside, key=lambda entry: entry.start)
            done = max(done, last)
    return joined + entries[done:]


def _joined(page: Page, column: re.Match[str], start: int) -> Iterator[Entry]:
    stubs = list(_STUB.finditer(column[0]))
    lines = islice(_LINE.finditer(page.text, start, page.end), len(stubs))
    for stub, line in zip(stubs, lines, strict=False):
        span = Span(line.start(), line.start() + len(line[0].removesuffix(line["beside"]).rstrip()))
        found = repair((stub[2], *page.text[span.start : span.end].split()[:8]))
        if found is None:
            return
        numbers = read_number(stub[1] or "")
        yield Entry(
            span.start,
            span,
            span.end,
            found.readings,
            _DOUBT,
            repaired=True,
            numbered=bool(numbers),
            numbers=numbers,
            form=Form.ROW,
            joined=True,
        )
