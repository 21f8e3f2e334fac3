"""Remembers the passages of a book under each wording, and patches them for a new one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gambett.corrections.rewording import Edit
from gambett.learning import Lessons, keeping
from gambett.model.document import Document, Span
from gambett.model.passage import Findings
from gambett.model.setup import Setup
from gambett.review.rereading.excerpt import Find, stretch_round, with_stretch_found_again

SHORT = 6000
"""A text of so few letters is found again whole."""
_MOST_SPOTS = 8
_WORDINGS = 8


class Found(NamedTuple):
    boards: tuple[Setup, ...]
    edits: tuple[Edit, ...]
    findings: Findings
    lessons: Lessons
    exact: bool
    """False if it is patched. The book as a whole may then read otherwise."""

    def spots(self, boards: Sequence[Setup], edits: Sequence[Edit]) -> list[Span]:
        """Where another wording differs from this one."""
        words = [{(it.quoted, it.old, it.new) for it in each} for each in (edits, self.edits)]
        own = {it.span: it for it in self.boards}
        others = (it for it in boards if it != own.get(it.span))
        return sorted({quoted for quoted, *_ in words[0] ^ words[1]} | {it.span for it in others})


class Wordings:
    def __init__(self) -> None:
        self._known: list[Found] = []

    def exactly(
        self, document: Document, boards: Sequence[Setup], edits: Sequence[Edit], find: Find
    ) -> Found:
        if (found := self._recalled(boards, edits)) and found.exact:
            return found
        lessons: Lessons = {}
        with keeping(lessons):
            findings = find(document, boards, edits)
        return Found(tuple(boards), tuple(edits), findings, lessons, exact=True)

    def quickly(
        self, document: Document, boards: Sequence[Setup], edits: Sequence[Edit], find: Find
    ) -> Found:
        if found := self._recalled(boards, edits):
            return found
        nearest = min(self._known, key=lambda it: len(it.spots(boards, edits)), default=None)
        spots = nearest.spots(boards, edits) if nearest else []
        if nearest is None or len(spots) > _MOST_SPOTS or len(document.text) <= SHORT:
            return self.exactly(document, boards, edits, find)
        findings, stretch = nearest.findings, Span(-1, -1)
        for spot in spots:
            if spot.start >= stretch.end:
                stretch = stretch_round(spot, findings, document)
                with keeping(dict(nearest.lessons)):
                    findings = with_stretch_found_again(
                        findings, stretch, document, boards, edits, find
                    )
        return Found(tuple(boards), tuple(edits), findings, nearest.lessons, exact=False)

    def keep(self, found: Found) -> None:
        wording = found.boards, found.edits
        if (known := self._recalled(*wording)) and known.exact:
            found = known
        others = (it for it in self._known if (it.boards, it.edits) != wording)
        self._known = [found, *others][:_WORDINGS]

    def _recalled(self, boards: Sequence[Setup], edits: Sequence[Edit]) -> Found | None:
        wording = tuple(boards), tuple(edits)
        return next((it for it in self._known if (it.boards, it.edits) == wording), None)
