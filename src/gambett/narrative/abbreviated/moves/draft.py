"""The moves of a page as they plainly read. Spoiled ones wait, to be matched all at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gambett.model.document import Span, overlaps_any, starting_in
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.finding import (
    in_order,
    of_this_dialect,
    read_again,
    read_paragraphs,
)


class Draft:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._paragraphs = read_paragraphs(page)
        self.entries = of_this_dialect(page, self._paragraphs)

    def finished(
        self, printings: Mapping[tuple[str, str], int] | None = None, played: Sequence[Span] = ()
    ) -> list[ScoreEntry]:
        """Every move, in the order in which it is to be read.

        In a scan, which has its `printings`, any words may be spoiled but those that are `played`.
        """
        page, scanned = self._page, printings is not None
        spoiled = {entry for entry in self.entries if entry.is_spoiled and not entry.blank}
        wanted = [it for it in self._paragraphs if scanned or not spoiled.isdisjoint(it.entries)]
        if not wanted:
            return in_order(page, self.entries)
        # NumPy is slow to load, and a clean score does not need it.
        from gambett.narrative.abbreviated.moves.mending import mended_in

        read = [_plain_part(entry) for paragraph in wanted for entry in paragraph.entries]
        mended = mended_in(page, [it.span for it in wanted], [*read, *played], printings or {})
        suspects = sorted(entry.span for entry in spoiled)
        mended = [each for each in mended if scanned or overlaps_any(each.span, suspects)]
        again = [
            paragraph
            for paragraph in wanted
            if starting_in(paragraph.span, mended)
            or any(it.suspect and not overlaps_any(it.span, played) for it in paragraph.entries)
        ]
        read_again(page, again, {each.span.start: each for each in mended})
        return in_order(page, of_this_dialect(page, self._paragraphs))


def _plain_part(entry: ScoreEntry) -> Span:
    """The whole of it, or else its number."""
    sound = entry.start if entry.blurred else entry.span.start
    return Span(entry.start, sound if entry.is_spoiled else entry.end)
