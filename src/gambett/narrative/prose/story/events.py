"""Follows a passage clause by clause, and lists the moves that it tells."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from gambett.lexicon.token import Form
from gambett.model.costs import Cost
from gambett.model.description import Description, Kind
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.meaning.referents import LAST_MOVED, Referents
from gambett.narrative.prose.meaning.roles import Roles
from gambett.narrative.prose.meaning.sides import is_surmised, names_a_side, side_of
from gambett.narrative.prose.meaning.telling import Telling, is_complete
from gambett.narrative.prose.meaning.verbs import tell
from gambett.narrative.prose.mood.frame import Frame, Mood
from gambett.narrative.prose.story.cues import Cues
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.hidden_moves import (
    cost_of_playing,
    leaves_a_choice,
    looks_like_a_move,
    may_hide_a_move,
    says_nothing,
)
from gambett.narrative.prose.story.merging import agrees, only_claims
from gambett.narrative.prose.story.sequel import adopts, as_far_as, finishing
from gambett.narrative.prose.syntax.terminals import MOTIONS
from gambett.parse.prose import Thing
from gambett.parse.terms import Name, Owner, Told

_UNREAD_CHOICE = 'the words go on with an "or" that is not understood'
_ROYAL_PAWNS = (["king", "pawn"], ["queen", "pawn"])
_SET_AGAINST = frozenset({"IF", "OR", "BUT"})
_SENTENCE = 20
"""So many moves back, a pronoun is still remembered."""


class _Mention(NamedTuple):
    frame: Frame
    side: bool
    telling: Telling


def events_in(frames: Iterable[Frame], cast: Cast) -> list[Event]:
    reader = _Reader(cast)
    for frame in frames:
        reader.read(frame)
    return reader.events


def _is_said_of_both(frame: Frame) -> bool:
    """A side has one King's Pawn, so "the King's Pawns" are both players'."""
    if frame.subject and frame.subject.player == "both":
        return True
    men = (phrase.tokens for phrase in frame.clause.phrases if phrase.kind == "THING")
    return frame.clause.action != "TAKE" and any(
        [token.value for token in tokens[-2:]] in _ROYAL_PAWNS and tokens[-1].form is Form.S
        for tokens in men
    )


def _offers_a_choice(frame: Frame, last: Event) -> bool:
    """ "His Knight to the third house, or his Bishop"; but "or else he" begins afresh."""
    afresh = frame.clause.subject and not last.frames[0].clause.subject
    return frame.led_by("OR") and not (frame.led_by("IF") or afresh) and last.shares_sentence(frame)


def _shares_its_subject(frame: Frame, last: Event) -> bool:
    suffers = frame.clause.passive and frame.clause.action == "TAKE"
    shares = frame.subject is last.frames[-1].subject is not None
    return frame.inherits_subject and shares and not suffers


