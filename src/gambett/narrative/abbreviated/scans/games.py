"""Finds the games among the cells of a scan, and says how sure each move is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.lattice import MARGIN, Edge, Node, end_of
from gambett.narrative.abbreviated.scans.numbers import is_first, may_open
from gambett.narrative.abbreviated.scans.order import Layout
from gambett.narrative.abbreviated.scans.search import Search
from gambett.resolve.board.position import Position

_PROOF_OF_A_GAME = 12.0
"""What a reading must save, in nats: about four plain cells."""
_FALSE_STARTS, _CELLS_FOR_A_START = 4, 40
"""So that a page of first moves is not searched from each."""
_A_FAULT, _BLURRED, _FAR = 4.0, 7.0, 5.5
_NEAR, _SOME, _MANY = 6, 2, 4
_USUAL = Position.from_fen()


class Ply(NamedTuple):
    edge: Edge
    cell: Cell | None
    rivals: tuple[chess.Move, ...]
    """What other readings play in the same position."""
    unrivalled: bool
    suspect: bool = False

    @property
    def sure(self) -> bool:
        return self.unrivalled and bool(self.edge.form) and not self.suspect


class Game(NamedTuple):
    plies: list[Ply]
    unfinished: bool
    """The page holds later moves of it, but not the next."""


def games_in(layout: Layout, start: Position, *, hasty: bool) -> Iterator[Game]:
    """Only the first begins from `start`. A hasty search does not go back at a trouble."""
    used = false_starts = 0
    for at, cell in enumerate(layout.cells):
        if used >> at & 1 or not may_open(cell) or (used and not (is_first(cell) or cell.under)):
            continue
        if false_starts > _FALSE_STARTS + at / _CELLS_FOR_A_START:
            continue
        false_starts += 1
        layers = Search(layout, at, hasty=hasty).layers(_USUAL if used else start, used)
        end = end_of(layers)
        later = (it for it in layout.openings if it > at and (end.trail.used ^ used) >> it & 1)
        if not is_first(cell) and (other := next(later, None)):
            # Black's column may come first, with no numbers.
            again = Search(layout, other, hasty=hasty).layers(_USUAL if used else start, used)
            layers, end = min((layers, end), (again, end_of(again)), key=lambda it: it[1].total)
        if end.cost < -_PROOF_OF_A_GAME and end.ending < inf:
            plies = list(_with_suspicions(list(_plies(layers, end, layout.cells))[::-1]))
            used, false_starts = end.trail.used, 0
            yield Game(plies, not end.concluded and layout.rows_left(len(plies), end.trail) > 2)


def _plies(layers: Sequence[Sequence[Node]], end: Node, cells: Sequence[Cell]) -> Iterator[Ply]:
    """From the last to the first."""
    most = end.cost + end.ending + MARGIN
    # A way that was dropped may have stayed as near the best as it was.
    ahead = {
        node: min(node.ending, most - MARGIN + node.dropped - node.cost)
        for layer in layers
        for node in layer
    }
    ends_early = min(
        ply for ply, layer in enumerate(layers) if any(it.cost + it.ending < most for it in layer)
    )
    shown = end
    for ply in range(len(layers) - 1, 0, -1):
        near: list[tuple[float, Edge]] = []
        for node in layers[ply]:
            for edge in node.edges if node.cost + ahead[node] < most else ():
                ahead[edge.before] = min(ahead[edge.before], edge.price + ahead[node])
                near.append((edge.before.cost + edge.price + ahead[node], edge))
        if shown not in layers[ply]:
            continue
        edge = shown.edges[0]
        others = [
            it
            for cost, it in sorted(near, key=lambda it: it[0])
            if cost < most and it.move != edge.move
        ]
        rivals = dict.fromkeys(
            it.move for it in others if it.before.position.key == edge.before.position.key
        )
        sure = not (rivals or any(_gist(it) != _gist(edge) for it in others)) and ply <= ends_early
        yield Ply(edge, cells[edge.offer.at] if edge.offer else None, tuple(rivals), sure)
        shown = edge.before


def _with_suspicions(plies: Sequence[Ply]) -> Iterator[Ply]:
    """Where much goes wrong, the right reading may be one that the search never reached."""
    faults = [
        edge.strain + edge.offer.cost if edge.offer and edge.form else _A_FAULT * 2
        for edge, *_ in plies
    ]
    for at, ply in enumerate(plies):
        near = sum(fault >= _A_FAULT for fault in faults[max(at - _NEAR, 0) : at + _NEAR + 1])
        blurred = not ply.cell or ply.cell.match.forms[0][0] + ply.edge.strain >= _BLURRED
        suspect = near >= (_MANY if faults[at] < _A_FAULT else _SOME) or (blurred and near >= 2)
        guessed = (
            ply.edge.offer and ply.cell and (ply.edge.offer.cost > _FAR or not ply.cell.clarity)
        )
        yield ply._replace(suspect=suspect or bool(guessed))


def _gist(edge: Edge) -> object:
    kind = edge.before.position.board.piece_type_at(edge.move.from_square)
    return kind, edge.move.to_square, kind == chess.PAWN and edge.move.from_square
