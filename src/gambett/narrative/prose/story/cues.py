"""Gathers the words that say where the next move belongs: an "if", a denial, a move recalled."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from gambett.model.description import Description
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.meaning.referents import Referents
from gambett.narrative.prose.meaning.sides import side_of
from gambett.narrative.prose.meaning.telling import is_complete
from gambett.narrative.prose.mood.frame import Frame, Mood
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.hidden_moves import says_nothing
from gambett.narrative.prose.story.merging import recalls
from gambett.parse.terms import Link, Told

_THEREFORE = ("therefore", "wherefore")
_WARNED = frozenset(
    {"wiser", "wise", "wary", "aware", "perceive", "see", "spy", "espy", "discern", "observe"}
)


def _takes_warning(frame: Frame) -> bool:
    """ "If he be wiser, and play": then he does not play as before."""
    return frame.mood is Mood.PLAYED and any(t.word in _WARNED for t in frame.clause.tokens)


class Cues:
    """Cues last to the end of their sentence, or until a move takes them up."""

    def __init__(self, events: list[Event], cast: Cast, referents: Referents) -> None:
        self._events = events
        self._cast = cast
        self._referents = referents
        self._sentence = -1
        self._denial: Event | None = None
        self._recalled: list[tuple[bool, Told]] = []
        self.supposing: Frame | None = None
        """The "if" clause whose move, if it has one, is still to come."""
        self._therefore = False
        self._ways = 0
        """ "He hath three ways": how many are still to come."""
        self._first_way: Event | None = None

    @property
    def points_back(self) -> bool:
        return bool(self._denial or self._recalled)

    def side_denied(self) -> bool | None:
        """ "If instead of the Knight he draw his Queen": the side whose Knight has moved last."""
        if self._denial is None or not self._denial.led_by("INSTEAD"):
            return None
        denied = self._denial.instead_of[0]
        return next((e.side for e in reversed(self._events) if recalls(denied, e.told)), None)

    def _turn_to(self, frame: Frame) -> None:
        if frame.clause.sentence != self._sentence:
            self._sentence, self._denial = frame.clause.sentence, None
            self._recalled, self.supposing, self._therefore = [], None, False

    def hear(self, frame: Frame) -> None:
        self._turn_to(frame)
        if (
            frame.led_by("IF")
            and frame.mood is not Mood.MENTIONED
            and not says_nothing(frame.clause)
        ):
            self.supposing = frame
        self._therefore |= any(lead.word in _THEREFORE for lead in frame.clause.leads)
        for count, noun in pairwise(frame.clause.phrases):
            if (count.kind, noun.kind) == ("NUMBER", "MANNER"):
                self._ways, self._first_way = int(count.value), None

    def mention(self) -> None:
        """Ways that are listed at once are not told again as branches."""
        self._ways *= self._first_way is not None

    def in_check(self, frame: Frame, side: bool) -> bool:
        self._turn_to(frame)
        others = (e for e in reversed(self._events) if e.side != side)
        checks = (e.told.facts.check for e in others if frame.unfulfilled or not e.side_line)
        # A denial or a new "if" may point far back, to the answer to any check.
        men = any(part.value.name for part in frame.having("THING"))
        branch = frame.mood is Mood.DENIED or frame.led_by("IF")
        far = branch and frame.clause.action == "COVER" and not men
        checked = any(checks) if far else next(checks, False)
        recalled = any(told.facts.check for other, told in self._recalled if other != side)
        return recalled or (self._denial is None and checked)

    def deny(self, frame: Frame, side: bool, told: Told) -> None:
        # "But a wary player will forbear the Pawn" supposes as well as any "if".
        if self.supposing is None and frame.clause.refuses and frame.led_by("BUT"):
            self.supposing = frame
        if self.supposing or frame.led_by("INSTEAD"):
            self._denial = Event(side, [frame], [Told(facts=Description(open=True))])
            self._denial.instead_of = [told]
            for name in told.movers:
                self._referents.mention(side, replace(name, last_moved=False))

    def recall(self, frame: Frame, side: bool, told: Told, last: Event | None) -> bool:
        """Whether the clause only points back to a move already told."""
        if frame.mood is not Mood.RECALLED and not (frame.anticipates and self.supposing):
            return False
        mine = [event for event in self._events if event.side == side]
        if not any(recalls(told, event.told) for event in mine):
            return frame.mood is Mood.RECALLED and not (is_complete(told) or told.facts.covers)
        # "And when he hath taken it" goes on with the game, however like an earlier move.
        in_turn = last and last.side != side and last.paragraph == frame.clause.paragraph
        if in_turn and not self.supposing and not frame.led_by("BUT") and frame.led_by("WHEN"):
            return False
        latest = self._events[-1:] if self.supposing else self._events[-2:]
        if not any(event.side == side and recalls(told, event.told) for event in latest):
            self._recalled.append((side, told))
        return True

    def anchor(self, event: Event, threat: Told) -> None:
        """Gives a move the cues heard before it. `threat` is the last move only spoken of."""
        denial, supposed = self._denial, self.supposing
        if denial and denial.led_by("INSTEAD") and denial.frames[0].subject is None:
            denial.side = event.side
        first = denial if denial and denial.side != event.side else event
        first.after = self._recalled
        if denial:
            event.frames[0].leads.discard("BUT")  # That of "not this, but that".
        self._denial, self._recalled, self.supposing = None, [], None
        if supposed and side_of(supposed, self._cast, self._referents) in (None, first.side):
            first.frames[0].leads |= supposed.leads & {"IF", "BUT"}
            first.frames[0].carried += [] if first.number else supposed.having("TURN")
            if supposed is not event.frames[0] and _takes_warning(supposed):
                event.frames[0].leads.add("RATHER")
        if self._therefore:
            event.frames[0].leads.add("THEREFORE")
        self._therefore = False
        self._count_a_way(event)
        if denial is None:
            return
        denied = denial.instead_of[0]
        first.instead_of = [denied] if self._was_played(denial, threat) else []
        if first is denial:
            # "If he take not thy Pawn, thou shalt": he plays something else, and what is not said.
            denial.side_line, event.follows_aside = event.side_line, event.side_line
            self._events.append(denial)
        elif denied.places and event.told.places and event.told.places[0].link is Link.NONE:
            # "Instead of the third house of his Bishop, he place her in the fourth".
            place = replace(denied.places[0], rank=event.told.places[0].rank)
            if event.told.places[0].owner.determiner == "the":
                event.tellings[0] = replace(event.told, places=(place,))

    def _count_a_way(self, event: Event) -> None:
        first, begins = self._first_way, event.led_by("IF")
        if self._ways and first is None:
            self._first_way, self._ways = event, (self._ways - 1) * begins
        elif self._ways and first and begins and event.side == first.side:
            before = self._events[-1].frames[-1].clause
            clause = event.frames[0].clause
            if (before.sentence, before.member) != (clause.sentence, clause.member):
                event.rival, self._ways = first, self._ways - 1

    def _was_played(self, denial: Event, threat: Told) -> bool:
        """Not so a purpose ("to take her; and if instead of taking her"), nor "from thence"."""
        denied = denial.instead_of[0]
        kinds = [{name.kind for name in told.victims} - {None} for told in (threat, denied)]
        if kinds[0] & kinds[1] or denial.frames[0].having("THENCE"):
            return False
        return any(e.side == denial.side and recalls(denied, e.told) for e in self._events)
