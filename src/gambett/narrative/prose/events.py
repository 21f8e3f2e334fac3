"""Follows a passage clause by clause, and lists the moves that it tells."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gambett.lexicon import Token
from gambett.lexicon.token import UNKNOWN
from gambett.model.description import Description, Kind
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.merging import merged, only_claims, recalls
from gambett.narrative.prose.moods import Frame, Mood
from gambett.narrative.prose.referents import LAST_MOVED, Referents
from gambett.narrative.prose.sides import side_of
from gambett.narrative.prose.telling import Teller, Telling, is_complete
from gambett.parse.prose import Thing
from gambett.parse.terms import Link, Name, Told


@dataclass
class Event:
    side: bool
    frames: list[Frame]
    tellings: list[Told]
    """Several are the author's "or". None: the words look like a move, and were not read."""
    yields: bool = False
    possible: bool = False
    instead_of: list[Told] = field(default_factory=list)
    after: list[tuple[bool, Told]] = field(default_factory=list)
    side_line: bool = False
    """The text glances at it, and goes on from the move before."""

    @property
    def told(self) -> Told:
        return self.tellings[0] if self.tellings else Told()

    def led_by(self, *terminals: str) -> bool:
        return self.frames[0].led_by(*terminals)

    @property
    def paragraph(self) -> int:
        return self.frames[0].clause.paragraph

    @property
    def number(self) -> int | None:
        turns = (part.value for frame in self.frames for part in frame.having("TURN"))
        return next((turn.number for turn in turns), None)

    @property
    def tokens(self) -> list[Token]:
        return [token for frame in self.frames for token in frame.clause.tokens]


def events_in(frames: Iterable[Frame], cast: Cast) -> list[Event]:
    reader = _Reader(cast)
    for frame in frames:
        reader.read(frame)
    return reader.events


