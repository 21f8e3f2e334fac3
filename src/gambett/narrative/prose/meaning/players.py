"""Who the players of a passage are, and which colour each holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import chess

from gambett.model.description import Side
from gambett.narrative.prose.syntax.clause import Clause
from gambett.parse.naming import Viewpoint
from gambett.parse.prose import Thing
from gambett.parse.terms import Name, Owner

_COLOURS = {"white": chess.WHITE, "black": chess.BLACK}
_HOLDS = ("HOLD", "PLAY", "TAKE", "BEGIN", "GOVERN", "")


@dataclass(frozen=True)
class Cast:
    personal: bool
    """The players are "thou" and "he", so a possessive names a side."""
    kings_play: bool
    your_colour: bool | None
    """None if the text never says. Until the first move is known, "thou" is then White."""
    kings_named: bool = False
    first_person: bool = False
    """The author plays against "he" in the reader's place."""

    @property
    def you(self) -> bool:
        return self.your_colour is not chess.BLACK

    def player(self, thing: Thing) -> bool | None:
        if thing.player in _COLOURS:
            return _COLOURS[thing.player]
        if thing.player in ("you", "first") or (thing.player == "me" and self.first_person):
            return self.you
        if thing.player == "both":
            return None
        if thing.player == "second":
            return not self.you
        return not self.you if self.personal and thing.player in ("he", "me") else None

    def owner(self, owner: Owner) -> bool | None:
        if owner.colour:
            return owner.colour is Side.WHITE
        person = {"your": "you", "my": "me", "his": "he"}.get(owner.determiner, "")
        whose = self.player(Thing(player=person))
        return whose if whose is None else whose != owner.contrary

    def sides(self) -> dict[str, bool | None]:
        """The colour that each person and each possessive stands for."""
        persons = ("you", "he", "me", "first", "second")
        owners = {word: self.owner(Owner(word)) for word in ("your", "his", "my")}
        return {word: self.player(Thing(player=word)) for word in persons} | owners

    def viewpoint(self, mover: bool) -> Viewpoint:
        def side(determiner: str) -> Side:
            return Side.OWN if self.owner(Owner(determiner)) in (None, mover) else Side.ENEMY

        his, your, my = side("his"), side("your"), side("my")
        return Viewpoint(his, your, my, False, self.kings_play, self.kings_named)


def cast_of(clauses: Sequence[Clause], earlier: bool | None) -> Cast:
    """`earlier` is the colour that the reader was last said to hold."""
    owners = [name.owner for clause in clauses for name in _names(clause) if name.kind]
    determiners = {owner.determiner for owner in owners}
    kings = any(c.subject and c.subject.player in _COLOURS and c.subject.name for c in clauses)
    colours = kings or any(c.subject and c.subject.player in _COLOURS for c in clauses)
    addressed = any(
        c.subject and c.subject.player == "you" and c.action in ("PLAY", "MOVE") for c in clauses
    )
    personal = not determiners.isdisjoint({"your", "my"}) or (addressed and not colours)
    stated = stated_colour(clauses)
    stated = _colour_in_use(clauses) if stated is None else stated
    return Cast(
        personal=personal,
        kings_play=kings or not personal,
        kings_named=kings or any(owner.own for owner in owners),
        your_colour=earlier if stated is None else stated,
        first_person="my" in determiners and "your" not in determiners,
    )


def stated_colour(clauses: Sequence[Clause]) -> bool | None:
    """ "I will cause thee to hold the white part"; "your adversary hath the black men"."""
    holder = ""
    for clause in clauses:
        things = [part.value for part in clause.having("THING", "INSTRUMENT")]
        holder = clause.subject.player if clause.subject else holder
        tells_a_move = clause.having("GOAL", "DISTANCE", "FARTHEST", "SAME")
        holds = clause.action in _HOLDS and not tells_a_move and not clause.negated
        for thing in things if holds else ():
            colour = _colour_of_all(thing, clause)
            if colour is not None and holder in ("you", "he", ""):
                return colour == (holder != "he")
            holder = thing.player if thing.player in ("you", "he") else holder
    return None


def said_once_for_all(clauses: Sequence[Clause]) -> bool:
    """ "Thou shalt always hold the white"."""
    lasting = {clause.sentence for clause in clauses if clause.having("ALWAYS")}
    return stated_colour([clause for clause in clauses if clause.sentence in lasting]) is not None


def _colour_of_all(thing: Thing, clause: Clause) -> bool | None:
    """The colour, if the words mean all of one side's men."""
    if thing.name and thing.name.kinds == (None,) and thing.name.owner.colour:
        return thing.name.owner.colour is Side.WHITE
    owning = clause.action == "HOLD" or clause.helped_by("HAVE", "BE") or thing.name is None
    return _COLOURS.get(thing.player) if owning and (clause.verb or clause.auxiliaries) else None


def _colour_in_use(clauses: Sequence[Clause]) -> bool | None:
    """ "Your black King's Pawn"; "you shall play the black King's Knight"."""
    for clause in clauses:
        yours = clause.subject is not None and clause.subject.player == "you"
        for name in _names(clause):
            owner = name.owner
            moved = yours and clause.action in ("PLAY", "MOVE") and clause.having("GOAL", "SAME")
            if owner.colour and (owner.determiner == "your" or moved):
                return (owner.colour is Side.WHITE) != owner.contrary
    return None


def _names(clause: Clause) -> Iterator[Name]:
    things = [clause.subject, *(part.value for part in clause.having("THING", "INSTRUMENT"))]
    return (thing.name for thing in things if thing and thing.name)
