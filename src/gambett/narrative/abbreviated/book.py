"""Makes a passage of each game in a book, with its heading, its start and its notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gambett.model.document import Span
from gambett.model.passage import Continuation, Findings, Line, Passage
from gambett.narrative.abbreviated.entry import Entry, Form
from gambett.narrative.abbreviated.layout import runs
from gambett.narrative.abbreviated.leads import candidates_for_games, set_leads
from gambett.narrative.abbreviated.leftovers import leftovers
from gambett.narrative.abbreviated.mending import mended
from gambett.narrative.abbreviated.notes import Notes
from gambett.narrative.abbreviated.page import RULE, Page
from gambett.narrative.abbreviated.players import first_column
from gambett.narrative.abbreviated.results import result_of
from gambett.narrative.abbreviated.starts import Starts
from gambett.narrative.abbreviated.steps import score_of
from gambett.narrative.abbreviated.tags import tags_of
from gambett.narrative.abbreviated.threads import Thread, find_threads
from gambett.narrative.abbreviated.titles import title_of
from gambett.narrative.abbreviated.typography import is_watermarked
from gambett.parse.abbreviated.ocr import likeness

DIALECT = "abbreviated"
_SCANNED_SHARE = 0.02
"""A text is taken for a raw scan when this share of its moves had to be repaired."""
_UNHEADED_INTRO = 1200
_SHORTEST_GAME_IN_A_SENTENCE = 4
_VARIATION = re.compile(r"variation|^\W*\(\w\.?\)", re.IGNORECASE)


class _Place(NamedTuple):
    """Where a game stands on the page."""

    intro: Span
    headed: bool
    moves: Span
    after: Span


class Book:
    def __init__(self, page: Page, entries: list[Entry]) -> None:
        self._page = page
        self._entries = entries
        self._notes = Notes(page, entries)
        self._starts = Starts(page)
        repaired = sum(entry.repaired and entry.form in (Form.ROW, Form.LEAD) for entry in entries)
        spoiled = repaired >= max(_SCANNED_SHARE * len(entries), 2)
        self._scanned = spoiled or is_watermarked(page.document.clean)
        self._claimed: list[Span] = []
        self._parent: Passage | None = None

    def findings(self) -> Findings:
        candidates = candidates_for_games(self._page, self._entries) or self._lone_run()
        set_leads(self._page, candidates)
        threads = [t for t in find_threads(candidates) if _is_ours(t) and not self._is_a_blot(t)]
        threads = [thread for thread in threads if not _is_a_mention(thread)] or threads
        if self._scanned and threads:
            threads = mended(self._page, candidates, threads)
        places = self._places(threads)
        passages = tuple(map(self._passage, threads, places))
        remarks = leftovers(candidates, threads, passages)
        talk = self._talk_of_moves() if passages else ()
        return Findings(passages, remarks, (*self._claimed, *talk))

    def _is_a_blot(self, thread: Thread) -> bool:
        """Among other words, a move or two that had to be repaired are likelier none at all."""
        entries, (start, end) = [entry for entry, _ in thread.turns], _extent(thread)
        if len(entries) >= _SHORTEST_GAME_IN_A_SENTENCE:
            return False
        alone = 2 * (end - start) > self._page.end - self._page.start
        return not alone and all(entry.repaired or not entry.readings for entry in entries)

    def _places(self, threads: list[Thread]) -> list[_Place]:
        places = []
        ceiling = self._page.end
        extents = [_extent(thread) for thread in threads]
        floors = [self._page.start, *(extent.end for extent in extents)]
        for floor, extent in reversed(list(zip(floors, extents, strict=False))):
            intro, headed = self._intro(floor, extent.start)
            after = Span(extent.end, self._end_of_notes(extent.end, ceiling))
            places.append(_Place(intro, headed, extent, after))
            ceiling = intro.start if headed else intro.end
        return places[::-1]

    def _lone_run(self) -> list[Entry]:
        """A short input may give its moves in a sentence, with no numbers at all."""
        found = runs(self._page.text, [entry for entry in self._entries if not entry.worded])
        if len(found) != 1 or self._page.end - self._page.start > 2000:
            return []
        for entry in found[0]:
            entry.form = Form.LEAD
        return found[0]

    def _intro(self, floor: int, start: int) -> tuple[Span, bool]:
        """The words that introduce a score, and whether a heading begins them."""
        floor = min(floor, start)
        text = self._page.text
        rules = [rule.end() for rule in RULE.finditer(text, floor, start)]
        floor, ruled = max([floor, *rules]), bool(rules)
        headings = list(self._page.headings(floor, start))
        numbered = [
            h for h in headings if not re.match(r"\W*(?:Between|Played)", text[h.start : h.end])
        ]
        if heading := next(reversed(numbered or headings), None):
            return Span(heading.start, start), True
        return Span(max(floor, start - _UNHEADED_INTRO), start), ruled

    def _end_of_notes(self, start: int, ceiling: int) -> int:
        ceiling = max(start, ceiling)
        ends = [heading.start for heading in self._page.headings(start, ceiling)][:1]
        rule = RULE.search(self._page.text, start, ceiling)
        return min(ceiling, *ends, rule.start() if rule else ceiling)

    def _passage(self, thread: Thread, place: _Place) -> Passage:
        page, (intro, headed, extent, after) = self._page, place
        score = score_of(page, thread, first_column(page, intro), self._scanned)
        title, tags = title_of(page, intro), tags_of(page, intro)
        is_variation = bool(_VARIATION.search(title or page.text[intro.start : intro.end][-300:]))
        has_parent = is_variation and self._parent is not None
        start = self._starts.of(score, intro, headed=headed, has_parent=has_parent)
        variations, notes = self._notes.annotate(score, after.end)
        self._claimed += [intro, *notes] if title or start.fen else notes
        last_mover = score.colour_at(score.first_ply + len(score.steps) - 1)
        passage = Passage(
            extent,
            title,
            DIALECT,
            (Line(tuple(score.steps)), *variations),
            key=f"{DIALECT} {extent.start}",
            fen=start.fen,
            missing_position=start.missing,
            tentative=start.reported,
            tags=tags,
            result=result_of(page, after, last_mover, tags),
            likeness=likeness() if self._scanned else {},
            remarks=start.remarks,
        )
        if start.goes_on and self._parent:
            first = score.steps[0].span
            return _going_on(passage, Continuation(self._parent.key, first, ply=score.first_ply))
        if not is_variation or self._parent is None:
            self._parent = None if start.missing else passage
        return passage

    def _talk_of_moves(self) -> Iterator[Span]:
        """A paragraph with abbreviated moves in it is no tale for the dialects of whole words."""
        marked = iter(sorted(entry.start for entry in self._entries if not entry.worded))
        start = next(marked, None)
        for paragraph in self._page.paragraphs(self._page.start, self._page.end):
            count = 0
            while start is not None and start < paragraph.end:
                count, start = count + 1, next(marked, None)
            if count and paragraph.end - paragraph.start < 2000 * count:
                yield paragraph


def _going_on(passage: Passage, claim: Continuation) -> Passage:
    """The plies of its notes now count from the beginning of the game that it continues."""
    main, *notes = passage.lines
    anchors = (
        line.anchor
        if line.anchor.ply is None
        else replace(line.anchor, ply=line.anchor.ply + (claim.ply or 0))
        for line in notes
    )
    lines = (replace(line, anchor=anchor) for line, anchor in zip(notes, anchors, strict=True))
    return replace(passage, continues=claim, lines=(main, *lines))


def _extent(thread: Thread) -> Span:
    entries = [entry for entry, _ in thread.turns]
    return Span(
        min(entry.start for entry in entries),
        max(max(entry.end, entry.span.end) for entry in entries),
    )


def _is_ours(thread: Thread) -> bool:
    """Whole words belong to other dialects unless they stand in a numbered, unlabelled score."""
    entries = [entry for entry, _ in thread.turns if entry.readings]
    if 2 * sum(entry.worded for entry in entries) < len(entries):
        return True
    labelled = any(entry.colour is not None for entry in entries)
    return bool(entries) and not labelled and entries[0].numbered and entries[0].number == 1


def _is_a_mention(thread: Thread) -> bool:
    """Beside real games, a move or two in a sentence, or with no number, are only talk."""
    first = thread.turns[0][0]
    loose = first.form is Form.SENTENCE or not first.numbered
    return loose and len(thread.turns) < _SHORTEST_GAME_IN_A_SENTENCE
