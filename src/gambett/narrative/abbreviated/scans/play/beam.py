"""Takes the likeliest readings of a game one ply on, together. Costs are in nats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from gambett.narrative.abbreviated.scans.play.lattice import Edge, Node
from gambett.narrative.abbreviated.scans.play.steps import Prospect, Steps

_FARTHEST = 25.0


class Beam(NamedTuple):
    reach: float
    width: int
    of_one_order: int
    """The many readings of one order of cells must not crowd out another order."""
    guesses: int
    """How many of the readings may go on by a move that no letters tell."""


def advanced(steps: Steps, nodes: Sequence[Node], beam: Beam) -> list[Node]:
    """The cheapest first."""
    queue: list[tuple[float, int, Node, Edge | Prospect, int | None]] = []
    serial = count()
    most = inf

    def push(node: Node, item: Edge | Prospect, place: int | None = None) -> None:
        if (cost := node.cost + item.price) <= most:
            heappush(queue, (cost, next(serial), node, item, place))

    prospects = {node: steps.prospects(node) for node in nodes}
    for node in nodes:
        if prospects[node]:
            push(node, prospects[node][0], 0)
    kept: dict[Hashable, Node] = {}
    orders: dict[Hashable, int] = defaultdict(int)
    guesses: dict[Hashable, int] = defaultdict(int)
    while queue and queue[0][0] <= most and len(kept) < beam.width:
        cost, _, node, item, place = heappop(queue)
        if place is not None and place + 1 < len(prospects[node]):
            push(node, prospects[node][place + 1], place + 1)
        order = item.offer and item.offer.at, node.trail.other, node.trail.last
        if orders[order] >= beam.of_one_order:
            continue
        if isinstance(item, Edge):
            after = Node.after(item)
            orders[order] += kept.setdefault((after.plays, order), after) is after
            most = min(most, cost + beam.reach)
        elif item.tier is not None or guesses[order] < beam.guesses:
            guesses[order] += item.tier is None
            edges, prospect = steps.followed(node, item, min(most - node.cost, _FARTHEST))
            for edge in edges:
                push(node, edge)
            if prospect:
                push(node, prospect)
    return [*kept.values()]
