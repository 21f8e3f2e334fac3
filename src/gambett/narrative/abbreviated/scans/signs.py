"""Signs that a text is spoiled, and that a game of a scan has gone unread."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gambett.model.document import Span, overlaps_any, starting_in
from gambett.model.passage import Passage, Remark, Severity
from gambett.narrative.abbreviated.layout.entry import Entry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.scores import Score
from gambett.parse.abbreviated.vocabulary import cues

_A_FEW_PAGES = 6000
_A_ROW = re.compile(r"^ *\d{1,3}\.? *[A-Z]\S*", re.MULTILINE)
_NO_GAME = "no game could be read under this heading"


def may_be_spoiled(page: Page, entries: Sequence[Entry], scores: Sequence[Score]) -> bool:
    """Whether a short text has rows that are not read, or do not come in their order."""
    if page.end - page.start > _A_FEW_PAGES:
        return False
    read = sorted(Span(entry.start, entry.end) for entry in entries if entry.readings)
    rows = _A_ROW.finditer(page.text, page.start, page.end)
    firm = [entry for score in scores for entry in score.firm]
    return (
        any(not overlaps_any(Span(*row.span()), read) for row in rows)
        or any(entry.doubt or entry.repaired or not entry.readings for entry in entries)
        or any(score.first_ply for score in scores[:-1])
        or any(_is_out_of_turn(*pair) for pair in pairwise(firm))
    )


def _is_out_of_turn(before: Entry, entry: Entry) -> bool:
    unanswered = before.first is not False and entry.number != before.number
    return bool(before.numbers or entry.numbers) and (unanswered or not entry.is_next_after(before))


def unread_headings(page: Page, passages: Sequence[Passage]) -> Iterator[Remark]:
    """So that no game vanishes."""
    slots = sorted((slot for each in passages for slot in each.slots[:1]), key=lambda it: it.span)
    headings = [it for it in page.headings(page.start, page.end) if is_a_games(page, it)]
    for heading, end in zip(headings, [*(it.start for it in headings[1:]), page.end], strict=False):
        if not starting_in(Span(heading.start, end), slots):
            yield Remark(Severity.ERROR, "unread-game", _NO_GAME, heading)


def is_a_games(page: Page, heading: Span) -> bool:
    first = cues("headings").search(page.text, *heading)
    return bool(first and cues("games").fullmatch(first[0]))
