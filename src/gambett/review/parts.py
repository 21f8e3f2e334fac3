"""Cuts a long reading into parts, so that a page can be set again in a moment."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Game, Reading, Status, walk
from gambett.records import replace
from gambett.text import one_line, shorten

LETTERS = 16_000
"""A part has at least so many, and ends at the next heading or gap between games."""
_LONGEST_TITLE = 60


class Parts:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._extents = [_extent(game) for game in reading.games]
        self._starts = list(self._cuts())
        self.spans = [Span(*it) for it in pairwise([*self._starts, reading.document.window.end])]
        self.doubts = sorted(_doubts(reading))
        """Where each begins."""

    def at(self, offset: int) -> int:
        """The index of the part that holds the offset, or of the nearest."""
        return max(bisect_right(self._starts, offset) - 1, 0)

    def reading_of(self, part: int) -> Reading:
        whole, span = self._reading, self.spans[part]
        games = zip(whole.games, self._extents, strict=True)
        return replace(
            whole,
            games=tuple(game for game, extent in games if self.at(extent.start) == part),
            diagnostics=tuple(it for it in whole.diagnostics if self.at(it.span.start) == part),
            document=replace(whole.document, window=span),
            coverage=whole.coverage.within(span),
        )

    def title(self, part: int) -> str:
        document, (start, end) = self._reading.document, self.spans[part]
        first, last = (document.locate(at)[0] for at in (start, max(start, end - 1)))
        division = document.division_at(start)
        heading = shorten(one_line(division.title), _LONGEST_TITLE) if division else ""
        return f"Lines {first}–{last}" + (f": {heading}" if heading else "")

    def _cuts(self) -> Iterator[int]:
        document = self._reading.document
        cut, end = document.window
        while True:
            yield cut
            least = cut + LETTERS
            headings = (it.span.start for it in document.divisions if it.span.start >= least)
            cut = next(headings, end)
            if cut > least + LETTERS:
                cut = document.clean.find("\n", least) + 1 or end
            while inside := [it.end for it in self._extents if it.start < cut < it.end]:
                cut = document.clean.find("\n", max(inside)) + 1 or end
            if cut + LETTERS // 4 >= end:
                return


def _extent(game: Game) -> Span:
    """With the lines that are told in its notes."""
    spans = [game.span, *(move.span for move in walk(game.moves) if not move.inherited)]
    return Span(min(spans).start, max(span.end for span in spans))


def _doubts(reading: Reading) -> Iterator[int]:
    spans = [
        move.span
        for game in reading.games
        for move in walk(game.moves)
        if not (move.status.certain or move.status is Status.DECIDED or move.inherited)
    ]
    yield from (span.start for span in spans)
    explained = set(spans)
    for it in reading.diagnostics:
        repeats = it.severity is Severity.WARNING and it.candidates and it.span in explained
        if it.severity is not Severity.NOTE and not repeats:
            yield it.span.start
