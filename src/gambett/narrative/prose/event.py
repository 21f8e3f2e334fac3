"""One move as a passage tells it, in one clause or several."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec import Struct, field

from gambett.model.document import Span
from gambett.narrative.prose import cues, marks
from gambett.narrative.prose.cues import Evidence
from gambett.narrative.prose.frames import Frame
from gambett.parse.prose.telling import Telling
from gambett.parse.terms import Name, Place

_FIRM, _LIKELY = -12, 4
_OF_THE_WHOLE = frozenset({"<with>", "<moves>", "<numbered>", "<player>"})


class Mention(NamedTuple):
    """A man whom a later pronoun may mean."""

    name: Name
    player: str
    sentence: int
    event: Event | None = None
    own: bool = True
    """He is of the side that makes that move."""


class Event(Struct, eq=False):
    frames: list[Frame]
    telling: Telling
    head: Frame
    """The clause that says whether the move is played."""
    player: str
    stated: bool
    lead_up: list[Frame]
    """The clauses of its sentence since the last move that is likely to be played."""
    mentions: Sequence[Mention] = ()
    """The men named last before it, the nearest first."""
    house: Place | None = None
    """The last that was named before it."""
    fuller: Telling | None = None
    """What it tells if the events after it only say more of it."""
    says_more: bool = False
    """It seems to be such an event."""
    second_half: bool = False
    """Its words tell two moves, and this is the second."""
    shares_its_way: bool = False
    """The move before it has the same house or distance."""
    announcement: Frame | None = None
    """The clause that has said that there are several ways to play."""
    after_other_words: bool = False
    """Clauses stand between it and the last likely move, and may hide another."""
    doubt: str = ""
    evidence: list[Evidence] = field(default_factory=list)
    """Empty if the words tell no move."""

    @property
    def weight(self) -> float:
        """Above 0, the move is likelier to be only spoken of than played."""
        return sum(each.cue.points for each in self.evidence)

    @property
    def is_firm(self) -> bool:
        return self.weight <= _FIRM

    @property
    def is_likely(self) -> bool:
        return bool(self.evidence) and self.weight < _LIKELY

    @property
    def is_an_alternative(self) -> bool:
        """An "or" leads to it, with no colon between."""
        marked = (it.marks for it in reversed(self.lead_up) if it.marks & {"OR", "<colon>"})
        return "OR" in next(marked, ())

    @property
    def names_a_move(self) -> bool:
        """Played or not, the words name a man and say what he does."""
        named = self.telling.kind or (self.telling.victim and self.telling.victim.kind)
        return bool(self.evidence and named) and self.telling.is_complete

    @property
    def number(self) -> int | None:
        return next(filter(None, (frame.number for frame in self.frames)), None)

    @property
    def span(self) -> Span:
        return reduce(Span.through, (frame.clause.span for frame in self.frames))

    @property
    def sentence(self) -> int:
        return self.frames[-1].clause.sentence

    @property
    def paragraph(self) -> int:
        return self.head.clause.paragraph

    @property
    def marks(self) -> set[str]:
        """Those of its head's form, and of the whole move."""
        form = self.head.marks - marks.of_the_move(self.head.telling)
        shared = (frame.marks & _OF_THE_WHOLE for frame in self.frames)
        return form.union(*shared, marks.of_the_move(self.telling))

    def weigh(self) -> None:
        told = cues.what_is_told(self.marks)
        self.evidence = [told, *self.head.cues] if told else []
