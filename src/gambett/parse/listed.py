"""The meaning of the rules in `listed.lark`: one move, told in a line."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token

from gambett.model.description import (
    Bearing,
    Description,
    Direction,
    Doubled,
    Kind,
    Man,
    Relation,
    Side,
    Wing,
)
from gambett.parse.castling import are_castlers, castled, in_one_turn
from gambett.parse.core import Children, CoreMeaning, child_of, has, possessed, value_of
from gambett.parse.engine import Parser, Symbol
from gambett.parse.naming import LISTED, NoSuchManError, Readings, Viewpoint, men_named, readings
from gambett.parse.terms import Distance, Link, Name, Owner, Place, Told, with_facts
from gambett.parse.usage import unused
from gambett.records import replace

LOST_VERB = 'the word "takes" is lost'

Part = Callable[[Told], Told]
"""What one phrase adds to the move."""


class Move(NamedTuple):
    readings: Readings
    doubt: str
    unused: tuple[int, ...] = ()
    """The places of the words of chess that it leaves out."""


class _Named(NamedTuple):
    """A man named with no verb of his own: one who is checked, or the second of a castling."""

    name: Name
    led_to: bool = False
    """ "To the King", which may as well be a house whose last words are lost."""


class _DoubledPawn(NamedTuple):
    name: Name
    which: Doubled


def _fact(**facts: Any) -> Part:
    return lambda told: with_facts(told, **facts)


def _nothing(told: Told) -> Told:
    return told


def _going(places: tuple[Place, ...]) -> Part:
    return lambda told: replace(told, places=told.places or places)


def _breaking_off(last_words: Name | Owner) -> Part:
    def add(told: Told) -> Told:
        if told.facts.distance or told.victims:
            return told
        if isinstance(last_words, Owner):
            place = Place(last_words)
        elif told.movers and told.movers[0].kind is Kind.PAWN and last_words.kind is Kind.QUEEN:
            return _fact(promotes=True, promotion=Kind.QUEEN)(told)
        else:
            place = Place(link=Link.MAN, of=last_words)
        return replace(told, places=(place,), doubt="the words break off before the house is named")

    return add


def _is_king(named: _Named) -> bool:
    return named.name.kinds == (Kind.KING,)


class _ListedMeaning(CoreMeaning):
    def start(self, children: Children) -> list[Told] | None:
        """The move, and then the men whom it checks or attacks, as the victims of another."""
        told = Told()
        aims: list[Name] = []
        parts = [child for child in children if not isinstance(child, Token)]
        while parts:
            part = parts.pop(0)
            if part is None:
                return None
            if not isinstance(part, _Named):
                told = part(told)
            elif (told.facts.check or told.facts.mate) and (
                aims or _is_king(part) or not part.led_to
            ):
                aims.append(part.name)
            elif part.led_to and told.facts.distance and len(part.name.kinds) == 1:
                aims.append(part.name)  # "Two houses upon the Bishop".
            elif part.led_to:
                told = _breaking_off(part.name)(told)
            elif (
                parts and callable(parts[0]) and (second := parts.pop(0)(Told((part.name,)))).places
            ):
                told = in_one_turn(told, second) or told
            else:
                return None
        return [told, Told(victims=tuple(aims))]

    def doubled_pawn(self, children: Children) -> _DoubledPawn:
        first, last, which = children[0], children[-1], Doubled(value_of(children, "ORDER") or "")
        name, inner = last if isinstance(last, _DoubledPawn) else (last, which)
        name = possessed(name, first) if isinstance(first, Name) else name
        return _DoubledPawn(name, inner if which is Doubled.EITHER else which)

    def movers(self, children: Children) -> Part:
        if pawn := child_of(children, _DoubledPawn):
            return lambda told: with_facts(
                replace(told, movers=(pawn.name,)), man=Man(doubled=pawn.which)
            )
        names = tuple(child for child in children if isinstance(child, Name))
        return lambda told: replace(told, movers=names)

    def motion(self, children: Children) -> Part:
        forward = "forward" in children
        return _fact(direction=Direction.FORWARD, quiet=True) if forward else _nothing

    def same(self, _: Children) -> Part:
        return _fact(same=True)

    def steps(self, children: Children) -> Part | None:
        if distance := child_of(children, Distance):
            return _fact(distance=distance.houses, direction=distance.direction)
        if has(children, "NUMBER"):
            return _fact(distance=int(children[0])) if children[0] in ("1", "2") else None
        if children[0] in ("1", "next"):
            return _fact(distance=1)
        return _going((self.bare_house(children),))

    def destination(self, children: Children) -> Part | _Named | None:
        if (target := children[-1]) is None:
            return None
        if isinstance(target, Wing):
            return _fact(castle_wing=target)
        if isinstance(target, Name):
            return _Named(target, led_to=True)
        if isinstance(target, Owner):
            return _breaking_off(target)
        return _going(target if isinstance(target, tuple) else (target,))

    def numbered_house(self, children: Children) -> Place:
        return Place(Owner(), int(children[-1]), Link.MAN, children[0])

    def own_side(self, children: Children) -> Wing | None:
        return Wing.KING if children[0].own else None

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
        if pawn := child_of(children, _DoubledPawn):
            return lambda told: with_facts(
                replace(told, victims=(pawn.name,)), takes=Man(doubled=pawn.which)
            )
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

    def another_man(self, children: Children) -> _Named:
        return _Named(children[0])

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


_PARSER: Parser[list[Told]] = Parser("listed", _ListedMeaning)


@lru_cache(maxsize=20_000)
def parse_listed(symbols: tuple[Symbol, ...]) -> Move | None:
    """The move that all of these symbols tell, if they tell one."""
    told, *aims = _PARSER.whole(symbols) or [Told()]
    if told == Told() or symbols[-1][0] == "GIVE":
        return None
    if told.victims:
        told = _fact(quiet=False)(told)
    try:
        named = (men_named(name, LISTED)[0] for each in aims for name in each.victims)
        attacks = [Relation(Bearing.ATTACKS, man) for man in named if man.kind is not Kind.KING]
        told = with_facts(told, aims=tuple(attacks)) if attacks else told
        found = [readings(told, view) for view in _viewpoints(told)]
    except NoSuchManError:
        return None
    descriptions = dict.fromkeys(
        _with_order(each, told.facts) for some in found for each in some.descriptions
    )
    alike = len(found) > 1 or found[0].alike
    return Move(
        Readings(tuple(descriptions), alike), told.doubt, tuple(unused(symbols, [told, *aims]))
    )


def _with_order(move: Description, facts: Description) -> Description:
    """A `Name` does not hold which of two doubled pawns is meant, so `facts` has brought it."""
    if not (facts.man.doubled or (facts.takes and facts.takes.doubled)):
        return move
    victim = move.takes and replace(move.takes, doubled=(facts.takes or Man()).doubled)
    return replace(move, man=replace(move.man, doubled=facts.man.doubled), takes=victim)


def _viewpoints(told: Told) -> list[Viewpoint]:
    """In "your Knight to his King's fourth", the King may be the Knight's or the adversary's."""
    mover = told.movers[0].owner.determiner if told.movers else ""
    houses = {(place.of.owner if place.of else place.owner).determiner for place in told.places}
    if mover == "your" and "his" in houses:
        return [LISTED, replace(LISTED, his=Side.ENEMY)]
    if mover != "your" and "your" in houses:
        return [LISTED, replace(LISTED, your=Side.ENEMY)]
    return [LISTED]
