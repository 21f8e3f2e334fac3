"""Gathers the houses and distances of one clause into the way that its man goes."""

from __future__ import annotations

from gambett.model.description import Bearing, Kind
from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.phrases import Phrase
from gambett.parse.prose.telling import ConflictError, Telling, one_house
from gambett.parse.prose.things import POSSESSIVES, Neighbour, Thing
from gambett.parse.prose.verbs import VerbClass
from gambett.parse.terms import Distance, Link, Name, Owner, Place
from gambett.records import replace

_HOUSES = ("GOAL", "SITE", "AHEAD", "LOCATION", "ORIGIN")
_STRAY = ("NOUN", "HOUSE", "FILE", "RANK", "ORDINAL")
_AFTER_A_COUNT = ("WAY", "LIKEWISE", "BESIDE", "INSTRUMENT", "TURN")
_KINGS_HOUSE = Place(rank=1, link=Link.MAN, of=Name(kinds=(Kind.KING,)))


def with_its_way(told: Telling, clause: Clause, verb: VerbClass) -> Telling:
    told = replace(
        told,
        near=next((phrase.value for phrase in clause.having("NEIGHBOUR")), None),
        there=verb.moves and bool(clause.having("THERE")),
        partner_place=_KINGS_HOUSE if clause.having("FRENCH") else None,
        unused=tuple(token for phrase in clause.having(*_STRAY) for token in phrase.tokens),
    )
    for phrase in sorted(clause.having(*_HOUSES), key=lambda each: each.kind == "AHEAD"):
        told = told if _counts_turns(phrase, clause) else _with_a_house(told, phrase, clause, verb)
    distances = [p for p in clause.having("DISTANCE", "COUNT") if _measures(p, told, clause, verb)]
    # "A stride of two squares".
    counted = [p for p in distances if any(token.terminal == "NUMBER" for token in p.tokens)]
    told = next((_with_a_distance(told, phrase) for phrase in counted or distances), told)
    rooms = (p for p in clause.having("ROOM") if p.head.terminal in ("TO", "AT"))
    unread = [] if told.is_complete else [token for room in rooms for token in room.tokens]
    return replace(told, unused=(*told.unused, *unread))


def _counts_turns(phrase: Phrase, clause: Clause) -> bool:
    """ "At his fourth" and "the second" name no house before the verb, or beside another."""
    alone = phrase.value.link is Link.NONE and phrase.tokens[-1].terminal == "ORDINAL"
    if not alone or phrase.head.terminal == "TO":
        return False
    others = [each for each in clause.having("GOAL", "DISTANCE", "UTMOST") if each is not phrase]
    first = phrase is clause.parts[len(clause.leads)] and not clause.trails
    return phrase.kind == "SITE" or bool(others) or first


def _with_a_house(told: Telling, phrase: Phrase, clause: Clause, verb: VerbClass) -> Telling:
    place: Place = phrase.value
    before = clause.parts[max(clause.parts.index(phrase) - 1, 0)]
    man = before.value if isinstance(before.value, Thing) and before.value.kind else None
    left_over = replace(told, unused=(*told.unused, *phrase.tokens))
    if phrase.kind == "SITE" and before.kind in ("PREPOSITION", "NEAR", "NEXT"):
        return left_over  # "Beyond the third house".
    if any(token.terminal == "NEAR" for token in phrase.tokens):
        told = left_over  # "The third house behind your Bishop".
    if phrase.kind == "AHEAD" and man and man.kind is Kind.PAWN:
        return _with_the_pawn_before(told, man, place)
    goes_on = any(each.head.terminal == "TO" for each in clause.having("GOAL"))
    stands = phrase.kind == "LOCATION" or (goes_on and phrase.head.terminal == "AT" and place.rank)
    elsewhere = (verb.moves and not told.claims) or told.victim or clause.having("GOAL", "DISTANCE")
    leaves = phrase.kind == "ORIGIN" and clause.verb and elsewhere and not verb.acts_from
    if leaves or (stands and man and man is (told.mover or told.either) and not told.victim):
        return replace(told, origin=place)
    if phrase.kind == "LOCATION" and not told.victim:
        return told
    rankless = phrase.kind == "AHEAD" and told.place
    try:
        return replace(
            told, place=one_house(told.place, replace(place, rank=None) if rankless else place)
        )
    except ConflictError:
        return told if rankless else left_over


def _with_the_pawn_before(told: Telling, pawn: Thing, place: Place) -> Telling:
    """ "The Pawn before his King" is the King's Pawn."""
    if not (pawn.name and len(pawn.name.kinds) == 1 and place.of and place.link is Link.MAN):
        return told
    named = replace(pawn, name=replace(pawn.name, kinds=(*place.of.kinds, Kind.PAWN)))
    mover, victim, either = (
        named if it is pawn else it for it in (told.mover, told.victim, told.either)
    )
    return replace(told, mover=mover, victim=victim, either=either)


def _measures(phrase: Phrase, told: Telling, clause: Clause, verb: VerbClass) -> bool:
    """ "Two moves" may count turns, and a bare "two" anything but after a Pawn."""
    man, distance = told.either or told.mover, phrase.value
    if phrase.kind == "DISTANCE":
        turns = any(token.terminal in ("DRAUGHT", "MOVE") for token in phrase.tokens)
        of_a_man = (man or not clause.verb) and not told.claims and phrase.head.terminal != "AT"
        return bool(of_a_man or distance.of_a_pawn or not turns)
    rest = clause.parts[clause.parts.index(phrase) + 1 :]
    if phrase.head.printed.isdecimal() and not man:
        return False
    if told.victim or distance.houses > 2 or any(map(_is_counted, rest[:1])):
        return False
    men = (told.mover, told.either, *(each.value for each in clause.objects))
    if kinds := {each.kind for each in men if each and each.kind}:
        return Kind.PAWN in kinds
    bare = not (clause.verb or clause.helpers)
    moves = verb.object in ("mover", "either") and (bare or verb.moves or (man and clause.verb))
    return bool(moves) and all(part.kind in _AFTER_A_COUNT for part in rest[:1])


def _is_counted(phrase: Phrase) -> bool:
    """ "Two ways", "two of my scholars"."""
    noun = phrase.head.terminal == "OF" and phrase.kind == "BESIDE" and not phrase.value.name
    return noun or phrase.kind == "MANNER"


def _with_a_distance(told: Telling, phrase: Phrase) -> Telling:
    distance: Distance = phrase.value
    if phrase.head.value in POSSESSIVES and not (told.mover or told.either):
        told = replace(told, mover=Thing(Name(Owner(phrase.head.value))))  # "He plays his two".
    direction = distance.direction or told.facts.direction
    straight = (Neighbour(Bearing.STRAIGHT),) if distance.direction and distance.houses else ()
    facts = replace(told.facts, distance=distance.houses, direction=direction)
    return replace(told, facts=facts, aims=(*told.aims, *straight))
