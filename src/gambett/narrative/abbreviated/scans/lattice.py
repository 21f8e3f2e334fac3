"""The readings of a game that a search has kept, with their costs in nats."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import chess

from gambett.narrative.abbreviated.scans.order import Offer, Trail
from gambett.parse.scans.forms import Form
from gambett.resolve.board.position import Position

MARGIN = 4.5
"""A reading that costs so little more than the best puts in doubt all that it reads otherwise."""


class Edge(NamedTuple):
    price: float
    before: Node
    move: chess.Move
    offer: Offer | None = None
    """None if the move is lost."""
    form: Form | None = None
    """None if the cell is illegible."""
    strain: float = 0
    """What its form costs above the cell's likest."""


@dataclass(slots=True, eq=False)
class Node:
    cost: float
    position: Position
    trail: Trail
    lost: int = 0
    """How many moves in a row have no legible cell."""
    edges: list[Edge] = field(default_factory=list)
    """Those that lead here, the cheapest first."""
    ending: float = inf
    """The cost of ending the game here."""
    concluded: bool = False
    dropped: float = inf
    """How far behind the best a way on was, for which the beam had no room."""
    closed: bool = False
    """No way on is sought from it."""

    @classmethod
    def after(cls, edge: Edge) -> Node:
        before, offer = edge.before, edge.offer
        trail = before.trail.after(offer.at, offer.order) if offer else before.trail.after(None)
        position, lost = before.position.after(edge.move), 0 if edge.form else before.lost + 1
        return cls(before.cost + edge.price, position, trail, lost, [edge])

    @property
    def total(self) -> float:
        return self.cost + self.ending

    def path(self) -> list[Edge]:
        edges, node = [], self
        while node.edges:
            edges.append(node.edges[0])
            node = node.edges[0].before
        return edges[::-1]


Layers = list[list[Node]]
"""The readings after each ply, the cheapest first."""


def end_of(layers: Layers) -> Node:
    """Where the best reading ends."""
    return min((node for layer in layers for node in layer), key=lambda node: node.total)
