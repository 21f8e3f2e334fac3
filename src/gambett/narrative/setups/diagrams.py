"""Reads the diagrams that a text sets in type."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

import chess

from gambett.model.document import Document, Span
from gambett.model.setup import Setup
from gambett.parse.setups.words import any_of, fen_letters

_RULE = r" *\+[-+]{15,} *"
_NAME = r"[ \d]*[^\W\d]+\.?[ \d]*"
"""One word, with any figures that mark the files."""
_LEGEND = re.compile(rf"^(?P<above>{_NAME})\n(?={_RULE}$)|^{_RULE}\n(?P<below>{_NAME})$", re.M)


@cache
def _rank() -> re.Pattern[str]:
    man = any_of(fen_letters())
    barred = rf"[ \d]*\|(?: *(?:[#^*]?{man}[*#]?|[.:#/\-]*) *\|){{8}}[ \d]*"
    spaced = rf" *+(?:\d +)?(?:(?:{man}|[.\-]) +){{7}}(?:{man}|[.\-]) *\d? *"
    return re.compile(rf"^(?:(?P<barred>{barred})|{spaced})$", re.MULTILINE)


def typeset_setups(text: str) -> Iterator[Setup]:
    """The span of each is its eight ranks."""
    ranks: list[re.Match[str]] = []
    for rank in _rank().finditer(text) if text.count("\n") >= 7 else ():
        if ranks and text.count("\n", ranks[-1].end(), rank.start()) > 4:
            ranks = []
        ranks.append(rank)
        if len(ranks) == 8:
            if (board := _board_of(ranks)).occupied:
                yield Setup(Span(ranks[0].start(), rank.end()), board.board_fen())
            ranks = []


def find_legends(document: Document) -> list[Span]:
    """The lone words above and below a ruled board, which name its sides and label no move."""
    found = _LEGEND.finditer(document.clean, *document.window)
    return [Span(*each.span("above" if each["above"] else "below")) for each in found]


def _board_of(ranks: list[re.Match[str]]) -> chess.BaseBoard:
    """Black's men are marked with `*` or `#`, or are in small letters."""
    board = chess.BaseBoard(None)
    from_blacks_side = re.match(r" *1\b", ranks[0][0])
    for rank, line in zip(range(7, -1, -1), ranks, strict=True):
        cells = line[0].split("|")[1:9] if line["barred"] else re.findall(r"[^\s\d]+", line[0])
        for file, cell in enumerate(cells):
            if letter := fen_letters().get(re.sub(r"\W", "", cell)):
                man = chess.Piece.from_symbol(letter.lower() if {"*", "#"} & {*cell} else letter)
                square = chess.square(file, rank)
                board.set_piece_at(63 - square if from_blacks_side else square, man)
    return board
