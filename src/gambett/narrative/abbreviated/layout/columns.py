"""Puts moves that are set in columns into the order in which they are to be read."""

from __future__ import annotations

import re
from collections import deque
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import lines_of, set_row
from gambett.narrative.abbreviated.layout.page import Page
from gambett.records import replace

_FARTHEST_FROM_NUMBER = 2500
_TALLEST_COLUMN = 50
_BLACK_ALONE = re.compile(r"\n\W*BLACK\W+\([^\n]*\s*$")


class _Blank(NamedTuple):
    entry: ScoreEntry
    in_place: bool
    """The number stands where the move belongs, and it is the words that have strayed."""


def place_by_indent(page: Page, entries: list[ScoreEntry]) -> None:
    """A lone move that is set under the right-hand column is the second player's."""

    def indent(entry: ScoreEntry) -> int:
        return entry.start - page.line_start(entry.start)

    for order in (entries, entries[::-1]):
        pair: ScoreEntry | None = None
        for entry in order:
            if entry.is_reply:
                pair = entry
            elif entry.first is None and entry.form is not Form.SENTENCE and pair and pair.partner:
                left, right = indent(pair.partner), indent(pair)
                alone = not page.text[entry.start - indent(entry) : entry.start].strip(" |")
                near = abs(entry.start - pair.start) < _FARTHEST_FROM_NUMBER
                if alone and near and right - left > 8 and indent(entry) >= right - 3:
                    entry.first = False


def place_by_column(page: Page, entries: list[ScoreEntry]) -> None:
    """In an aligned table, a numbered row with one cell blank shows whose the other is."""

    def column(entry: ScoreEntry) -> int:
        return entry.span.start - page.line_start(entry.span.start)

    replies = [entry for entry in entries if entry.is_reply]
    aligned = {
        reply
        for two in pairwise(replies)
        for reply in two
        if column(two[0]) == column(two[1]) and reply.partner
        if "   " in page.text[reply.partner.span.end : reply.span.start]
    }
    for order in (entries, entries[::-1]):
        pair: ScoreEntry | None = None
        for entry in order:
            if entry.is_reply:
                pair = entry if entry in aligned else None
            elif pair and pair.partner and entry.form is Form.ROW and entry.first is None:
                step = entry.number - pair.number if entry.number and pair.number else 0
                if abs(step) == 1 and column(entry) >= column(pair) - 3:
                    entry.first = False
                elif step == 1 and abs(column(entry) - column(pair.partner)) < 2:
                    entry.first, pair = True, None


