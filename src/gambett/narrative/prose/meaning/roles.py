"""The men of one clause by their roles: who acts, on whom, and with whom."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from gambett.model.description import Description
from gambett.narrative.prose.meaning.destination import with_destination
from gambett.narrative.prose.meaning.referents import Referents
from gambett.narrative.prose.meaning.telling import Telling
from gambett.narrative.prose.mood.frame import Frame
from gambett.parse.prose import Thing
from gambett.parse.terms import Name, Told

IT = Thing(pronoun="it")


class Roles:
    """They are seen from the side that moves in the clause."""

    def __init__(self, frame: Frame, side: bool, referents: Referents, *, in_check: bool) -> None:
        self.frame = frame
        self.clause = frame.clause
        self.side = side
        self.referents = referents
        self.in_check = in_check
        self.objects = [part.value for part in self.clause.having("THING") if is_man(part.value)]
        # "Call in your Knight to the third house", "snap at the Pawn".
        first = self.clause.parts[0] if self.clause.parts else None
        if (
            first
            and first.kind == "BESIDE"
            and first.head.word in ("in", "at")
            and first.value.name
        ):
            goes = self.clause.action == "TAKE" or self.clause.having("GOAL", "DISTANCE")
            self.objects = self.objects or ([first.value] if goes else [])
        tools = [part.value for part in frame.having("INSTRUMENT") if is_man(part.value)]
        self.tool: Thing | None = next((tool for tool in tools if not tool.player), None)
        subject = frame.subject
        self.actor = subject if subject and not subject.player else None
        if frame.subject is None and frame.led_by("WHICH") and not frame.imperative:
            self.actor = IT
        elif frame.led_by("WHICH") and not self.objects:
            self.objects = [IT]
        self._names: dict[int, tuple[Name, ...]] = {}
        self._resolve_ellipses()

    def _resolve_ellipses(self) -> None:
        """In the order of the words, since "thine" takes the noun that was heard last."""
        for phrase in self.clause.phrases:
            thing = phrase.value
            if isinstance(thing, Thing) and not thing.player:
                names = self.referents.victims(thing, not self.side)
                if self.clause.having("DISTANCE", "NUMBER") and self.clause.action != "TAKE":
                    names = self.referents.like_pawn(thing) or names
                if thing.name or thing.pronoun == "her":
                    self._names[id(thing)] = names
                if names:
                    self.referents.heard(names[0])

    @property
    def first_object(self) -> Thing | None:
        return self.objects[0] if self.objects else None

    def movers(self, thing: Thing | None) -> tuple[Name, ...]:
        if thing is None:
            return ()
        known = self._names.get(id(thing))
        names = known or self.referents.mover(thing, self.side, in_check=self.in_check)
        return tuple(self.referents.particular(name, self.side) for name in names)

    def victims(self, thing: Thing) -> tuple[Name, ...]:
        names = self._names.get(id(thing)) or self.referents.victims(thing, not self.side)
        names = tuple(self.referents.particular(name, not self.side) for name in names)
        return self.referents.in_return(thing, names)

    def moving(self, thing: Thing | None, **facts: Any) -> Telling:
        """That man's move, to wherever the clause sends him."""
        told = Told(self.movers(thing), facts=Description(**facts))
        by_pronoun = thing is not None and thing.name is None and thing.pronoun != "her"
        told = with_destination(
            replace(told, mover_surmised=True) if by_pronoun else told, self.frame
        )
        return Telling(told, by_pronoun=by_pronoun)


def is_man(thing: Thing) -> bool:
    return bool(thing.name or thing.pronoun)
