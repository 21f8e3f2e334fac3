"""Gathers what a clause says of where a man goes."""

from __future__ import annotations

from dataclasses import replace

from gambett.lexicon.token import PUNCTUATION
from gambett.model.description import Direction, Kind, Wing
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.syntax.phrasing import Phrase
from gambett.parse.terms import Link, Name, Place, Told, with_facts

_KINGS_HOUSE = Place(rank=1, link=Link.MAN, of=Name(kinds=(Kind.KING,)))
_CHECKS = ("A_CHECK", "A_MATE")


def with_destination(told: Told, frame: Frame) -> Told:
    parts = frame.clause.parts
    for previous, part in zip([None, *parts], parts, strict=False):
        if part.kind in ("GOAL", "AHEAD", "LOCATION", "ORIGIN"):
            told = _with_place(told, part, previous, parts)
            if previous and _offsets_a_house(previous, part):
                told = _not_understood(told, previous)
        elif part.kind == "NUMBER" and _counts_steps(part, previous, parts, told):
            told = with_facts(told, distance=int(part.value))
        elif part.kind == "WING":
            told = _with_wing(told, part.value, previous)
        else:
            told = _with_manner(told, part)
    vague = not (told.places or told.facts.distance or told.facts.farthest)
    if vague and _imitates(told, frame):
        told = with_facts(told, same=True)
    if vague and frame.led_by("HOWSOEVER") and frame.clause.verb:
        told = with_facts(told, open=True)
    return _reckoning_from_the_man(told, parts)


def _not_understood(told: Told, part: Phrase) -> Told:
    words = " ".join(token.printed for token in part.tokens)
    return replace(told, doubt=f'the house is named by "{words}", which is not understood')


def _offsets_a_house(previous: Phrase, part: Phrase) -> bool:
    """ "The house beyond the third house of his Queen"."""
    beside = any(t.terminal == "PREPOSITION" or t.word == "next" for t in previous.tokens)
    return beside and part.kind == "GOAL" and part.head.terminal not in ("TO", "AT")


def _counts_steps(part: Phrase, previous: Phrase | None, parts: list[Phrase], told: Told) -> bool:
    """ "You your Pawn two houses, and he his one"."""
    last = all(later.kind in PUNCTUATION for later in parts[parts.index(part) + 1 :][:1])
    pawn = any(name.kind is Kind.PAWN for name in told.movers)
    return (
        last and pawn and part.value in ("1", "2") and bool(previous and previous.kind == "THING")
    )


def _imitates(told: Told, frame: Frame) -> bool:
    clause = frame.clause
    if clause.action == "TAKE" or (clause.verb is None and clause.helped_by("BE", "HAVE")):
        return False
    if clause.having("SAME"):
        return bool(clause.verb or clause.subject or told.movers or clause.helped_by("SHALL"))
    plays = clause.action in ("PLAY", "MOVE", "ANSWER") or bool(clause.subject and not clause.verb)
    return plays and bool(clause.having("LIKEWISE")) and not clause.having("PLAIN", "ANYWHERE")


def joined(first: Place, second: Place) -> Place | None:
    """One house from two phrases, if each supplies what the other lacks."""
    if first == second or second.rank is None:
        return replace(second, rank=first.rank) if first.link is Link.NONE else first
    if first.rank is None:
        return replace(first, rank=second.rank) if second.link is Link.NONE else second
    if first.rank == second.rank and Link.NONE in (first.link, second.link):
        return second if first.link is Link.NONE else first
    return None


def _with_place(told: Told, part: Phrase, previous: Phrase | None, parts: list[Phrase]) -> Told:
    place: Place = part.value
    later = parts[parts.index(part) + 1 :]
    goes_on = any(p.kind in ("DISTANCE", "FARTHEST") or p.head.terminal == "TO" for p in later)
    after_a_man = previous is not None and previous.kind in ("THING", "INSTRUMENT")
    standing = part.kind == "LOCATION" or (part.head.terminal == "AT" and after_a_man and goes_on)
    # "He gives check from the third house": there he comes.
    checks_from = told.facts.check or told.facts.mate or any(p.kind in _CHECKS for p in parts)
    if (part.kind == "ORIGIN" and (goes_on or not checks_from)) or (
        standing and not (told.places or told.facts.distance)
    ):
        owner = next((p for p in reversed(parts[: parts.index(part)]) if p.kind != "COMMA"), None)
        name = getattr(owner.value, "name", None) if owner else None
        mine = owner is None or (
            name is not None and (name in told.movers or part.kind == "ORIGIN")
        )
        movers = tuple(replace(mover, at=place) for mover in told.movers)
        return replace(told, movers=movers) if mine and not told.facts.promotes else told
    if not told.places:
        return replace(told, places=(place,))
    if part.kind == "AHEAD":
        place = replace(place, rank=None)
    both = joined(told.places[0], place)
    return replace(told, places=(both,)) if both else told


def _with_wing(told: Told, wing: Wing, previous: Phrase | None) -> Told:
    if told.facts.castles or (previous and previous.kind == "SAME"):
        return with_facts(told, castle_wing=wing)
    if previous and previous.kind == "GOAL" and told.places and (name := told.places[0].of):
        return replace(told, places=(replace(told.places[0], of=replace(name, wing=wing)),))
    named = previous.value.name if previous and previous.kind in ("THING", "INSTRUMENT") else None
    movers = (replace(mover, wing=wing) if mover == named else mover for mover in told.movers)
    return replace(told, movers=tuple(movers))


def _with_manner(told: Told, part: Phrase) -> Told:
    facts = told.facts
    if part.kind == "DISTANCE":
        facts = replace(facts, distance=part.value.houses, direction=part.value.direction)
    elif part.kind == "FRENCH":
        return replace(told, partner_place=_KINGS_HOUSE)
    elif part.kind == "FARTHEST":
        facts = replace(facts, farthest=True)
    elif part.kind == "ANYWHERE":
        facts = replace(facts, open=True)
    elif part.kind == "WAY" and part.value == "back":
        facts = replace(facts, direction=Direction.BACK)
    return told if facts is told.facts else replace(told, facts=facts)


def _reckoning_from_the_man(told: Told, parts: list[Phrase]) -> Told:
    """ "One room before thy King" counts from the King. A Pawn's steps count from himself."""
    ahead = [part.value for part in parts if part.kind == "AHEAD"]
    distance = told.facts.distance
    if not ahead or told.places != (ahead[0],) or not (distance or told.facts.farthest):
        return told
    if distance is None or any(mover.kind is Kind.PAWN for mover in told.movers):
        return replace(told, places=(replace(ahead[0], rank=None),))
    place = replace(ahead[0], rank=ahead[0].rank + distance - 1)
    return replace(told, places=(place,), facts=replace(told.facts, distance=None))
