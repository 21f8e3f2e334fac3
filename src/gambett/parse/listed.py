"""The meaning of the rules in `listed.lark`: one move, told in a line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from gambett.model.description import Direction, Kind, Side, Wing
from gambett.parse.castling import are_castlers, castled, in_one_turn
from gambett.parse.core import Children, CoreMeaning, child_of, has
from gambett.parse.engine import Parser, Symbol
from gambett.parse.naming import LISTED, NoSuchManError, Readings, Viewpoint, readings
from gambett.parse.terms import Distance, Link, Name, Owner, Place, Told, with_facts
from gambett.parse.usage import unused

LOST_VERB = 'the word "takes" is lost'

Part = Callable[[Told], Told]
"""What one phrase adds to the move."""


class Move(NamedTuple):
    readings: Readings
    doubt: str
    unused: tuple[int, ...] = ()
    """The places of the words of chess that it leaves out."""


def _fact(**facts: Any) -> Part:
    return lambda told: with_facts(told, **facts)


def _nothing(told: Told) -> Told:
    return told


def _going(places: tuple[Place, ...]) -> Part:
    return lambda told: replace(told, places=told.places or places)


def _breaking_off(last_words: Name | Owner) -> Part:
    def add(told: Told) -> Told:
        if told.facts.check and isinstance(last_words, Name) and not told.places:
            if last_words.kinds == (Kind.KING,) or told.checker:
                return replace(told, checker=told.checker or Name())
        elif told.facts.distance or told.victims:
            return told
        if isinstance(last_words, Owner):
            place = Place(last_words)
        elif told.movers and told.movers[0].kind is Kind.PAWN and last_words.kind is Kind.QUEEN:
            return _fact(promotes=True, promotion=Kind.QUEEN)(told)
        else:
            place = Place(link=Link.MAN, of=last_words)
        return replace(told, places=(place,), doubt="the words break off before the house is named")

    return add


class _ListedMeaning(CoreMeaning):
    def start(self, children: Children) -> Told:
        told = Told()
        parts: list[Part] = [child for child in children if callable(child)]
        for part in parts:
            told = part(told)
        return replace(told, checker=None) if told.checker == Name() else told

    def movers(self, children: Children) -> Part:
        names = tuple(child for child in children if isinstance(child, Name))
        return lambda told: replace(told, movers=names)

    def motion(self, children: Children) -> Part:
        forward = children[0] == "forward"
        return _fact(direction=Direction.FORWARD, quiet=True) if forward else _nothing

    def same(self, _: Children) -> Part:
        return _fact(same=True)

    def steps(self, children: Children) -> Part:
        if distance := child_of(children, Distance):
            return _fact(distance=distance.houses, direction=distance.direction)
        if children[0] in ("1", "next"):
            return _fact(distance=1)
        return _going((self.bare_house(children),))

    def destination(self, children: Children) -> Part:
        target = children[-1]
        if isinstance(target, Wing):
            return _fact(castle_wing=target)
        if isinstance(target, Name | Owner):
            return _breaking_off(target)
        return _going(target if isinstance(target, tuple) else (target,))

    def choice(self, children: Children) -> tuple[Place, Place]:
        first, _, second = children
        name = replace(second.of, owner=first.owner) if second.of.owner == Owner() else second.of
        return replace(second, of=first), replace(second, of=name)

    def unfinished(self, children: Children) -> Any:
        return children[0]

    def lost_verb(self, children: Children) -> Part:
        determiner, target = children
        name = target if isinstance(target, Name) else target.of
        name = replace(name, owner=replace(name.owner, determiner=str(determiner)))
        if isinstance(target, Place):
            return _going((replace(target, of=name),))
        return lambda told: replace(told, victims=(name,), doubt=LOST_VERB)

    def capture(self, children: Children) -> Part:
        victim = child_of(children, Name) or Name()
        return lambda told: replace(told, victims=(victim,))

    def giving(self, _: Children) -> Part:
        return _nothing

    def check(self, _: Children) -> Part:
        return _fact(check=True)

    def manner(self, children: Children) -> Part:
        if has(children, "DOUBLE"):
            return _fact(check=True, double_check=True)
        return _fact(check=True, discovery=True)

    def mate(self, children: Children) -> Part:
        return _fact(mate=True) if has(children, "MATE") else _fact(stalemate=True)

    def cover(self, _: Children) -> Part:
        return _fact(covers=True)

    def castling(self, children: Children) -> Part:
        def add(told: Told) -> Told:
            men = [*told.movers, *(child for child in children if isinstance(child, Name))]
            if has(children, "CHANGE") and not are_castlers(men):
                return replace(told, victims=(Name(kinds=(men[-1].kind,)),))
            return with_facts(castled(told, men), castle_wing=child_of(children, Wing))

        return add

    def second_man(self, children: Children) -> Part:
        second = children[1](Told((children[0],)))
        return lambda told: in_one_turn(told, second) or told

    def promotion(self, children: Children) -> Part:
        return _fact(promotes=True, promotion=children[-1].kind)

    def instrument(self, children: Children) -> Part:
        name: Name = children[-1]

        def add(told: Told) -> Told:
            if told.facts.castles:
                return castled(told, [name])
            if not told.movers:
                return replace(told, movers=(name,))
            if told.facts.check or told.facts.mate:
                return replace(told, checker=name)
            return told

        return add

    def passing(self, _: Children) -> Part:
        return _fact(en_passant=True)

    def anywhere(self, _: Children) -> Part:
        return _fact(open=True)

    def victory(self, _: Children) -> Part:
        return _nothing


_PARSER: Parser[Told] = Parser("listed", _ListedMeaning())


@lru_cache(maxsize=20_000)
def parse_listed(symbols: tuple[Symbol, ...]) -> Move | None:
    """The move that all of these symbols tell, if they tell one."""
    told = _PARSER.whole(symbols)
    if told is None or symbols[-1][0] == "GIVE" or told == Told():
        return None
    if told.victims:
        told = _fact(quiet=False)(told)
    try:
        found = [readings(told, view) for view in _viewpoints(told)]
    except NoSuchManError:
        return None
    descriptions = dict.fromkeys(each for some in found for each in some.descriptions)
    alike = len(found) > 1 or found[0].alike
    return Move(Readings(tuple(descriptions), alike), told.doubt, tuple(unused(symbols, [told])))


def _viewpoints(told: Told) -> list[Viewpoint]:
    """In "your Knight to his King's fourth", the King may be the Knight's or the adversary's."""
    mover = told.movers[0].owner.determiner if told.movers else ""
    houses = {(place.of.owner if place.of else place.owner).determiner for place in told.places}
    if mover == "your" and "his" in houses:
        return [LISTED, replace(LISTED, his=Side.ENEMY)]
    if mover != "your" and "your" in houses:
        return [LISTED, replace(LISTED, your=Side.ENEMY)]
    return [LISTED]
