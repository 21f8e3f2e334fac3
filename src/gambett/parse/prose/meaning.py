"""The meaning of the rules in `phrase.lark`: one phrase of running prose."""

from __future__ import annotations

from typing import Any

from lark import Token as Leaf

from gambett.model.description import Bearing, Direction, Doubled, Kind, Side, Wing
from gambett.parse.core import Children, CoreMeaning, child_of, has, possessed, value_of
from gambett.parse.prose.things import IT, POSSESSIVES, Neighbour, Thing, player_of, understood
from gambett.parse.terms import Distance, Link, Name, Owner, Place
from gambett.records import replace

_BEFORE_THE_FIRST = 2
_ANY_OWNER = (Owner("a"), Owner("the"))


def _of_an_owner(owner: Owner) -> Thing:
    if owner.colour or owner.contrary:
        return Thing(
            Name(owner) if owner.determiner == "the" and owner.colour else None,
            player=player_of(owner),
        )
    if owner.described:
        return Thing(is_noun=True)
    if owner.other:
        return Thing(Name(owner), player="other")
    if owner == Owner("her"):
        return Thing(pronoun="her")
    return Thing(Name(owner)) if owner.determiner in POSSESSIVES else IT if owner.said else Thing()


def _of_a_word(word: Leaf) -> Thing:
    if word.type == "POSSESSIVE":
        return Thing(Name(Owner(str(word))))
    if word.type == "SELF":
        return Thing(pronoun="self")
    if word.type == "PERSON":
        return Thing(pronoun="her" if word == "she" else "", player=str(word))
    return Thing(pronoun=str(word)) if word.type == "PRONOUN" else IT


def _thing_in(children: Children) -> Thing:
    """The last that the children name."""
    for child in reversed(children):
        if isinstance(child, Thing):
            return child
        if isinstance(child, Name):
            colour = child.owner.colour if child.kinds == (Kind.KING,) else None
            return Thing(child, player=colour.value if colour else "")
        if isinstance(child, Owner):
            return _of_an_owner(child)
        if isinstance(child, Leaf) and child.type in ("PERSON", "PRONOUN", "POSSESSIVE", "SELF"):
            return _of_a_word(child)
    return IT


def _house(kind: str, place: Place) -> tuple[str, Any]:
    """ "Some safe place" and "that house" do not say which."""
    if place.link is Link.OWN_FILE and place.of and not place.rank and place.of.owner in _ANY_OWNER:
        return "WORD", None  # "In a line".
    if place.link is not Link.NONE or place.rank not in (1, None) or place.counted:
        return kind, place
    if place.owner == Owner("a") and kind == "SITE":
        return "DISTANCE", Distance(1)
    if place.owner.determiner == "a" and kind == "GOAL":
        return "ANYWHERE", None
    return (
        (kind, place)
        if place.rank and kind != "SITE" and place.owner.determiner in (*POSSESSIVES, "its")
        else ("ROOM", None)
    )


