"""Reads the layout of moves: rows, columns, runs in a sentence, and asides."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.page import HEADER, Page
from gambett.parse.abbreviated.vocabulary import any_of

_WORDS = re.compile(r"[^\W\d_]{2}|[(\[{]|&c")
_ASIDE = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_LABEL = re.compile(r"\n *[(\[]\w{1,2}\.?[)\]]|\[Illustration|\[Diagram|\[Footnote")
_LONGEST_ASIDE = 1500
_DEEPEST_ASIDE = 4
_ROW_OF_TWO = re.compile(r"\n *(\d+)\. [^\n]+ \1\. ")
_NEXT_COLUMN = re.compile(r"[^\n]{1,30}?   \d+\. ")
_WORDY = re.compile(r".[A-Za-z]+ +\w")
_SENTENCE_GOES_ON = re.compile(r"[,.]? {0,2}[,.]?(?: *\n)?[a-z]{2}")
_UNFINISHED_LINE = re.compile(r"(?:[a-z]{2}[,;]?|[,;(]) *\n$")
_BRACKET = re.compile(r"[()\[\]{}]")
_FOOTNOTE = re.compile(r"\[Footnote (\w{1,3}):")
_SEVERAL_VARIATIONS = 3
_FULL_LINE = 45


@cache
def row_ending() -> re.Pattern[str]:
    """Words such as "and wins" that may close a row."""
    return re.compile(rf"[\s.,;:(\-—]*(?i:{any_of('row_endings')})")


LONG_RUN = 8
"""No sentence names so many moves without a number."""


def is_adjacent(text: str, before: ScoreEntry, after: ScoreEntry) -> bool:
    """Whether only signs, or an aside in brackets, stand between two moves."""
    word = _WORDS.search(text, before.end, after.start)
    if word and word[0] in "([{" and after.start - before.end < _LONGEST_ASIDE:
        between = text[before.end : after.start]
        if "\n\n" not in between and not _LABEL.search(between):
            for _ in range(_DEEPEST_ASIDE):
                between = _ASIDE.sub("", between)
            return not _WORDS.search(between)
    return before.end <= after.start and not word


def runs(text: str, entries: list[ScoreEntry]) -> list[list[ScoreEntry]]:
    """The entries, parted wherever words stand between them."""
    found: list[list[ScoreEntry]] = []
    for entry in entries:
        if found and is_adjacent(text, found[-1][-1], entry):
            found[-1].append(entry)
        else:
            found.append([entry])
    return found


def footnotes(page: Page) -> list[tuple[str, Span]]:
    """Gutenberg's `[Footnote A: ...]`, which may run over several paragraphs."""
    found = []
    openings = list(_FOOTNOTE.finditer(page.text, page.start, page.end))
    for opening, following in zip(openings, [*openings[1:], None], strict=False):
        limit = min(following.start() if following else page.end, opening.end() + 20_000)
        depth, end = 1, page.line_end(opening.end())
        for bracket in re.finditer(r"[\[\]]", page.text[opening.end() : limit]):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                end = opening.end() + bracket.start()
                break
        found.append((opening[1], Span(opening.end(), end)))
    return found


def lines_of(page: Page, entries: list[ScoreEntry]) -> Iterator[list[ScoreEntry]]:
    line: list[ScoreEntry] = []
    for entry in entries:
        if line and "\n" in page.text[line[-1].start : entry.start]:
            yield line
            line = []
        line.append(entry)
    if line:
        yield line


def set_forms(page: Page, paragraph: Span, entries: list[ScoreEntry]) -> None:
    text = page.text
    _set_brackets_aside(text, paragraph, entries)
    entries = [entry for entry in entries if entry.form is not Form.ASIDE]
    unbroken = runs(text, entries)
    for run in unbroken:
        is_a_score = len(run) >= LONG_RUN and not any(entry.numbered for entry in run)
        stands_apart = _opens_a_line(page, run[0]) and (
            is_a_score or not _runs_on(page, paragraph, run[0])
        )
        if stands_apart and not _is_a_subject(page, paragraph, run[-1]):
            for entry in run:
                entry.form = Form.LEAD
    in_a_table, in_variations = True, False
    for line in lines_of(page, entries):
        is_row = _is_row(page, paragraph, line)
        if is_row and in_a_table:
            _restore_first_number(text, line)
        in_variations = (in_variations or line[0].numbered) and _has_variations(text, line)
        if is_row:
            set_row(line)
        elif in_variations:
            for entry in line:
                entry.readings = ()
        in_a_table = is_row and line[-1].is_reply
    for run in unbroken:
        for before, entry in pairwise(run):
            if not _stands_alone(page, paragraph, entry):
                entry.take_number_from(before)


def _restore_first_number(text: str, line: list[ScoreEntry]) -> None:
    """A number may stand between the columns, or a scanner may lose the first of two."""
    left, right = line[0], line[-1]
    dotted = text[left.span.end - 1] == "." and " to " in text[left.start : right.end]
    between_columns = "   " in text[left.end : right.start]
    if (dotted or between_columns) and right.numbered and not left.numbered and left.first is None:
        left.numbered, left.numbers = True, right.numbers


