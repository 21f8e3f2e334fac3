"""Finds the positions that a book prints, whatever dialect tells their moves."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.setup import Setup
from gambett.narrative.setups.diagrams import typeset_setups
from gambett.narrative.setups.forsyth import notated_setups
from gambett.narrative.setups.glance import regions_of_lists
from gambett.narrative.setups.index import Setups
from gambett.records import replace

__all__ = ["Setups", "find_setups", "without_their_words"]


def find_setups(document: Document, lexicon: Lexicon, boards: Sequence[Setup] = ()) -> Setups:
    """Those outside the chosen lines too, since a solution within them may need one."""
    found = [*typeset_setups(document.clean), *notated_setups(document)]
    spelled_out = {(setup.span, setup.image) for setup in found}
    found += (board for board in boards if (board.span, board.image) not in spelled_out)
    regions = regions_of_lists(document)
    if not (found or regions):
        return Setups((), document, lexicon)
    # A text with no position should not pay for loading all that reads one.
    from gambett.narrative.setups.captions import with_captions
    from gambett.narrative.setups.laws import held_to_the_laws
    from gambett.narrative.setups.lists import listed_setups

    found += listed_setups(regions, document, lexicon)
    found.sort(key=lambda setup: setup.span)
    captioned = with_captions(found, document, lexicon)
    return Setups([*map(held_to_the_laws, captioned)], document, lexicon)


def without_their_words(
    document: Document, setups: Setups, others: Sequence[Span] = ()
) -> Document:
    """The text for the dialects, to which "K. at K's 4th" or "White mates" would be a move."""
    spans = [*others, *(it.span for it in setups.all if it.in_words or _is_bare(it, document))]
    spans += [setup.task for setup in setups.all if setup.task and setup.in_words]
    parts: list[str] = []
    at = 0
    for start, end in sorted(spans):
        start, end = max(start, at), max(end + document.clean.startswith(".", end), at)
        parts += document.clean[at:start], re.sub(r"[^\n]", " ", document.clean[start:end])
        at = end
    return replace(document, clean="".join(parts) + document.clean[at:]) if spans else document


def _is_bare(setup: Setup, document: Document) -> bool:
    """With no rules between them, the letters of a diagram's ranks look like moves."""
    printed = document.clean[setup.span.start : setup.span.end]
    return setup.image is None and printed.count("\n") >= 7 and "|" not in printed
