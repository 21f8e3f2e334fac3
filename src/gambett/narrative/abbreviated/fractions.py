"""Reads scores set as fractions: White's move above a numbered rule, and Black's below it."""

from __future__ import annotations

import re
from bisect import bisect_left

from gambett.model.document import Span
from gambett.narrative.abbreviated.entry import Entry
from gambett.narrative.abbreviated.layout import set_row
from gambett.narrative.abbreviated.page import Page

_BAR = re.compile(r"(\d{1,3})\.? *[-—–_]{3,}")
_LINE_OF_BARS = re.compile(rf"\n *(?:{_BAR.pattern}[ ,;.]*)+(?=\n|\Z)")


def with_fractions_read(page: Page, entries: list[Entry]) -> list[Entry]:
    """`entries` are in the order of the page."""
    ordered: list[Entry] = []
    done = 0
    for line in _LINE_OF_BARS.finditer(page.text, page.start, page.end):
        bars = Span(line.start() + 1, line.end())
        edges = page.line_start(line.start()), *bars, page.line_end(bars.end + 1)
        first, above, below, last = (
            bisect_left(entries, edge, key=lambda entry: entry.span.start) for edge in edges
        )
        upper, lower = entries[first:above], entries[below:last]
        if first >= done and upper and not any(entry.numbered for entry in upper):
            ordered += entries[done:first] + _in_pairs(page, bars, upper, lower)
            done = last
    return ordered + entries[done:]


def _in_pairs(page: Page, line: Span, upper: list[Entry], lower: list[Entry]) -> list[Entry]:
    def middle(start: int, end: int) -> float:
        return (start + end) / 2 - page.line_start(start)

    rows: dict[int, list[Entry]] = {}
    bars = [(int(bar[1]), middle(*bar.span())) for bar in _BAR.finditer(page.text, *line)]
    for entry in upper + lower:
        number, _ = min(bars, key=lambda bar: abs(bar[1] - middle(*entry.span)))
        entry.numbered, entry.numbers, entry.first = True, (number,), entry in upper
        entry.start, entry.partner = entry.span.start, None
        rows.setdefault(number, []).append(entry)
    for row in rows.values():
        set_row(row[:2])
    return [entry for number in sorted(rows) for entry in rows[number]]
