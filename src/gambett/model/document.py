"""A book as text, with a map back to its file."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple, Protocol, TypeVar

from gambett.model.box import Box, box_round
from gambett.model.picture import Picture

JOINER = "\u2060"
"""In `Document.clean`, fills the place of what splits a word: a hyphen and a line break."""

GAP = "•"
"""Stands for a letter that the transcriber could not read."""

_INLINE_MARKS = "*_`\\"
_START = attrgetter("span.start")


class Span(NamedTuple):
    """Code points of a document's text, from `start` up to but not including `end`."""

    start: int
    end: int

    def __reduce__(self) -> tuple[type[Span], tuple[int, int]]:
        """A named tuple's own way is slow, and workers send many."""
        return Span, (self.start, self.end)

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end

    def through(self, other: Span) -> Span:
        return Span(min(self.start, other.start), max(self.end, other.end))


class _HasSpan(Protocol):
    @property
    def span(self) -> Span: ...


_Spanned = TypeVar("_Spanned", bound=_HasSpan)


def starting_in(span: Span, items: Sequence[_Spanned]) -> Sequence[_Spanned]:
    """Of items that are sorted by their spans, those that begin in this one."""
    first = bisect_left(items, span.start, key=_START)
    return items[first : bisect_left(items, span.end, first, key=_START)]


def overlaps_any(span: Span, spans: Sequence[Span]) -> bool:
    """`spans` are in order, and none lies within another."""
    at = bisect_right(spans, span.start, key=itemgetter(1))
    return at < len(spans) and spans[at].start < span.end


@dataclass(frozen=True)
class Division:
    """A chapter or section, up to the next heading. `body` is where the heading ends."""

    title: str
    span: Span
    body: int


@dataclass(frozen=True)
class Document:
    """`text` is quoted and `clean` is parsed. They are equally long, so one span serves both.

    In `clean` every line ends in a line feed, odd spaces and apostrophes are plain ones, and
    page marks, running heads, marginal notes, Markdown's marks and control characters are spaces.
    What the file calls lost or undecided is a run of `GAP`. A blank line parts paragraphs.
    """

    name: str
    text: str
    clean: str
    window: Span
    """The part to translate: all of the text unless lines were chosen."""
    origins: tuple[tuple[int, int, int], ...]
    """(offset, line, column): from this offset on, the text follows the file from that place."""
    divisions: tuple[Division, ...] = ()
    """In order and without overlap; together they cover the text."""
    pages: tuple[tuple[int, str], ...] = ()
    """(offset, label) for each page's beginning."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    """What the file says of the book: any of title, author, date, place, id."""
    pictures: tuple[Picture, ...] = ()
    """In order."""
    words: tuple[tuple[int, Box], ...] = ()
    """(offset, box) for each word in order, if the book came as pages."""
    is_scan: bool = False
    """The file shows that an OCR engine read the text. Plain text may be a scan without it."""
    omissions: tuple[tuple[int, str], ...] = ()
    """(offset, message) for each part of the file that was not read."""
    sha256: str = field(default="", compare=False)
    """Of the whole file's bytes, or of a text in UTF-8."""
    tei: str = field(default="", compare=False, repr=False)
    """The file itself, if it is TEI."""

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column in the file, both from 1."""
        index = bisect_right(self.origins, offset, key=itemgetter(0)) - 1
        start, line, column = self.origins[max(index, 0)]
        return line, column + max(offset - start, 0)

    def page_at(self, offset: int) -> str | None:
        index = bisect_right(self.pages, offset, key=itemgetter(0))
        return (self.pages[index - 1][1] or None) if index else None

    def box_of(self, span: Span) -> Box | None:
        """Where the words are printed, on the page on which they begin."""
        if not self.words:
            return None
        first = max(bisect_right(self.words, span.start, key=itemgetter(0)) - 1, 0)
        last = bisect_left(self.words, span.end, key=itemgetter(0))
        return box_round([box for _, box in self.words[first : max(last, first + 1)]])

    def division_at(self, offset: int) -> Division | None:
        index = bisect_right(self.divisions, offset, key=_START)
        return self.divisions[index - 1] if index else None

    def quote(self, span: Span) -> str:
        """The original letters on one line, with split words joined and page marks left out."""
        text, clean = self.text[span.start : span.end], self.clean[span.start : span.end]
        if text != clean:
            text = "".join(map(_quoted, text, clean))
        return " ".join(text.split())


@lru_cache(maxsize=4096)
def _quoted(printed: str, plain: str) -> str:
    if plain == JOINER:
        return ""
    if plain.isspace():
        return "" if printed in _INLINE_MARKS else " "
    # Punctuation is moved up over a closing mark.
    is_moved = printed in _INLINE_MARKS and plain != GAP and (printed, plain) != ("`", "'")
    return plain if is_moved else printed
