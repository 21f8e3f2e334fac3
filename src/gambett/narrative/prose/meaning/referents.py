"""Finds the men for whom "him", "it", "which" and "thine" stand."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from gambett.model.description import Kind
from gambett.parse.prose import ELIDED, Thing
from gambett.parse.terms import Name, Owner, Told

_ROYAL = (Kind.KING, Kind.QUEEN)
_REMEMBERED = 12
LAST_MOVED = Name(last_moved=True)
KING = Name(kinds=(Kind.KING,))
QUEEN = Name(kinds=(Kind.QUEEN,))


class _Mention(NamedTuple):
    side: bool
    name: Name
    move: int
    """How many moves had been told when it was made."""


class Referents:
    def __init__(self) -> None:
        self._mentions: list[_Mention] = []
        self._nouns: tuple[Kind | None, ...] = ()
        self._possessors: tuple[Kind | None, ...] = ()
        self._moves = 0
        self._taken: Kind | None = None
        self._wings: dict[tuple[bool, Kind | None], set[Kind | None]] = {}

    def heard(self, name: Name) -> None:
        """Any man's name, whose noun a later "thine" may leave out."""
        if name.kind:
            self._nouns = name.kinds
            self._possessors = name.kinds[:-1] or self._possessors

    def mention(self, side: bool, name: Name) -> None:
        self._mentions = [*self._mentions[-_REMEMBERED:], _Mention(side, name, self._moves)]

    def moved(self, side: bool, told: Told) -> None:
        """A move was played, so the man who made it is the one most in mind."""
        name = told.movers[0] if len(told.movers) == 1 else None
        self._taken = told.victims[0].kind if told.victims else None
        if name and name.kind is not Kind.PAWN and name.kinds[:-1] in ((Kind.KING,), (Kind.QUEEN,)):
            self._wings.setdefault((side, name.kind), set()).add(name.kinds[0])
        self._moves += 1
        self.mention(side, replace(name or Name(), last_moved=True))

    @property
    def latest_side(self) -> bool | None:
        return self._mentions[-1].side if self._mentions else None

    def side_of_queen(self) -> bool | None:
        queens = (m.side for m in reversed(self._mentions) if m.name.kind is Kind.QUEEN)
        return next(queens, None)

    def mover(self, thing: Thing, side: bool, *, in_check: bool) -> tuple[Name, ...]:
        if not thing.pronoun or thing.pronoun in (ELIDED, "her"):
            return self._named(thing)
        latest = self._latest(side)
        recent = latest is not None and latest.move == self._moves
        if thing.pronoun == "self" or (in_check and not recent):
            return (KING,)
        return (latest.name,) if latest else ()

    def victims(self, thing: Thing, side: bool) -> tuple[Name, ...]:
        """ "Take him" is the man last spoken of or the man last moved, as the board allows."""
        if not thing.pronoun or thing.pronoun in (ELIDED, "her"):
            return self._named(thing)
        latest = self._latest(side)
        if latest is None or latest.name.last_moved:
            return (LAST_MOVED,)
        return latest.name, LAST_MOVED

    def like_pawn(self, thing: Thing) -> tuple[Name, ...]:
        """After "your King's Pawn two houses", "his one house" is his King's Pawn."""
        bare = thing.pronoun == ELIDED and thing.name is not None and len(thing.name.kinds) == 1
        if not bare or thing.name is None or self._nouns[-1:] != (Kind.PAWN,):
            return ()
        return (replace(thing.name, kinds=self._nouns),)

    def in_return(self, thing: Thing, names: tuple[Name, ...]) -> tuple[Name, ...]:
        """After "you take his Pawn with your Knight", "he takes yours" may be either."""
        parallel = thing.pronoun == ELIDED and self._taken and len(names[0].kinds) == 1
        if not parallel or any(name.kind is self._taken for name in names):
            return names
        return (*names, replace(names[0], kinds=(self._taken,)))

    def particular(self, name: Name, side: bool) -> Name:
        """ "That Knight" is the one just played, and "his other Knight" the one not played."""
        if name.owner.said:
            own = [mention.name for mention in reversed(self._mentions) if mention.side == side]
            latest = next(
                (other for other in own if other.last_moved or other.kind is name.kind), None
            )
            played_last = latest and latest.last_moved and latest.kind is name.kind
            return replace(name, last_moved=True) if played_last else name
        played = self._wings.get((side, name.kind), set())
        if not name.owner.other or len(name.kinds) > 1 or len(played) != 1:
            return name
        return replace(name, kinds=(*(set(_ROYAL) - played), name.kind))

    def _latest(self, side: bool) -> _Mention | None:
        found = next((m for m in reversed(self._mentions) if m.side == side), None)
        if found is None or not (found.name.owner.own or found.name.owner.determiner == "her"):
            # The possessive was right where it stood, but may mislead in another player's clause.
            return found and found._replace(name=replace(found.name, owner=Owner(), at=None))
        return found

    def _named(self, thing: Thing) -> tuple[Name, ...]:
        if thing.pronoun == "her":
            return (QUEEN,)
        name = thing.name
        if name is None or thing.pronoun != ELIDED:
            return (name,) if name else ()
        # In "that of thine" the possessor is left out as well.
        possessors = self._possessors if None in name.kinds[:-1] else name.kinds[:-1]
        last = self._nouns[-1] if self._nouns else None
        if possessors:
            officer = possessors[-1] in _ROYAL and last not in (*_ROYAL, None)
            return (replace(name, kinds=(*possessors, last if officer else Kind.PAWN)),)
        # After "the Pawn of his Bishop", "thine" may be a Pawn or a Bishop.
        kinds = [last, *(kind for kind in self._nouns[:-1] if kind not in _ROYAL)]
        return tuple(replace(name, kinds=(kind,)) for kind in kinds)
