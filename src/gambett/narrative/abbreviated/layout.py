"""Reads the layout of moves: rows, columns, runs in a sentence, and asides."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from gambett.model.document import Span
from gambett.narrative.abbreviated.cells import row_ending
from gambett.narrative.abbreviated.entry import Entry, Form
from gambett.narrative.abbreviated.page import HEADER, Page
from gambett.narrative.abbreviated.scanning import Scanner

_MAY_HOLD_A_MOVE = re.compile(
    r"(?<![a-z])(?:[kqrbnps]|kt){1,3}(?:'s)?\.?\s{0,9}"
    r"(?:[-‐‑‒–—―−×:(/\u2060\d]|x|t[oak]|ch|mate|interp|moves|one|two|queens|[kqrb]t?[ .\d])"
    r"|\bcastl|[o0]\s?[-–—]\s?[o0]|^\W{0,40}\d|\d\.\s+(?:the\s+)?(?:king|queen|rook|bish|kni|pawn)",
    re.IGNORECASE | re.MULTILINE,
)
_WORDS = re.compile(r"[^\W\d_]{2}|[(\[{]|&c")
_ASIDE = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_LABEL = re.compile(r"\n *[(\[]\w{1,2}\.?[)\]]|\[Illustration|\[Diagram|\[Footnote")
_LONGEST_ASIDE = 1500
_ROW_OF_TWO = re.compile(r"\n *(\d+)\. [^\n]+ \1\. ")
_WORDY = re.compile(r".[A-Za-z]+ +\w")
_SENTENCE_GOES_ON = re.compile(r"[ ,.]*(?:\n *)?[a-z]{2}")
_UNFINISHED_LINE = re.compile(r"(?:[a-z]{2}[,;]?|[,;(]) *\n$")
_BRACKET = re.compile(r"[()\[\]{}]")
_FOOTNOTE = re.compile(r"\[Footnote (\w{1,3}):")
_FARTHEST_FROM_NUMBER = 2500
_SEVERAL_VARIATIONS = 3


def is_adjacent(text: str, before: Entry, after: Entry) -> bool:
    """Whether only signs, or an aside in brackets, stand between two moves."""
    word = _WORDS.search(text, before.end, after.start)
    if word and word[0] in "([{" and after.start - before.end < _LONGEST_ASIDE:
        between = text[before.end : after.start]
        if "\n\n" not in between and not _LABEL.search(between):
            return not _WORDS.search(_ASIDE.sub("", _ASIDE.sub("", between)))
    return before.end <= after.start and not word


def runs(text: str, entries: list[Entry]) -> list[list[Entry]]:
    """The entries, parted wherever words stand between them."""
    found: list[list[Entry]] = []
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


def read_entries(page: Page) -> list[Entry]:
    """Every move on the page, in the order in which it is to be read."""
    scanner = Scanner(page)
    entries: list[Entry] = []
    for paragraph in page.paragraphs(page.start, page.end):
        if _MAY_HOLD_A_MOVE.search(page.text[paragraph.start : paragraph.end]):
            found = [entry for entry in scanner.entries(paragraph) if not _is_listed(entry)]
            _set_forms(page, paragraph, found)
            entries += found
    _set_aside(entries, [span for _, span in footnotes(page)])
    _place_by_indent(page, entries)
    return _with_blanks_filled(_down_the_columns(page, entries))


def _is_listed(entry: Entry) -> bool:
    """ "W. The king's pawn, two moves" belongs to the listed dialect."""
    return entry.worded and entry.colour is not None and not entry.numbered


def _lines(page: Page, entries: list[Entry]) -> Iterator[list[Entry]]:
    line: list[Entry] = []
    for entry in entries:
        if line and "\n" in page.text[line[-1].start : entry.start]:
            yield line
            line = []
        line.append(entry)
    if line:
        yield line


def _set_forms(page: Page, paragraph: Span, entries: list[Entry]) -> None:
    text = page.text
    _set_brackets_aside(text, paragraph, entries)
    entries = [entry for entry in entries if entry.form is not Form.ASIDE]
    for run in runs(text, entries):
        for before, entry in pairwise(run):
            if not _stands_alone(page, paragraph, entry):
                entry.take_number_from(before)
        leads = _opens_a_line(page, run[0]) and not _runs_on(page, paragraph, run[0])
        if leads and not _is_a_subject(page, paragraph, run[-1]):
            for entry in run:
                entry.form = Form.LEAD
    for line in _lines(page, entries):
        if _is_row(page, paragraph, line):
            _set_row(line)
        elif _is_table_of_variations(text, line):
            for entry in line:
                entry.readings = ()


def _stands_alone(page: Page, paragraph: Span, entry: Entry) -> bool:
    """A line with one unnumbered move may be a stray piece of either column, or open a note."""
    if not _opens_a_line(page, entry):
        return False
    above = page.text[max(entry.start - 40, 0) : entry.start].rstrip()
    if above[-1:] in ",;" and "." not in page.text[entry.span.start : entry.span.end - 1]:
        return False
    rest = page.text[entry.end : page.line_end(entry.end)]
    return not re.search(r"\w", rest) or _is_a_subject(page, paragraph, entry)


def _opens_a_line(page: Page, entry: Entry) -> bool:
    before = page.text[page.line_start(entry.start) : entry.start]
    return len(before) < 200 and not _WORDS.search(before)


def _runs_on(page: Page, paragraph: Span, entry: Entry) -> bool:
    """Whether the line is only the wrapped end of a sentence."""
    start = page.line_start(entry.start)
    if start <= paragraph.start or page.text.startswith("  ", start):
        return False
    above = page.text[page.line_start(start - 1) : start]
    return bool(_UNFINISHED_LINE.search(above)) and len(above) > 30 and not HEADER.match(above)


def _is_a_subject(page: Page, paragraph: Span, last: Entry) -> bool:
    """As in "P-K4 was better"."""
    if row_ending().match(page.text, last.end, paragraph.end):
        return not last.numbers
    goes_on = _SENTENCE_GOES_ON.match(page.text, last.end, paragraph.end)
    return bool(goes_on) and not (goes_on and "\n " in goes_on[0])


def _is_row(page: Page, paragraph: Span, line: list[Entry]) -> bool:
    if len(line) > 2 or not _opens_a_line(page, line[0]):
        return False
    if len(line) == 2 and not is_adjacent(page.text, *line):
        # A remark such as "or (A.)" may stand between the two moves of a row.
        remark = line[1].start - line[0].end
        return remark < 25 and line[1].numbered and line[0].number == line[1].number
    if line[0].form is Form.LEAD:
        return True
    if _is_a_subject(page, paragraph, line[-1]):
        return False
    tabular = len(line) == 2 and not re.search("[,;]", page.text[line[0].end : line[1].start])
    return line[0].numbered and (tabular or not _runs_on(page, paragraph, line[0]))


def _set_row(line: list[Entry]) -> None:
    for entry in line:
        entry.form = Form.ROW
    if len(line) < 2:
        return
    left, right = line
    if not left.numbered and right.numbered and left.first is not False:
        # The scanner has lost the first of the row's two numbers.
        left.numbered, left.numbers = True, right.numbers
    if not left.numbered or left.first is False:
        return
    if left.number and right.numbered and right.number == left.number + 1 and not right.repaired:
        return
    left.first, right.first = True, False
    left.partner, right.partner = right, left


def _is_table_of_variations(text: str, line: list[Entry]) -> bool:
    """Opening tables print one move of several variations across a line."""
    if len(line) < _SEVERAL_VARIATIONS or any(entry.numbered for entry in line[1:]):
        return False
    gaps = (text[left.end : right.start] for left, right in pairwise(line))
    return line[0].numbered and all("   " in gap or "|" in gap for gap in gaps)


def _set_brackets_aside(text: str, paragraph: Span, entries: list[Entry]) -> None:
    """A bracket that is never closed is a speck. So is one that a later row seems to close."""
    opened: list[int] = []
    asides = []
    for bracket in _BRACKET.finditer(text, *paragraph):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if not _ROW_OF_TWO.search(text, start, min(bracket.end(), start + 200)) or _WORDY.match(
                text, start
            ):
                asides.append(Span(start, bracket.end()))
    asides.sort()
    outer: list[Span] = []
    for aside in asides:
        if not outer or aside.start >= outer[-1].end:
            outer.append(aside)
    _set_aside(entries, outer)


def _set_aside(entries: list[Entry], asides: list[Span]) -> None:
    remaining = deque(asides)
    for entry in entries:
        while remaining and remaining[0].end <= entry.start:
            remaining.popleft()
        if remaining and remaining[0].start <= entry.start:
            entry.form = Form.ASIDE


def _place_by_indent(page: Page, entries: list[Entry]) -> None:
    """A lone move that is set under the right-hand column is the second player's."""

    def indent(entry: Entry) -> int:
        return entry.start - page.line_start(entry.start)

    for order in (entries, entries[::-1]):
        pair: Entry | None = None
        for entry in order:
            if entry.is_reply:
                pair = entry
            elif entry.first is None and entry.form is not Form.SENTENCE and pair and pair.partner:
                left, right = indent(pair.partner), indent(pair)
                alone = not page.text[entry.start - indent(entry) : entry.start].strip(" |")
                near = abs(entry.start - pair.start) < _FARTHEST_FROM_NUMBER
                if alone and near and right - left > 8 and indent(entry) >= right - 3:
                    entry.first = False


