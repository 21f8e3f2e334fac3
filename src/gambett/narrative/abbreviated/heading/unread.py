"""Reports each game that has a heading and was not read, so that none vanishes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.document import Span, starting_in
from gambett.model.passage import Passage, Remark, Severity
from gambett.narrative.abbreviated.layout.page import Page

_NO_GAME = "no game could be read under this heading"


def unread_headings(page: Page, passages: Sequence[Passage]) -> Iterator[Remark]:
    slots = sorted((slot for each in passages for slot in each.slots[:2]), key=lambda it: it.span)
    headings = list(page.game_headings(page.start, page.end))
    for heading, end in zip(headings, [*(it.start for it in headings[1:]), page.end], strict=False):
        if not starting_in(Span(heading.start, end), slots):
            yield Remark(Severity.ERROR, "unread-game", _NO_GAME, heading)
