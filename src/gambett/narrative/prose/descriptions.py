"""Every description that the words of one move allow, each with its cost."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from gambett.model.costs import Costs, points
from gambett.model.description import (
    Bearing,
    Description,
    File,
    House,
    Kind,
    Man,
    Relation,
    Side,
    Wing,
)
from gambett.narrative.prose.guesses import spelt_out
from gambett.narrative.prose.houses import houses_of
from gambett.narrative.prose.referents import OTHER, Choices, Referents
from gambett.parse.castling import castling
from gambett.parse.naming import NoSuchManError
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import Thing
from gambett.parse.terms import Link
from gambett.records import replace


def descriptions_of(told: Telling, referents: Referents) -> Choices[Description]:
    """Raises `NoSuchManError` if the words name a man or a house that no board has."""
    found = [
        (description, (*of_guess, *costs))
        for guess, of_guess in spelt_out(told, referents)
        for description, costs in _described(guess, referents)
    ]
    cheapest: dict[Description, Costs] = {}
    for description, costs in sorted(found, key=lambda each: points(each[1])):
        cheapest.setdefault(description, costs)
    return list(cheapest.items())


def _described(told: Telling, referents: Referents) -> Iterator[tuple[Description, Costs]]:
    facts = _facts(told, referents)
    if facts.castles:
        yield _castling(told, facts, referents), ()
        return
    men = product(referents.movers(told), referents.victims(told))
    for (man, of_mover), (victim, of_victim) in men:
        mover = referents.with_his_side(_placed(man, told, referents), told.mover, Side.OWN)
        takes = victim and referents.with_his_side(victim, told.victim, Side.ENEMY)
        whole = replace(facts, man=mover, takes=takes, castle_wing=None)
        for description, costs in _with_a_house(whole, told, referents):
            yield description, (*of_mover, *of_victim, *costs)


def _facts(told: Telling, referents: Referents) -> Description:
    facts, near = told.facts, None if told.place and told.place.rank else told.near
    says = told.is_complete or told.claims or facts.same or facts.promotion
    checker = told.checker or (told.mover if facts.discovery and not told.is_complete else None)
    return replace(
        facts,
        open=not says and (facts.open or not (facts.covers or told.mover)),
        direction=None
        if told.victim or (near and near.bearing is Bearing.VACATED)
        else facts.direction,
        covers=facts.covers and not facts.distance,
        near=near and Relation(near.bearing, referents.likeliest(near.thing)),
        aims=tuple(Relation(aim.bearing, referents.likeliest(aim.thing)) for aim in told.aims),
        checker=referents.likeliest(checker) if checker and checker.kind else None,
    )


def _placed(man: Man, told: Telling, referents: Referents) -> Man:
    """With the house or the side from which he comes, if the words give it."""
    if told.origin:
        at = houses_of(told.origin, man, referents)[0][0]
        return replace(man, at=House(at.file if told.origin.of else None, at.rank))
    if wing := told.facts.castle_wing:
        by_birth = told.has_a_way and man.kind is not Kind.PAWN
        return (
            replace(man, wing=man.wing or wing)
            if by_birth
            else replace(man, at=House(File(wing=wing)))
        )
    return man


def _with_a_house(whole: Description, told: Telling, referents: Referents) -> Choices[Description]:
    place = told.place
    if place is None:
        # "He gives check with his Knight" does not say that he takes nothing.
        unsaid = told.claims and not (told.is_complete or whole.covers or whole.mate)
        return [(whole, ()), (replace(whole, takes=Man()), ())] if unsaid else [(whole, ())]
    found: Choices[Description] = []
    for house, costs in houses_of(place, whole.man, referents):
        leaves_his_file = whole.takes and whole.man.kind is Kind.PAWN and place.link is Link.NONE
        to = replace(whole, to=replace(house, file=None) if leaves_his_file else house)
        # "Retires to the third" helps only to tell who he is.
        loosely = replace(to, direction=None) if house.rank else to
        found += [(loosely, costs)] if told.kind else [(to, costs), (loosely, (*costs, *OTHER))]
    aheads = (
        each.value for frame in referents.event.frames for each in frame.clause.having("AHEAD")
    )
    if place.link is Link.MAN and place in aheads:
        # "Before his Queen" may be said of where she now stands.
        found += [
            (
                replace(whole, near=Relation(Bearing.BEFORE, referents.likeliest(Thing(place.of)))),
                OTHER,
            )
        ]
    return found


def _castling(told: Telling, facts: Description, referents: Referents) -> Description:
    king, men = Man(Kind.KING), [Man(Kind.KING)]
    if told.partner and told.partner.name:
        rook = referents.likeliest(told.partner)
        his_own = told.partner.name.owner.own and not rook.wing
        men.append(replace(rook, wing=Wing.KING) if his_own else rook)
    to, rook_to = (
        houses_of(place, man, referents)[0][0] if place else None
        for place, man in ((told.place, king), (told.partner_place, Man(Kind.ROOK)))
    )
    plain = replace(facts, man=king, aims=(), near=None, distance=None, direction=None)
    if described := castling(replace(plain, to=to, rook_to=rook_to), men):
        return described
    raise NoSuchManError
