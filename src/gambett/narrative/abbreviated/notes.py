"""Turns the author's notes into comments, and the lines of play in them into variations."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gambett.model.document import Span
from gambett.model.passage import Anchor, Line
from gambett.narrative.abbreviated.entry import Entry, Form
from gambett.narrative.abbreviated.layout import footnotes, is_adjacent
from gambett.narrative.abbreviated.page import Page
from gambett.narrative.abbreviated.steps import Score, ply_of, step_of

_LONGEST_LAST_NOTE = 6000
_SHORTEST_UNNUMBERED = 3
_MARKED_NOTE = re.compile(
    r"^ *(?:\(_?([A-Za-z]|\d\d?)_?\.?\)|\[(\w{1,2})\]|([*†‡§]+))[ \n]", re.MULTILINE
)
_ANOTHER_LINE = re.compile(
    r"\b(?:if|or|instead|not|nor|but|whereas|while)\b|\(\w\.?\)", re.IGNORECASE
)
_THEN = re.compile(r"\b(?:then|after which|whereupon)\b", re.IGNORECASE)
_IF_THEN = re.compile(r"\bif\s+then\W*$", re.IGNORECASE)
_BRANCH_LABEL = re.compile(r"\n\W*\(\w{1,2}\W?\)\W*$")
_LEADING_SIGNS = re.compile(r"^[\s.,;:|)\]\-—]+")


@dataclass
class _Variation:
    ply: int | None
    beside: Span
    entries: list[Entry]

    @property
    def next_ply(self) -> int | None:
        return None if self.ply is None else self.ply + len(self.entries)


class Notes:
    def __init__(self, page: Page, entries: list[Entry]) -> None:
        self._page = page
        self._entries = sorted(entries, key=lambda entry: entry.start)
        self._footnotes: dict[str, list[Span]] = defaultdict(list)
        self._all_footnotes: list[Span] = []
        for mark, span in footnotes(page):
            self._footnotes[mark].append(span)
            self._all_footnotes.append(span)

    def annotate(self, score: Score, end: int) -> tuple[list[Line], list[Span]]:
        """Gives the steps their comments. Returns the variations, and where the notes stand."""
        lines: list[Line] = []
        places: list[Span] = []
        for index, spans in sorted(self._notes_by_step(score, end).items()):
            comments = (self._comment(span) for span in spans)
            step = score.steps[index]
            score.steps[index] = replace(step, comment=" ".join(filter(None, comments)))
            places += spans
            for span in spans:
                lines += self._lines(span, score, index)
        return lines, places

    def _notes_by_step(self, score: Score, end: int) -> dict[int, list[Span]]:
        told = [(entry, index) for index, entry in enumerate(score.entries) if entry]
        told.sort(key=lambda pair: pair[0].start)
        notes: dict[int, list[Span]] = defaultdict(list)
        marked: dict[str, int] = {}
        ends = [entry.start for entry, _ in told[1:]]
        ends.append(min(end, told[-1][0].end + _LONGEST_LAST_NOTE))
        for (entry, index), until in zip(told, ends, strict=True):
            for mark in entry.marks:
                marked[mark] = index
                later = self._footnotes.get(mark, [])
                at = bisect_left(later, (entry.end, 0))
                notes[index] += later[at : at + 1]
            if until - entry.end > 3 and self._page.text[entry.end : until].strip():
                for span in self._without_footnotes(Span(entry.end, until)):
                    for mark, part in self._by_mark(span, marked):
                        notes[marked[mark] if mark else index].append(part)
        return notes

    def _without_footnotes(self, span: Span) -> Iterator[Span]:
        start = span.start
        for index in range(bisect_left(self._all_footnotes, (start, 0)), len(self._all_footnotes)):
            footnote = self._all_footnotes[index]
            if footnote.start >= span.end:
                break
            yield Span(start, self._page.text.rfind("[", start, footnote.start))
            start = footnote.end + 1
        if start < span.end:
            yield Span(start, span.end)

    def _by_mark(self, span: Span, marked: dict[str, int]) -> Iterator[tuple[str, Span]]:
        """Parts the notes that begin with the mark of an earlier move, such as "(a)"."""
        mark, start = "", span.start
        for opening in _MARKED_NOTE.finditer(self._page.text, *span):
            following = opening[1] or opening[2] or opening[3]
            if following in marked:
                yield mark, Span(start, opening.start())
                mark, start = following, opening.end()
        yield mark, Span(start, span.end)

    def _comment(self, span: Span) -> str:
        words = " ".join(self._page.quote(part) for part in self._page.prose(*span))
        words = _LEADING_SIGNS.sub("", words).rstrip(" ,;|")
        whole_aside = words[:1] + words[-1:] in ("()", "[]", "{}") and words.count(words[0]) == 1
        return words[1:-1] if whole_aside else words

    def _lines(self, span: Span, score: Score, index: int) -> Iterator[Line]:
        first = bisect_left(self._entries, span.start, key=lambda entry: entry.start)
        last = bisect_left(self._entries, span.end, key=lambda entry: entry.start)
        found: list[_Variation] = []
        before: list[Entry] = []
        for run in self._runs(self._entries[first:last], span):
            here = score.first_ply + index
            if not found and self._is_premise(before, run, here):
                found.append(_Variation(here, score.steps[index].span, before + run))
            else:
                self._place(run, found, score, index)
            before = run
        for variation in found:
            ply = variation.ply
            steps = [step_of(entry, None) for entry in variation.entries]
            if ply is not None:
                steps[0] = replace(steps[0], colour=score.colour_at(ply))
                ply -= score.first_ply
            yield Line(tuple(steps), Anchor(ply=ply, beside=variation.beside, optional=True))

    def _is_premise(self, before: list[Entry], run: list[Entry], here: int) -> bool:
        """In "K-Q3 was right. If then R-Kt5, ...", the line goes on from the lone move."""
        if len(before) != 1 or before[0].number is not None or before[0].worded:
            return False
        between = self._page.text[before[0].end : run[0].start]
        if run[0].number is None:
            return len(run) > 1 and len(between) < 80 and bool(_IF_THEN.search(between))
        return here + 1 in _plies(run) and bool(_THEN.search(between[-60:]))

    def _runs(self, entries: list[Entry], span: Span) -> list[list[Entry]]:
        """Unbroken lines of play. One that an aside interrupts goes on after it."""
        text = self._page.text
        runs: list[list[Entry]] = []
        open_runs: dict[int, list[Entry]] = {}
        depth, position = 0, span.start
        for entry in entries:
            between = text[position : entry.start]
            depth += between.count("(") - between.count(")")
            position = max(entry.end, position)
            run = open_runs.get(depth)
            adjacent = run is not None and is_adjacent(text, run[-1], entry)
            if run and adjacent and len(run) == 1 and run[0].number is None:
                _number_from_the_next(run[0], entry)
            if run and adjacent and _is_next(run, entry):
                entry.take_number_from(run[-1])
                run.append(entry)
            else:
                open_runs[depth] = [entry]
                runs.append(open_runs[depth])
        return runs

    def _place(self, run: list[Entry], found: list[_Variation], score: Score, index: int) -> None:
        here, beside = score.first_ply + index, score.steps[index].span
        if run[0].number is None:
            if not found and len(run) >= _SHORTEST_UNNUMBERED and not run[-1].numbers:
                found.append(_Variation(None, beside, run))
            return
        plies = _plies(run)
        last = found[-1] if found else None
        between = self._page.text[last.entries[-1].end : run[0].start] if last else ""
        if last and last.next_ply in plies and not _ANOTHER_LINE.search(between):
            last.entries += run
            return
        for parent in [] if _BRANCH_LABEL.search(between[-60:]) else reversed(found[-20:]):
            inside = range((parent.ply or 0) + 1, (parent.next_ply or -1) + 1)
            if len(plies) == 1 and plies[0] in inside:
                found.append(_Variation(plies[0], parent.entries[0].span, run))
                return
        near = [ply for ply in plies if ply in (here, here + 1)]
        if len(near) == 2:
            found.append(_Variation(None, beside, run))
        elif near or (len(run) > 1 and score.first_ply <= plies[0] < here):
            found.append(_Variation((near or plies)[0], beside, run))


def _number_from_the_next(entry: Entry, after: Entry) -> None:
    """In "If R-Kt1; 28 KtxP", the first move is Black's 27th."""
    if after.numbered and after.number and (after.number > 1 or after.first is False):
        entry.first = after.first is False
        entry.numbers = (after.number - (not entry.first),)


def _is_next(run: list[Entry], entry: Entry) -> bool:
    """Unlike a game, a line in a note is not looked for across separate columns."""
    before = run[-1]
    if entry.number is None or before.number is None or entry.partner is before:
        return entry.number is None or before.number is not None
    if entry.number == before.number:
        answered = any(a.number == b.number == entry.number for a, b in pairwise(run[-2:]))
        return entry.is_next_after(before) and not answered
    replied = before.first is False or len(run) == 1 or run[-2].number == before.number
    in_a_column = len(run) == 1 and before.form is Form.ROW and entry.first is None
    return entry.is_next_after(before) and replied and not (in_a_column and before.first is None)


def _plies(run: list[Entry]) -> list[int]:
    """The plies at which a run may begin: a lone numbered move may be either player's."""
    number, first = run[0].number or 1, run[0].first
    if first is None and len(run) > 1:
        first = run[1].number == number
    return [ply_of(number, side) for side in (True, False) if first in (None, side)]
