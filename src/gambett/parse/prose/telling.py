"""What one clause, or several together, tell of a move, before the players have their sides."""

from __future__ import annotations

from dataclasses import fields

from msgspec import Struct

from gambett.lexicon import Token
from gambett.model.description import Description, Kind
from gambett.parse.prose.things import Neighbour, Thing
from gambett.parse.terms import NO_FACTS, Link, Name, Place
from gambett.records import replace

_FACTS = [field.name for field in fields(Description)]


class ConflictError(ValueError):
    """The words cannot all be true of one move."""


class Telling(Struct, frozen=True):
    mover: Thing | None = None
    victim: Thing | None = None
    either: Thing | None = None
    """The object of a verb that does not show whether he moves or is taken."""
    place: Place | None = None
    origin: Place | None = None
    near: Neighbour | None = None
    aims: tuple[Neighbour, ...] = ()
    checker: Thing | None = None
    partner: Thing | None = None
    """The Rook with whom the King changes."""
    partner_place: Place | None = None
    facts: Description = NO_FACTS
    like: bool = False
    """The move is said to be like the last. If nothing else gives its way, it is the same."""
    there: bool = False
    """The house is the one last named."""
    exchange: bool = False
    crowned: Kind | None = None
    """"A Queen", after a verb that may or may not mean a promotion."""
    unused: tuple[Token, ...] = ()
    """Words of chess for which no role was found."""

    @property
    def is_empty(self) -> bool:
        return self == _EMPTY

    @property
    def has_a_way(self) -> bool:
        facts = self.facts
        return bool(self.place or self.near or facts.distance or facts.farthest)

    @property
    def is_complete(self) -> bool:
        return self.has_a_way or bool(self.victim) or self.facts.castles

    @property
    def claims(self) -> bool:
        facts = self.facts
        return facts.check or facts.mate or facts.stalemate or facts.discovery or facts.double_check

    @property
    def kind(self) -> Kind | None:
        return self.mover.kind if self.mover else None

    def joined(self, more: Telling) -> Telling:
        """One move of which both are true. Raises `ConflictError` if there can be none."""
        if castling := self.as_a_castling(more):
            return castling
        first, second = self._settled_by(more), more._settled_by(self)
        if first.kind and second.kind and first.kind != second.kind:
            first, second = first._as_a_checker(second), second._as_a_checker(first)
        if first.facts.castles != second.facts.castles and first.is_complete and second.is_complete:
            raise ConflictError
        if first.victim and second.victim and first.victim.kind and not second.victim.kind:
            raise ConflictError
        return Telling(
            mover=_one_man(first.mover, second.mover),
            victim=_one_man(first.victim, second.victim),
            either=first.either or second.either,
            place=one_house(first.place, second.place),
            origin=first.origin or second.origin,
            near=first.near or second.near,
            aims=(*first.aims, *second.aims),
            checker=first.checker or second.checker,
            partner=first.partner or second.partner,
            partner_place=first.partner_place,
            facts=_all_facts(first.facts, second.facts),
            like=first.like or second.like,
            there=first.there,
            crowned=first.crowned or second.crowned,
            exchange=first.exchange or second.exchange,
            unused=(*first.unused, *second.unused),
        )

    def _settled_by(self, other: Telling) -> Telling:
        """ "He falls upon the Pawn, and takes it"; "he flings out his Queen, playing her to"."""
        if self.either is None or not (other.mover or other.victim):
            return self
        if other.victim and not other.victim.kind:
            return replace(self, victim=self.either, either=None)
        if not self.mover and other.mover and not other.mover.name:
            return replace(self, mover=self.either, either=None)
        return (
            self if not other.is_complete and other.either is None else replace(self, either=None)
        )

    def _as_a_checker(self, other: Telling) -> Telling:
        """Where one man moves and another checks, the check is by discovery."""
        if self.claims and not self.is_complete and other.is_complete and not self.facts.mate:
            return replace(self, mover=None, checker=self.mover)
        return self

    def as_a_castling(self, more: Telling) -> Telling | None:
        """ "Castles, his Rook going to the King's house"; "King to one house, Rook to another"."""
        ranks = [each.place and each.place.rank for each in (self, more)]
        if {self.kind, more.kind} == {Kind.KING, Kind.ROOK} and ranks == [1, 1]:
            king, rook = (self, more) if self.kind is Kind.KING else (more, self)
            facts = replace(king.facts, castles=True)
            return replace(king, partner=rook.mover, partner_place=rook.place, facts=facts)
        if not self.facts.castles or more.victim or more.kind not in (Kind.KING, Kind.ROOK):
            return None
        if more.kind is Kind.ROOK:
            return replace(self, partner=self.partner or more.mover, partner_place=more.place)
        return replace(self, place=self.place or more.place)


_EMPTY = Telling()


def one_house(first: Place | None, second: Place | None) -> Place | None:
    """The house of which one phrase may give the rank and another the file."""
    if first is None or second is None:
        return first or second
    if first.rank and second.rank and first.rank != second.rank:
        raise ConflictError
    if first.link is Link.NONE or not first.rank:
        named = second if second.link is not Link.NONE else first
        return replace(
            named, owner=first.owner if first.rank else second.owner, rank=first.rank or second.rank
        )
    if first.of and second.of and not _named_alike(first.of, second.of):
        raise ConflictError
    return first


def _one_man(first: Thing | None, second: Thing | None) -> Thing | None:
    if first is None or second is None:
        return first or second
    if not (first.name and second.name and first.kind and second.kind):
        return second if second.kind else first
    if not _named_alike(first.name, second.name):
        raise ConflictError
    return max(first, second, key=lambda thing: len(thing.name.kinds) if thing.name else 0)


def _named_alike(one: Name, other: Name) -> bool:
    return all(a == b for a, b in zip(one.kinds[::-1], other.kinds[::-1], strict=False))


def _all_facts(first: Description, second: Description) -> Description:
    said = {
        name: fact for name in _FACTS if (fact := getattr(second, name)) != getattr(NO_FACTS, name)
    }
    if any(
        getattr(first, name) not in (fact, getattr(NO_FACTS, name)) for name, fact in said.items()
    ):
        raise ConflictError
    return replace(first, **said)
