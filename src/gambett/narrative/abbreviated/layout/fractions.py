"""Reads scores set as fractions: White's move above a numbered rule, and Black's below it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.narrative.abbreviated.layout.forms import set_row
from gambett.narrative.abbreviated.layout.page import Page

_BAR = re.compile(r"(\d{1,3})\.? *[-—–_]{3,}")
_LINE_OF_BARS = re.compile(rf"\n *(?:{_BAR.pattern}[ ,;.]*)+(?=\n|\Z)")


class _Bar(NamedTuple):
    panel: int
    """Which of the scores side by side it is in."""
    number: int
    middle: float


def with_fractions_read(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """`entries` are in the order of the page. Games side by side come out one after the other."""
    ordered: list[ScoreEntry] = []
    panels: defaultdict[int, list[ScoreEntry]] = defaultdict(list)
    done = reached = 0
    for line in _LINE_OF_BARS.finditer(page.text, page.start, page.end):
        bars = Span(line.start() + 1, line.end())
        edges = page.line_start(line.start()), *bars, page.line_end(bars.end + 1)
        first, above, below, last = (
            bisect_left(entries, edge, key=lambda entry: entry.span.start) for edge in edges
        )
        upper, lower = entries[first:above], entries[below:last]
        if first < done or not upper or any(entry.numbered for entry in upper):
            continue
        found = _bars(page, bars)
        if first > done or found[0].number < reached:
            ordered += [*chain(*panels.values()), *entries[done:first]]
            panels.clear()
        for bar, row in _rows(page, found, upper, lower).items():
            panels[_panel(bar, panels, page)] += row
        done, reached = last, min(bar.number for bar in found)
    return [*ordered, *chain(*panels.values()), *entries[done:]]


def _middle(page: Page, start: int, end: int) -> float:
    return (start + end) / 2 - page.line_start(start)


def _bars(page: Page, line: Span) -> list[_Bar]:
    bars: list[_Bar] = []
    for bar in _BAR.finditer(page.text, *line):
        number = int(bar[1])
        panel = bars[-1].panel + (number != bars[-1].number + 1) if bars else 0
        bars.append(_Bar(panel, number, _middle(page, *bar.span())))
    return bars


def _rows(
    page: Page, bars: list[_Bar], upper: list[ScoreEntry], lower: list[ScoreEntry]
) -> dict[_Bar, list[ScoreEntry]]:
    rows: dict[_Bar, list[ScoreEntry]] = {bar: [] for bar in bars}
    for entry in upper + lower:
        bar = min(bars, key=lambda bar: abs(bar.middle - _middle(page, *entry.span)))
        entry.numbered, entry.numbers, entry.first = True, (bar.number,), entry in upper
        entry.start, entry.partner = entry.span.start, None
        rows[bar].append(entry)
    for row in rows.values():
        set_row(row[:2])
    return rows


def _panel(bar: _Bar, panels: dict[int, list[ScoreEntry]], page: Page) -> int:
    """When the left game has ended, the first bar of a line is the right game's."""
    if bar.panel or len(panels) < 2:
        return bar.panel
    tops = {panel: _middle(page, *rows[0].span) for panel, rows in panels.items() if rows}
    return min(tops, key=lambda panel: abs(tops[panel] - bar.middle), default=0)
