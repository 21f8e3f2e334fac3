"""Picks out the stretches of a text that are worth cutting into tokens."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span

_PARAGRAPH_END = re.compile(r"\n[^\S\n]*\n")
_BLOCK = 1_000
"""Paragraphs are looked at in blocks of at least this many letters."""


def unclaimed(whole: Span, claimed: Iterable[Span]) -> list[Span]:
    spans, start = [], whole.start
    for span in sorted(claimed):
        if span.start > start:
            spans.append(Span(start, min(span.start, whole.end)))
        start = max(start, span.end)
    spans.append(Span(start, whole.end))
    return [span for span in spans if span.start < span.end]


def promising(
    document: Document,
    span: Span,
    lexicon: Lexicon,
    wanted: Callable[[set[str], set[str]], bool],
    margin: int,
) -> list[Span]:
    """The blocks whose terminals and men are `wanted`, with `margin` blocks on either side."""
    blocks = list(_blocks(document.clean, span))
    regions: list[Span] = []
    for index, block in enumerate(blocks):
        entries = lexicon.entries_in(document.clean[block.start : block.end])
        men = {entry.value for entry in entries if entry.terminal == "PIECE"} - {"man"}
        if wanted({entry.terminal for entry in entries}, men):
            around = blocks[max(index - margin, 0) : index + margin + 1]
            region = around[0].through(around[-1])
            if regions and region.start <= regions[-1].end:
                region = regions.pop().through(region)
            regions.append(region)
    return regions


def _blocks(text: str, span: Span) -> Iterator[Span]:
    start = span.start
    while start < span.end:
        found = _PARAGRAPH_END.search(text, min(start + _BLOCK, span.end), span.end)
        end = found.end() if found else span.end
        yield Span(start, end)
        start = end
