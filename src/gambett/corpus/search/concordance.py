"""Every use of a word in a work: in its files where they are at hand, else in its quotations."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.quotation import occurrences, span_of
from gambett.corpus.loading.work import Work
from gambett.corpus.search.words import WordFinder
from gambett.model.document import Document, Span

_CONTEXT = 32


class Use(NamedTuple):
    source: str
    line: int
    excerpt: str
    passage: Passage | None
    heading: str
    """The passage's or, outside them all, the book's own."""


def uses(corpus: Collection, work: Work, finder: WordFinder, word: str) -> Iterator[Use]:
    """File by file, in the order of the text."""
    for source in work.bibliography.sources:
        passages = [each for each in work.passages if work.source_of(each) == source]
        if document := corpus.sources.document(work, source):
            yield from _in_file(work, document, passages, finder.find(word, document.clean))
            continue
        for passage in sorted(passages, key=lambda passage: passage.lines):
            for span in finder.find(word, passage.text):
                line = passage.lines.first + passage.text.count("\n", 0, span.start)
                excerpt = around(passage.text, span)
                yield Use(source.file, line, excerpt, passage, work.heading(passage))


def _in_file(
    work: Work, document: Document, passages: list[Passage], spans: list[Span]
) -> Iterator[Use]:
    extents = [(_extent(document, passage), passage) for passage in passages] if spans else []
    for span in spans:
        passage = next((passage for extent, passage in extents if extent.overlaps(span)), None)
        division = document.division_at(span.start)
        heading = work.heading(passage) if passage else division.title if division else ""
        line, _ = document.locate(span.start)
        yield Use(document.name, line, _quoted_around(document, span), passage, heading)


def _extent(document: Document, passage: Passage) -> Span:
    """A quotation may be only a part of its lines."""
    lines = span_of(document, passage.lines)
    for found in occurrences(passage.text, document.text[lines.start : lines.end]):
        return Span(lines.start + found.start, lines.start + found.end)
    return lines


def _quoted_around(document: Document, span: Span) -> str:
    reach = 8 * _CONTEXT  # Markup leaves long runs of spaces.
    before = document.quote(Span(max(span.start - reach, 0), span.start))
    after = document.quote(Span(span.end, span.end + reach))
    before += " " * document.clean[max(span.start - 1, 0) : span.start].isspace()
    after = " " * document.clean[span.end : span.end + 1].isspace() + after
    words = document.quote(span)
    return around(before + words + after, Span(len(before), len(before) + len(words)))


def around(text: str, span: Span) -> str:
    """The words between stars, with a little of what stands beside them."""
    start, end = max(span.start - _CONTEXT, 0), span.end + _CONTEXT
    before, after = text[start : span.start], text[span.end : end]
    if start:
        before = "..." + before.split(" ", 1)[-1]
    if end < len(text):
        after = after.rsplit(" ", 1)[0] + "..."
    return " ".join(f"{before}*{text[span.start : span.end]}*{after}".split())
