"""Tells what is played from what is only denied, recalled or thought of.

Purposes, threats and warnings use the same verbs as moves, so only a clause's place in its
sentence can tell them apart.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from gambett.lexicon.token import Form
from gambett.narrative.prose.clause import Clause
from gambett.narrative.prose.frame import Frame, Mood
from gambett.narrative.prose.terminals import MOTIONS, WAYS
from gambett.parse.prose import Thing

_WILLING = ("content", "glad", "bound", "apt", "tempted", "willing", "obliged")
_INTERRUPTIONS = (["having"], ["being"])
_CARRIED_LEADS = frozenset({"IF", "BUT", "AND", "OR", "THEN", "WHICH", "WHEN"})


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
        self._argument: Frame | None = None
        self._main: Frame | None = None
        """The last finite clause that is no remark."""
        self._unfulfilled = False

    def frames(self) -> list[Frame]:
        for index, clause in enumerate(self._clauses):
            frame = Frame(clause, leads={lead.terminal for lead in clause.leads})
            frame.subject = clause.subject
            if clause.aside:
                self._aside(frame)
            else:
                self._unfulfilled = _is_unfulfilled(frame, self._unfulfilled, self._waiting)
                self._place(frame, self._clauses[index + 1 :])
                self._governor = frame if _governs(clause) else self._governor
                self._previous = frame
                frame.unfulfilled = self._unfulfilled
                frame.argument = self._argument if self._shadowed else None
                self._shadowed = self._shadowed and not clause.having("COLON")
            frame.mood = Mood.MENTIONED if clause.asks else frame.mood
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
        elif self._finite and _concedes(clause):
            frame.mood = self._finite.mood
        elif self._previous and self._is_participle(frame):
            _elaborate(frame, self._previous)
        else:
            self._take_over(frame)
            frame.mood = self._mood(frame, rest)
            self._finite, self._governor = frame, None
            self._main = self._main if _is_relative(frame) else frame

    def _is_participle(self, frame: Frame) -> bool:
        """ "With his Pawn, removed one house"."""
        clause = frame.clause
        past = clause.verb is not None and clause.verb.form is Form.PAST
        bare = not (clause.subject or clause.leads or clause.having("THING") or self._waiting)
        only_being = all(auxiliary.word == "being" for auxiliary in clause.auxiliaries)
        return past and bare and only_being and bool(clause.having(*WAYS))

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
        if frame.led_by("INSTEAD"):
            frame.mood = Mood.DENIED
            self._wait(frame)
            return
        shares = not clause.auxiliaries and not clause.having("TURN")
        if shares and clause.subject is None and previous and frame.led_by("AND", "OR", "BUT"):
            # "He hath no other draught but the third house"; "or with his Queen's Pawn".
            excepted = frame.led_by("BUT") and self._finite and self._finite.clause.negated
            host = self._finite if excepted and self._finite else previous
            frame.mood = Mood.PLAYED if excepted else host.mood
            frame.subject, frame.inherits_subject = host.subject, True
        elif not clause.helped_by("WOULD", "SHOULD", "CAN", "HAVE") and not clause.negated:
            frame.mood = Mood.POSSIBLE if clause.helped_by("MAY") else Mood.PLAYED
        interrupted = [auxiliary.word for auxiliary in clause.auxiliaries] in _INTERRUPTIONS
        if self._finite and _lacks_only_take(clause, self._finite.clause):
            clause.verb = self._finite.clause.verb
        if clause.having(*WAYS) or clause.verb or (clause.auxiliaries and not interrupted):
            self._take_over(frame)
            self._finite = self._main = frame
        elif not frame.inherits_subject or not clause.having("THING", "INSTRUMENT"):
            self._wait(frame)

    def _governed(self, frame: Frame, governor: Frame) -> None:
        host, self._governor = governor.clause, None
        frame.mood, frame.leads = governor.mood, set(governor.leads)
        frame.subject, frame.inherits_subject = governor.subject, governor.inherits_subject
        frame.imperative, frame.elaborates = governor.imperative, governor.elaborates
        frame.carried = governor.having("TURN")
        sense = host.verb.value if host.verb else ""
        if frame.clause.negated and frame.mood is Mood.PLAYED:
            frame.mood = Mood.DENIED
        elif sense == "fail":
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
        advised = (
            self._unfulfilled and clause.having(*WAYS, "INSTRUMENT") and not frame.led_by("FOR")
        )
        if advised and not any(other.unfulfilled and other.clause.verb for other in self._frames):
            frame.mood = Mood.PLAYED  # "His best had been to play".
            frame.subject = self._finite.subject if self._finite else None
        elif subject and clause.action in MOTIONS and (frame.led_by("IF") or not subject.player):
            # "Suppose him to play"; "this being perceived, his Knight to retreat".
            frame.mood, self._finite = Mood.PLAYED, frame
        elif clause.action == "BEGIN" and not frame.led_by("FOR"):
            frame.mood, frame.imperative = Mood.PLAYED, True
        elif previous and previous.clause.verb and previous.clause.verb.word in ("command", "send"):
            if clause.action in MOTIONS:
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
        if waiting and not _interrupts(frame, waiting):
            self._waiting = None
            if not frame.leads - {"THEN"} or waiting.leads == {"IF"}:
                frame.leads |= waiting.leads & _CARRIED_LEADS
            if frame.subject and waiting.subject and waiting.subject.player == "both":
                frame.caused, frame.subject = frame.subject, waiting.subject
            elif frame.subject is None and waiting.subject:
                frame.subject, frame.inherits_subject = waiting.subject, waiting.inherits_subject
                frame.carried = waiting.having("TURN") + waiting.having("INSTRUMENT") * (
                    waiting.clause.verb is None
                )
        if frame.subject or (frame.led_by("WHICH") and not clause.infinitive):
            return
        bare = bool(clause.verb and clause.verb.form is Form.BASE and not clause.auxiliaries)
        finite = self._main if self._rejoins(frame) else finite
        # "He will in all likelihood answer": the auxiliary has stood waiting for its verb.
        awaited = finite is not None and finite is self._previous and _lacks_its_verb(finite.clause)
        if bare and not awaited and not (finite and frame.led_by("AND", "BUT", "OR", "THEREBY")):
            frame.imperative = True
        elif finite:
            frame.subject, frame.inherits_subject = finite.subject, True
            frame.imperative = finite.imperative

    def _rejoins(self, frame: Frame) -> bool:
        """ "He taketh the Pawn that guardeth him, and giveth check"."""
        finite = self._finite
        remark = finite is not None and _is_relative(finite)
        return remark and frame.clause.after_pause and frame.led_by("AND")

    def _mood(self, frame: Frame, rest: list[Clause]) -> Mood:
        clause = frame.clause
        if self._is_remark(frame) or _trails(frame, rest):
            return Mood.MENTIONED
        if self._unfulfilled:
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

    def _is_remark(self, frame: Frame) -> bool:
        shadowed = self._shadowed and not frame.led_by("BUT")
        aside = frame.led_by("SUBORDINATE", "AS") or (frame.led_by("FOR") and frame.led_by("IF"))
        digressing = frame.led_by("IF") or (shadowed and self._digressing)
        if not (shadowed and self._digressing):
            self._argument = frame if self._argues(frame) else None
        self._shadowed = self._digressing = (aside or shadowed) and digressing
        if frame.led_by("THAT") and not frame.led_by("IF", "AND", "FOR", "WHEN"):
            return True
        if self._argument:
            return self._argument is not frame and frame.led_by("SUBORDINATE", "AS")
        return aside or shadowed

    def _argues(self, frame: Frame) -> bool:
        """After "he dare not", the "for if" only shows why not."""
        words = {lead.word.split()[0] for lead in frame.clause.leads}
        before = (other.clause for other in self._frames[-3:] if not other.clause.gerund)
        warned = any(clause.negated or clause.helped_by("WOULD") for clause in before)
        reason = frame.led_by("FOR") or "because" in words
        return frame.led_by("IF") and reason and not warned

    def _is_unreal(self, frame: Frame) -> bool:
        clause, finite = frame.clause, self._finite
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
        clause, previous = frame.clause, self._previous
        finite = self._main if self._rejoins(frame) else self._finite
        if finite and finite is previous and _lacks_its_verb(finite.clause) and not clause.leads:
            return None if clause.subject else finite.mood
        if clause.subject or clause.auxiliaries or not frame.led_by("AND", "OR", "THEREBY"):
            return None
        bare = clause.verb is not None and clause.verb.form is Form.BASE
        if previous and previous.clause.infinitive and bare and not clause.after_pause:
            return previous.mood
        return finite.mood if finite and finite.mood is not Mood.DENIED else None


def _lacks_its_verb(clause: Clause) -> bool:
    modal = clause.helped_by("SHALL", "MAY", "WOULD", "SHOULD") and not clause.helped_by("BE")
    return clause.verb is None and modal and not clause.having(*WAYS, "COLON", "THING")


def _concedes(clause: Clause) -> bool:
    """ "And, go the King whither he will, takes the Queen"."""
    bare = (
        clause.verb and clause.verb.form is Form.BASE and not (clause.subject or clause.auxiliaries)
    )
    his = any(" he " in part.head.word for part in clause.having("ANYWHERE"))
    return bool(bare) and his and clause.after_pause and not clause.led_by("BUT", "OR")


def _lacks_only_take(clause: Clause, before: Clause) -> bool:
    """ "Thou takest his Pawn, and he thine with his Queen"."""
    men = clause.having("THING") and clause.having("INSTRUMENT") and not clause.having(*WAYS)
    return before.action == "TAKE" and bool(clause.subject and men) and not clause.auxiliaries


def _is_relative(frame: Frame) -> bool:
    """A remark that is over at the next pause."""
    states = frame.clause.action in ("VERB", "STAND", "ENGAGE")
    states = states and not frame.clause.helped_by("WOULD", "SHOULD", "MAY")
    remark = bool(frame.leads) and frame.leads <= {"WHICH", "SUBORDINATE", "AS"}
    return frame.leads in ({"THAT"}, {"AS"}) or (remark and states)


def _interrupts(frame: Frame, waiting: Frame) -> bool:
    """Whether a clause comes between a subject and its verb."""
    if frame.led_by("WHICH", "SUBORDINATE", "AS", "THAT", "HOWSOEVER"):
        return not (frame.led_by("IF") and waiting.subject is None)
    other = frame.subject is not None and frame.subject.player in ("", "me") and not frame.leads
    return other and frame.clause.action in ("VERB", "STAND") and waiting.subject is not None


def _is_unfulfilled(frame: Frame, so_far: bool, waiting: Frame | None) -> bool:
    clause = frame.clause
    words = {token.word for token in (*clause.auxiliaries, *clause.leads)}
    supposed = frame.led_by("IF") or bool(waiting and waiting.led_by("IF"))
    past = (
        clause.verb is None or clause.verb.form is Form.PAST or clause.verb.word in ("set", "put")
    )
    if "had" in words and supposed and past and not frame.led_by("FOR", "AS"):
        return True
    due = clause.helped_by("SHOULD") or "ought" in words
    if "have" in words and due and not frame.led_by("FOR", "SUBORDINATE"):
        return clause.verb is not None
    if any(auxiliary.value == "better" for auxiliary in clause.auxiliaries):
        return True
    return so_far and not (frame.led_by("BUT") and clause.subject) and not frame.led_by("IF")


def _governs(clause: Clause) -> bool:
    """ "He is forced to", "if he be so simple as to"."""
    so = clause.verb is None and clause.helped_by("BE") and clause.subject is not None
    return (clause.action == "GOVERN" and not clause.refuses) or (
        so and bool(clause.subject and clause.subject.player)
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


def _is_governed(clause: Clause, governor: Frame) -> bool:
    if clause.led_by("FOR") or (clause.infinitive and clause.auxiliaries):
        return False
    if governor.clause.verb is None:
        content = any(token.word in _WILLING for token in governor.clause.tokens)
        return clause.infinitive and (clause.led_by("AS") or content) and not clause.after_pause
    causes = governor.clause.verb is not None and governor.clause.verb.value == "cause"
    return (
        clause.infinitive
        or (clause.led_by("THAT") and not governor.clause.having("COMMA"))
        or (causes and not clause.leads and not clause.after_pause and not clause.gerund)
    )


def _trails(frame: Frame, rest: list[Clause]) -> bool:
    """An "if" that ends its sentence only qualifies what went before."""
    clause = frame.clause
    if frame.leads == {"WHEN"} and clause.leads and clause.leads[0].printed[0].isupper():
        return not any(other.verb or other.subject for other in rest)  # As in a title.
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
