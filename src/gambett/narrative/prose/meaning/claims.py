"""Reads what a clause says that a move does to the other King."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from gambett.lexicon.token import UNKNOWN
from gambett.model.description import Description
from gambett.narrative.prose.meaning.roles import IT, Roles
from gambett.narrative.prose.meaning.telling import Telling
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import WAYS
from gambett.parse.terms import Told, with_facts

_FACTS: dict[str, dict[str, Any]] = {
    "A_CHECK": {"check": True},
    "A_MATE": {"mate": True},
    "A_STALE": {"stalemate": True},
    "A_DISCOVERY": {"check": True, "discovery": True},
    "A_DOUBLE_CHECK": {"check": True, "double_check": True},
    "PASSING": {"en_passant": True},
}
_EFFECTS = [kind for kind in _FACTS if kind.startswith("A_")]
_VERBS = {"CHECK": _FACTS["A_CHECK"], "MATE": _FACTS["A_MATE"], "STALE": _FACTS["A_STALE"]}
_NOT_GIVEN = frozenset({"without", "from", "out of", "against", "for"})
_PRESENT = (["is"], ["are"], ["was"])


def makes_a_claim(clause: Clause) -> bool:
    gives = clause.action == "GIVE" or _only_states(clause)
    return clause.action in _VERBS or (gives and bool(clause.having(*_EFFECTS)))


def claim(roles: Roles) -> Telling | None:
    clause = roles.clause
    facts = _VERBS.get(clause.action, {})
    if _lies_ahead(clause):
        return None
    if clause.passive and not roles.tool:
        now = facts and [auxiliary.word for auxiliary in clause.auxiliaries] in _PRESENT
        return Telling(Told(facts=Description(**facts)), adds_only=True) if now else None
    actor = None if clause.passive or roles.actor is IT else roles.actor
    telling = roles.moving(roles.tool or actor, **facts)
    return replace(telling, adds_only=_only_states(clause) and not telling.told.movers)


def with_effects(told: Told, frame: Frame) -> Told:
    """No check is given "without fear of a check", nor by "covering the check"."""
    answers = frame.clause.action in ("COVER", "ENGAGE")
    gives, feared = frame.clause.action in ("GIVE", ""), False
    for part in (*frame.carried, *frame.clause.parts):
        spoken_of = part.head.word in _NOT_GIVEN or (part.head.word == "this" and not gives)
        feared = spoken_of or (feared and part.kind != "COMMA")
        given = not answers or part.head.terminal in ("WITH", "PASSING")
        if part.kind in _FACTS and given and not feared:
            told = with_facts(told, **_FACTS[part.kind])
    return told


def _only_states(clause: Clause) -> bool:
    """ "Which is mate" is a claim; "it is a scholar's mate" and "a mate is when" are not."""
    defines = clause.phrases[0].kind in _EFFECTS and clause.helped_by("BE")
    return not (clause.verb or defines or clause.having("PLAIN", UNKNOWN, "TURN", *WAYS))


def _lies_ahead(clause: Clause) -> bool:
    """ "And will mate him in a few moves"."""
    words = [token.word for token in clause.tokens]
    counted = any(part.head.word == "in" and part.kind == "PLAIN" for part in clause.parts)
    later = "few" in words or "shortly" in words or (counted and clause.helped_by("SHALL"))
    # "He checks, and will mate him": the tense changes.
    will = [auxiliary.word for auxiliary in clause.auxiliaries] == ["will"]
    later = later or (will and clause.action == "MATE" and not clause.subject)
    return later and not clause.having(*WAYS)
