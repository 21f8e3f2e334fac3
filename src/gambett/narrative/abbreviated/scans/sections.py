"""Gives each heading of a scan the cells among which its game is to be sought."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.surroundings import heads_in
from gambett.narrative.abbreviated.scans.order.numbers import (
    is_first,
    is_like_a_first_move,
    may_open,
)
from gambett.resolve.board.position import Position

_ABOVE_THE_HEADS = 200


class Section(NamedTuple):
    start: Position
    cells: Sequence[Cell]
    beyond: Sequence[Cell]
    """Between the next heading and its first move. The last column of a game may be read there."""


def sections(text: str, cells: Sequence[Cell], starts: Mapping[int, str]) -> Iterator[Section]:
    """A heading with no first move under it may be a diagram's or a page's, and parts nothing."""
    places = [cell.span.start for cell in cells]
    edges = {0: Position.from_fen()}
    for at, fen in starts.items():
        first, start = bisect_left(places, at), Position.from_fen(fen)
        if is_above_black(text, at) and (column := _lone_column(cells[max(edges) : first])):
            first, start = cells.index(column), start.with_turn(chess.WHITE)
        edges[first] = start
    opened = [a for a, b in pairwise([*edges, len(cells)]) if any(map(_opens, cells[a:b]))]
    for first, end in pairwise([*opened, len(cells)]):
        beyond = takewhile(lambda cell: not _opens(cell), cells[end:])
        yield Section(edges[first], cells[first:end], [*beyond])


def _opens(cell: Cell) -> bool:
    return may_open(cell) or is_first(cell)


def is_above_black(text: str, heading: int) -> bool:
    """A heading in the middle of the page may be read after the column on its left."""
    return heads_in(text[heading : heading + _ABOVE_THE_HEADS])[:1] == [chess.BLACK]


def _lone_column(cells: Sequence[Cell]) -> Cell | None:
    """The top of White's column, if no column that answers it has followed."""
    tops = [cell for at, cell in enumerate(cells[:-1]) if _tops_a_column(cells, at)]
    heads = [top.under for top in tops]
    if heads[-1:] == [chess.WHITE]:
        return None if heads == [chess.BLACK, chess.WHITE] else tops[-1]
    return tops[-1] if len(tops) % 2 and heads[-1] is None else None


def _tops_a_column(cells: Sequence[Cell], at: int) -> bool:
    cell, below = cells[at : at + 2]
    if not cell.ends_its_line or (cell.follows and is_first(cells[at - 1])):
        return False
    if is_first(cell):
        alone = cell.under is not None or below.label == "2"
    else:
        alone = cell.under is not None and not cell.follows and not cell.label.isdecimal()
    return alone and is_like_a_first_move(cell)
