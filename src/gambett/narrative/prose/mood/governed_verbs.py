"""Passes a clause's subject and mood on to the verb that it governs: "he is forced to retire"."""

from __future__ import annotations

from gambett.lexicon.token import PUNCTUATION
from gambett.narrative.prose.mood.frame import Frame, Mood
from gambett.narrative.prose.syntax.clause import Clause
from gambett.parse.prose import Thing

_WILLING = ("content", "glad", "bound", "apt", "tempted", "willing", "fain")


def governs(clause: Clause) -> bool:
    if clause.verb is None:
        return clause.helped_by("BE") or _ought(clause)
    return clause.action == "GOVERN" and not clause.refuses


def is_governed(clause: Clause, governor: Frame) -> bool:
    host = governor.clause
    if clause.led_by("FOR") or (clause.infinitive and clause.auxiliaries):
        return False
    if host.verb is None:
        # "If he be so simple as to take it", "he is content to take it".
        content = any(token.word in _WILLING for token in host.tokens)
        willing = (clause.led_by("AS") or content) and not clause.after_pause
        return clause.infinitive and (willing or _names_a_way(host) or _ought(host))
    causes = host.verb.value == "cause"
    return (
        clause.infinitive
        or (clause.led_by("THAT") and not host.having("COMMA"))
        or (causes and not clause.leads and not clause.after_pause and not clause.gerund)
    )


def govern(frame: Frame, governor: Frame) -> None:
    host = governor.clause
    frame.mood, frame.leads = governor.mood, set(governor.leads)
    frame.subject, frame.inherits_subject = governor.subject, governor.inherits_subject
    frame.imperative, frame.elaborates = governor.imperative, governor.elaborates
    frame.carried = governor.having("TURN")
    if host.verb is None and _names_a_way(host):
        # One of several ways, perhaps: "the third is to" counts no draught.
        frame.carried = [turn for turn in frame.carried if turn.tokens[0].word != "the"]
        frame.leads.add("IF")
    elif frame.clause.negated and frame.mood is Mood.PLAYED:
        frame.mood = Mood.DENIED
    elif host.verb and host.verb.value == "fail":
        negated = host.negated or host.verb.word.startswith("not")
        denied = Mood.DENIED if frame.mood is Mood.PLAYED else Mood.MENTIONED
        frame.mood = Mood.PLAYED if negated and not host.helped_by("WOULD") else denied
    elif host.verb and (host.verb.value == "cause" or (host.having("THING") and not host.passive)):
        _cause(frame, host)


def _cause(frame: Frame, host: Clause) -> None:
    things = [part.value for part in host.having("THING")]
    caused = frame.clause.subject or (things[-1] if things else None)
    if caused and caused.player:
        frame.subject, frame.inherits_subject, frame.imperative = caused, False, False
    else:
        frame.caused = caused or Thing()
    if host.verb and host.verb.word == "suffer":
        frame.mood = Mood.MENTIONED


def _ought(clause: Clause) -> bool:
    return any(auxiliary.word == "ought" for auxiliary in clause.auxiliaries)


def _names_a_way(clause: Clause) -> bool:
    """ "The best remedy is, to play", but not "his purpose is to play"."""
    words = [token.word for token in clause.tokens if token.terminal not in PUNCTUATION]
    aim = not {"purpose", "intent", "intention", "design", "drift", "aim", "end"}.isdisjoint(words)
    subject = clause.subject
    return (
        bool(words)
        and words[-1] in ("is", "be", "shalbe")
        and not aim
        and not (subject and subject.player)
    )
