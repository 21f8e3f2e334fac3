"""The meaning of the rules in `prose.lark`: one phrase of running prose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lark import Token

from gambett.model.description import Direction, Kind, Side
from gambett.parse.core import Children, CoreMeaning, child_of, has, value_of
from gambett.parse.engine import Parser
from gambett.parse.terms import Distance, Link, Name, Owner, Place

ELIDED = "one"
"""The pronoun of "take his with thine", where the noun is left to be understood."""


@dataclass(frozen=True, slots=True)
class Thing:
    """A man, a player, or what may be either, as "the white King" may."""

    name: Name | None = None
    pronoun: str = ""
    player: str = ""
    """One of he, you, me, first, second, white, black and other."""


class Turn(NamedTuple):
    number: int | None
    whose: Owner


class Meaning(NamedTuple):
    kind: str
    value: Any = None


def _player_of(owner: Owner) -> str:
    if owner.colour:
        return owner.colour.value
    if owner.contrary and owner.determiner in ("your", "my", "the"):
        return "he"
    return "other" if owner.contrary or (owner.other and owner.determiner == "the") else ""


def _from_owner(owner: Owner) -> Thing:
    if player := _player_of(owner):
        return Thing(player=player)
    if owner == Owner("her"):
        return Thing(pronoun="her")
    return Thing(Name(owner), ELIDED) if owner.determiner in ("his", "your", "my") else Thing()


def _from_token(token: Token) -> Thing:
    if token.type == "POSSESSIVE":
        return Thing(Name(Owner(str(token))), ELIDED)
    if token.type == "SELF":
        return Thing(pronoun="her" if token == "her" else "self")
    if token == "she":
        return Thing(pronoun="her")
    return Thing(player=str(token)) if token.type == "PERSON" else Thing(pronoun=str(token))


def _vague(place: Place) -> bool:
    """ "Some place", "the house": a house, but no word of which."""
    return place.link is Link.NONE and place.rank == 1 and place.owner.determiner in ("a", "the")


class _ProseMeaning(CoreMeaning):
    def start(self, children: Children) -> Any:
        return children[0]

    def thing(self, children: Children) -> Thing:
        last = self.name(children) if has(children, "PIECE") else children[-1]
        if isinstance(last, Thing):
            possessor = last.name or Name()
            kinds = (*possessor.kinds, None)
            return Thing(replace(possessor, kinds=kinds), ELIDED)
        if isinstance(last, Name):
            said = last.owner.said or has(children, "THAT", "SAME")
            last = replace(last, owner=replace(last.owner, said=said))
            colour = last.owner.colour if last.kinds == (Kind.KING,) else None
            return Thing(last, player=colour.value if colour else "")
        return _from_owner(last) if isinstance(last, Owner) else _from_token(last)

    def figure(self, children: Children) -> Meaning:
        return Meaning("THING", children[0])

    def instrument(self, children: Children) -> Meaning:
        return Meaning("INSTRUMENT", children[-1])

    def beside(self, children: Children) -> Meaning:
        return Meaning("BESIDE", children[-1])

    def spot(self, children: Children) -> Any:
        return children[0]

    def filed_house(self, children: Children) -> Place:
        house, _, file = children
        return Place(house.owner, house.rank, file.link, file.of)

    def own_house(self, children: Children) -> Place:
        house, _, last = children
        if isinstance(last, Name):
            return Place(house.owner, house.rank, Link.MAN, last)
        if isinstance(last, Owner) and (last.contrary or last.determiner == "your"):
            return Place(last, house.rank)
        owner = last if isinstance(last, Owner) else Owner("its")
        return Place(house.owner, house.rank, Link.OWN_FILE, Name(owner))

    def sided_house(self, children: Children) -> Place:
        house = child_of(children, Place) or self.bare_house(children)
        return Place(child_of(children, Owner) or Owner(), house.rank, Link.SIDE)

    def file(self, children: Children) -> Place:
        if place := child_of(children, Place):
            return place
        if name := child_of(children, Name):
            return Place(link=Link.FILE, of=name)
        owner = child_of(children, Owner) or Owner(said=True)
        if owner.contrary or owner.colour:
            return Place(link=Link.MAN, of=Name(owner, (Kind.KING,)))
        return Place(link=Link.OWN_FILE, of=Name(owner))

    def mans_file(self, children: Children) -> Place:
        """ "The white King's own file" is counted from that King."""
        return Place(link=Link.MAN, of=self.name(children))

    def goal(self, children: Children) -> Meaning:
        if _vague(place := children[-1]):
            return Meaning("ANYWHERE" if place.owner.determiner == "a" else "PLAIN")
        return Meaning("GOAL", place)

    site = gloss = along = goal

    def ahead(self, children: Children) -> Meaning:
        return Meaning("AHEAD", self.related_house([Place(), *children]))

    def origin(self, children: Children) -> Meaning:
        return Meaning("PLAIN") if _vague(children[-1]) else Meaning("ORIGIN", children[-1])

    def location(self, children: Children) -> Meaning:
        return Meaning("PLAIN") if _vague(children[-1]) else Meaning("LOCATION", children[-1])

    def flank(self, children: Children) -> Meaning:
        return Meaning("WING", children[-1])

    def steps(self, children: Children) -> Meaning:
        distance = child_of(children, Distance)
        if has(children, "AT") and not (distance and distance.of_a_pawn):
            return Meaning("PLAIN")  # "A mate at two draughts" counts turns.
        way = value_of(children, "WAY")
        one = Distance(1 + has(children, "DOUBLE"), Direction(way) if way else None)
        return Meaning("DISTANCE", distance or one)

    def either_distance(self, _: Children) -> Meaning:
        return Meaning("DISTANCE", Distance(None, Direction.FORWARD))

    def removal(self, children: Children) -> Meaning:
        return Meaning("REMOVAL", (child_of(children, Distance), children[-1]))

    def farthest(self, _: Children) -> Meaning:
        return Meaning("FARTHEST")

    def same(self, _: Children) -> Meaning:
        return Meaning("SAME")

    def turn(self, children: Children) -> Meaning:
        ordinal, name = value_of(children, "ORDINAL") or "", child_of(children, Name)
        whose = name.owner if name else child_of(reversed(children), Owner) or Owner()
        return Meaning("TURN", Turn(int(ordinal) if ordinal.isdecimal() else None, whose))

    def discovery(self, _: Children) -> Meaning:
        return Meaning("A_DISCOVERY")

    def double_check(self, _: Children) -> Meaning:
        return Meaning("A_DOUBLE_CHECK")

    def with_check(self, children: Children) -> Meaning:
        return Meaning("A_MATE" if has(children, "MATE") else "A_CHECK")

    def holding(self, children: Children) -> Meaning:
        colour: Side | None = children[-2].colour
        return Meaning("THING", Thing(player=colour.value)) if colour else Meaning("PLAIN")


PHRASES: Parser[Meaning] = Parser("prose", _ProseMeaning())
