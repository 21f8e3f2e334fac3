"""Gathers the moves of a passage and of its notes into one tree."""

from __future__ import annotations

from dataclasses import dataclass, field

from gambett.model.costs import Effect, has_effect
from gambett.model.reading import Move
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.report.record import Record
from gambett.resolve.report.verdicts import Reason


@dataclass(eq=False)
class Node:
    step: Step
    move: Move | None = None
    children: list[Node] = field(default_factory=list)
    goes_on: bool = False
    """Its first child goes on with its line. If not, the line ends and others branch off."""


class Tree:
    def __init__(self, origin: Step) -> None:
        self.root = Node(origin)
        self.nodes = {origin: self.root}
        self.repeats: set[Step] = set()
        """Moves that a later line tells again."""
        self._stopped: set[Node] = set()

    def add(self, record: Record, first_doubt: Reason | None = None, *, note: bool = False) -> None:
        """A doubt about a line's place falls on its first move that has not been told before.

        A note never lengthens the line it comments on, nor any line one that has stopped.
        """
        doubt, own = first_doubt, {None if note else self.root}
        stops = {stop.step.parent for stop in record.stops}
        for step in record.steps:
            if step.edge is Edge.BRANCH and (note or step.slot):
                doubt = record.doubt_of_the_place(step)
            if step.fit is None or step.parent is None:
                continue
            parent = self.nodes[step.parent]
            node = next((child for child in parent.children if _repeats(step, child.step)), None)
            if node:
                self.repeats.add(step)
            else:
                node, doubt = Node(step, record.write(step, doubt)), None
                if not parent.children:
                    parent.goes_on = parent in own and parent not in self._stopped
                parent.children.append(node)
                own.add(node)
            self.nodes[step] = node
            self._stopped |= {node} if step in stops else set()


def _repeats(step: Step, told: Step) -> bool:
    assert step.fit is not None and told.fit is not None  # noqa: PT018
    same = step.fit.move == told.fit.move and step.stands_in == told.stands_in
    return same and not has_effect(step.costs, Effect.EMENDED, Effect.SUPPLIED)
