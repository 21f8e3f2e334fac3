"""Finds the lines that end before their words do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.passage import Slot
from gambett.resolve.decoder.script import Script
from gambett.resolve.decoder.step import Edge, Step


class Stop(NamedTuple):
    step: Step
    """The first that is not read."""
    rest: list[Step]
    """It and those after it, to the end of its line."""


def stops_in(path: Sequence[Step], script: Script) -> Iterator[Stop]:
    """Words that tell no move are bridged only to a later move. No last move is skipped."""
    origins = {step.parent for step in path if step.edge is Edge.BRANCH}
    for line in _lines(path, script.slots):
        after = [*takewhile(lambda it: not (_is_told(it) or it in origins), reversed(line))][::-1]
        for at, step in enumerate(after):
            if step.fit or (
                has_effect(step.costs, Effect.UNREAD) and not _is_a_notes(step, script)
            ):
                yield Stop(step, after[at:])
                break


def steps_read(path: Sequence[Step], stops: Iterable[Stop]) -> list[Step]:
    """Those that are played, or skipped in the course of a line."""
    lost = {step for stop in stops for step in stop.rest}
    return [step for step in path if step not in lost]


def _is_a_notes(step: Step, script: Script) -> bool:
    """Rows set apart are a note's if they go back, or only show why a verdict was given."""
    slot, due = script.slots[step.slot], script.number_due(step)
    if Cost.SPARE_ROW not in step.costs or slot.bond in step.costs:
        return False
    explains = due in slot.numbers and Cost.AFTER_A_VERDICT in (slot.onward or ())
    return bool(slot.bond) or explains or max(slot.numbers, default=0) < due


def _is_told(step: Step) -> bool:
    return step.edge is Edge.PLAY and not has_effect(step.costs, Effect.SUPPLIED)


def _lines(path: Sequence[Step], slots: Sequence[Slot]) -> Iterator[list[Step]]:
    line: list[Step] = []
    for step in path:
        unplaced = step.edge is Edge.STOP and slots[step.slot].onward is None
        if line and (step.edge is Edge.BRANCH or unplaced):
            yield line
            line = []
        line.append(step)
    yield line
