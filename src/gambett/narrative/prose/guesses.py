"""What words that leave a move's way unsaid may stand for, each with its cost."""

from __future__ import annotations

from gambett.model.costs import Cost
from gambett.model.description import Bearing, Description, Direction, Kind, Side
from gambett.narrative.prose.referents import LESS, OTHER, Choices, Referents
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import IT, Neighbour, Thing
from gambett.parse.terms import Link, Name, Owner, Place
from gambett.records import replace

_BACK = Neighbour(Bearing.RETURNS)
_THE_MAN_JUST_MOVED = Thing(Name(Owner("my")))


def spelt_out(told: Telling, referents: Referents) -> Choices[Telling]:
    found = _spelt_out(told, referents)
    kinds = {told.kind, told.either and told.either.kind}
    if kinds & {Kind.KING, Kind.ROOK} and not (told.is_complete or told.claims or told.like):
        # Authors have many words for castling.
        castling = Telling(facts=Description(castles=True, castle_wing=told.facts.castle_wing))
        return [*found, (castling, LESS)]
    return found


def _spelt_out(told: Telling, referents: Referents) -> Choices[Telling]:
    if told.either and not told.victim:
        return _of_a_vague_verb(told, told.either, referents)
    if told.crowned and told.kind in (None, Kind.PAWN):
        crowned = replace(told, facts=replace(told.facts, promotion=told.crowned))
        return [(crowned, ()), (told, OTHER if told.kind else LESS)]
    if told.is_complete:
        return _of_a_whole_move(told, referents)
    if not (referents.played or told.like):
        return [(told, ())]
    if told.there and referents.event.house:
        return [(replace(told, place=referents.event.house), ()), (told, OTHER)]
    retreats = told.facts.direction is Direction.BACK and (told.mover or not told.like)
    if retreats or (told.facts.covers and told.kind):
        return [(replace(told, near=_BACK), ()), (told, OTHER if told.like else LESS)]
    if told.like and not (told.claims or told.facts.covers):
        return _of_the_like(told, referents)
    if told.mover and told.facts == Description():
        return _of_a_man_alone(told, told.mover, referents)
    return [(told, ())]


def _of_a_vague_verb(told: Telling, thing: Thing, referents: Referents) -> Choices[Telling]:
    """ "He dispatches the Pawn" may move it or take it."""
    plain = replace(told, either=None)
    taken = replace(plain, victim=thing, aims=())
    aimed = replace(plain, aims=(*told.aims, Neighbour(Bearing.ATTACKS, thing)))
    moved = aimed if told.mover else replace(plain, mover=thing)
    if told.is_complete:
        return [(plain, ()), (taken, ())] if told.mover else [(moved, ()), (plain, OTHER)]
    if told.claims and told.mover:
        return [(plain, ()), (taken, LESS)]
    own = thing.name and referents.side_of(thing.name.owner) is Side.OWN
    if not told.mover and (own or not thing.kind):
        return [(moved, ()), (taken, OTHER if thing.kind else LESS)]
    return [(taken, ()), (moved, LESS)]


def _of_a_whole_move(told: Telling, referents: Referents) -> Choices[Telling]:
    event, place = referents.event, told.place
    aimed = next((aim.thing for aim in told.aims if aim.thing.kind), None)
    if aimed and told.has_a_way and not told.mover:
        return [(told, ()), (replace(told, mover=aimed, aims=()), ())]
    # "Instead of the third house of his Bishop, the fourth".
    denied = (frame.telling.place for frame in event.lead_up if frame.means("replaced"))
    if place and place.link is Link.NONE and event.house and event.house in denied:
        return [(replace(told, place=replace(event.house, rank=place.rank)), ()), (told, OTHER)]
    if told.near and not place and told.near != _BACK:
        return [(told, ()), (replace(told, near=None), (Cost.LOOSE_CLAUSE,))]
    return [(told, ())]


def _of_the_like(told: Telling, referents: Referents) -> Choices[Telling]:
    """The mirror of the last move or, with another man, as much of it as will do."""
    earlier = (each.telling for each in referents.played[:-4:-1])
    model = next((each for each in earlier if each.is_complete), Telling())
    same = replace(told, facts=replace(told.facts, same=True, direction=None), aims=())
    name = told.mover.name if told.mover and not told.mover.player else None
    if name is None:
        found: Choices[Telling] = [(replace(same, mover=None), ())]
        if model.facts.castles:
            found += [
                (Telling(facts=replace(model.facts, castle_wing=told.facts.castle_wing)), OTHER)
            ]
        takes = model.victim or "<object>" in referents.event.head.marks
        return [*found, (Telling(victim=IT), LESS)] if takes else found
    across = replace(same, facts=replace(same.facts, across=True))
    if model.victim:
        return [(replace(told, victim=IT), ()), (same, LESS)]
    way = Description(distance=model.facts.distance, farthest=model.facts.farthest)
    as_far = replace(
        told, facts=way, place=model.place and Place(rank=model.place.rank, counted=True)
    )
    found = (
        [(across, ())]
        if name.owner.other
        else [(same, ()), *[(across, LESS)] * (len(name.kinds) > 1)]
    )
    found += [(replace(told, near=_BACK), OTHER)] if told.kind is not Kind.PAWN else []
    return [*found, *[(as_far, OTHER)] * as_far.has_a_way, (replace(told, like=False), OTHER * 2)]


def _of_a_man_alone(told: Telling, man: Thing, referents: Referents) -> Choices[Telling]:
    """The likeliest moves answer the last: its mirror, or the capture of the man who made it."""
    marks, after_a_capture = referents.event.head.marks, referents.last.victim
    if man.pronoun in ("it", "him") and "<object>" in marks:
        return [(Telling(victim=man), ()), (told, LESS)]
    found: Choices[Telling] = []
    if man.name and not (after_a_capture or told.aims):
        found += [(replace(told, facts=Description(same=True)), ())]
    if not told.aims and ("<with>" in marks or after_a_capture):
        found += [(replace(told, victim=_THE_MAN_JUST_MOVED), ())]
    return [*found, (told, LESS if found else ())]
