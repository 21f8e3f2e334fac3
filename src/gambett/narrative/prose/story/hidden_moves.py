"""Recognises the clauses that may hide a move, so that none is lost in silence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.costs import Cost, Costs
from gambett.model.document import Span
from gambett.narrative.prose.meaning.telling import Telling, is_complete
from gambett.narrative.prose.mood.frame import Frame, Mood
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import LEADS, MOTIONS
from gambett.narrative.words import span_of
from gambett.parse.prose import Thing

_A_SPACE = 8
_DEFINITE = ("GOAL", "DISTANCE")
_OF_A_MOVE = (*_DEFINITE, "FARTHEST", "A_CHECK", "A_MATE")
_EMPTY = LEADS | PUNCTUATION | {UNKNOWN}
_GRANTING = frozenset({"though", "although", "albeit", "albeit that", "as", "if", "since"})


def cost_of_playing(frame: Frame, telling: Telling) -> Costs | None:
    """For a move that is only spoken of. None if it is too vague, or is one to be avoided."""
    clause, told = frame.clause, telling.told
    words = {lead.word for lead in clause.leads}
    definite = is_complete(told) or (told.movers and (told.facts.covers or telling.yields))
    if not definite or clause.negated or clause.helped_by("WOULD", "SHOULD", "CAN"):
        return None
    by_means = clause.gerund and clause.preposition is not None and clause.preposition.word == "by"
    if by_means or words & _GRANTING:
        return (Cost.GRANTED,)
    avoided = clause.led_by("SUBORDINATE", "THAT") or clause.gerund or clause.infinitive
    return None if avoided or frame.elaborates else (Cost.TALK_PLAYED,)


def passed_over(clauses: Sequence[Clause], game: Sequence[Event]) -> Iterator[Clause]:
    """Clauses that name a man and his way, and yet gave no move."""
    used = {frame.clause for event in game for frame in event.frames}
    told = {part.value for clause in used for part in clause.having(*_DEFINITE)}
    first = game[0].frames[0].clause
    for clause in clauses:
        earlier = clause.paragraph < first.paragraph
        if clause in used or clause.negated or earlier:
            continue
        ways = [p for p in clause.having(*_DEFINITE) if p.kind != "GOAL" or p.value not in told]
        recalls = clause.led_by("INSTEAD", "WHEN", "SUBORDINATE")
        moves = clause.action in (*MOTIONS, "CONVEY", "") and not recalls
        acts = clause.helped_by("SHALL") and clause.action in ("", "VERB", "CONVEY")
        acts = acts and all(map(clause.having, ("THING", "INSTRUMENT")))
        if _names_a_man(clause) and (acts or (moves and ways)):
            yield clause


def moves_named(clauses: Sequence[Clause]) -> list[Span]:
    """Each man with a house, a distance, a victim or a check, whatever is said of them."""
    return [
        span_of(clause.tokens)
        for clause in clauses
        if (clause.action in ("TAKE", "CHECK", "MATE") or clause.having(*_OF_A_MOVE))
        and _names_a_man(clause)
    ]


def _names_a_man(clause: Clause) -> bool:
    men = [part.value for part in clause.having("THING", "INSTRUMENT")] + [clause.subject]
    return any(man and man.name and not man.player for man in men)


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
    """Someone does something unknown or unsaid, at a numbered draught or to a man."""
    clause = frame.clause
    if not (clause.verb or clause.auxiliaries):
        alone = clause.closes and [part.kind for part in clause.phrases] == ["SAME"]
        tools = [part.value for part in clause.having("INSTRUMENT") if part.value.name]
        if alone or (tools and clause.subject and clause.subject.player):
            return True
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


def may_hide_a_move(frame: Frame) -> bool:
    """Whether a clause that gave no move may be one that the game lacks."""
    clause = frame.clause
    unknown = says_nothing(clause) and clause.having(UNKNOWN)
    return bool(unknown or (frame.mood is Mood.PLAYED and moves_named([clause])))


def says_nothing(clause: Clause) -> bool:
    """Whether the clause has no known word but those that lead to it."""
    return all(phrase.kind in _EMPTY for phrase in clause.phrases)


def _is_a_man(thing: Thing) -> bool:
    return not (thing.player or thing.pronoun == "self") and (
        thing.name is None or thing.name.kind is not None
    )
