"""The text as lines and paragraphs, and what on a page is not the author's prose."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache

from gambett.model.document import Document, Span
from gambett.narrative.abbreviated.layout import typography
from gambett.parse.abbreviated.vocabulary import MAN, any_of

_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n *\S[^\n]*)*")
_REAL_WORD = re.compile(r"(?<![^\s(\[\"_])[A-Za-z]?[a-z]{3,}")
_MOVE_SIGN = re.compile(rf"{MAN}\.? ?(?:[-x×–—] ?{MAN}|to |takes)|O ?- ?O")
_NUMERAL = r"(?:(?i:no\.?\s*)?(?:\d{1,4}|[IVXLC][IVXLCTYHUil1]{0,8})|(?i:the\s+\w+(?:st|nd|rd|th)))"
_ORDINAL = r"\w+(?:st|nd|rd|th)"
_ORDINAL_FIRST = r"(?i:(?:the\s+)?(?:\w+(?:st|nd|rd|th)|another)\s+(?:game|variation)\b)"
_SPOILED_HEADING = (
    r"(?:\S{1,2} +)?[A-Z^]\S{2,4} +(?:No\. *)?[\dIVXL)][\dIVXLTYHl]{0,5}[.,] ?— ?\W?[A-Z]"
)
_NAME = r"[A-Z][\w.'-]*(?: +(?:[a-z]{2,3} +)?[A-Z][\w.'-]*){0,4}"
_PLAYERS = rf"{_NAME} +(?:vs?\.|V)(?: +{_NAME})?(?=\W*$)"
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

    def __init__(self, document: Document) -> None:
        self.document = document
        self.start, self.end = document.window
        self.text = typography.plain(document.clean)

    def paragraphs(self, start: int, end: int) -> Iterator[Span]:
        for paragraph in _PARAGRAPH.finditer(self.text, start, end):
            yield Span(*paragraph.span())

    def line_start(self, offset: int) -> int:
        """Lines are not followed far: a whole book may be on one."""
        floor = max(self.start, offset - 300)
        return max(self.text.rfind("\n", floor, offset) + 1, floor)

    def line_end(self, offset: int) -> int:
        ceiling = min(self.end, offset + 300)
        found = self.text.find("\n", offset, ceiling)
        return found if found >= 0 else ceiling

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
        for line in _heading().finditer(self.text, start, end):
            above = self.text[max(line.start() - 30, 0) : line.start()]
            at_line_start = line.start() == self.start or above.endswith("\n")
            if at_line_start and not re.search(r"[a-z,] *\n\Z", above):
                yield Span(*line.span())


@cache
def _heading() -> re.Pattern[str]:
    word = rf"(?=[A-Z])(?i:{any_of('headings')})"
    branch = (
        rf"(?=[A-Z])(?i:(?:{_ORDINAL} +)?{any_of('branches')})(?=[.,:]| *$| (?i:{any_of('links')}))"
    )
    return re.compile(
        rf"^ *[^\w\s(\[]{{0,3}} *(?:{word}\.?\s{{0,3}}{_NUMERAL}(?![\w'])(?! [a-z])|VARIATION\b"
        rf"|{_SPOILED_HEADING}|{branch}|{_PLAYERS}"
        rf"|(?=[A-Z]){_ORDINAL_FIRST}(?! [a-z])|N[oO]\. *\d{{1,4}}\b(?!,? [a-z])"
        rf"|(?:Between|Played(?! with)) (?=[^\n]*[A-Z])(?![^\n]*\b(?:move|Pawn|to))"
        rf"|\d{{1,3}}\. +[A-Z]{{3}}[A-Z' ,\-\"]{{8,}}$)[^\n]{{0,200}}",
        re.MULTILINE,
    )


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
