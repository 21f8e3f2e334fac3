"""Where each game stands on the page: what introduces it, its moves, and its notes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.page import RULE, Page
from gambett.narrative.abbreviated.scores import Score

_UNHEADED_INTRO = 1200


class Place(NamedTuple):
    intro: Span
    headed: bool
    moves: Span
    after: Span


def places_of(page: Page, scores: Sequence[Score]) -> list[Place]:
    places, ceiling = [], page.end
    for score, (intro, headed) in reversed([*zip(scores, _intros(page, scores), strict=True)]):
        extent = score.extent
        after = Span(extent.end, _end_of_notes(page, extent.end, ceiling))
        places.append(Place(intro, headed, extent, after))
        ceiling = min(intro.start if headed else intro.end, extent.start)
    return places[::-1]


def _intros(page: Page, scores: Sequence[Score]) -> Iterator[tuple[Span, bool]]:
    """The words that introduce each score, and whether a heading or a rule begins them.

    A scanner may read a heading between two columns: its own game's first, or the last game's last.
    """
    floor, early = page.start, None
    for score in scores:
        start = score.extent.start
        floor = min(floor, start)
        rules = [rule.end() for rule in RULE.finditer(page.text, floor, start)]
        floor = max([floor, *rules])
        within = _heading_before_the_last_column(page, score)
        if within and score.entries[1].start >= within.end:
            yield within, True
            within = None
        elif headings := [*page.headings(floor, start)]:
            yield Span(headings[-1].start, start), True
        else:
            yield early or Span(max(floor, start - _UNHEADED_INTRO), start), bool(early or rules)
        floor, early = score.extent.end, within


def _heading_before_the_last_column(page: Page, score: Score) -> Span | None:
    """With the words under it. The whole of the other column may follow only the first."""
    for heading in page.headings(*score.extent) if score.slots else ():
        later = [entry for entry in score.entries if entry.start > heading.start]
        centred = score.entries[1] in later and score.entries[0] not in later
        if later and (centred or len({entry.first for entry in later}) == 1):
            return Span(heading.start, min(entry.start for entry in later))
    return None


def _end_of_notes(page: Page, start: int, ceiling: int) -> int:
    ceiling = max(start, ceiling)
    ends = [heading.start for heading in page.headings(start, ceiling)][:1]
    rule = RULE.search(page.text, start, ceiling)
    return min(ceiling, *ends, rule.start() if rule else ceiling)