def down_the_columns(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """A score set as two tables side by side is read down the first, then down the second."""
    ordered: list[ScoreEntry] = []
    lines = list(lines_of(page, entries))
    index = 0
    while index < len(lines):
        if games := _games_side_by_side(page, lines, index):
            ordered += [entry for game in games for row in game for entry in row]
            index += max(map(len, games))
            continue
        height = _height_of_tables(lines, index)
        block = [_groups(line) for line in lines[index : index + height]]
        if height < 2:
            ordered += lines[index]
        for column in range(len(block[0]) if height > 1 else 0):
            for groups in block:
                if column < len(groups):
                    set_row(groups[column][:2])
                    ordered += groups[column]
        index += height
    return ordered


def _games_side_by_side(
    page: Page, lines: list[list[ScoreEntry]], index: int
) -> list[list[list[ScoreEntry]]]:
    """The rows of two games that begin on one line, each with its first moves."""
    top = lines[index]
    if len(top) != 4 or any(entry.number != 1 for entry in top[::2]) or not top[2].numbered:
        return []
    gap = page.text[top[1].end : top[2].start]
    if any(entry.form is not Form.LEAD for entry in top) or not re.search(r"  |\|", gap):
        return []
    edge = top[2].start - page.line_start(top[2].start) - 3
    games: list[list[list[ScoreEntry]]] = [[], []]
    for number, line in enumerate(islice(lines, index, None), 1):
        if line[0].number != number or line[0].form not in (Form.ROW, Form.LEAD):
            break
        margin = page.line_start(line[0].start)
        for is_right, game in enumerate(games):
            if row := [entry for entry in line if (entry.start - margin >= edge) == is_right]:
                set_row(row[:2])
                game.append(row)
    return games


def _groups(line: list[ScoreEntry]) -> list[list[ScoreEntry]]:
    return [list(group) for _, group in groupby(line, key=lambda entry: entry.number)]


def _height_of_tables(lines: list[list[ScoreEntry]], index: int) -> int:
    top = _groups(lines[index])
    if len(top) < 2 or lines[index][0].form is not Form.LEAD or not top[1][0].numbered:
        return 1
    left, right = top[0][0].number, top[1][0].number
    if left is None or right is None or right - left < 2:
        return 1
    below = [line[0].number for line in lines[index : index + right - left]]
    return right - left if below == list(range(left, right)) else 1


def with_first_column_first(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """A scanner may give the column headed "Black" before the one headed "White"."""
    heads = [
        index
        for index, entry in enumerate(entries)
        if entry.number == 1 and entry.form is Form.ROW and entry.first is None
    ]
    for upper, lower in pairwise(heads):
        column = entries[upper:lower]
        above = page.text[max(column[0].start - 200, 0) : column[0].start]
        single = len(column) < _TALLEST_COLUMN and all(entry.partner is None for entry in column)
        if single and _BLACK_ALONE.search(above) and "WHITE" not in above:
            end = lower + 1
            while end < len(entries) and _is_below(entries[end - 1], entries[end]):
                end += 1
            entries[upper:end] = entries[lower:end] + column
    return entries


def _is_below(above: ScoreEntry, entry: ScoreEntry) -> bool:
    return entry.partner is None and entry.number == (above.number or 0) + 1


def with_blanks_filled(entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """A scanner may part a column of numbers from its moves. They are matched in order."""
    kept: list[ScoreEntry] = []
    waiting: deque[_Blank] = deque()
    for before, entry in zip([None, *entries], entries, strict=False):
        while waiting and entry.start - waiting[0].entry.start > _FARTHEST_FROM_NUMBER:
            waiting.popleft()
        if entry.numbered and entry.number == 1 and not entry.blank:
            waiting.clear()
        if entry.blank:
            for blank in _blanks(entry, before, waiting, kept) if entry.form is Form.ROW else ():
                waiting.append(blank)
                kept += [blank.entry] if blank.in_place else []
        elif waiting and entry.form is Form.ROW and not entry.numbers and not entry.numbered:
            blank = waiting.popleft()
            entry.numbered, entry.numbers = True, blank.entry.numbers
            if blank.in_place:
                _move_into(blank.entry, entry)
            else:
                kept.append(entry)
        else:
            kept.append(entry)
    for entry in kept:
        if entry.partner and entry.partner.blank:
            entry.partner = None
    return [entry for entry in kept if not entry.blank]


def _blanks(
    entry: ScoreEntry, before: ScoreEntry | None, waiting: deque[_Blank], kept: list[ScoreEntry]
) -> list[_Blank]:
    """The blank, after one for a number that was lost above it. A new column ends the wait."""
    number = entry.number or 0
    step = number - (waiting[-1].entry.number or 0) if waiting else 0
    if step == 1:
        return [_Blank(entry, waiting[-1].in_place or entry.partner is not None)]
    if step == 2 and (entry.partner or (before and before.blank)):
        skipped = replace(entry, numbers=(number - 1,), partner=None)
        return [_Blank(each, waiting[-1].in_place) for each in (skipped, entry)]
    if not (before and before.blank) or entry.partner:
        waiting.clear()
    return [_Blank(entry, bool(kept) and kept[-1].numbered and entry.is_next_after(kept[-1]))]


def _move_into(blank: ScoreEntry, move: ScoreEntry) -> None:
    """The number keeps its place on the page; the words are quoted from where they stand."""
    blank.span, blank.readings, blank.doubt = move.span, move.readings, move.doubt
    blank.repaired, blank.worded, blank.blank = move.repaired, move.worded, False
