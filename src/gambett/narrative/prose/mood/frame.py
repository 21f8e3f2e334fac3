"""A clause as its sentence colours it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.phrasing import Phrase
from gambett.parse.prose import Thing


class Mood(Enum):
    PLAYED = auto()
    POSSIBLE = auto()
    """ "He may cover it": played, unless the text goes on to choose otherwise."""
    DENIED = auto()
    RECALLED = auto()
    """ "After thou hast played": a move already told, or else one told in this way."""
    MENTIONED = auto()


@dataclass(eq=False)
class Frame:
    """A clause, with what it takes over from the clauses around it."""

    clause: Clause
    mood: Mood = Mood.MENTIONED
    leads: set[str] = field(default_factory=set)
    subject: Thing | None = None
    inherits_subject: bool = False
    imperative: bool = False
    caused: Thing | None = None
    """The man whom the subject causes to move."""
    carried: list[Phrase] = field(default_factory=list)
    """Parts that stood with the subject, before some other clause came between."""
    elaborates: bool = False
    """It says more of the move before it, as "in taking his Pawn" does."""
    anticipates: bool = False
    """It says something of the move that the next clause tells."""
    unfulfilled: bool = False
    """ "If he had played", "he should have taken": a move beside the game."""
    argument: Frame | None = None
    """The "for if" to which it belongs. Such a move is played only if it comes in turn."""

    def led_by(self, *terminals: str) -> bool:
        return not self.leads.isdisjoint(terminals)

    def having(self, *kinds: str) -> list[Phrase]:
        return [part for part in self.carried if part.kind in kinds] + self.clause.having(*kinds)
