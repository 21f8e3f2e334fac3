"""Follows each reading that leaves the best one at a single ply, while it stays near in cost.

A misread move may show itself forty plies later, and no beam is wide enough to keep them all so
long. Taken one at a time they are few, and most soon fail. Costs are in nats.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.narrative.abbreviated.scans.play.lattice import GAIN, Node
from gambett.narrative.abbreviated.scans.play.steps import Steps

_WIDTH, _MUCH_CHEAPER = 3, 1.0


class Detours:
    """Each step is worked out once, however often the search looks back."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._departures: dict[Node, tuple[float, list[Node]]] = {}
        self._alike: dict[tuple[Node, Node], Node | None] = {}
        self._next: dict[Node, tuple[float, Node | None]] = {}

    def from_ply(self, path: Sequence[Node], ply: int, ceilings: Sequence[float]) -> Iterator[Node]:
        """Where they rejoin the path or come to its end, never having cost above the ceilings.

        One that fails at a guessed move, or just after, is not refuted, and ends before the guess.
        """
        shown = path[ply + 1]
        for node in self._departures_from(path[ply], ceilings[ply + 1]):
            if node.cost > ceilings[ply + 1]:
                return
            if not _is_one(node, shown) and (end := self._followed(node, path, ceilings)):
                yield end

    def after(self, node: Node, ceiling: float) -> Node | None:
        """By the cheapest way that letters tell."""
        tried, after = self._next.get(node, (None, None))
        if tried is None or (after is None and tried < ceiling):
            edges = self._steps.edges(node, ceiling - node.cost, guessing=False, all_of_them=False)
            after = Node.after(edges[0]) if edges else None
            self._next[node] = ceiling, after
        return after if after and after.cost <= ceiling else None

    def _departures_from(self, node: Node, ceiling: float) -> list[Node]:
        tried, nodes = self._departures.get(node, (None, []))
        if tried is None or tried < ceiling:
            known = {(it.plays, it.trail.last): it for it in nodes}
            for edge in self._steps.edges(
                node, ceiling - node.cost, guessing=True, all_of_them=True
            ):
                after = Node.after(edge)
                known.setdefault((after.plays, after.trail.last), after)
            nodes = sorted(known.values(), key=lambda it: it.cost)
            self._departures[node] = ceiling, nodes
        return nodes

    def _followed(
        self, first: Node, path: Sequence[Node], ceilings: Sequence[float]
    ) -> Node | None:
        nodes, before_a_guess = [first], None
        for shown in path[first.ply + 1 :]:
            ceiling = ceilings[shown.ply]
            if shown.is_a_guess:
                before_a_guess = nodes[0]
            nodes = [after for node in nodes for after in self._beside(node, shown, ceiling)]
            if not nodes:
                return before_a_guess if shown.guessed else None
            if nodes[1:]:
                nodes = sorted(nodes, key=lambda node: node.cost)[:_WIDTH]
            if _is_one(nodes[0], shown):
                break
        return nodes[0]

    def _beside(self, node: Node, shown: Node, ceiling: float) -> list[Node]:
        """By the best reading's own move, which later ones have borne out, or by a cheaper."""
        if (key := (node, shown)) not in self._alike:
            edge = shown.edge and self._steps.alike(node, shown.edge)
            self._alike[key] = Node.after(edge) if edge else None
        alike = self._alike[key]
        if alike is None or alike.cost > ceiling:
            return [after] if (after := self.after(node, ceiling)) else []
        most = alike.cost - _MUCH_CHEAPER
        cheaper = self.after(node, most) if most > node.cost - GAIN else None
        return [cheaper, alike] if cheaper else [alike]


def _is_one(node: Node, other: Node) -> bool:
    return node.plays is other.plays and node.trail.last == other.trail.last
