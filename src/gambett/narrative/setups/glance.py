"""Tells at a glance where a text is worth searching for lists of men."""

from __future__ import annotations

import re
from functools import cache

from gambett.model.document import Document, Span
from gambett.parse.setups.words import any_of, listed, spellings

_LONGEST_SIDE = 900
"""In letters: sixteen men in whole words."""
_A_HEADING, _A_LABEL = 160, 20


@cache
def _king_placed() -> re.Pattern[str]:
    king, at = any_of(listed("kings")), any_of(spellings("AT", "IN", "HOME"))
    worded = rf"[.,]?\s+(?:{any_of(spellings('STANDS'))}\s+)?(?i:{at})\b"
    bare = rf" {any_of(listed('glued'))}+[1-8][,;.]"
    return re.compile(rf"{king}(?:{worded}|\.? ?[a-h][1-8]\b|(?P<bare>{bare}))")


@cache
def _heading() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(spellings('COLOUR', 'SITUATION'))}\b", re.IGNORECASE)


def regions_of_lists(document: Document) -> list[Span]:
    """The text around each King that is said to stand somewhere, under a fit heading."""
    text, regions = document.clean, list[Span]()
    for king in _king_placed().finditer(text):
        start = king.start()
        if _heading().search(
            text, max(start - (_A_LABEL if king["bare"] else _A_HEADING), 0), start
        ):
            region = Span(max(start - _LONGEST_SIDE, 0), min(start + 2 * _LONGEST_SIDE, len(text)))
            joins = regions and region.start <= regions[-1].end
            regions.append(regions.pop().through(region) if joins else region)
    return regions
