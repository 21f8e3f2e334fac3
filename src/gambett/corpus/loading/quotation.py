"""Finds the words that an annotation quotes."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from operator import itemgetter
from pathlib import Path

from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.work import Lines, Passage
from gambett.model.document import Document, Span


def occurrences(words: str, text: str) -> list[Span]:
    """Exact but for the breaking of lines, and never a part of a longer word."""
    if not words.split():
        return []
    pattern = r"\s+".join(map(re.escape, words.split()))
    return [Span(*found.span()) for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text)]


def find_words(passage: Passage, words: str, path: Path, at: int, *, once: bool = False) -> Span:
    found = occurrences(words, passage.text)
    if not found:
        cause = (
            f"passage {passage.id} does not have the words {words!r}"
            if words
            else f"this entry lacks 'words', which tie it to passage {passage.id}"
        )
        raise CorpusError("words-not-found", path, at, cause)
    if once and len(found) > 1:
        cause = f"{words!r} stands {len(found)} times in passage {passage.id}: quote more words"
        raise CorpusError("words-repeated", path, at, cause)
    return found[0]


def span_of(document: Document, lines: Lines) -> Span:
    """The part of a document's text that comes from those lines of its file."""
    origins = document.origins
    first = bisect_left(origins, lines.first, key=itemgetter(1))
    last = bisect_right(origins, lines.last, key=itemgetter(1))
    start, end = (origins[i][0] if i < len(origins) else len(document.text) for i in (first, last))
    return Span(start, end)


def text_on(document: Document, lines: Lines) -> str:
    return document.quote(span_of(document, lines))


def is_quoted_from(passage: Passage, document: Document) -> bool:
    """A quotation may keep the file's page marks and split words, or leave them out."""
    span = span_of(document, passage.lines)
    texts = (document.text[span.start : span.end], document.quote(span))
    return any(occurrences(passage.text, text) for text in texts)