class PhraseMeaning(CoreMeaning):
    def start(self, children: Children) -> Any:
        return children[0]

    def owner(self, children: Children) -> Owner:
        order = value_of(children, "ORDER")
        named = next((str(c) for c in children if c.type == "WORD" and c), "")
        return replace(
            super().owner(children),
            described=has(children, "WORD", "ORDER"),
            player=named,
            doubled=Doubled(order) if order else None,
        )

    def man(self, children: Children) -> Name:
        name, last = children[0], children[-1]
        if isinstance(last, Name):
            return super().man(children)
        owner = last if isinstance(last, Owner) else Owner(str(last))
        return replace(possessed(name, Name(owner, ())), owner=replace(owner, said=name.owner.said))

    def thing(self, children: Children) -> Thing:
        thing = _thing_in(children)
        return (
            understood(thing.name) if has(children, "OF") and thing.name and thing.kind else thing
        )

    def matter(self, children: Children) -> Thing:
        owner = child_of(children, Owner)
        of_a_player = owner and has(children, "MOVE", "DRAUGHT", "MANNER")
        return Thing(player=player_of(owner) if owner and of_a_player else "", is_noun=True)

    def figure(self, children: Children) -> tuple[str, Thing]:
        return "THING", children[0]

    def instrument(self, children: Children) -> tuple[str, Thing]:
        return "INSTRUMENT", children[-1]

    def beside(self, children: Children) -> tuple[str, Thing]:
        return "BESIDE", child_of(children, Thing) or Thing()

    def deed(self, _: Children) -> tuple[str, None]:
        return "CAPTURE", None

    def holding(self, children: Children) -> tuple[str, Side | None]:
        return "HOLDING", children[-2].colour

    def bare_house(self, children: Children) -> Place:
        """An unknown word may stand for the rank."""
        place, counted = super().bare_house(children), has(children, "ORDINAL")
        return replace(
            place,
            rank=None if place.owner.described and not counted else place.rank,
            counted=counted,
        )

    def related_house(self, children: Children) -> Place:
        house, place = children[0], super().related_house(children)
        return replace(place, rank=None) if house.owner.described and not house.counted else place

    def named_house(self, children: Children) -> Place:
        """An unknown word may stand for the rank."""
        place = super().named_house(children)
        return replace(place, rank=None) if has(children, "NOUN") else place

    def figured_house(self, children: Children) -> Place:
        return Place(Owner(), int(children[1]), Link.MAN, children[0])

    def filed_house(self, children: Children) -> Place:
        house, file = children[0], children[-1]
        return Place(
            house.owner, house.rank if not has(children, "WAY") else None, file.link, file.of
        )

    def own_house(self, children: Children) -> Place:
        house: Place = children[0]
        last = _thing_in(children)
        if has(children, "BEFORE") and not house.counted:
            house = replace(house, rank=_BEFORE_THE_FIRST)
        if last.name and last.name.kind:
            return Place(house.owner, house.rank, Link.MAN, last.name)
        owner = children[-1] if isinstance(children[-1], Owner) else (last.name or Name()).owner
        if owner.described:
            return house if house.counted else replace(house, rank=None)
        if owner.contrary or owner.colour or owner.determiner in ("your", "my"):
            return Place(owner, house.rank, counted=True)
        return Place(house.owner, house.rank, Link.OWN_FILE, Name(owner))

    def sided_house(self, children: Children) -> Place:
        house = child_of(children, Place) or self.bare_house(children)
        return Place(child_of(children, Owner) or Owner(), house.rank, Link.SIDE)

    def file(self, children: Children) -> Place:
        if place := child_of(children, Place):
            return place
        if name := child_of(children, Name):
            return Place(link=Link.FILE, of=name)
        owner = children[0]
        if owner.contrary or owner.colour:
            return Place(link=Link.MAN, of=Name(owner, (Kind.KING,)))
        return Place(
            link=Link.OWN_FILE, of=Name(replace(owner, said=owner.said or owner.described))
        )

    def mans_file(self, children: Children) -> Place:
        """ "The white King's own file" is counted from that King."""
        return Place(link=Link.MAN, of=self.name(children))

    def goal(self, children: Children) -> tuple[str, Any]:
        return _house("GOAL", children[-1])

    gloss = along = goal

    def some_house(self, _: Children) -> tuple[str, None]:
        return "ANYWHERE", None

    def corner(self, _: Children) -> tuple[str, Place]:
        return "GOAL", Place(rank=1, link=Link.MAN, of=Name(kinds=(Kind.ROOK,)))

    def site(self, children: Children) -> tuple[str, Any]:
        return _house("SITE", children[-1])

    def origin(self, children: Children) -> tuple[str, Any]:
        return _house("ORIGIN", children[-1])

    def location(self, children: Children) -> tuple[str, Any]:
        return _house("LOCATION", children[-1])

    def ahead(self, children: Children) -> tuple[str, Any]:
        if has(children, "PRONOUN"):
            return "NEIGHBOUR", Neighbour(Bearing.BEFORE)
        return "AHEAD", super().related_house([Place(), *children[-2:]])

    def flank(self, children: Children) -> tuple[str, Wing | None]:
        owner = child_of(children, Owner)
        if name := child_of(children, Name):
            return "WING", self.wing([name])
        return "WING", child_of(children, Wing) or (Wing.KING if owner and owner.own else None)

    def neighbour(self, children: Children) -> tuple[str, Any]:
        house = child_of(children, Place)
        bearing = Bearing(value_of(children, "NEAR") or Bearing.BESIDE)
        if house and house.counted and house.rank:
            return "SITE", house
        return "NEIGHBOUR", Neighbour(bearing, _thing_in(children))

    def vacated(self, children: Children) -> tuple[str, Neighbour]:
        thing = _thing_in(children)
        himself = has(children, "PERSON", "PRONOUN")
        return "NEIGHBOUR", Neighbour(Bearing.RETURNS) if himself else Neighbour(
            Bearing.VACATED, thing
        )

    whence = vacated

    def steps(self, children: Children) -> tuple[str, Distance | None]:
        distance, way = child_of(children, Distance), value_of(children, "WAY")
        if has(children, "AT") and has(children, "DRAUGHT", "MOVE"):
            return "WORD", None
        houses = int(value_of(children, "NUMBER", "FIGURE") or 1 + has(children, "DOUBLE"))
        kind = "COUNT" if has(children, "NUMBER", "FIGURE") else "DISTANCE"
        return kind, distance or Distance(houses, Direction(way) if way else None)

    def either_distance(self, _: Children) -> tuple[str, Distance]:
        return "DISTANCE", Distance(None, Direction.FORWARD)

    def farthest(self, _: Children) -> tuple[str, None]:
        return "UTMOST", None

    def same(self, _: Children) -> tuple[str, None]:
        return "LIKE", None

    def turn(self, children: Children) -> tuple[str, tuple[int | None, str]]:
        ordinal, name = value_of(children, "ORDINAL") or "", child_of(children, Name)
        whose = name.owner if name else child_of(reversed(children), Owner) or Owner()
        counts = ordinal.isdecimal() and whose.determiner != "a"
        return "TURN", (
            int(ordinal) + int(value_of(children, "COMPOUND") or 0) if counts else None,
            player_of(whose),
        )

    def claim(self, children: Children) -> tuple[str, tuple[str, ...]]:
        facts = {"CHECK": "check", "MATE": "mate", "STALE": "stalemate"}
        facts |= {"DOUBLE": "double_check", "DISCOVERY": "discovery"}
        return "CLAIM", tuple(fact for word, fact in facts.items() if has(children, word))