def _stands_alone(page: Page, paragraph: Span, entry: ScoreEntry) -> bool:
    """A line with one unnumbered move may be a stray piece of either column, or open a note."""
    if not _opens_a_line(page, entry):
        return False
    above = page.text[max(entry.start - 40, 0) : entry.start].rstrip()
    if above[-1:] in ",;" and "." not in page.text[entry.span.start : entry.span.end - 1]:
        return False
    rest = page.text[entry.end : page.line_end(entry.end)]
    return not re.search(r"\w", rest) or _is_a_subject(page, paragraph, entry)


def _opens_a_line(page: Page, entry: ScoreEntry) -> bool:
    before = page.text[page.line_start(entry.start) : entry.start]
    return len(before) < 200 and not _WORDS.search(before)


def _runs_on(page: Page, paragraph: Span, entry: ScoreEntry) -> bool:
    """Whether the line is only the wrapped end of a sentence."""
    start = page.line_start(entry.start)
    if start <= paragraph.start or page.text.startswith("  ", start):
        return False
    above = page.text[page.line_start(start - 1) : start]
    return bool(_UNFINISHED_LINE.search(above)) and len(above) > 8 and not HEADER.match(above)


def _is_a_subject(page: Page, paragraph: Span, last: ScoreEntry) -> bool:
    """As in "P-K4 was better"."""
    if row_ending().match(page.text, last.end, paragraph.end):
        return not last.numbers and last.colour is None
    return bool(_SENTENCE_GOES_ON.match(page.text, last.end, paragraph.end))


def _is_row(page: Page, paragraph: Span, line: list[ScoreEntry]) -> bool:
    if len(line) > 2 or not _opens_a_line(page, line[0]):
        return False
    if len(line) == 2 and not is_adjacent(page.text, *line):
        # A remark such as "or (A.)" may stand between the two moves of a row.
        remark = line[1].start - line[0].end
        return remark < 25 and line[1].numbered and line[0].number == line[1].number
    twice_numbered = len(line) == 2 and line[1].numbered and line[0].number == line[1].number
    if line[0].form is Form.LEAD or (twice_numbered and line[0].numbered and line[1].first is None):
        return True
    if _is_a_subject(page, paragraph, line[-1]) or _is_running_text(page, line):
        return False
    tabular = len(line) == 2 and not re.search("[,;]", page.text[line[0].end : line[1].start])
    headed = line[0].numbered or line[0].colour is not None
    return headed and (tabular or not _runs_on(page, paragraph, line[0]))


def _is_running_text(page: Page, line: list[ScoreEntry]) -> bool:
    """A row neither parts its moves with a semicolon nor breaks off in the middle of one."""
    last = line[-1].span
    words = page.text[line[0].start : page.line_end(last.start)]
    broken = "\n" in page.text[last.start : last.end] and not line[-1].repaired
    return "   " not in words.strip() and (";" in words or (broken and len(words) > _FULL_LINE))


def set_row(line: list[ScoreEntry]) -> None:
    for entry in line:
        entry.form = Form.ROW
    if len(line) < 2:
        return
    left, right = line
    if not left.numbered or left.first is False:
        return
    if left.number and right.numbered and right.number == left.number + 1 and not right.repaired:
        return
    left.first, right.first = True, False
    left.partner, right.partner = right, left


def _has_variations(text: str, line: list[ScoreEntry]) -> bool:
    """Opening tables print one move of several variations across a line."""
    if len(line) < _SEVERAL_VARIATIONS or any(entry.numbered for entry in line[1:]):
        return False
    gaps = (text[left.end : right.start] for left, right in pairwise(line))
    return all("   " in gap or "|" in gap for gap in gaps)


def _set_brackets_aside(text: str, paragraph: Span, entries: list[ScoreEntry]) -> None:
    """A bracket that is never closed is a speck. So is one that a later row seems to close."""
    opened: list[int] = []
    asides = []
    for bracket in _BRACKET.finditer(text, *paragraph):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if _NEXT_COLUMN.match(text, start, bracket.end()):
                continue
            if not _ROW_OF_TWO.search(text, start, min(bracket.end(), start + 200)) or _WORDY.match(
                text, start
            ):
                asides.append(Span(start, bracket.end()))
    asides.sort()
    outer: list[Span] = []
    for aside in asides:
        if not outer or aside.start >= outer[-1].end:
            outer.append(aside)
    set_aside(entries, outer)


def set_aside(entries: list[ScoreEntry], asides: list[Span]) -> None:
    remaining = deque(asides)
    for entry in entries:
        while remaining and remaining[0].end <= entry.start:
            remaining.popleft()
        if remaining and remaining[0].start <= entry.start:
            entry.form = Form.ASIDE
