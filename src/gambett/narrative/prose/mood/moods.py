"""Tells what is played from what is only denied, recalled or thought of.

Purposes, threats and warnings use the same verbs as moves, so only a clause's place in its
sentence can tell them apart.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from gambett.lexicon.token import Form
from gambett.narrative.prose.mood.digressions import Remarks, trails
from gambett.narrative.prose.mood.frame import Frame, Mood
from gambett.narrative.prose.mood.governed_verbs import govern, governs, is_governed
from gambett.narrative.prose.mood.subjects import CARRIED_LEADS, Subjects
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import MOTIONS, WAYS

_INTERRUPTIONS = (["having"], ["being"])
_LOOK_AHEAD = 12


def frames_of(clauses: Sequence[Clause]) -> Iterator[Frame]:
    for _, sentence in groupby(clauses, key=lambda clause: clause.sentence):
        yield from _Sentence().frames(list(sentence))


class _Sentence:
    def __init__(self) -> None:
        self._frames: list[Frame] = []
        self._subjects = Subjects()
        self._remarks = Remarks()
        self._governor: Frame | None = None

    def frames(self, clauses: list[Clause]) -> list[Frame]:
        for index, clause in enumerate(clauses):
            frame = Frame(clause, leads={lead.terminal for lead in clause.leads})
            frame.subject = clause.subject
            if clause.aside:
                self._aside(frame)
            else:
                self._remarks.enter(frame, self._subjects.waiting)
                self._place(frame, clauses[index + 1 : index + _LOOK_AHEAD])
                self._remarks.leave(frame)
                self._governor = frame if governs(clause) else self._governor
                self._subjects.previous = frame
            frame.mood = Mood.MENTIONED if clause.asks else frame.mood
            self._frames.append(frame)
        _settle_anticipations(self._frames)
        return self._frames

    def _aside(self, frame: Frame) -> None:
        previous = self._subjects.previous
        if frame.led_by("WHEN"):
            frame.mood = Mood.RECALLED
        elif frame.led_by("INSTEAD"):
            frame.mood = Mood.DENIED
        elif frame.led_by("HOWSOEVER"):
            frame.mood = Mood.PLAYED
        elif frame.clause.gerund and _tells_how(frame.clause) and not frame.clause.negated:
            if previous is None:
                frame.anticipates = True
            elif previous.clause.verb:
                _elaborate(frame, previous)

    def _place(self, frame: Frame, rest: list[Clause]) -> None:
        clause, subjects, governor = frame.clause, self._subjects, self._governor
        if clause.verb is None:
            self._verbless(frame)
        elif governor and is_governed(clause, governor):
            govern(frame, governor)
            self._governor = None
            subjects.finite = subjects.finite if governor.elaborates else frame
        elif clause.infinitive and not clause.auxiliaries:
            self._infinitive(frame)
        elif clause.gerund and not (clause.subject and clause.preposition is None):
            self._gerund(frame)
        elif subjects.finite and _concedes(clause):
            frame.mood = subjects.finite.mood
        elif subjects.previous and not subjects.waiting and _is_participle(clause):
            _elaborate(frame, subjects.previous)
        else:
            subjects.take_over(frame)
            frame.mood, self._governor = self._mood(frame, rest), None
            subjects.finish(frame)
            if clause.gerund and clause.action == "VERB":
                subjects.wait(frame)  # "Your adversary, thinking to win a Pawn, play".

    def _verbless(self, frame: Frame) -> None:
        clause, subjects = frame.clause, self._subjects
        result = frame.led_by("RESULT") and not clause.helped_by("BE")
        if frame.led_by("AS", "SUBORDINATE") or result or frame.leads == {"THAT"}:
            if frame.led_by("SUBORDINATE") and not clause.parts:
                self._remarks.shadow_the_next()
            return
        frame.mood = self._verbless_mood(frame)
        if subjects.finite and _lacks_only_take(clause, subjects.finite.clause):
            clause.verb = subjects.finite.clause.verb
        elif subjects.finite and _sets_right(clause, subjects.finite.clause):
            clause.verb = subjects.finite.clause.verb
            clause.parts = [*subjects.finite.clause.having("THING")[:1], *clause.parts]
        interrupted = [auxiliary.word for auxiliary in clause.auxiliaries] in _INTERRUPTIONS
        whole = clause.having(*WAYS, "ANYWHERE") or clause.verb
        if whole or (clause.auxiliaries and not interrupted):
            subjects.take_over(frame)
            subjects.finish(frame)
        elif not frame.inherits_subject or not clause.having("THING", "INSTRUMENT"):
            subjects.wait(frame)

    def _verbless_mood(self, frame: Frame) -> Mood:
        clause, previous, finite = frame.clause, self._subjects.previous, self._subjects.finite
        if frame.led_by("INSTEAD"):
            return Mood.DENIED
        shares = not (clause.subject or clause.auxiliaries or clause.having("TURN"))
        if shares and previous and frame.led_by("AND", "OR", "BUT"):
            # "He hath no other draught but the third house"; "or with his Queen's Pawn".
            host = finite if finite and finite.clause.negated and frame.led_by("BUT") else None
            frame.subject, frame.inherits_subject = (host or previous).subject, True
            return Mood.PLAYED if host else previous.mood
        if clause.helped_by("WOULD", "SHOULD", "CAN", "HAVE") or clause.negated:
            return Mood.MENTIONED
        return Mood.POSSIBLE if clause.helped_by("MAY") else Mood.PLAYED

    def _infinitive(self, frame: Frame) -> None:
        clause, subjects = frame.clause, self._subjects
        subject, previous = clause.subject, subjects.previous
        if self._is_advised(frame):
            frame.mood = Mood.PLAYED
            frame.subject = subjects.finite.subject if subjects.finite else None
        elif subject and clause.action in MOTIONS and (frame.led_by("IF") or not subject.player):
            # "Suppose him to play"; "this being perceived, his Knight to retreat".
            frame.mood, subjects.finite = Mood.PLAYED, frame
        elif clause.action == "BEGIN" and not frame.led_by("FOR"):
            frame.mood, frame.imperative = Mood.PLAYED, True
        elif previous and previous.clause.verb and previous.clause.verb.word in ("command", "send"):
            if clause.action in MOTIONS:
                _elaborate(frame, previous)
        else:
            subjects.wait(frame)

    def _is_advised(self, frame: Frame) -> bool:
        """ "His best had been to play"."""
        definite = frame.clause.having(*WAYS, "INSTRUMENT") and not frame.led_by("FOR")
        if not (self._remarks.unfulfilled and definite):
            return False
        told = (other for other in self._frames if other.unfulfilled and other.clause.verb)
        return all(other.mood is Mood.DENIED for other in told)

    def _gerund(self, frame: Frame) -> None:
        clause, subjects = frame.clause, self._subjects
        previous, finite = subjects.previous, subjects.finite
        if frame.led_by("INSTEAD") or (clause.negated and frame.led_by("IF")):
            frame.mood = Mood.DENIED
        elif frame.led_by("WHEN"):
            frame.mood = Mood.RECALLED
        elif clause.negated or not _tells_how(clause):
            frame.mood = Mood.MENTIONED
        elif frame.led_by("SUBORDINATE"):
            self._remarks.shadow_the_next()
        elif clause.subject:
            frame.mood = Mood.PLAYED
        elif previous is None or subjects.waiting or frame.leads & CARRIED_LEADS - {"OR"}:
            frame.mood, frame.anticipates = Mood.PLAYED, True
        else:
            unfinished = finite and clause.after_pause and not _says_what_is_done(finite.clause)
            _elaborate(
                frame, finite if finite and unfinished and not previous.elaborates else previous
            )
        if not frame.elaborates:
            subjects.wait(frame)

    def _mood(self, frame: Frame, rest: list[Clause]) -> Mood:
        clause = frame.clause
        if self._remarks.holds(frame, self._frames) or trails(frame, rest):
            return Mood.MENTIONED
        if self._remarks.unfulfilled:
            return Mood.DENIED if clause.negated else Mood.PLAYED
        if self._is_unreal(frame):
            return Mood.MENTIONED
        if clause.negated != clause.refuses:
            return Mood.MENTIONED if clause.helped_by("CAN", "MAY") else Mood.DENIED
        if clause.helped_by("MAY", "CAN"):
            return Mood.MENTIONED if frame.led_by("RESULT", "THEREBY") else Mood.POSSIBLE
        if clause.helped_by("HAVE") or frame.led_by("WHEN"):
            return Mood.RECALLED
        return self._shared_mood(frame) or Mood.PLAYED

    def _is_unreal(self, frame: Frame) -> bool:
        clause, finite = frame.clause, self._subjects.finite
        if clause.helped_by("WOULD", "SHOULD"):
            supposed = frame.led_by("IF") and clause.helped_by("SHOULD")
            answers = finite and finite.mood is Mood.PLAYED and finite.led_by("IF")
            return not (supposed or (answers and not frame.led_by("FOR", "WHICH")))
        if clause.verb and clause.verb.form is Form.PAST and not clause.auxiliaries:
            told = clause.subject or (frame.subject and clause.having("THING"))
            return not told and not frame.led_by("AND", "THEN", "BUT")
        return False

    def _shared_mood(self, frame: Frame) -> Mood | None:
        """ "He may cover it, or set his King": the second verb is in the mood of the first."""
        clause, previous = frame.clause, self._subjects.previous
        if clause.subject:
            return None
        if (auxiliary := self._subjects.awaiting_a_verb()) and not clause.leads:
            return auxiliary.mood
        if clause.auxiliaries or not frame.led_by("AND", "OR", "THEREBY"):
            return None
        bare = clause.verb is not None and clause.verb.form is Form.BASE
        if previous and previous.clause.infinitive and bare and not clause.after_pause:
            return previous.mood
        finite = self._subjects.joined_to(frame)
        if finite is None or _only_has(finite.clause):
            return None
        return finite.mood if finite.mood is not Mood.DENIED else None


def _only_has(clause: Clause) -> bool:
    """ "He hath the first draught, and playeth"."""
    has = clause.helped_by("HAVE") or [word.word for word in clause.auxiliaries] == ["had"]
    return clause.verb is None and has


def _is_participle(clause: Clause) -> bool:
    """ "With his Pawn, removed one house"."""
    past = clause.verb is not None and clause.verb.form is Form.PAST
    bare = not (clause.subject or clause.leads or clause.having("THING"))
    only_being = all(auxiliary.word == "being" for auxiliary in clause.auxiliaries)
    return past and bare and only_being and bool(clause.having(*WAYS))


def _concedes(clause: Clause) -> bool:
    """ "And, go the King whither he will, takes the Queen"."""
    if clause.subject or clause.auxiliaries or clause.led_by("BUT", "OR"):
        return False
    ways = [part.head.word for part in clause.having("ANYWHERE")]
    his = any(" he " in words or words.startswith("how ") for words in ways)
    return his and clause.after_pause and bool(clause.verb and clause.verb.form is Form.BASE)


def _sets_right(clause: Clause, before: Clause) -> bool:
    """ "Play your Knight not to the Bishop's third, but to the Rook's"."""
    denies = before.action in MOTIONS and (before.negated or before.excludes)
    way = clause.having(*WAYS, "NUMBER") and not (clause.subject or clause.having("THING"))
    return denies and clause.led_by("BUT") and bool(way)


def _lacks_only_take(clause: Clause, before: Clause) -> bool:
    """ "Thou takest his Pawn, and he thine with his Queen"."""
    others = {part.kind for part in clause.parts} - {"THING", "INSTRUMENT", "COMMA", "COLON"}
    men = clause.having("THING") and not (others & {*WAYS, "NUMBER", "LIKEWISE", "ANYWHERE"})
    men = men and (clause.having("INSTRUMENT") or (clause.led_by("AND") and not others))
    rather = before.negated and clause.led_by("BUT") and clause.having("THING") and not others
    return (
        before.action == "TAKE"
        and bool((clause.subject and men) or rather)
        and not clause.auxiliaries
    )


def _elaborate(frame: Frame, host: Frame) -> None:
    frame.mood, frame.elaborates, frame.imperative = host.mood, True, host.imperative
    frame.subject, frame.inherits_subject = host.subject, True


def _says_what_is_done(clause: Clause) -> bool:
    ways = clause.having(*WAYS, "ANYWHERE")
    return bool(ways) or clause.action in ("TAKE", "CASTLE", "CHANGE")


def _tells_how(clause: Clause) -> bool:
    """ "In taking" and "by playing" say how a move is made; "for taking" says why."""
    if clause.preposition is None:
        return not clause.led_by("FOR", "SUBORDINATE", "AS")
    return clause.preposition.terminal in ("AT", "BY")


def _settle_anticipations(frames: list[Frame]) -> None:
    """ "In taking his Pawn, thou shalt say check" has the subject and mood of its second half."""
    host: Frame | None = None
    for frame in reversed(frames):
        clause = frame.clause
        if frame.anticipates:
            frame.mood = host.mood if host and host.mood is not Mood.DENIED else Mood.MENTIONED
            if host and frame.subject is None:
                frame.subject, frame.inherits_subject = host.subject, True
                frame.imperative = host.imperative
        elif not (clause.gerund or clause.aside or clause.infinitive):
            host = frame
