"""The meaning of the rules in `core.lark`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from lark import Token

from gambett.model.description import Direction, Kind, Side, Wing
from gambett.parse.terms import Distance, Link, Name, Owner, Place
from gambett.records import replace

Children = list[Any]
Child = TypeVar("Child")


def value_of(children: Iterable[Any], *terminals: str) -> str | None:
    """The value of the first token of any of these terminals."""
    for child in children:
        if isinstance(child, Token) and child.type in terminals:
            return str(child)
    return None


def has(children: Iterable[Any], *terminals: str) -> bool:
    return value_of(children, *terminals) is not None


def child_of(children: Iterable[Any], wanted: type[Child]) -> Child | None:
    for child in children:
        if isinstance(child, wanted):
            return child
    return None


def rank_of(ordinal: str | None) -> int | None:
    """A house with no ordinal is a man's first. "The next house" has no number."""
    if ordinal is None:
        return 1
    return int(ordinal) if ordinal.isdecimal() else {"last": 8}.get(ordinal)


def possessed(name: Name, possessor: Name) -> Name:
    """ "The Pawn of thy Queen" is "thy Queen's Pawn"."""
    inner, outer = name.owner, possessor.owner
    personal = outer.determiner not in ("", "the") or inner.determiner in ("", "the")
    owner = Owner(
        determiner=outer.determiner if personal else inner.determiner,
        own=outer.own,
        other=inner.other or outer.other,
        contrary=inner.contrary or outer.contrary,
        colour=inner.colour or outer.colour,
    )
    return replace(name, owner=owner, kinds=possessor.kinds + name.kinds)


class CoreMeaning:
    def owner(self, children: Children) -> Owner:
        colour = value_of(children, "COLOUR")
        return Owner(
            determiner=value_of(children, "DETERMINER") or "",
            own=has(children, "OWN"),
            other=has(children, "OTHER"),
            contrary=has(children, "CONTRARY", "ADVERSARY"),
            colour=Side(colour) if colour else None,
            said=has(children, "SAID"),
        )

    def name(self, children: Children) -> Name:
        pieces = [child for child in children if isinstance(child, Token) and child.type == "PIECE"]
        kinds = tuple(None if piece == "man" else Kind(piece) for piece in pieces)
        return Name(child_of(children, Owner) or Owner(), kinds)

    def man(self, children: Children) -> Name:
        name: Name = children[0]
        return possessed(name, children[-1]) if len(children) > 1 else name

    def named_house(self, children: Children) -> Place:
        name = child_of(children, Name) or self.name(children)
        return Place(Owner(), rank_of(value_of(children, "ORDINAL")), Link.MAN, name)

    def bare_house(self, children: Children) -> Place:
        return Place(child_of(children, Owner) or Owner(), rank_of(value_of(children, "ORDINAL")))

    def related_house(self, children: Children) -> Place:
        house, _, relative = children
        rank = house.rank
        if has(children, "BEFORE") and rank in (1, None):
            # The house before a man is the next one to him.
            rank = 3 if isinstance(relative, Name) and relative.kind is Kind.PAWN else 2
        if isinstance(relative, Name):
            return Place(house.owner, rank, Link.MAN, relative)
        return Place(house.owner, rank, Link.SELF, Name(Owner(str(relative))))

    def counted_house(self, children: Children) -> Place:
        return Place(Owner(), max(int(children[0]), 2), Link.MAN, children[-1])

    def house(self, children: Children) -> Place:
        place: Place = children[0]
        return place

    def distance(self, children: Children) -> Distance:
        houses = int(value_of(children, "NUMBER") or (2 if has(children, "DOUBLE") else 1))
        way = value_of(children, "WAY")
        return Distance(houses, Direction(way) if way else None, has(children, "SINGLE", "DOUBLE"))

    def wing(self, children: Children) -> Wing:
        return Wing.QUEEN if Kind.QUEEN in children[0].kinds else Wing.KING
