"""Recognises the clauses that may hide a move, so that none is lost in silence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon.token import UNKNOWN
from gambett.narrative.prose.clause import Clause
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frame import Frame
from gambett.narrative.prose.telling import Telling, is_complete
from gambett.narrative.prose.terminals import MOTIONS
from gambett.parse.prose import Thing

_A_SPACE = 8
_DEFINITE = ("GOAL", "DISTANCE")
_GRANTING = frozenset({"though", "although", "albeit", "albeit that", "as", "if", "since"})
_ONLY_SPOKEN_OF = "the text only speaks of this move, but tells no other in its place"


def standing_in_a_gap(frame: Frame, telling: Telling) -> str | None:
    """The doubt with which a move only spoken of may fill a gap. None if it is one avoided."""
    clause, told = frame.clause, telling.told
    words = {lead.word for lead in clause.leads}
    definite = is_complete(told) or (told.movers and (told.facts.covers or telling.yields))
    if not definite or clause.negated or clause.helped_by("WOULD", "SHOULD", "CAN"):
        return None
    by_means = clause.gerund and clause.preposition is not None and clause.preposition.word == "by"
    if by_means or words & _GRANTING:
        return told.doubt
    avoided = clause.led_by("SUBORDINATE", "THAT") or clause.gerund or clause.infinitive
    return None if avoided or frame.elaborates else _ONLY_SPOKEN_OF


def passed_over(clauses: Sequence[Clause], game: Sequence[Event]) -> Iterator[Clause]:
    """Clauses from the first move on that name a man and his way, and yet gave no move."""
    used = {frame.clause for event in game for frame in event.frames}
    told = {part.value for clause in used for part in clause.having(*_DEFINITE)}
    first = min(clause.tokens[0].span.start for clause in used)
    for clause in clauses:
        if clause in used or clause.negated or clause.tokens[0].span.start < first:
            continue
        ways = [p for p in clause.having(*_DEFINITE) if p.kind != "GOAL" or p.value not in told]
        men = [part.value for part in clause.having("THING", "INSTRUMENT")] + [clause.subject]
        recalls = clause.led_by("INSTEAD", "WHEN", "SUBORDINATE")
        moves = clause.action in (*MOTIONS, "CONVEY", "") and not recalls
        acts = clause.helped_by("SHALL") and clause.action in ("", "VERB", "CONVEY")
        acts = acts and all(map(clause.having, ("THING", "INSTRUMENT")))
        named = any(man and man.name and not man.player for man in men)
        if named and (acts or (moves and ways)):
            yield clause


def leaves_a_choice(frame: Frame, last: Event) -> bool:
    """ "One house or two", "of his Bishop or his Rook": an "or" straight after a move."""
    clause, before = frame.clause, last.frames[-1].clause
    bare = frame.leads == {"OR"} and not (clause.verb or clause.subject or clause.auxiliaries)
    gap = clause.tokens[0].span.start - before.tokens[-1].span.end
    return (
        bare
        and 0 <= gap <= _A_SPACE
        and bool(clause.having("THING", "NUMBER", "ORDINAL", "BESIDE"))
    )


def looks_like_a_move(frame: Frame) -> bool:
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
    return not (thing.player or thing.pronoun == "self") and (
        thing.name is None or thing.name.kind is not None
    )
