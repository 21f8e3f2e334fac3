"""Tells whether a move begins a new line, and what the words say of its place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gambett.model.description import Description
from gambett.model.passage import Anchor
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.merging import same_men
from gambett.narrative.prose.steps import descriptions_of
from gambett.parse.naming import NoSuchManError
from gambett.parse.terms import Told


def anchor_of(
    event: Event, played: Sequence[Event], plies: int | None, cast: Cast
) -> Anchor | None:
    """None if the move goes on from the one before. `plies` come before it, if that is known."""
    if anchor := pointed_at(event, cast):
        return anchor
    last = played[-1]
    rather = any(frame.having("RATHER") for frame in event.frames)
    supposed = event.led_by("IF", "OR", "BUT") or event.possible or last.told.facts.mate
    if supposed and event.number and event.number <= _draughts(event, played, plies):
        return Anchor()
    if not event.led_by("IF", "OR"):
        return Anchor() if rather and last.side == event.side else None
    if last.side == event.side or last.told.facts.mate or rather:
        return Anchor()
    return Anchor() if event.led_by("BUT", "OR") and _has_a_rival(event, played) else None


def pointed_at(event: Event, cast: Cast) -> Anchor | None:
    if not (event.instead_of or event.after):
        return None
    instead_of = [d for told in event.instead_of for d in _pointing(told, event.side, cast)]
    after = [d for side, told in event.after for d in _pointing(told, side, cast)]
    return Anchor(tuple(instead_of), tuple(after))


def _draughts(event: Event, played: Sequence[Event], plies: int | None) -> int:
    """How many the player has made."""
    if plies is not None:
        return sum(other.side == event.side for other in played[:plies])
    return next((e.number for e in reversed(played) if e.side == event.side and e.number), 0)


def _has_a_rival(event: Event, played: Sequence[Event]) -> bool:
    """ "But if" is set against the same player's last "if", where the two moves are of a kind."""
    for before, rival in reversed(list(pairwise(played))):
        if rival.side == event.side and rival.led_by("IF"):
            both_take = bool(rival.told.victims and event.told.victims)
            one_man = bool(event.told.movers) and same_men(rival.told.movers, event.told.movers)
            return both_take or one_man or before.told.facts.check or event.led_by("OR")
    return event.led_by("OR")


def _pointing(told: Told, side: bool, cast: Cast) -> tuple[Description, ...]:
    """Words that point back to a move. Who moved last is not known from so far away."""
    movers, victims = (
        tuple(replace(name, last_moved=False) for name in names)
        for names in (told.movers, told.victims)
    )
    try:
        return descriptions_of(replace(told, movers=movers, victims=victims), side, cast)[0]
    except NoSuchManError:
        return ()
