"""The text as lines and paragraphs, and what on a page is not the author's prose."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from gambett.lexicon import standard_lexicon
from gambett.model.document import Document, Span, starting_in
from gambett.model.told import Told
from gambett.narrative.abbreviated.layout import typography
from gambett.narrative.abbreviated.layout.headings.finding import Heading, find_headings
from gambett.narrative.setups import Setups
from gambett.parse.abbreviated.vocabulary import MAN

_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n *\S[^\n]*)*")
_REAL_WORD = re.compile(r"(?<![^\s(\[\"_])[A-Za-z]?[a-z]{3,}")
_MOVE_SIGN = re.compile(rf"{MAN}\.? ?(?:[-x×–—] ?{MAN}|to |takes)|O ?- ?O")
BLANK_LINE = re.compile(r"\n *\n")
RULE = re.compile(r"^ *(?:\* +){2,}\* *$", re.MULTILINE)
DIAGRAM = re.compile(
    r"\[Illustration|\[Diagram|\+---|\|[ \-]{3,}\||\b(?i:diag(?:ram|\.))"
    r"|\b(?i:(?:this|the following|the above|the annexed) position)"
)
HEADER = re.compile(
    r"(?:^|(?<=\]))[^\w\n]{0,40}(?P<left>white|black)\b(?P<first>[^\n]{0,70}?)"
    r"\b(?P<right>white|black)\b(?P<second>[^\n]{0,60})$",
    re.IGNORECASE | re.MULTILINE,
)
_PARTED = re.compile(r"\S|\n *\n")
_LABEL_LINE = re.compile(r"\W{0,3}(?:white|black)\b[\s.,:|]*(?:$|\(|(?:white|black)\b)", re.I)
_PICTURE = re.compile(r"\[(?:Illustration|Diagram)[^\]]{0,200}\]|\{PGN \d+\}")


class Page:
    """The chosen part of a document, in plain typography."""

    def __init__(
        self,
        document: Document,
        setups: Setups | None = None,
        told: Mapping[int, Told] | None = None,
    ) -> None:
        self.told = told or {}
        """The moves of other notations, by where the words that stand in for them begin."""
        self.setups = setups or Setups((), document, standard_lexicon())
        self.document = document
        self.start, self.end = document.window
        self.text = typography.plain(document.clean)

    def paragraphs(self, start: int, end: int) -> Iterator[Span]:
        for paragraph in _PARAGRAPH.finditer(self.text, start, end):
            yield Span(*paragraph.span())

    def line_start(self, offset: int) -> int:
        """Lines are not followed far: a whole book may be on one."""
        floor = max(self.start, offset - 300)
        return self.text.rfind("\n", floor, offset) + 1 or floor

    def line_end(self, offset: int) -> int:
        ceiling = min(self.end, offset + 300)
        found = self.text.find("\n", offset, ceiling)
        return found if found >= 0 else ceiling

    def shows_a_position(self, start: int, end: int) -> bool:
        """Whether one is printed or spoken of between these offsets."""
        return bool(self.setups.within(start, end) or DIAGRAM.search(self.text, start, end))

    def is_doubled(self, offset: int) -> bool:
        """Whether the line holds a figure, and is the same as the one above it."""
        start = self.line_start(offset)
        line = self.text[start : self.line_end(offset)]
        above = self.text[max(start - len(line) - 3, 0) : start].rstrip("\n")
        return f"\n{above}".endswith(f"\n{line}") and any(map(str.isdigit, line))

    def prose(self, start: int, end: int) -> Iterator[Span]:
        """The paragraphs that the author wrote, without the furniture of the page."""
        for paragraph in self.paragraphs(start, end):
            words = self.text[paragraph.start : paragraph.end]
            ends_a_line = self.text[self.line_start(paragraph.start) : paragraph.start].strip()
            if _is_prose(words) or (ends_a_line and re.search("[a-z]{2}|&c", words)):
                yield paragraph

    def authors_words(self, span: Span, edges: Collection[int] = ()) -> Iterator[Span]:
        """The prose within a span, without pictures and watermarks.

        `edges` are offsets known to lie in a sentence, so that even a stop beside one is prose.
        """
        prose = set(self.prose(*span))
        for start, end in self.paragraphs(*span):
            gaps = (
                self.text[edge:start] if edge <= start else self.text[end:edge] for edge in edges
            )
            if (start, end) not in prose and all(map(_PARTED.search, gaps)):
                continue
            for picture in _PICTURE.finditer(self.text, start, end):
                yield from self._unmarked(start, picture.start())
                start = picture.end()
            yield from self._unmarked(start, end)

    def _unmarked(self, start: int, end: int) -> Iterator[Span]:
        for mark in typography.watermark().finditer(self.document.clean, start, end):
            yield Span(start, mark.start())
            start = mark.end()
        yield Span(start, end)

    def quote(self, span: Span) -> str:
        words = typography.without_watermarks(self.document.quote(span))
        return " ".join(_PICTURE.sub("", words).split())

    def headings(self, start: int, end: int) -> Iterator[Span]:
        """The lines that begin a game, an example or a chapter."""
        for heading in starting_in(Span(start, end), self.all_headings):
            yield Span(heading.span.start, min(heading.span.end, end))

    def game_headings(self, start: int, end: int) -> Iterator[Span]:
        """Those under which there has to be a game: one for each."""
        found = starting_in(Span(start, end), self.all_headings)
        return (heading.span for heading in found if heading.heads_a_game)

    @cached_property
    def all_headings(self) -> list[Heading]:
        """Those outside the chosen lines too, since the whole book shows its habits."""
        return find_headings(self.text)


def _is_prose(words: str) -> bool:
    words = _PICTURE.sub("", words).strip()
    if "+---" in words or words.count("|") > 8 or (_LABEL_LINE.match(words) and len(words) < 90):
        return False
    if re.fullmatch(r"(?:Diag(?:ram)?|No|Fig)\.? *\d+\W*", words):
        return False
    real = len(_REAL_WORD.findall(words[:400]))
    if real > 3 or _MOVE_SIGN.search(words[:400]):
        return True
    if re.match(r"\W{0,3}(?:[Aa]nd|with|winning|[Ii]f)\b", words):
        return True
    # A short note is a sentence; a running head is in capitals or has lost its first one.
    return real > 0 and bool(re.match(r"\W{0,2}[A-Z](?:[a-z]| [a-z])", words))
