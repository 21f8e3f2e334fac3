"""Signs that a text is spoiled."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from gambett.model.document import Span, overlaps_any
from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.layout.typography import is_watermarked
from gambett.narrative.abbreviated.scores import Score
from gambett.parse.abbreviated.vocabulary import MAN

_A_FEW_PAGES, _BESIDE = 6000, 100
_SUSPECT, _SPOILED, _SEVERAL = 0.02, 0.007, 6
_A_ROW = re.compile(rf"^ *\d{{1,3}}\.? *{MAN}(?![a-z]{{3}}|[A-Z]{{3}})\S*", re.MULTILINE)


def is_a_scan(page: Page, entries: Sequence[ScoreEntry]) -> bool:
    """By its file, its watermarks, or the share of its rows that are spoiled or unnumbered."""
    rows = [entry for entry in entries if entry.form in (Form.ROW, Form.LEAD)]
    suspect = sum(it.suspect and bool(it.numbers) and not it.readings for it in rows)
    spoiled = _count_spoiled(rows) + len(_unread_rows(page, entries))
    adrift = sum(not it.numbers for it in rows)
    return (
        page.document.is_scan
        or suspect >= max(_SUSPECT * len(entries), 2)
        or spoiled >= max(_SPOILED * len(entries), _SEVERAL)
        or (2 * spoiled >= _SEVERAL and adrift >= max(_SUSPECT * len(rows), _SEVERAL))
        or is_watermarked(page.document.clean)
    )


def _count_spoiled(rows: Sequence[ScoreEntry]) -> int:
    """A numbered line that is like no move, and beside none, is an item of some other list."""
    read = sorted(row.span for row in rows if row.readings)
    return sum(
        row.suspect
        or (row.numbered and overlaps_any(Span(row.start - _BESIDE, row.end + _BESIDE), read))
        for row in rows
        if row.is_spoiled and not row.blank
    )


def _unread_rows(page: Page, entries: Sequence[ScoreEntry]) -> list[re.Match[str]]:
    read = sorted(Span(entry.start, entry.end) for entry in entries)
    rows = _A_ROW.finditer(page.text, page.start, page.end)
    return [row for row in rows if not overlaps_any(Span(*row.span()), read)]


def may_be_spoiled(page: Page, entries: Sequence[ScoreEntry], scores: Sequence[Score]) -> bool:
    """Whether a short text has rows that are not read, or do not come in their order."""
    if page.end - page.start > _A_FEW_PAGES:
        return False
    firm = [entry for score in scores for entry in score.firm]
    return (
        bool(_unread_rows(page, entries))
        or any(entry.is_spoiled for entry in entries)
        or any(score.first_ply for score in scores[:-1])
        or any(_is_out_of_turn(*pair) for pair in pairwise(firm))
    )


def _is_out_of_turn(before: ScoreEntry, entry: ScoreEntry) -> bool:
    unanswered = before.first is not False and entry.number != before.number
    return bool(before.numbers or entry.numbers) and (unanswered or not entry.is_next_after(before))
