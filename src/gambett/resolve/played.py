"""A passage once decoded, with the earlier one from which it goes on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct, field

from gambett.model.passage import Passage, Slot
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.report.stops import steps_read, stops_in


class Played(Struct, eq=False):
    passage: Passage
    outcome: Outcome
    parent: Played | None = None
    named: Played | None = None
    """The game that the text names as its parent."""
    _steps: dict[Step, list[Step]] = field(default_factory=dict)
    """Those that are read, by the end of their path. Every later game may ask for them."""

    @property
    def best(self) -> Step:
        return self.outcome.best

    @property
    def junction(self) -> Step | None:
        """The branch by which it leaves its parent."""
        return self.best.path()[0] if self.parent else None

    @property
    def origin(self) -> Step:
        """The move, or the start, after which its own moves begin."""
        return self.junction.tip if self.junction else [*self.best.history()][-1]

    def lineage(self) -> Iterator[Played]:
        played: Played | None = self
        while played:
            yield played
            played = played.parent

    def _read(self) -> list[Step]:
        if (best := self.best) not in self._steps:
            path = best.path()
            self._steps[best] = steps_read(path, stops_in(path, self.outcome.edges.script))
        return self._steps[best]

    def main_line(self) -> list[Step]:
        """The start and the moves of the first line, those inherited included."""
        path = self._read()
        first = [*takewhile(lambda step: step.edge is not Edge.BRANCH or not step.slot, path)]
        return [*(first[-1] if first else self.origin).lineage()][::-1]

    def signed_moves(self) -> Iterator[tuple[Step, Slot]]:
        """The moves with a sign after them, in all its own lines and in what it inherits."""
        inherited = set(self.origin.lineage())
        for played in self.lineage():
            for step in played._read():
                slot = played.outcome.edges.slots[step.slot] if step.edge is Edge.PLAY else None
                if slot and slot.signs and (played is self or step in inherited):
                    yield step, slot
