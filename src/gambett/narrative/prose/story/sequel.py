"""Reads a clause in the light of the move before it, which it may finish, take up or copy."""

from __future__ import annotations

from dataclasses import replace

from gambett.model.description import Kind
from gambett.narrative.prose.meaning.telling import Telling, is_complete
from gambett.narrative.prose.mood.frame import Frame
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.merging import merged, only_claims, recalls, same_men
from gambett.parse.terms import Place, Told, with_facts


def finishing(frame: Frame, last: Event, telling: Telling) -> Told | None:
    """The last move with this clause's words added, if they tell of it."""
    told, clause = telling.told, frame.clause
    numbers = {last.number, *(part.value.number for part in frame.having("TURN"))} - {None}
    if not last.tellings or last.mirrors or len(numbers) > 1 or frame.led_by("OR"):
        return None
    earlier = last.tellings[-1]
    if frame.led_by("IF"):
        # "He shall play his Pawn. Then if he play that Pawn".
        retold = len(last.tellings) == 1 and is_complete(earlier) and not last.led_by("IF")
        anticipated = last.frames[-1].anticipates and last.shares_sentence(frame)
        again = retold and not last.possible and recalls(told, earlier)
        return merged(earlier, told) if anticipated or again else None
    consequent = last.frames[-1].led_by("IF") and clause.subject and not frame.leads
    left_open = earlier.facts.open and (
        clause.verb is None or clause.subject or frame.having("TURN")
    )
    if (consequent or left_open) and not frame.elaborates and not clause.passive:
        return None
    apart = not last.shares_sentence(frame) or last.frames[-1].clause.member != clause.member
    claim = only_claims(told) and not told.movers and last.paragraph == clause.paragraph
    if apart and not claim and not frame.elaborates:
        return None
    if telling.by_pronoun and earlier.movers and not frame.led_by("WHICH"):
        told = replace(told, movers=())
    if earlier.facts.promotes and only_claims(told):
        told = replace(told, movers=())
    takes = told.victims or (earlier.victims and told.movers and told.places)
    fresh = frame.led_by("THEN") or bool(clause.subject and clause.auxiliaries and takes)
    if fresh and is_complete(earlier) and (told.movers or is_complete(told)):
        return None
    return None if told.facts.same and is_complete(earlier) else merged(earlier, told)


def adopts(frame: Frame, told: Told) -> bool:
    """ "The which thou shalt play" and "the said check" play a move that was only mentioned."""
    if is_complete(told):
        return False
    said = any(token.terminal in ("SAID", "SAME") for token in frame.clause.tokens)
    return (frame.led_by("WHICH") and frame.clause.action == "PLAY") or (said and not told.movers)


def as_far_as(told: Told, earlier: Told) -> Told:
    """ "And he his Queen's Pawn as far": another Pawn goes the same distance."""
    pawns = [name.kind is Kind.PAWN for name in (*told.movers, *earlier.movers)]
    named = all(pawns) and any(len(name.kinds) > 1 for name in told.movers)
    both_named = any(len(name.kinds) > 1 for name in earlier.movers)
    mirrors = both_named and same_men(told.movers, earlier.movers)
    if not told.facts.same or not named or mirrors or told.places:
        return told
    facts, rank = earlier.facts, earlier.places[0].rank if earlier.places else None
    if facts.distance or facts.farthest:
        return with_facts(told, same=False, distance=facts.distance, farthest=facts.farthest)
    if rank in (3, 4) and not earlier.victims:
        return replace(with_facts(told, same=False), places=(Place(rank=rank),))
    return told
