"""Tells the moves of a game from talk about chess, which uses the same words."""

from __future__ import annotations

from gambett.model.description import Direction, Kind
from gambett.narrative.prose.meaning.telling import is_complete
from gambett.narrative.prose.mood.frame import Mood
from gambett.narrative.prose.story.event import Event

_PERSONS = ("his", "your", "my")


def may_open_a_game(event: Event) -> bool:
    told = event.told
    kinds = {mover.kind for mover in told.movers}
    goes = told.facts.distance or told.facts.farthest or told.facts.direction is Direction.FORWARD
    goes = goes or any(place.rank in (3, 4) for place in told.places)
    first = kinds and kinds <= {Kind.PAWN, Kind.KNIGHT} and goes and not told.victims
    answers = told.victims or event.frames[0].clause.action == "COVER"
    return (event.number == 1 and not answers) or bool(first and event.number is None)


def has_a_player(event: Event) -> bool:
    """Someone in particular moves, as nobody does in a statement of the rules."""
    owners = [name.owner for name in event.told.movers]
    if any(owner.determiner == "a" for owner in owners):
        return False
    frame = event.frames[0]
    if frame.subject and frame.subject.player:
        return True
    owners += [part.value.whose for part in frame.having("TURN")]
    if any(part.value.player for part in frame.having("INSTRUMENT")):
        return True
    return frame.imperative or any(owner.colour or owner.determiner in _PERSONS for owner in owners)


def is_firm(event: Event) -> bool:
    """Beyond doubt the telling of a move: a player does a definite thing with a named man."""
    told, frame = event.told, event.frames[0]
    definite = all(name.owner.determiner != "a" for name in told.movers)
    if event.of_both and may_open_a_game(event):
        return True
    if event.number == 1 and told.movers and is_complete(told) and definite and not event.possible:
        return True
    if not has_a_player(event) or (frame.mood is Mood.RECALLED and not may_open_a_game(event)):
        return False
    named = any(name.kind for name in (*told.movers, *told.victims))
    if event.number == 1 and frame.subject and frame.subject.player:
        return True
    return (is_complete(told) and named) or told.facts.castles or bool(event.number and named)
