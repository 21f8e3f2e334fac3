"""Finds the author's notes on a score: the words between its moves, and its footnotes."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from gambett.model.document import Span
from gambett.model.passage import Note
from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import footnotes
from gambett.narrative.abbreviated.layout.page import Page

_LONGEST_LAST_NOTE = 6000
_MARKED_NOTE = re.compile(
    r"^ *(?:\(_?([A-Za-z]|\d\d?)_?\.?\)|\[(\w{1,2})\]|([*†‡§]+))[ \n]", re.MULTILINE
)
_FOOTNOTE_MARK = re.compile(r"\[(\w{1,3})\]")


class Notes:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._footnotes: dict[str, list[Span]] = defaultdict(list)
        self._all_footnotes: list[Span] = []
        for mark, span in footnotes(page):
            self._footnotes[mark].append(span)
            self._all_footnotes.append(span)

    def on(self, entries: list[ScoreEntry], last: int, end: int) -> Iterator[Note]:
        """`entries` may be moves of the game. Its own end at `last`, and its notes by `end`."""
        entries = sorted(entries, key=lambda entry: entry.start)
        end = max(min(end, last + _LONGEST_LAST_NOTE), max(entry.end for entry in entries))
        marked: dict[str, Span] = {}
        on: Span | None = None
        for entry, following in zip(entries, [*entries[1:], None], strict=True):
            on = None if entry.form is Form.ROW and not entry.supposed else on
            yield Note(Span(min(entry.start, entry.span.start), max(entry.end, entry.span.end)), on)
            marked |= dict.fromkeys(entry.marks, entry.span)
            for mark in entry.marks:
                yield from self._footnote(mark, entry.span)
            between = Span(entry.end, following.start if following else end)
            in_prose = [each and each.form is not Form.ROW for each in (entry, following)]
            edges = {edge for edge, is_prose in zip(between, in_prose, strict=True) if is_prose}
            for span in self._without_footnotes(between):
                for part, mark in self._by_mark(span, marked):
                    on = marked.get(mark, on)
                    yield from self._words(part, on, edges)

    def _words(self, span: Span, on: Span | None, edges: set[int]) -> Iterator[Note]:
        """The prose of a stretch, and the footnotes whose marks stand in it."""
        yield from (Note(part, on) for part in self._page.authors_words(span, edges))
        for mark in _FOOTNOTE_MARK.finditer(self._page.text, *span) if self._footnotes else ():
            yield from self._footnote(mark[1], on or Span(*mark.span()))

    def _footnote(self, mark: str, on: Span) -> Iterator[Note]:
        later = self._footnotes.get(mark, [])
        at = bisect_left(later, (on.end, 0))
        for span in later[at : at + 1]:
            yield from (Note(part, on) for part in self._page.authors_words(span))

    def _without_footnotes(self, span: Span) -> Iterator[Span]:
        start = span.start
        if not self._page.text[start : span.end].strip():
            return
        for index in range(bisect_left(self._all_footnotes, (start, 0)), len(self._all_footnotes)):
            footnote = self._all_footnotes[index]
            if footnote.start >= span.end:
                break
            yield Span(start, self._page.text.rfind("[", start, footnote.start))
            start = footnote.end + 1
        if start < span.end:
            yield Span(start, span.end)

    def _by_mark(self, span: Span, marked: dict[str, Span]) -> Iterator[tuple[Span, str]]:
        """Parts the notes that begin with the mark of an earlier move, such as "(a)"."""
        start, mark = span.start, ""
        for opening in _MARKED_NOTE.finditer(self._page.text, *span):
            if (following := opening[1] or opening[2] or opening[3]) in marked:
                yield Span(start, opening.start()), mark
                start, mark = opening.end(), following
        yield Span(start, span.end), mark
