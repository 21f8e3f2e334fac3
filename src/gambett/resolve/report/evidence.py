"""Keeps what the words of a doubtful move said, and where else its line might begin."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from gambett.model.costs import Effect, has_effect
from gambett.model.evidence import Evidence, OtherStart
from gambett.model.move import Move
from gambett.model.passage import Slot
from gambett.records import replace
from gambett.resolve.decoder.step import Edge, Place, Step

_MOST_NAMED = 3
"""A text that allows more places than this names none."""


def evidence_for(step: Step, slot: Slot) -> Evidence | None:
    """Words that were mended before the board saw them said nothing as they stood."""
    if step.fit is None or step.edge is not Edge.PLAY or slot.mended:
        return None
    options = (slot.options[step.fit.option], *slot.options)
    printed = (it for it in options if not has_effect(it.costs, Effect.EMENDED, Effect.SUPPLIED))
    return next((Evidence(it.description, it.side, bool(slot.doubt)) for it in printed), None)


def other_starts(
    taken: Step, named: Sequence[Place], fitting: Iterable[Step], game: str = ""
) -> tuple[OtherStart, ...]:
    """Where the text points, in `game` if that is another, and where else the line fits."""
    named = named if len(named) <= _MOST_NAMED else ()
    starts = [_start(step, not costs, game) for step, costs in named]
    starts += (_start(step, False, "") for step in fitting)
    fens = [taken.position.board.fen(), *(start.fen for start in starts)]
    return tuple(start for at, start in enumerate(starts, 1) if fens.index(start.fen) == at)


def _start(place: Step, printed: bool, game: str) -> OtherStart:
    return OtherStart(place.words(), place.position.board.fen(), printed, game)


def with_starts(move: Move, starts: tuple[OtherStart, ...]) -> Move:
    if not starts:
        return move
    return replace(move, evidence=replace(move.evidence or Evidence(), starts=starts))
