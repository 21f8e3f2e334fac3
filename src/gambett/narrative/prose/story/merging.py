"""Tells whether two clauses speak of one move, and joins them if they do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace

from gambett.model.description import Description
from gambett.narrative.prose.meaning.destination import joined
from gambett.parse.castling import are_castlers, in_one_turn
from gambett.parse.terms import Name, Place, Told

_NOTHING = Description()


def same_man(first: Name, second: Name) -> bool:
    """Whether both names may be one man's: the shorter must be the end of the longer."""
    pairs = zip(reversed(first.kinds), reversed(second.kinds), strict=False)
    return all(one is other or None in (one, other) for one, other in pairs)


def same_men(first: Sequence[Name], second: Sequence[Name]) -> bool:
    return not (first and second) or any(same_man(one, other) for one in first for other in second)


def _same_house(first: Place, second: Place) -> bool:
    files = not (first.of and second.of) or same_man(first.of, second.of)
    return files and (first.rank == second.rank or None in (first.rank, second.rank))


def agrees(first: Told, second: Told) -> bool:
    """Whether nothing in the one rules out the other."""
    houses = not (first.places and second.places) or _same_house(first.places[0], second.places[0])
    distances = {first.facts.distance, second.facts.distance} - {None}
    men = same_men(first.movers, second.movers) and same_men(first.victims, second.victims)
    return men and houses and len(distances) < 2


def recalls(words: Told, earlier: Told) -> bool:
    """Whether the words may point back to an earlier move: it must do all that they say."""
    said, did = words.facts, earlier.facts
    goes = earlier.places or did.distance or did.farthest or did.same
    return (
        agrees(words, earlier)
        and not (did.same and words.movers and not earlier.movers)
        and (not words.victims or bool(earlier.victims))
        and (not (words.places or said.distance or said.farthest) or bool(goes))
        and (not said.check or did.check)
        and (not said.castles or did.castles)
        and (not said.covers or did.covers)
    )


def only_claims(told: Told) -> bool:
    """ "And shalt say check": it adds an effect to a move, and tells none of its own."""
    facts = told.facts
    effect = facts.check or facts.mate or facts.stalemate or facts.promotes
    return effect and not (told.victims or facts.distance or facts.farthest or facts.covers)


def merged(first: Told, second: Told) -> Told | None:
    if both := in_one_turn(first, second):
        return replace(both, facts=_both(both.facts, second.facts))
    if first.facts.castles and not second.victims:
        return None
    if second.facts.castles and not are_castlers([name for name in first.movers if name.kind]):
        return None
    if not same_men(first.movers, second.movers):
        # One man moves and another gives the check.
        if only_claims(first) and first.facts.check and not first.places:
            first = replace(first, movers=(), checker=first.movers[0])
        elif only_claims(second) and not (second.places or second.facts.promotes):
            second = replace(second, movers=(), checker=second.movers[0])
        elif first.facts.promotes and only_claims(second):
            second = replace(second, movers=())
    if not agrees(first, second):
        return None
    places = first.places or second.places
    if first.places and second.places:
        places = (joined(first.places[0], second.places[0]) or first.places[0],)
    return Told(
        movers=max(first.movers, second.movers, key=_fullness),
        places=places,
        victims=max(first.victims, second.victims, key=_fullness),
        checker=first.checker or second.checker,
        partner=second.partner,
        facts=_both(first.facts, second.facts),
        doubt=first.doubt or second.doubt,
    )


def _fullness(names: tuple[Name, ...]) -> int:
    return sum(kind is not None for kind in names[0].kinds) + 1 if names else 0


def _both(first: Description, second: Description) -> Description:
    names = (field.name for field in fields(Description))
    added = {
        name: getattr(second, name)
        for name in names
        if getattr(first, name) == getattr(_NOTHING, name)
    }
    return replace(first, **added)
