"""Says how sure each move of a scanned game is. Costs are in nats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.detours import Detours
from gambett.narrative.abbreviated.scans.lattice import GAIN, MARGIN, Edge, Node

_A_FAULT, _BLURRED, _FAR = 4.0, 7.0, 5.5
_NEAR, _SOME, _MANY = 6, 2, 4
_AHEAD, _MOST_SAVED = 3, 3.0


class Ply(NamedTuple):
    edge: Edge
    cell: Cell | None
    rivals: tuple[chess.Move, ...]
    """What other readings play in the same position."""
    unrivalled: bool
    suspect: bool

    @property
    def sure(self) -> bool:
        return self.unrivalled and bool(self.edge.form) and not self.suspect


def plies_of(end: Node, detours: Detours, cells: Sequence[Cell]) -> Iterator[Ply]:
    path = end.path()
    edges = [node.edge for node in path if node.edge]
    own = [cells[edge.offer.at] if edge.offer else None for edge in edges]
    others = _other_edges(path, detours)
    may_end = next(node.ply for node in path if node.total <= end.total + MARGIN)
    for ply, suspect in enumerate(_suspicions(edges, own)):
        edge = edges[ply]
        moves = [it for it in others[ply] if it.move != edge.move]
        rivals = dict.fromkeys(it.move for it in moves if it.before.plays is edge.before.plays)
        rivalled = rivals or any(_gist(it) != _gist(edge) for it in moves) or ply >= may_end
        yield Ply(edge, own[ply], tuple(rivals), not rivalled, suspect)


def _other_edges(path: Sequence[Node], detours: Detours) -> dict[int, list[Edge]]:
    """For each ply, those of the readings that are nearly as likely."""
    # A detour may make up its cost where the best reading is in trouble.
    ceilings = [node.cost + MARGIN + _owed_after(node, path) for node in path]
    others = defaultdict(list)
    for ply in range(len(path) - 1):
        for end in detours.from_ply(path, ply, ceilings):
            node = end
            while end.cost < path[end.ply].cost + MARGIN and node.ply > ply and node.edge:
                others[node.ply - 1].append(node.edge)
                node = node.edge.before
    return others


def _owed_after(node: Node, path: Sequence[Node]) -> float:
    ahead = path[node.ply : node.ply + _AHEAD + 1]
    return min(max(it.cost + GAIN * (it.ply - node.ply) for it in ahead) - node.cost, _MOST_SAVED)


def _suspicions(edges: Sequence[Edge], cells: Sequence[Cell | None]) -> Iterator[bool]:
    """Where much goes wrong, the right reading may be one that the search never reached."""
    faults = [it.strain + it.offer.cost if it.offer and it.form else _A_FAULT * 2 for it in edges]
    for at, (edge, cell) in enumerate(zip(edges, cells, strict=True)):
        near = sum(fault >= _A_FAULT for fault in faults[max(at - _NEAR, 0) : at + _NEAR + 1])
        blurred = not cell or cell.match.forms[0][0] + edge.strain >= _BLURRED
        guessed = edge.offer and cell and (edge.offer.cost > _FAR or not cell.clarity)
        many = _SOME if blurred or faults[at] >= _A_FAULT else _MANY
        yield near >= many or bool(guessed)


def _gist(edge: Edge) -> object:
    kind = edge.before.plays.position.board.piece_type_at(edge.move.from_square)
    return kind, edge.move.to_square, kind == chess.PAWN and edge.move.from_square
