"""Carries a subject, and an "if", across the clauses that come before their verb."""

from __future__ import annotations

from gambett.lexicon.token import Form
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import WAYS

CARRIED_LEADS = frozenset({"IF", "BUT", "AND", "OR", "THEN", "WHICH", "WHEN"})


class Subjects:
    """What the clauses of one sentence so far have left for the next."""

    def __init__(self) -> None:
        self.previous: Frame | None = None
        self.finite: Frame | None = None
        self.waiting: Frame | None = None
        """A subject, or an "if", whose verb is still to come."""
        self._main: Frame | None = None
        """The last finite clause that is no remark."""

    def wait(self, frame: Frame) -> None:
        if frame.subject or frame.leads & CARRIED_LEADS or frame.having("TURN"):
            if self.waiting and not frame.led_by("AND", "BUT", "THEN"):
                frame.leads |= self.waiting.leads & CARRIED_LEADS
                frame.subject = frame.subject or self.waiting.subject
                frame.carried += self.waiting.having("TURN")
            self.waiting = frame

    def finish(self, frame: Frame) -> None:
        self.finite = frame
        self._main = self._main if _is_relative(frame) else frame

    def joined_to(self, frame: Frame) -> Frame | None:
        """In "he taketh the Pawn that guardeth him, and giveth check", the first clause."""
        remark = self.finite is not None and _is_relative(self.finite)
        rejoins = remark and frame.clause.after_pause and frame.led_by("AND")
        return self._main if rejoins else self.finite

    def awaiting_a_verb(self) -> Frame | None:
        """ "He will in all likelihood answer"."""
        finite, between = self.finite, self.previous and self.previous.clause
        near = not between or between.verb is None or between.infinitive
        return finite if finite and near and _lacks_a_verb(finite.clause) else None

    def take_over(self, frame: Frame) -> None:
        """Gives a finite clause the subject and the leads that it leaves unsaid."""
        clause = frame.clause
        if self.waiting and not _interrupts(frame, self.waiting):
            _end_the_wait(frame, self.waiting)
            self.waiting = None
        if frame.subject or (frame.led_by("WHICH") and not clause.infinitive):
            return
        finite = self.joined_to(frame)
        bare = bool(clause.verb and clause.verb.form is Form.BASE and not clause.auxiliaries)
        joined = finite and frame.led_by("AND", "BUT", "OR", "THEREBY")
        if bare and not joined and not self.awaiting_a_verb():
            frame.imperative = True
        elif finite:
            frame.subject, frame.inherits_subject = finite.subject, True
            frame.imperative = finite.imperative


def _end_the_wait(frame: Frame, waiting: Frame) -> None:
    if not frame.leads - {"THEN"} or waiting.leads == {"IF"}:
        frame.leads |= waiting.leads & CARRIED_LEADS
    both = waiting.clause.subject is not None and waiting.clause.subject.player == "both"
    if both and frame.subject and not frame.subject.player:
        frame.caused, frame.subject = frame.subject, waiting.subject
    elif frame.subject is None and waiting.subject:
        frame.subject, frame.inherits_subject = waiting.subject, waiting.inherits_subject
        tools = waiting.having("INSTRUMENT") if waiting.clause.verb is None else []
        frame.carried = waiting.having("TURN") + tools
    elif waiting.subject is None and waiting.clause.verb is None:
        frame.carried = waiting.having("TURN")


def _lacks_a_verb(clause: Clause) -> bool:
    modal = clause.helped_by("SHALL", "MAY", "WOULD", "SHOULD") and not clause.helped_by("BE")
    return clause.verb is None and modal and not clause.having(*WAYS, "COLON", "THING")


def _is_relative(frame: Frame) -> bool:
    """A remark that is over at the next pause. "Which he seeth" brings in a new subject."""
    clause = frame.clause
    if frame.leads == {"WHICH"} and clause.subject and clause.subject.player:
        return False
    states = clause.action in ("VERB", "STAND", "ENGAGE")
    states = states and not clause.helped_by("WOULD", "SHOULD", "MAY")
    remark = bool(frame.leads) and frame.leads <= {"WHICH", "SUBORDINATE", "AS"}
    return frame.leads in ({"THAT"}, {"AS"}) or (remark and states)


def _interrupts(frame: Frame, waiting: Frame) -> bool:
    """Whether a clause comes between a subject and its verb."""
    if frame.led_by("WHICH", "SUBORDINATE", "AS", "THAT", "HOWSOEVER"):
        return not (frame.led_by("IF") and waiting.subject is None)
    other = frame.subject is not None and frame.subject.player in ("", "me") and not frame.leads
    return other and frame.clause.action in ("VERB", "STAND") and waiting.subject is not None
