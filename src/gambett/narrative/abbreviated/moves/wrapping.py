"""Mends the tokens of a paragraph where the page, not the author, has parted a move."""

from __future__ import annotations

import re
from itertools import pairwise

from gambett.lexicon.token import Gap, Token
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.numbering import NUMBERS
from gambett.parse.abbreviated.moves import OPENERS, move_at
from gambett.parse.abbreviated.vocabulary import UNREAD
from gambett.records import replace

WRAPPED = re.compile(r"\n(?![\s\d|])")
"""A line break after which the same row goes on."""
_ROW_NUMBER = re.compile(r" *(\d) ")
_WHITES_LINE = re.compile(r"[ \d.]*W\. ")


def unwrapped(page: Page, tokens: list[Token]) -> list[Token]:
    lines: list[list[Token]] = []
    for index, token in enumerate(tokens):
        if token.gap >= Gap.LINE:
            token = _with_true_gap(page, tokens, index)
        if not lines or token.breaks:
            lines.append([])
        lines[-1].append(token)
    for row, below in pairwise(lines):
        if below[0].terminal not in NUMBERS:
            _lift_left_cell(page, row, below)
    return [token for line in lines for token in line]


def _with_true_gap(page: Page, tokens: list[Token], index: int) -> Token:
    """A page mark does not part a move; a row's number is no rank, and its `B.` no Bishop."""
    token, text = tokens[index], page.text
    if token.gap is Gap.COLUMN and index:
        if page.document.text[tokens[index - 1].end : token.start].strip(' ."_\t'):
            return replace(token, gap=Gap.SPACE)
    elif text.startswith("B.", token.start):
        above = page.line_start(max(page.line_start(token.start) - 1, 0))
        if _WHITES_LINE.match(text, above):
            return replace(token, gap=Gap.COLUMN)
    elif token.terminal == "DIGIT" and index + 1 < len(tokens):
        row = _ROW_NUMBER.match(text, page.line_start(max(page.line_start(token.start) - 1, 0)))
        in_order = row is not None and int(row[1]) + 1 == int(token.value)
        set_off = text[token.end - 1] == "." or text[token.start - 1] == " "
        set_off = set_off or (in_order and tokens[index - 1].value not in ("pawn", "to"))
        if set_off and tokens[index + 1].terminal in OPENERS | {"DOTS"}:
            return replace(token, gap=Gap.COLUMN)
    return token


def _lift_left_cell(page: Page, row: list[Token], below: list[Token]) -> None:
    """A long move in the left column runs on below, with the right column's move in between.

    The lifted tokens take no room: they stand at the end of the words that they complete.
    """
    if not row or row[0].terminal not in NUMBERS or page.text[below[0].start - 1] != " ":
        return
    cut = next((at for at in range(3, len(row)) if row[at].gap is Gap.COLUMN), None)
    if cut is None:
        return
    right = row[cut].start - page.line_start(row[cut].start)
    margin = page.line_start(below[0].start)
    rest = [token for token in below if token.start - margin < right - 2]
    if not rest or move_at(rest, 0) or any(token.terminal in UNREAD for token in rest):
        return
    end = row[cut - 1].end
    if row[cut - 1].value == ",":
        del row[cut - 1]
        cut -= 1
    row[cut:cut] = [
        replace(token, start=end - 1, end=end, breaks=0, gap=Gap.SPACE) for token in rest
    ]
    below[:] = below[len(rest) :]
    if below:
        below[0] = replace(below[0], breaks=1, gap=Gap.LINE)
