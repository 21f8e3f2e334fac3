"""Finds which side moves in a clause."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.frame import Frame
from gambett.narrative.prose.referents import Referents
from gambett.parse.prose import Thing


def side_of(frame: Frame, cast: Cast, referents: Referents) -> bool | None:
    """None if the words do not say."""
    return next((side for side in _evidence(frame, cast, referents) if side is not None), None)


def names_a_side(frame: Frame, cast: Cast) -> bool:
    """Whether the man who moves is said to be one player's."""
    suffers = frame.clause.action in ("TAKE", "CHECK", "MATE", "GIVE") and not cast.personal
    things = [part.value for part in frame.having("INSTRUMENT", "" if suffers else "THING")]
    owners = [thing.name.owner for thing in things if thing.name]
    owners += [part.value.whose for part in frame.having("TURN")]
    return any(cast.owner(owner) is not None for owner in owners)


def is_surmised(frame: Frame, cast: Cast) -> bool:
    """Whether the side is only carried over from another clause, and the turn may overrule it."""
    if names_a_side(frame, cast):
        return False
    if frame.subject is None:
        return not frame.imperative or bool(frame.having("ANYWHERE"))
    return frame.inherits_subject and not frame.led_by("AND", "BUT", "THEN", "THEREBY", "OR")


def _evidence(frame: Frame, cast: Cast, referents: Referents) -> Iterator[bool | None]:
    """From the surest sign to the least sure."""
    clause = frame.clause
    objects = [part.value for part in clause.having("THING") if part.value.name]
    tools = [part.value for part in frame.having("INSTRUMENT")]
    moves_object = clause.action in ("PLAY", "MOVE", "PLACE", "")
    movers = [*filter(None, [frame.caused]), *(objects[:1] if moves_object else []), *tools]
    owners = [thing.name.owner for thing in movers if thing.name]
    takes = clause.action in ("TAKE", "SPOIL")

    if clause.passive and (takes or clause.action in ("CHECK", "MATE")):
        yield from (cast.player(thing) for thing in tools)
        yield from map(cast.owner, owners)
        yield _opposite(_side_of_subject(frame, cast, referents))
        return
    if frame.subject is None or frame.subject.player == "you" or frame.inherits_subject:
        yield from (cast.owner(owner) for owner in owners[:1] if owner.colour)
    if frame.subject and frame.subject.player == "both":
        return
    if frame.caused is not None:
        yield from map(cast.owner, owners[:1])
        if frame.subject is None and not frame.imperative:
            return  # "Which will cause him to retire": the player whose turn it is.
    if clause.subject is None:
        yield from (cast.owner(owner) for owner in owners[:1] if owner.determiner == "your")
        if any(part.value.pronoun == "self" for part in clause.having("THING")) and frame.led_by(
            "WHICH"
        ):
            return
    if clause.verb is None and clause.subject is None:
        yield from (cast.owner(part.value.whose) for part in frame.having("TURN"))
    if frame.anticipates or (clause.verb is None and clause.subject is None):
        yield from map(cast.owner, owners[:1])
    if clause.action == "GOVERN" and not (clause.passive or clause.refuses):
        # "Which driveth his King into the corner".
        yield from (cast.owner(thing.name.owner) for thing in objects[:1])
        yield _opposite(_side_of_subject(frame, cast, referents))
        return
    if frame.subject and frame.subject.pronoun == "her" and takes:
        yield from (_opposite(cast.owner(thing.name.owner)) for thing in objects)
    yield cast.you if frame.imperative and cast.personal else None
    yield _side_of_subject(frame, cast, referents)
    yield from (cast.owner(part.value.whose) for part in frame.having("TURN"))
    yield from (cast.player(thing) for thing in tools if clause.passive)
    yield from map(cast.owner, owners)
    yield from (_opposite(cast.owner(thing.name.owner)) for thing in objects if takes)


def _side_of_subject(frame: Frame, cast: Cast, referents: Referents) -> bool | None:
    subject: Thing | None = frame.subject
    if subject is None:
        relative = frame.led_by("WHICH") and frame.clause.verb is not None
        return referents.latest_side if relative else None
    if subject.player:
        return cast.player(subject)
    if subject.pronoun == "her" and frame.clause.action == "TAKE":
        return None
    if subject.pronoun == "her":
        return referents.side_of_queen()
    return cast.owner(subject.name.owner) if subject.name else None


def _opposite(side: bool | None) -> bool | None:
    return None if side is None else not side