def _down_the_columns(page: Page, entries: list[Entry]) -> list[Entry]:
    """A score set as two tables side by side is read down the first, then down the second."""
    ordered: list[Entry] = []
    lines = list(_lines(page, entries))
    index = 0
    while index < len(lines):
        height = _height_of_tables(lines, index)
        block = [_groups(line) for line in lines[index : index + height]]
        if height < 2:
            ordered += lines[index]
        for column in range(len(block[0]) if height > 1 else 0):
            for groups in block:
                if column < len(groups):
                    _set_row(groups[column])
                    ordered += groups[column]
        index += height
    return ordered


def _groups(line: list[Entry]) -> list[list[Entry]]:
    return [list(group) for _, group in groupby(line, key=lambda entry: entry.number)]


def _height_of_tables(lines: list[list[Entry]], index: int) -> int:
    top = _groups(lines[index])
    if len(top) < 2 or lines[index][0].form is not Form.LEAD or not top[1][0].numbered:
        return 1
    left, right = top[0][0].number, top[1][0].number
    if left is None or right is None or right - left < 2:
        return 1
    below = [line[0].number for line in lines[index : index + right - left]]
    return right - left if below == list(range(left, right)) else 1


def _with_blanks_filled(entries: list[Entry]) -> list[Entry]:
    """A scanner may part a column of numbers from its moves. They are matched in order."""
    kept: list[Entry] = []
    waiting: deque[tuple[Entry, bool]] = deque()
    for entry in entries:
        while waiting and entry.start - waiting[0][0].start > _FARTHEST_FROM_NUMBER:
            waiting.popleft()
        if entry.blank:
            if entry.form is Form.ROW:
                in_place = bool(kept) and entry.is_next_after(kept[-1]) and kept[-1].numbered
                if waiting and waiting[-1][0].number == (entry.number or 0) - 1:
                    in_place = waiting[-1][1]
                if (
                    waiting
                    and waiting[-1][0].number == (entry.number or 0) - 2
                    and not entry.partner
                ):
                    skipped = replace(entry, numbers=((entry.number or 0) - 1,))
                    in_place = waiting[-1][1]
                    waiting.append((skipped, in_place))
                    kept += [skipped] if in_place else []
                waiting.append((entry, in_place))
                kept += [entry] if in_place else []
        elif waiting and entry.form is Form.ROW and not entry.numbers and not entry.numbered:
            blank, in_place = waiting.popleft()
            entry.numbered, entry.numbers = True, blank.numbers
            if in_place:
                _move_into(blank, entry)
            else:
                kept.append(entry)
        else:
            kept.append(entry)
    for blank in (entry for entry in kept if entry.blank and entry.partner):
        assert blank.partner is not None
        blank.partner.partner = None
    return [entry for entry in kept if not entry.blank]


def _move_into(blank: Entry, move: Entry) -> None:
    """The number keeps its place on the page; the words are quoted from where they stand."""
    blank.span, blank.readings, blank.doubt = move.span, move.readings, move.doubt
    blank.repaired, blank.worded, blank.blank = move.repaired, move.worded, False