class _Reader:
    def __init__(self, cast: Cast) -> None:
        self.events: list[Event] = []
        self._cast = cast
        self._referents = Referents()
        self._cues = Cues(self.events, cast, self._referents)
        self._mentions: list[_Mention] = []
        """Moves spoken of since the last one played."""
        self._between: list[Frame] = []
        """The clauses since the last move."""
        self._player = cast.you
        """The player named last."""
        self._accepted: Frame | None = None
        self._aside: Event | None = None
        """The last move of an unfulfilled line, while its sentence lasts."""

    @property
    def _last(self) -> Event | None:
        return self._aside or next((e for e in reversed(self.events) if not e.side_line), None)

    def read(self, frame: Frame) -> None:
        aside = self._aside
        if aside and not (frame.unfulfilled and aside.shares_sentence(frame)):
            self._aside = None
        side, telling = self._tell(frame)
        self._weigh(frame, side, telling)
        last = self._last
        if telling and last and last.mirrors and last.side == side and frame.mood is Mood.PLAYED:
            # Only the next move shows which of the two went first.
            self.events[-2].side, last.side = side, not side
        self._cues.hear(frame)
        if telling and frame.mood is Mood.MENTIONED:
            self._mentions.append(_Mention(frame, side, telling))
            self._cues.mention()
        elif telling and frame.mood is Mood.DENIED:
            self._cues.deny(frame, side, telling.told)
        elif telling and not self._cues.recall(frame, side, telling.told, self._last):
            self._play(frame, side, telling)
        elif telling is None and frame.mood is Mood.PLAYED and looks_like_a_move(frame):
            self.events.append(Event(side, [frame], [], yields=not frame.having("TURN")))
        elif last and last.tellings and leaves_a_choice(frame, last):
            last.tellings[-1] = replace(last.tellings[-1], doubt=_UNREAD_CHOICE)
        elif last and not telling and frame.elaborates and frame.clause.action in MOTIONS:
            last.glosses += [frame] if last.shares_sentence(frame) and not self._between else []
        self._remember(frame, side, telling)
        told = bool(self.events) and self.events[-1].frames[-1] is frame
        self._between = [] if told else [*self._between[-_SENTENCE:], frame]

    def _weigh(self, frame: Frame, side: bool, telling: Telling | None) -> None:
        """A move that is only argued from, or wished for, must be told in full to count."""
        whole = telling is not None and is_complete(telling.told)
        if frame.argument is frame and whole:
            last = self._last
            retells = last and telling and finishing(frame, last, telling)
            in_turn = last and (side != last.side or retells) and not last.told.facts.mate
            self._accepted = frame if in_turn or frame.having("TURN") else None
        if frame.argument and frame.argument is not self._accepted:
            frame.mood = Mood.MENTIONED
        adds = whole or frame.elaborates or (telling and telling.told.facts.covers)
        if frame.unfulfilled and frame.mood is Mood.PLAYED and not adds:
            frame.mood = Mood.MENTIONED

    def _tell(self, frame: Frame) -> tuple[bool, Telling | None]:
        """Where the words do not say who moves, it is the player whose move they finish or whose
        turn it is."""
        last, stated = self._last, side_of(frame, self._cast, self._referents)
        stated = self._cues.side_denied() if stated is None else stated
        stated = self._side_of_alternative(frame) if stated is None else stated
        if last and self._counts_on(frame, last) and not names_a_side(frame, self._cast):
            return last.side, self._tell_for(frame, last.side)
        if last and _shares_its_subject(frame, last) and not names_a_side(frame, self._cast):
            stated = last.side
        if last and stated in (None, last.side):
            telling = self._tell_for(frame, last.side)
            finishes = telling and (only_claims(telling.told) or not is_complete(last.told))
            merges = telling and finishing(frame, last, telling)
            if merges and (finishes or frame.elaborates or stated is not None):
                return last.side, telling
            if stated is not None and (frame.elaborates or not is_surmised(frame, self._cast)):
                return self._of_both(frame, stated, telling, last)
            stated = None
        side = stated if stated is not None else not last.side if last else self._player
        return self._of_both(frame, side, self._tell_for(frame, side), last)

    def _counts_on(self, frame: Frame, last: Event) -> bool:
        """After the first player's third draught, a fourth is his own again."""
        numbers = [part.value.number for part in frame.having("TURN")]
        if frame.clause.subject or last.number is None or numbers != [last.number + 1]:
            return False
        return last.side == next((e for e in self.events if e.number == 1), self.events[0]).side

    def _side_of_alternative(self, frame: Frame) -> bool | None:
        """ "Either he playeth ..., or else he taketh"."""
        last = self._last
        if not frame.led_by("OR") or last is None or not last.shares_sentence(frame):
            return None
        if frame.clause.subject is None:
            return last.side
        near = (e for e in reversed(self.events[-_SENTENCE:]) if e.shares_sentence(frame))
        return next((e.side for e in near if e.frames[0].clause.subject == frame.subject), None)

    def _of_both(
        self, frame: Frame, side: bool, telling: Telling | None, last: Event | None
    ) -> tuple[bool, Telling | None]:
        """ "Ye shall spoil your Queens" is said to both players."""
        if telling and telling.exchange and last and not frame.led_by("IF"):
            return not last.side, telling
        return side, telling

    def _tell_for(self, frame: Frame, side: bool) -> Telling | None:
        return tell(Roles(frame, side, self._referents, in_check=self._cues.in_check(frame, side)))

    def _pass_on_doubts(self, event: Event, last: Event) -> None:
        """Notes what else the board may make of a move, and of the clauses before it."""
        frame = event.frames[0]
        stated = side_of(frame, self._cast, self._referents)
        if stated is None or is_surmised(frame, self._cast):
            by_turn = stated is None and not frame.leads & _SET_AGAINST and not event.side_line
            event.other_side = Cost.BY_THE_TURN if by_turn else Cost.OTHER_PLAYER
        elif last is self.events[0] and last.side == event.side and not frame.leads & _SET_AGAINST:
            # The board cannot say who begins, but the second move can.
            unstated = side_of(last.frames[0], self._cast, self._referents) is None
            last.side = not event.side if unstated and not event.side_line else last.side
        his_too = event.side == last.side or event.other_side is not None
        near = last.shares_sentence(frame) and not frame.leads & _SET_AGAINST
        event.may_extend = his_too and near and agrees(last.told, event.told)
        event.after_silence = all(says_nothing(each.clause) for each in self._between)
        for spoken, side, telling in self._mentions:
            if costs := cost_of_playing(spoken, telling):
                event.spoken_before.append(Event(side, [spoken], [telling.told], talk=costs))
        if event.side == last.side:
            heard = [mention.frame for mention in self._mentions]
            lost = (each for each in self._between if may_hide_a_move(each) and each not in heard)
            event.spoken_before += [Event(not last.side, [f], [], talk=()) for f in lost][:1]

    def _play(self, frame: Frame, side: bool, telling: Telling) -> None:
        last, mention = self._last, self._mentions[-1] if self._mentions else None
        if mention and mention.side == side and adopts(frame, telling.told):
            telling.told = replace(mention.telling.told, facts=telling.told.facts)
        elif last and last.side != side:
            model = next((e for e in self.events[:-4:-1] if not e.told.facts.same), last)
            telling.told = as_far_as(telling.told, model.told)
        if last and last.side == side and self._adds_to(last, frame, telling):
            return
        if telling.adds_only:
            return
        told, both = telling.told, _is_said_of_both(frame)
        if both:
            told = replace(told, movers=tuple(replace(n, owner=Owner()) for n in told.movers))
        event = Event(side, [frame], [told], telling.yields, frame.mood is Mood.POSSIBLE)
        event.of_both = both
        glances = frame.clause.gerund and frame.led_by("FOR") and bool(frame.clause.subject)
        event.side_line, event.follows_aside = glances or frame.unfulfilled, bool(self._aside)
        if last:
            self._pass_on_doubts(event, last)
        self._cues.anchor(event, mention.telling.told if mention else Told())
        self.events.append(event)
        self._aside, self._mentions = event if frame.unfulfilled else None, []
        self._referents.moved(side, told)
        if telling.exchange:
            self.events.append(Event(not side, [frame], [Told(victims=(LAST_MOVED,))], yields=True))
        elif both:
            same = Told(facts=Description(same=True))
            self.events.append(Event(not side, [frame], [same], mirrors=True))

    def _adds_to(self, last: Event, frame: Frame, telling: Telling) -> bool:
        if self._cues.points_back or frame.unfulfilled != last.frames[0].unfulfilled:
            return False
        if both := finishing(frame, last, telling):
            last.tellings[-1] = both
            last.yields = last.yields and telling.yields
            self._cues.supposing = None
        elif _offers_a_choice(frame, last):
            # "One house, or two if you please" names the man once.
            told = telling.told
            same_man = not told.movers or (telling.by_pronoun and not told.victims)
            last.tellings.append(replace(told, movers=last.told.movers) if same_man else told)
        else:
            return False
        last.frames.append(frame)
        return True

    def _remember(self, frame: Frame, side: bool, telling: Telling | None) -> None:
        """Notes the men that the clause names, but not one whom it takes off the board."""
        player = self._cast.player(frame.subject) if frame.subject else None
        self._player = self._player if player is None or self._cast.personal else player
        played = telling is not None and frame.mood in (Mood.PLAYED, Mood.RECALLED)
        moved = [*telling.told.movers, *telling.told.victims] if telling and played else []
        if played and frame.clause.action == "ENGAGE":
            # "If he save it with his Pawn, take him": the man saved, whoever he is.
            self._referents.mention(side, Name())
        for phrase in () if frame.clause.aside else frame.clause.phrases:
            thing = phrase.value
            if not isinstance(thing, Thing) or thing.player or thing.name is None:
                continue
            if thing.name.kind not in (None, Kind.KING) and not any(
                name.kinds == thing.name.kinds for name in moved
            ):
                owner = self._cast.owner(thing.name.owner)
                taken = frame.clause.action == "TAKE" and phrase.kind == "THING"
                self._referents.mention(side != taken if owner is None else owner, thing.name)
