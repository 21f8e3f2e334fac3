"""Finds which side moves in a clause."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.meaning.referents import Referents
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.syntax.terminals import MOTIONS
from gambett.parse.prose import Thing
from gambett.parse.terms import Owner


def side_of(frame: Frame, cast: Cast, referents: Referents) -> bool | None:
    """None if the words do not say."""
    return next((side for side in _evidence(frame, cast, referents) if side is not None), None)


def names_a_side(frame: Frame, cast: Cast) -> bool:
    """Whether the man who moves is said to be one player's."""
    suffers = frame.clause.action in ("TAKE", "CHECK", "MATE", "GIVE") and not cast.personal
    things = [part.value for part in frame.having("INSTRUMENT", "" if suffers else "THING")]
    owners = [thing.name.owner for thing in (*things, frame.caused) if thing and thing.name]
    owners += [part.value.whose for part in frame.having("TURN")]
    return any(cast.owner(owner) is not None for owner in owners)


def is_surmised(frame: Frame, cast: Cast) -> bool:
    """Whether the side is only carried over from another clause, and the turn may overrule it."""
    if names_a_side(frame, cast) or frame.led_by("OR"):
        return False
    if frame.subject is None:
        return not frame.imperative or bool(frame.having("ANYWHERE"))
    return frame.inherits_subject and not frame.led_by("AND", "BUT", "THEN", "THEREBY")


def _evidence(frame: Frame, cast: Cast, referents: Referents) -> Iterator[bool | None]:
    """From the surest sign to the least sure."""
    clause = frame.clause
    objects = [part.value for part in clause.having("THING") if part.value.name]
    tools = [part.value for part in frame.having("INSTRUMENT")]
    moves_object = clause.action in (*MOTIONS, "")
    movers = [*filter(None, [frame.caused]), *(objects[:1] if moves_object else []), *tools]
    owners = [thing.name.owner for thing in movers if thing.name]
    takes = clause.action in ("TAKE", "SPOIL")
    victims = [_opposite(cast.owner(thing.name.owner)) for thing in objects if takes]
    subject = _side_of_subject(frame, cast, referents)

    if clause.passive and (takes or clause.action in ("CHECK", "MATE")):
        yield from (*map(cast.player, tools), *map(cast.owner, owners), _opposite(subject))
        return
    if owners and _man_outweighs_subject(frame, owners[0]):
        yield cast.owner(owners[0])
    if _leaves_it_to_the_turn(frame):
        return
    turns = [cast.owner(part.value.whose) for part in frame.having("TURN")]
    if clause.action == "GOVERN" and not (clause.passive or clause.refuses):
        # "Which driveth his King into the corner".
        yield from (*(cast.owner(thing.name.owner) for thing in objects[:1]), _opposite(subject))
        return
    yield from turns if clause.verb is None and clause.subject is None else ()
    yield from victims if frame.subject and frame.subject.pronoun == "her" else ()
    yield cast.you if frame.imperative and cast.personal else None
    yield from (subject, *turns)
    yield from map(cast.player, tools if clause.passive else ())
    yield from (*map(cast.owner, owners), *victims)


def _man_outweighs_subject(frame: Frame, owner: Owner) -> bool:
    """A subject that is only understood may have been carried over wrongly."""
    clause, subject = frame.clause, frame.subject
    if owner.colour and (subject is None or subject.player == "you" or frame.inherits_subject):
        return True
    if subject and subject.player == "both":
        return False
    understood = clause.subject is None and (owner.determiner == "your" or clause.verb is None)
    commanded = frame.imperative and clause.action in MOTIONS
    return frame.caused is not None or frame.anticipates or understood or commanded


def _leaves_it_to_the_turn(frame: Frame) -> bool:
    """ "Both of you", "which will cause him to retire", "who saveth himself"."""
    if frame.subject and frame.subject.player == "both":
        return True
    if frame.caused is not None and frame.subject is None and not frame.imperative:
        return True
    itself = any(part.value.pronoun == "self" for part in frame.clause.having("THING"))
    return itself and frame.clause.subject is None and frame.led_by("WHICH")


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
