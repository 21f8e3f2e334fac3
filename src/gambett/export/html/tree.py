"""A game's moves as a tree, each with a name to link to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gambett.export.movetext import bracketed, move_number
from gambett.model.document import Span
from gambett.model.reading import Move, Status


class Link(NamedTuple):
    """To a move or the start of another game."""

    id: str
    title: str
    place: str = ""
    """Such as "after 4. Bc4"."""


@dataclass(eq=False)
class Node:
    id: str
    """`g3-5b` is Black's fifth move in the third game; `g3-5b-v1-6w` is in a variation on it."""
    move: Move
    ply: int
    parent: Node | None
    variations: list[list[Node]] = field(default_factory=list)
    sequels: list[Link] = field(default_factory=list)
    """The later games that go on from it."""

    @property
    def number(self) -> str:
        return move_number(self.ply)

    @property
    def shown(self) -> str:
        return bracketed(self.move)

    @property
    def label(self) -> str:
        return f"{self.number} {self.shown}"

    @property
    def words(self) -> Span:
        """A move that is missing from a score is shown beside the last one that is there."""
        node = self
        while node.parent and node.move.span.start == node.move.span.end:
            node = node.parent
        return node.move.span

    @property
    def doubtful(self) -> bool:
        """Whether it still waits for an editor, in this game."""
        move = self.move
        return not (move.status.certain or move.status is Status.DECIDED or move.inherited)

    def lineage(self) -> Iterator[Node]:
        """This move and those before it, the last first."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent


def nodes_of(moves: tuple[Move, ...], first: int, parent: Node | None, prefix: str) -> list[Node]:
    nodes = []
    for ply, move in enumerate(moves, first):
        node = Node(f"{prefix}-{ply // 2 + 1}{'wb'[ply % 2]}", move, ply, parent)
        node.variations = [
            nodes_of(line, ply, parent, f"{node.id}-v{number}")
            for number, line in enumerate(move.variations, 1)
        ]
        nodes.append(node)
        parent = node
    return nodes


def walk_nodes(line: list[Node]) -> Iterator[Node]:
    """A main move comes before the moves played instead."""
    for node in line:
        yield node
        for variation in node.variations:
            yield from walk_nodes(variation)
