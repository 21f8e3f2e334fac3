"""Says how sure each move of a scanned game is. Costs are in nats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.order.layout import Layout
from gambett.narrative.abbreviated.scans.play.detours import Detours
from gambett.narrative.abbreviated.scans.play.lattice import GAIN, MARGIN, Edge, Node
from gambett.narrative.abbreviated.scans.play.suspicion import suspicions

_AHEAD, _MOST_SAVED, _MOST_RIVALS = 3, 3.0, 8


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


def plies_of(end: Node, detours: Detours, layout: Layout, *, unfinished: bool) -> Iterator[Ply]:
    path = end.path()
    edges = [node.edge for node in path if node.edge]
    own = [layout.cells[edge.offer.at] if edge.offer else None for edge in edges]
    others = _other_edges(path, detours)
    may_end = next(node.ply for node in path if node.total <= end.total + MARGIN)
    suspects = list(suspicions(edges, layout, unfinished=unfinished))
    # No detour tries another first cell, so the first move is only as sure as the next few.
    suspects[0] |= any(suspects[1 : 1 + _AHEAD])
    for ply, suspect in enumerate(suspects):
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
        for end in islice(detours.from_ply(path, ply, ceilings), _MOST_RIVALS):
            node = end
            while end.cost < path[end.ply].cost + MARGIN and node.ply > ply and node.edge:
                others[node.ply - 1].append(node.edge)
                node = node.edge.before
    return others


def _owed_after(node: Node, path: Sequence[Node]) -> float:
    ahead = path[node.ply : node.ply + _AHEAD + 1]
    return min(max(it.cost + GAIN * (it.ply - node.ply) for it in ahead) - node.cost, _MOST_SAVED)


def _gist(edge: Edge) -> object:
    kind = edge.before.plays.position.board.piece_type_at(edge.move.from_square)
    return kind, edge.move.to_square, kind == chess.PAWN and edge.move.from_square
