"""Finds an entry's words in a document: they begin on its line, and are whole words."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import inf
from pathlib import PurePath

from gambett.corrections.entries import Entry, Line
from gambett.model.document import JOINER, Document, Span
from gambett.model.passage import Remark

_NEARBY_LINES = 100
_TYPED_AS = str.maketrans("ſ‘’ʼ“”", "s'''\"\"")


def fold(text: str) -> str:
    """Letter for letter, without what an editor cannot be asked to type: case, long s, curls."""
    plain = text.translate(_TYPED_AS)
    lower = plain.lower()
    return lower if len(lower) == len(plain) else "".join(letter.lower()[0] for letter in plain)


def is_for(entry: Entry, document: Document) -> bool:
    """Whether the entry names no source, or this one: by the end of its path or its TEI id."""
    if entry.source is None or entry.source == document.metadata.get("id"):
        return True
    named, actual = PurePath(entry.source).parts, PurePath(document.name).parts
    return all(one == other for one, other in zip(named[::-1], actual[::-1], strict=False))


class Locator:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._matches: dict[tuple[int, str], list[Span]] = {}
        self._lines = [line for _, line, _ in document.origins]
        self._by_line = sorted(range(len(self._lines)), key=self._lines.__getitem__)

    def in_window(self, line: int) -> bool:
        """Whether the line is among those chosen for translation."""
        document = self._document
        start, end = document.window
        too_early = start > 0 and line < document.locate(start)[0]
        return not too_early and not (
            end < len(document.text) and line > document.locate(end - 1)[0]
        )

    def find(self, entry: Entry) -> Span | Remark:
        """The entry's words, or the error that says why they are not there."""
        if not entry.text:
            return self._line_or_end(entry.line)
        found = self.matches(entry.line, entry.text)
        if entry.occurrence is None and len(found) > 1:
            problem = (
                f"fits {len(found)} places on line {entry.line}: add `occurrence`, or more `text`"
            )
            return entry.fault("unclear-correction", problem, found[0])
        if (entry.occurrence or 1) <= len(found):
            words = found[(entry.occurrence or 1) - 1]
            last = entry.action.to_line if isinstance(entry.action, Line) else None
            return words if last is None else self._through(words, last)
        problem = f'no longer matches its text: "{entry.text}" '
        if found:
            problem += f"has no occurrence {entry.occurrence} on line {entry.line}"
        else:
            problem += f"does not begin on line {entry.line}{self._hint(entry)}"
        return entry.fault("stale-correction", problem, self._line_or_end(entry.line))

    def matches(self, line: int, text: str) -> list[Span]:
        """Spaces, line breaks and page marks within the words do not matter."""
        if (line, text) not in self._matches:
            wanted, parts = fold("".join(text.split())), self._parts(line, line)
            self._matches[line, text] = [s for part in parts for s in self._search(part, wanted)]
        return self._matches[line, text]

    def letters(self, start: int) -> Iterator[int]:
        """The offsets of the letters that `Document.quote` would show, from `start` on."""
        clean = self._document.clean
        return (
            i for i in range(start, len(clean)) if clean[i] != JOINER and not clean[i].isspace()
        )

    def whole_words(self, span: Span) -> Span:
        """A scanner may have run a move into the word beside it."""
        start, end = span
        while self._splits_a_word(start):
            start -= 1
        while self._splits_a_word(end):
            end += 1
        return Span(start, end)

    def _through(self, words: Span, last: int) -> Span:
        ends = (part.end for part in self._parts(0, last))
        rest = self._document.clean[words.end : max(ends)]
        return Span(words.start, words.end + len(rest.rstrip()))

    def _search(self, part: Span, wanted: str) -> Iterator[Span]:
        text = self._document.text
        folded = fold(text[part.start : part.end])
        index = folded.find(wanted[0])
        while index >= 0:
            start = part.start + index
            if not self._splits_a_word(start) and (end := self._end_of(wanted, start)):
                yield Span(start, end)
            index = folded.find(wanted[0], index + 1)

    def _end_of(self, wanted: str, start: int) -> int | None:
        offsets = self.letters(start)
        offset = next(offsets, None)
        if offset != start:
            return None
        for letter in wanted[1:]:
            offset = next(offsets, None)
            if offset is None or fold(self._document.text[offset]) != letter:
                return None
        return None if self._splits_a_word(offset + 1) else offset + 1

    def _splits_a_word(self, offset: int) -> bool:
        pair = self._document.clean[max(offset - 1, 0) : offset + 1]
        return len(pair) == 2 and offset > 0 and all(c.isalpha() or c == JOINER for c in pair)

    def _hint(self, entry: Entry) -> str:
        nearby = range(entry.line - _NEARBY_LINES, entry.line + _NEARBY_LINES + 1)
        for line in sorted(nearby, key=lambda line: abs(line - entry.line)):
            if self.matches(line, entry.text):
                return f" (the nearest is on line {line})"
        return "" if entry.source else " (if it is for another input, name that in `source`)"

    def _parts(self, first: int, last: float) -> list[Span]:
        """The stretches of the text that come from these lines of the file."""
        origins, order, line = self._document.origins, self._by_line, self._lines.__getitem__
        wanted = order[bisect_left(order, first, key=line) : bisect_right(order, last, key=line)]
        whole = len(self._document.text)
        return [
            Span(origins[at][0], origins[at + 1][0] if at + 1 < len(origins) else whole)
            for at in wanted
        ]

    def _line_or_end(self, line: int) -> Span:
        parts = self._parts(line, line)
        if parts:
            return parts[0].through(parts[-1])
        end = self._document.window.end
        start = min((part.start for part in self._parts(line + 1, inf)), default=end)
        return Span(start, start)
