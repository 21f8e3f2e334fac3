"""Gathers the moves of a passage and of its notes into one tree."""

from __future__ import annotations

from msgspec import Struct, field

from gambett.model.costs import Effect, has_effect
from gambett.model.passage import Standing
from gambett.model.reading import Move
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.report.record import Record
from gambett.resolve.report.verdicts import Reason

_SUREST_FIRST = list(Standing)


class Node(Struct, eq=False):
    step: Step
    move: Move | None = None
    children: list[Node] = field(default_factory=list)
    goes_on: bool = False
    """Its first child goes on with its line. If not, the line ends and others branch off."""
    standing: Standing = Standing.PLAYED
    """That of its words, `told`, unless a move that is told as played goes on from it."""
    told: Standing = Standing.PLAYED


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
        standings = _supposed_ends(record)
        continued = {step.parent for step in record.steps if step.fit}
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
                standing = standings.get(step, Standing.PLAYED)
                told = record.slots[step.slot].standing
                node = Node(step, record.write(step, doubt), standing=standing, told=told)
                doubt = None
                rivals = (it.told if step in continued else it.standing for it in parent.children)
                goes_first = all(_outranks(told, rival) for rival in rivals) or (
                    standing is Standing.PLAYED
                    and all(it.standing is Standing.UNFULFILLED for it in parent.children)
                )
                if goes_first:
                    aside = standing is Standing.UNFULFILLED and _outranks(
                        parent.standing, Standing.ARGUED
                    )
                    parent.goes_on = parent in own and parent not in self._stopped
                    parent.goes_on &= not (aside and parent.move)
                parent.children.insert(0 if goes_first else len(parent.children), node)
                own.add(node)
            self.nodes[step] = node
            self._stopped |= {node} if step in stops else set()


def _supposed_ends(record: Record) -> dict[Step, Standing]:
    """The standing of each move from which no move that is told as played goes on."""
    found: dict[Step, Standing] = {}
    borne_out: set[Step | None] = set()
    for step in reversed(record.steps):
        standing = record.slots[step.slot].standing
        if step.fit and (standing is Standing.PLAYED or step in borne_out):
            borne_out.add(step.parent)
        elif step.fit:
            found[step] = standing
    return found


def _outranks(standing: Standing, other: Standing) -> bool:
    return _SUREST_FIRST.index(standing) < _SUREST_FIRST.index(other)


def _repeats(step: Step, told: Step) -> bool:
    assert step.fit is not None and told.fit is not None  # noqa: PT018
    same = step.fit.move == told.fit.move and step.stands_in == told.stands_in
    return same and not has_effect(step.costs, Effect.EMENDED, Effect.SUPPLIED)
