"""The readings of a game that a search has kept, with their costs in nats."""

from __future__ import annotations

from math import inf

import chess
from msgspec import Struct

from gambett.narrative.abbreviated.scans.order.layout import Trail
from gambett.narrative.abbreviated.scans.order.offers import Offer
from gambett.narrative.abbreviated.scans.play.plays import Plays
from gambett.parse.scans.forms import Form

MARGIN = 4.5
"""A reading that costs so little more than the best puts in doubt all that it reads otherwise."""
GAIN = 2.7
"""What a clear cell saves by telling a legal move, as few would by chance."""


class Edge(Struct, eq=False):
    price: float
    before: Node
    move: chess.Move
    offer: Offer | None = None
    """None if the move is lost."""
    form: Form | None = None
    """None if the cell is illegible."""
    strain: float = 0
    """What its form costs above the cell's likest."""

    @property
    def cost(self) -> float:
        return self.before.cost + self.price

    def moved(self, before: Node, dearer: float = 0) -> Edge:
        return Edge(self.price + dearer, before, self.move, self.offer, self.form, self.strain)


class Node(Struct, eq=False):
    plays: Plays
    trail: Trail
    ply: int = 0
    cost: float = 0
    edge: Edge | None = None
    guessed: int = 0
    """A bit for each of the last three moves, set if no letters tell it. The lowest is the last."""
    ending: float = inf
    """The cost of ending the game here."""

    @classmethod
    def after(cls, edge: Edge) -> Node:
        before = edge.before
        trail = edge.offer.trail if edge.offer else before.trail.after_a_loss()
        guessed = before.guessed << 1 & 0b111 | (edge.form is None)
        plays = before.plays.after(edge.move)
        return cls(plays, trail, before.ply + 1, before.cost + edge.price, edge, guessed)

    @property
    def is_a_guess(self) -> bool:
        return bool(self.guessed & 1)

    @property
    def total(self) -> float:
        return self.cost + self.ending

    def path(self) -> list[Node]:
        """From the start to this one."""
        nodes = [self]
        while edge := nodes[-1].edge:
            nodes.append(edge.before)
        return nodes[::-1]
