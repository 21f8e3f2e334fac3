"""Tells what is played from what is only denied, recalled or thought of.

Purposes, threats and warnings use the same verbs as moves, so only a clause's place in its
sentence can tell them apart.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby

from gambett.lexicon.token import Form
from gambett.narrative.prose.clauses import Clause
from gambett.narrative.prose.phrasing import Phrase
from gambett.parse.prose import Thing

_MOTIONS = ("PLAY", "MOVE", "PLACE")
_CARRIED_LEADS = frozenset({"IF", "BUT", "AND", "OR", "THEN", "WHICH", "WHEN"})


class Mood(Enum):
    PLAYED = auto()
    POSSIBLE = auto()
    """ "He may cover it": played, unless the text goes on to choose otherwise."""
    DENIED = auto()
    RECALLED = auto()
    """ "After thou hast played": a move already told, or else one told in this way."""
    MENTIONED = auto()


@dataclass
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

    def led_by(self, *terminals: str) -> bool:
        return not self.leads.isdisjoint(terminals)

    def having(self, *kinds: str) -> list[Phrase]:
        return [part for part in self.carried if part.kind in kinds] + self.clause.having(*kinds)


def frames_of(clauses: Sequence[Clause]) -> Iterator[Frame]:
    for _, sentence in groupby(clauses, key=lambda clause: clause.sentence):
        yield from _Sentence(list(sentence)).frames()


class _Sentence:
    def __init__(self, clauses: list[Clause]) -> None:
        self._clauses = clauses
        self._frames: list[Frame] = []
        self._finite: Frame | None = None
        self._previous: Frame | None = None
        self._waiting: Frame | None = None
        """A subject, or an "if", whose verb is still to come."""
        self._governor: Frame | None = None
        self._shadowed = False
        """The next clause belongs to a remark aside."""
        self._digressing = False
        """That remark has an "if" of its own, and so runs on to the next colon or "but"."""

    def frames(self) -> list[Frame]:
        for index, clause in enumerate(self._clauses):
            frame = Frame(clause, leads={lead.terminal for lead in clause.leads})
            frame.subject = clause.subject
            if clause.aside:
                self._aside(frame)
            else:
                self._place(frame, self._clauses[index + 1 :])
                self._governor = frame if clause.action == "GOVERN" else self._governor
                self._previous = frame
                self._shadowed = self._shadowed and not clause.having("COLON")
            self._frames.append(frame)
        _settle_anticipations(self._frames)
        return self._frames

    def _aside(self, frame: Frame) -> None:
        if frame.led_by("WHEN"):
            frame.mood = Mood.RECALLED
        elif frame.led_by("INSTEAD"):
            frame.mood = Mood.DENIED
        elif frame.clause.gerund and _tells_how(frame.clause) and not frame.clause.negated:
            if self._previous is None:
                frame.anticipates = True
            elif self._previous.clause.verb:
                _elaborate(frame, self._previous)

    def _place(self, frame: Frame, rest: list[Clause]) -> None:
        clause = frame.clause
        if clause.verb is None:
            self._verbless(frame)
        elif self._governor and _is_governed(clause, self._governor):
            self._governed(frame, self._governor)
        elif clause.infinitive and not clause.auxiliaries:
            self._infinitive(frame)
        elif clause.gerund and not (clause.subject and clause.preposition is None):
            self._gerund(frame)
        else:
            self._take_over(frame)
            frame.mood = self._mood(frame, rest)
            self._finite, self._governor = frame, None

    def _wait(self, frame: Frame) -> None:
        if frame.subject or frame.leads & _CARRIED_LEADS:
            if self._waiting and not frame.led_by("AND", "BUT", "THEN"):
                frame.leads |= self._waiting.leads & _CARRIED_LEADS
                frame.subject = frame.subject or self._waiting.subject
            self._waiting = frame

    def _verbless(self, frame: Frame) -> None:
        clause, previous = frame.clause, self._previous
        if frame.led_by("AS", "SUBORDINATE", "RESULT") or frame.leads == {"THAT"}:
            self._shadowed = self._shadowed or (frame.led_by("SUBORDINATE") and not clause.parts)
            return
        if clause.subject is None and previous and frame.led_by("AND", "OR", "BUT"):
            # "He hath no other draught but the third house"; "or with his Queen's Pawn".
            excepted = frame.led_by("BUT") and self._finite and self._finite.clause.negated
            host = self._finite if excepted and self._finite else previous
            frame.mood = Mood.PLAYED if excepted else host.mood
            frame.subject, frame.inherits_subject = host.subject, True
        elif not clause.helped_by("WOULD", "SHOULD", "CAN", "HAVE") and not clause.negated:
            frame.mood = Mood.POSSIBLE if clause.helped_by("MAY") else Mood.PLAYED
        if clause.auxiliaries or clause.having("GOAL", "DISTANCE", "FARTHEST", "SAME"):
            self._take_over(frame)
            self._finite = frame
        elif not frame.inherits_subject or not clause.having("THING", "INSTRUMENT"):
            self._wait(frame)

    def _governed(self, frame: Frame, governor: Frame) -> None:
        host, self._governor = governor.clause, None
        frame.mood, frame.leads = governor.mood, set(governor.leads)
        frame.subject, frame.inherits_subject = governor.subject, governor.inherits_subject
        frame.imperative, frame.elaborates = governor.imperative, governor.elaborates
        frame.carried = governor.having("TURN")
        sense = host.verb.value if host.verb else ""
        if sense == "fail":
            negated = host.negated or bool(host.verb and host.verb.word.startswith("not"))
            denied = Mood.DENIED if frame.mood is Mood.PLAYED else Mood.MENTIONED
            frame.mood = Mood.PLAYED if negated and not host.helped_by("WOULD") else denied
        elif sense == "cause" or (host.having("THING") and not host.passive):
            things = [part.value for part in host.having("THING")]
            caused = frame.clause.subject or (things[-1] if things else None)
            if caused and caused.player:
                frame.subject, frame.inherits_subject, frame.imperative = caused, False, False
            else:
                frame.caused = caused or Thing()
            if host.verb and host.verb.word == "suffer":
                frame.mood = Mood.MENTIONED
        if not governor.elaborates:
            self._finite = frame

    def _infinitive(self, frame: Frame) -> None:
        clause, previous = frame.clause, self._previous
        subject = clause.subject
        if subject and clause.action in _MOTIONS and (frame.led_by("IF") or not subject.player):
            # "Suppose him to play"; "this being perceived, his Knight to retreat".
            frame.mood, self._finite = Mood.PLAYED, frame
        elif clause.action == "BEGIN" and not frame.led_by("FOR"):
            frame.mood, frame.imperative = Mood.PLAYED, True
        elif previous and previous.clause.verb and previous.clause.verb.word in ("command", "send"):
            if clause.action in _MOTIONS:
                _elaborate(frame, previous)
        else:
            self._wait(frame)

    def _gerund(self, frame: Frame) -> None:
        clause, previous = frame.clause, self._previous
        comes_first = previous is None or self._waiting or frame.leads & _CARRIED_LEADS - {"OR"}
        if frame.led_by("INSTEAD") or (clause.negated and frame.led_by("IF")):
            frame.mood = Mood.DENIED
        elif frame.led_by("WHEN"):
            frame.mood = Mood.RECALLED
        elif clause.negated or not _tells_how(clause):
            frame.mood = Mood.MENTIONED
        elif frame.led_by("SUBORDINATE"):
            self._shadowed = True
        elif clause.subject:
            frame.mood = Mood.PLAYED
        elif comes_first:
            frame.mood, frame.anticipates = Mood.PLAYED, True
        elif previous:
            finite = self._finite
            unfinished = finite and clause.after_pause and not _says_what_is_done(finite.clause)
            _elaborate(
                frame, finite if finite and unfinished and not previous.elaborates else previous
            )
        if not frame.elaborates:
            self._wait(frame)

    def _take_over(self, frame: Frame) -> None:
        """Gives a finite clause the subject and the leads that it leaves unsaid."""
        clause, waiting, finite = frame.clause, self._waiting, self._finite
        if waiting and not (frame.led_by("WHICH", "SUBORDINATE", "AS", "THAT", "HOWSOEVER")):
            self._waiting = None
            if not frame.leads - {"THEN"} or waiting.leads == {"IF"}:
                frame.leads |= waiting.leads & _CARRIED_LEADS
            if frame.subject is None and waiting.subject:
                frame.subject, frame.inherits_subject = waiting.subject, waiting.inherits_subject
                frame.carried = waiting.having("TURN") + waiting.having("INSTRUMENT") * (
                    waiting.clause.verb is None
                )
        if frame.subject or (frame.led_by("WHICH") and not clause.infinitive):
            return
        bare = bool(clause.verb and clause.verb.form is Form.BASE and not clause.auxiliaries)
        if bare and not (finite and frame.led_by("AND", "BUT", "OR", "THEREBY")):
            frame.imperative = True
        elif finite:
            frame.subject, frame.inherits_subject = finite.subject, True
            frame.imperative = finite.imperative

    def _mood(self, frame: Frame, rest: list[Clause]) -> Mood:
        clause = frame.clause
        if self._is_remark(frame) or self._is_unreal(frame) or _trails(frame, rest):
            return Mood.MENTIONED
        if clause.negated:
            return Mood.MENTIONED if clause.helped_by("CAN", "MAY") else Mood.DENIED
        if clause.helped_by("MAY", "CAN"):
            return Mood.MENTIONED if frame.led_by("RESULT", "THEREBY") else Mood.POSSIBLE
        if clause.helped_by("HAVE") or frame.led_by("WHEN"):
            return Mood.RECALLED
        return self._shared_mood(frame) or Mood.PLAYED

    def _is_remark(self, frame: Frame) -> bool:
        shadowed = self._shadowed and not frame.led_by("BUT")
        aside = frame.led_by("SUBORDINATE", "AS") or (frame.led_by("FOR") and frame.led_by("IF"))
        digressing = frame.led_by("IF") or (shadowed and self._digressing)
        self._shadowed = self._digressing = (aside or shadowed) and digressing
        if frame.led_by("THAT") and not frame.led_by("IF", "AND", "FOR", "WHEN"):
            return True
        return aside or shadowed

    def _is_unreal(self, frame: Frame) -> bool:
        clause, finite = frame.clause, self._finite
        if clause.helped_by("WOULD", "SHOULD"):
            supposed = frame.led_by("IF") and clause.helped_by("SHOULD")
            answers = finite and finite.mood is Mood.PLAYED and finite.led_by("IF")
            return not (supposed or (answers and not frame.led_by("FOR", "WHICH")))
        if clause.verb and clause.verb.form is Form.PAST and not clause.auxiliaries:
            return clause.subject is None and not frame.led_by("AND", "THEN", "BUT")
        return False

    def _shared_mood(self, frame: Frame) -> Mood | None:
        """ "He may cover it, or set his King": the second verb is in the mood of the first."""
        clause, previous, finite = frame.clause, self._previous, self._finite
        if clause.subject or clause.auxiliaries or not frame.led_by("AND", "OR", "THEREBY"):
            return None
        bare = clause.verb is not None and clause.verb.form is Form.BASE
        if previous and previous.clause.infinitive and bare and not clause.after_pause:
            return previous.mood
        return finite.mood if finite and finite.mood is not Mood.DENIED else None


def _elaborate(frame: Frame, host: Frame) -> None:
    frame.mood, frame.elaborates, frame.imperative = host.mood, True, host.imperative
    frame.subject, frame.inherits_subject = host.subject, True


def _says_what_is_done(clause: Clause) -> bool:
    ways = clause.having("GOAL", "AHEAD", "DISTANCE", "FARTHEST", "SAME", "ANYWHERE")
    return bool(ways) or clause.action in ("TAKE", "CASTLE", "CHANGE")


def _tells_how(clause: Clause) -> bool:
    """ "In taking" and "by playing" say how a move is made; "for taking" says why."""
    if clause.preposition is None:
        return not clause.led_by("FOR", "SUBORDINATE", "AS")
    return clause.preposition.terminal in ("AT", "BY")


def _is_governed(clause: Clause, governor: Frame) -> bool:
    if clause.led_by("FOR") or (clause.infinitive and clause.auxiliaries):
        return False
    causes = governor.clause.verb is not None and governor.clause.verb.value == "cause"
    return (
        clause.infinitive
        or (clause.led_by("THAT") and not governor.clause.having("COMMA"))
        or (causes and not clause.leads and not clause.after_pause and not clause.gerund)
    )


def _trails(frame: Frame, rest: list[Clause]) -> bool:
    """An "if" that ends its sentence only qualifies what went before."""
    clause = frame.clause
    if [lead.value for lead in clause.leads] != ["if"] or clause.leads[0].printed[0].isupper():
        return False
    return not any(other.verb or other.subject for other in rest) or bool(clause.having("COLON"))


def _settle_anticipations(frames: list[Frame]) -> None:
    """ "In taking his Pawn, thou shalt say check" has the subject and mood of its second half."""
    for index, frame in enumerate(frames):
        if frame.anticipates:
            hosts = (f for f in frames[index + 1 :] if not (f.clause.gerund or f.clause.aside))
            host = next((f for f in hosts if not f.clause.infinitive), None)
            frame.mood = host.mood if host and host.mood is not Mood.DENIED else Mood.MENTIONED
            if host and frame.subject is None:
                frame.subject, frame.inherits_subject = host.subject, True
                frame.imperative = host.imperative
