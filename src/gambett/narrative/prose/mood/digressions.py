"""Follows the stretches of a sentence that step aside from the game."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon.token import Form
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.syntax.clause import Clause

_REMEDIES = frozenset({"best", "better", "remedy", "help", "defence", "safest"})
_THINKING = frozenset(
    {"think", "hope", "fear", "doubt", "expect", "suspect", "presume", "mean", "intend", "know"}
    | {"beware", "forbid"}
)


class Remarks:
    def __init__(self) -> None:
        self.unfulfilled = False
        self._due = False
        """A "should" waits for its verb."""
        self._shadowed = False
        """The next clause belongs to a remark aside."""
        self._digressing = False
        """That remark has an "if" of its own, and so runs on to the next colon or "but"."""
        self._argument: Frame | None = None

    def enter(self, frame: Frame, waiting: Frame | None) -> None:
        clause = frame.clause
        resumes = frame.led_by("IF") or (frame.led_by("BUT") and bool(clause.subject))
        due = self._due and clause.helped_by("HAVE") and clause.subject is None
        self.unfulfilled = (self.unfulfilled and not resumes) or due
        self.unfulfilled |= _is_unfulfilled(frame, waiting)
        if clause.verb is None:
            had_been = [token.word for token in clause.auxiliaries] == ["had", "been"]
            self._due |= had_been or _is_due(clause)

    def leave(self, frame: Frame) -> None:
        frame.unfulfilled = self.unfulfilled
        frame.argument = self._argument if self._shadowed else None
        self._shadowed = self._shadowed and not frame.clause.having("COLON")

    def shadow_the_next(self) -> None:
        self._shadowed = True

    def holds(self, frame: Frame, before: Sequence[Frame]) -> bool:
        """Whether a finite clause is only a remark."""
        shadowed = self._shadowed and not frame.led_by("BUT")
        supposes = frame.led_by("IF") or ({"FOR", "THEN"} <= frame.leads and _warns(before))
        aside = frame.led_by("SUBORDINATE", "AS") or (frame.led_by("FOR") and supposes)
        if not (shadowed and self._digressing):
            self._argument = frame if _argues(frame, before) else None
        digressing = supposes or (shadowed and self._digressing)
        self._shadowed = self._digressing = (aside or shadowed) and digressing
        if frame.led_by("THAT") and not frame.led_by("IF", "AND", "FOR", "WHEN"):
            return True
        if self._argument:
            return self._argument is not frame and frame.led_by("SUBORDINATE", "AS")
        return aside or shadowed or bool(before and _is_thought(frame.clause, before[-1].clause))


def trails(frame: Frame, rest: Sequence[Clause]) -> bool:
    """An "if" that ends its sentence only qualifies what went before."""
    clause = frame.clause
    alone = not any(other.verb or other.subject for other in rest)
    begins = bool(clause.leads) and clause.leads[0].printed[0].isupper()
    if frame.leads == {"WHEN"} and begins:
        return alone  # As in a title.
    if [lead.value for lead in clause.leads] != ["if"] or begins:
        return False
    if frame.having("TURN", "RATHER") or frame.led_by("INSTEAD"):
        return False
    return alone or bool(clause.having("COLON"))


def _is_thought(clause: Clause, before: Clause) -> bool:
    """ "Thinking the Knight will fly"."""
    thinks = before.verb is not None and before.verb.word in _THINKING and not before.parts
    return thinks and bool(clause.subject) and not (clause.leads or clause.after_pause)


def _argues(frame: Frame, before: Sequence[Frame]) -> bool:
    """After "he dare not", the "for if" only shows why not."""
    words = {lead.word.split()[0] for lead in frame.clause.leads}
    reason = frame.led_by("FOR") or "because" in words
    return frame.led_by("IF") and reason and not _warns(before)


def _warns(before: Sequence[Frame]) -> bool:
    for clause in (frame.clause for frame in before[-3:] if not frame.clause.gerund):
        heeds = any(token.word in ("beware", "heed") for token in clause.tokens)
        if heeds or clause.negated or clause.helped_by("WOULD"):
            return True
    return False


def _is_due(clause: Clause) -> bool:
    return clause.helped_by("SHOULD") or any(token.word == "ought" for token in clause.auxiliaries)


def _is_unfulfilled(frame: Frame, waiting: Frame | None) -> bool:
    clause, verb = frame.clause, frame.clause.verb
    words = {token.word for token in (*clause.auxiliaries, *clause.leads)}
    if any(auxiliary.value == "better" for auxiliary in clause.auxiliaries):
        return True
    if {"had", "been"} <= words and not _REMEDIES.isdisjoint(t.word for t in clause.tokens):
        return True
    if "have" in words and verb:
        due = _is_due(clause)
        numbered = bool(frame.having("TURN") or (waiting and waiting.having("TURN")))
        remark = frame.led_by("FOR", "SUBORDINATE")
        return (due and not remark) or (numbered and not clause.helped_by("SHALL") and _past(frame))
    supposed = frame.led_by("IF") or bool(waiting and waiting.led_by("IF"))
    past = verb is None or verb.form is Form.PAST or verb.word in ("set", "put")
    return "had" in words and supposed and past and not frame.led_by("FOR", "AS")


def _past(frame: Frame) -> bool:
    """ "He might have played", or "his help had been to have played"; not "you have played"."""
    return frame.clause.helped_by("WOULD") or frame.subject is None
