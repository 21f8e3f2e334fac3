"""Reads the entries of some stretches of text, each with what stands before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.model.document import Document, Span, starting_in
from gambett.narrative.listed.interlude import Interlude, read_interlude
from gambett.narrative.listed.labels import ListEntry, entries_in
from gambett.narrative.odds import without_odds
from gambett.records import replace
from gambett.workers import spread

_SHORTEST_PIECE = 4_000

Item = tuple[ListEntry, Interlude]


class Listing(NamedTuple):
    items: list[Item]
    tail: Sequence[Token]
    """What follows the last entry."""


def listings_in(regions: Sequence[Span], document: Document, lexicon: Lexicon) -> Iterator[Listing]:
    """One for each region. A long region is read in pieces, which are then joined."""
    pieces = [list(_pieces(region, document)) for region in regions]
    every = [piece for some in pieces for piece in some]
    read = partial(_listing, document, lexicon)
    found = iter(spread(read, every, "Reading the lists", size=lambda span: span.end - span.start))
    for some in pieces:
        items: list[Item] = []
        tail: list[Token] = []
        for own, own_tail in islice(found, len(some)):
            if own:
                first = own[0][0]
                joined = replace(first, before=[*tail, *first.before])
                items += (_item(joined, document, lexicon) if tail else own[0], *own[1:])
                tail = []
            tail += own_tail
        yield Listing(items, tail)


def _pieces(region: Span, document: Document) -> Iterator[Span]:
    """No move runs on past a heading."""
    start = region.start
    for division in starting_in(region, document.divisions):
        if division.title and division.span.start - start >= _SHORTEST_PIECE:
            yield Span(start, division.span.start)
            start = division.span.start
    yield Span(start, region.end)


def _listing(document: Document, lexicon: Lexicon, span: Span) -> Listing:
    tokens = without_odds(lexicon.tokens(document, span), lexicon)
    entries, tail = entries_in(tokens, document, lexicon) if tokens else ([], [])
    return Listing([_item(entry, document, lexicon) for entry in entries], tail)


def _item(entry: ListEntry, document: Document, lexicon: Lexicon) -> Item:
    return entry, read_interlude(entry.before, entry.slot.span.start, document, lexicon)
