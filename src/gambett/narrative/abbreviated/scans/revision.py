"""Finds the earlier move that, read otherwise, would let a troubled cell be read as printed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.narrative.abbreviated.scans.beam import Stepper
from gambett.narrative.abbreviated.scans.lattice import Edge, Node
from gambett.narrative.abbreviated.scans.order import Offer
from gambett.narrative.abbreviated.scans.plays import Plays

_FARTHEST = 70
_OTHER_READING, _AS_PRINTED = 6.5, 0.5
"""The most that the letters may cost above their likest, in nats."""


def revisions(stepper: Stepper, end: Node, offer: Offer) -> Iterator[tuple[float, int, Edge]]:
    """Each with the cost of the game once the offered cell is played, and its ply."""
    path = end.path()
    for ply in range(max(len(path) - _FARTHEST, 0), len(path)):
        for other in _others(stepper, path[ply], ply):
            node = _replayed(stepper, Node.after(other), path, ply + 1)
            edges = stepper.edges(node, len(path), offer, _AS_PRINTED) if node else ()
            if costs := [edge.before.cost + edge.price for edge in edges]:
                yield min(costs), ply, other


def _others(stepper: Stepper, shown: Edge, ply: int) -> list[Edge]:
    if shown.offer and shown.form:
        edges = list(stepper.edges(shown.before, ply, shown.offer, shown.strain + _OTHER_READING))
    else:
        guesses = {
            move.uci(): (cost, move) for cost, move in Plays(shown.before.position).by_no_words()
        }
        price = shown.price - guesses[shown.move.uci()][0]
        edges = [shown._replace(price=price + cost, move=move) for cost, move in guesses.values()]
    cheapest = {edge.move.uci(): edge for edge in sorted(edges, key=lambda edge: -edge.price)}
    return [edge for edge in cheapest.values() if edge.move != shown.move]


def _replayed(stepper: Stepper, node: Node, path: Sequence[Edge], first: int) -> Node | None:
    """The same cells, read no worse than they were."""
    for ply, old in enumerate(path[first:], first):
        stepper.work += ply % 3 == 0
        if old.offer and old.form:
            edges = list(stepper.edges(node, ply, old.offer, old.strain + _AS_PRINTED))
        else:
            edges = [old._replace(before=node)] * node.position.board.is_legal(old.move)
        if not edges:
            return None
        node = Node.after(min(edges, key=lambda edge: edge.price - (edge.move == old.move)))
    return node
