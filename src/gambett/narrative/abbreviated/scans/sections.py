"""Gives each heading of a scan the cells among which its game is to be sought."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import chess

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.surroundings import colours_among
from gambett.narrative.abbreviated.scans.order.numbers import (
    is_first,
    is_like_a_first_move,
    may_open,
)
from gambett.resolve.board.position import Position

_ABOVE_THE_HEADS = 200


def sections(
    text: str, cells: Sequence[Cell], starts: Mapping[int, str]
) -> Iterator[tuple[Position, Sequence[Cell]]]:
    """A heading with no first move under it may be a diagram's or a page's, and parts nothing."""
    places = [cell.span.start for cell in cells]
    edges = {0: Position.from_fen()}
    for at, fen in starts.items():
        first, start = bisect_left(places, at), Position.from_fen(fen)
        if is_above_black(text, at) and (column := _lone_column(cells[max(edges) : first])):
            first, start = cells.index(column), start.with_turn(chess.WHITE)
        edges[first] = start
    opened = [
        a
        for a, b in pairwise([*edges, len(cells)])
        if any(may_open(it) or is_first(it) for it in cells[a:b])
    ]
    for first, end in pairwise([*opened, len(cells)]):
        yield edges[first], cells[first:end]


def is_above_black(text: str, heading: int) -> bool:
    """A heading in the middle of the page may be read after the column on its left."""
    words = text[heading : heading + _ABOVE_THE_HEADS].split()
    heads = (colours_among([word]) for word in words if len(word) > 4)
    return next(filter(None, heads), None) == {chess.BLACK}


def _lone_column(cells: Sequence[Cell]) -> Cell | None:
    """The top of White's column, if no column that answers it has followed."""
    tops = [cell for cell, below in pairwise(cells) if _tops_a_column(cell, below)]
    return tops[-1] if len(tops) % 2 and tops[-1].under is not chess.BLACK else None


def _tops_a_column(cell: Cell, below: Cell) -> bool:
    headed = cell.under is not None and not cell.follows and not cell.label.isdecimal()
    counted = is_first(cell) and (cell.under is not None or below.label == "2")
    return (headed or counted) and cell.ends_its_line and is_like_a_first_move(cell)