class _Reader:
    def __init__(self, cast: Cast) -> None:
        self.events: list[Event] = []
        self._cast = cast
        self._referents = Referents()
        self._denial: Event | None = None
        self._recalled: list[tuple[bool, Told]] = []
        self._mentioned: tuple[bool, Told] | None = None
        self._sentence = -1
        self._supposing: Frame | None = None
        """The "if" clause whose move, if it has one, is still to come."""

    @property
    def _last(self) -> Event | None:
        return next((event for event in reversed(self.events) if not event.side_line), None)

    def read(self, frame: Frame) -> None:
        if frame.clause.sentence != self._sentence:
            self._sentence, self._denial = frame.clause.sentence, None
            self._recalled, self._supposing = [], None
        if frame.led_by("IF") and frame.mood is not Mood.MENTIONED:
            self._supposing = frame
        stated = side_of(frame, self._cast, self._referents)
        side, telling = self._tell(frame, stated)
        if telling and frame.mood is Mood.MENTIONED:
            self._mentioned = side, telling.told
        elif telling and frame.mood is Mood.DENIED:
            self._deny(frame, side, telling.told)
        elif telling and not self._recall(frame, side, telling.told):
            self._play(frame, side, telling)
        elif telling is None and frame.mood is Mood.PLAYED and _looks_like_a_move(frame):
            self.events.append(Event(side, [frame], [], yields=not frame.having("TURN")))
        self._remember(frame, side, telling)

    def _tell(self, frame: Frame, stated: bool | None) -> tuple[bool, Telling | None]:
        """Where the words do not say who moves, it is the player whose move they finish or whose
        turn it is."""
        last = self._last
        if stated is None and last:
            telling = self._teller(frame, last.side).tell()
            finishes = telling and (only_claims(telling.told) or not is_complete(last.told))
            if telling and (finishes or frame.elaborates) and self._merge(frame, last, telling):
                return last.side, telling
        side = stated if stated is not None else not last.side if last else self._cast.you
        telling = self._teller(frame, side).tell()
        if telling and telling.exchange and last and not frame.led_by("IF"):
            side = not last.side  # "Ye shall spoil your Queens" is said to both players.
        return side, telling

    def _teller(self, frame: Frame, side: bool) -> Teller:
        checks = (e.told.facts.check for e in reversed(self.events) if e.side != side)
        recalled = any(told.facts.check for other, told in self._recalled if other != side)
        # A denial may point far back, to the answer to any check.
        checked = (
            any(checks) if frame.mood is Mood.DENIED and _covers(frame) else next(checks, False)
        )
        in_check = recalled or (self._denial is None and checked)
        return Teller(frame, side, self._referents, in_check=in_check)

    def _deny(self, frame: Frame, side: bool, told: Told) -> None:
        if self._supposing or frame.led_by("INSTEAD"):
            self._denial = Event(side, [frame], [Told(facts=Description(open=True))])
            self._denial.instead_of = [told]
            for name in told.movers:
                self._referents.mention(side, replace(name, last_moved=False))

    def _recall(self, frame: Frame, side: bool, told: Told) -> bool:
        """Whether the clause only points back to a move already told."""
        host_differs = frame.anticipates and self._supposing
        if frame.mood is not Mood.RECALLED and not host_differs:
            return False
        mine = [event for event in self.events if event.side == side]
        if not any(recalls(told, event.told) for event in mine):
            return frame.mood is Mood.RECALLED and not is_complete(told)
        latest = self.events[-2:] if not self._supposing else self.events[-1:]
        if not any(event.side == side and recalls(told, event.told) for event in latest):
            self._recalled.append((side, told))
        return True

    def _play(self, frame: Frame, side: bool, telling: Telling) -> None:
        told, last = telling.told, self._last
        if self._mentioned and self._mentioned[0] == side and _adopts(frame, told):
            telling.told = told = replace(self._mentioned[1], facts=told.facts)
        if last and last.side == side and self._denial is None and not self._recalled:
            if both := self._merge(frame, last, telling):
                last.frames.append(frame)
                last.tellings[-1] = both
                last.yields, self._supposing = last.yields and telling.yields, None
                return
            if frame.led_by("OR") and not frame.led_by("IF") and self._in_sentence(last):
                last.frames.append(frame)
                last.tellings.append(told)
                return
        event = Event(side, [frame], [told], telling.yields, frame.mood is Mood.POSSIBLE)
        event.side_line = frame.clause.gerund and frame.led_by("FOR") and bool(frame.clause.subject)
        self._anchor(event)
        self.events.append(event)
        self._referents.moved(side, told.movers[0] if len(told.movers) == 1 else None)
        if telling.exchange:
            self.events.append(Event(not side, [frame], [Told(victims=(LAST_MOVED,))], yields=True))
        self._mentioned = self._supposing = None

    def _anchor(self, event: Event) -> None:
        denial, self._denial = self._denial, None
        first = denial if denial and denial.side != event.side else event
        first.after, self._recalled = self._recalled, []
        supposed = self._supposing
        if supposed and side_of(supposed, self._cast, self._referents) in (None, first.side):
            first.frames[0].leads |= supposed.leads & {"IF", "BUT"}
        if denial is None:
            return
        denied = denial.instead_of[0]
        told = any(e.side == denial.side and recalls(denied, e.told) for e in self.events)
        present = denial.frames[0].having("THENCE") or self._was_threatened(denied)
        first.instead_of = [denied] if told and not present else []
        if first is denial:
            # "If he take not thy Pawn, thou shalt": he plays something else, and it is not said what.
            self.events.append(denial)
        elif denied.places and event.told.places and event.told.places[0].link is Link.NONE:
            # "Instead of the third house of his Bishop, he place her in the fourth".
            place = replace(denied.places[0], rank=event.told.places[0].rank)
            if event.told.places[0].owner.determiner == "the":
                event.tellings[0] = replace(event.told, places=(place,))

    def _was_threatened(self, denied: Told) -> bool:
        """ "For to take her; and if instead of taking her" denies a purpose, and no move."""
        threat = self._mentioned[1] if self._mentioned else Told()
        kinds = [{name.kind for name in told.victims} - {None} for told in (threat, denied)]
        return bool(kinds[0] & kinds[1])

    def _in_sentence(self, event: Event) -> bool:
        return event.frames[-1].clause.sentence == self._sentence

    def _merge(self, frame: Frame, last: Event, telling: Telling) -> Told | None:
        """The last move with this clause's words added, if they tell of it."""
        told, clause = telling.told, frame.clause
        numbers = {last.number, *(part.value.number for part in frame.having("TURN"))} - {None}
        if not last.tellings or len(numbers) > 1 or frame.led_by("OR"):
            return None
        earlier = last.tellings[-1]
        if frame.led_by("IF"):
            # "He shall play his Pawn. Then if he play that Pawn".
            retold = len(last.tellings) == 1 and is_complete(earlier) and not last.led_by("IF")
            anticipated = last.frames[-1].anticipates and self._in_sentence(last)
            again = retold and not last.possible and recalls(told, earlier)
            return merged(earlier, told) if anticipated or again else None
        apart = not self._in_sentence(last) or last.frames[-1].clause.member != clause.member
        if apart and not (only_claims(told) and not told.movers):
            return None
        if telling.by_pronoun and earlier.movers and not frame.led_by("WHICH"):
            told = replace(told, movers=())
        if earlier.facts.promotes and only_claims(told):
            told = replace(told, movers=())
        fresh = frame.led_by("THEN") or bool(clause.subject and clause.auxiliaries and told.victims)
        if fresh and is_complete(earlier) and (told.movers or is_complete(told)):
            return None
        return merged(earlier, told)

    def _remember(self, frame: Frame, side: bool, telling: Telling | None) -> None:
        """Notes the men that the clause names, but not one whom it takes off the board."""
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


def _covers(frame: Frame) -> bool:
    return frame.clause.action == "COVER"


def _adopts(frame: Frame, told: Told) -> bool:
    """ "The which thou shalt play" and "the said check" play a move that was only mentioned."""
    if is_complete(told):
        return False
    said = any(token.terminal in ("SAID", "SAME") for token in frame.clause.tokens)
    return (frame.led_by("WHICH") and frame.clause.action == "PLAY") or (said and not told.movers)


def _looks_like_a_move(frame: Frame) -> bool:
    """Someone does something unknown, at a numbered draught or to a man."""
    clause = frame.clause
    unknown_verb = clause.verb is not None and clause.verb.value == UNKNOWN
    if not (unknown_verb or clause.having(UNKNOWN)) or clause.helped_by("BE", "HAVE"):
        return False
    if clause.action in ("PLAY", "MOVE", "TAKE"):
        return bool(frame.subject or frame.imperative)
    men = [part for part in clause.having("THING", "INSTRUMENT") if _is_a_man(part.value)]
    acts = bool(men or frame.having("TURN", "GOAL"))
    if unknown_verb:
        return acts and bool(frame.subject) and not clause.gerund
    someone = bool(clause.subject) or len(men) > 1 or clause.parts[0].kind == UNKNOWN
    return clause.verb is None and someone and acts


def _is_a_man(thing: Thing) -> bool:
    return not thing.player and (thing.name is None or thing.name.kind is not None)
