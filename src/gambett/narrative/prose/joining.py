"""Adds a clause to the move of which it says more, as `links.yaml` decides."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from gambett.model.description import Bearing, Kind
from gambett.narrative.prose import marks
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.players import are_one
from gambett.parse.prose.telling import ConflictError, Telling
from gambett.parse.prose.things import Neighbour
from gambett.records import replace

ANOTHER_MOOD = 9
"""Clauses whose cues differ by so much are not both played, or both only spoken of."""
_A_CHOICE = 'an "or" after the move offers another way'
_FARTHEST_CLAUSE = 4
_LOOK_BACK = 4


def join(events: Sequence[Event], frame: Frame) -> bool:
    """Whether the clause surely belongs to one of the last moves, and has been added to it."""
    if frame.telling.is_empty:
        return False
    sentence = frame.clause.sentence
    recent = [event for event in events[:-_LOOK_BACK:-1] if event.sentence >= sentence - 1]
    played = next((event for event in recent if event.is_likely), None)
    candidates = recent[:1]
    if played and played is not recent[0]:
        unfinished = not (played.telling.is_complete or frame.marks & {"<subject>", "<finite>"})
        candidates.insert(0 if unfinished else 1, played)
    if played and played.sentence == sentence and _takes_from_talk(played, frame):
        return True
    for event in candidates:
        between = (each for each in recent[: recent.index(event)] if each.evidence)
        links = _links(event, frame, between=any(each.weight < ANOTHER_MOOD for each in between))
        if "<leaves-a-choice>" in links and event.is_firm and event.telling.has_a_way:
            event.doubt = _A_CHOICE
            return True
        if "<says-more>" in links and "<in-doubt>" not in links:
            with suppress(ConflictError):
                _add(event, frame, event.telling.joined(_as_more(frame, event.telling)))
                return True
    return False


def offer_to_join(events: Sequence[Event]) -> None:
    """If the last event may only say more of one before it, the decoder is given both ways."""
    event = events[-1]
    earlier = (
        each for each in events[-2 : -2 - _LOOK_BACK : -1] if each.sentence == event.sentence
    )
    first = next((each for each in earlier if each.is_likely and not each.says_more), None)
    if (
        first
        and event.evidence
        and not event.telling.is_empty
        and "<says-more>" in _links(first, event.head, between=False)
    ):
        with suppress(ConflictError):
            first.fuller = (first.fuller or first.telling).joined(
                _as_more(event.head, first.telling)
            )
            event.says_more = True


def _links(event: Event, frame: Frame, *, between: bool) -> set[str]:
    clause, told, known = frame.clause, frame.telling, event.telling
    one, talk = are_one(event.player, frame.player), frame.talk - event.head.talk
    same_sentence = event.sentence == clause.sentence
    she = told.mover and told.mover is frame.subject and told.mover.pronoun == "her"
    own = marks.those_that_hold(
        {
            "<same-sentence>": same_sentence,
            "<next-sentence>": event.paragraph == clause.paragraph,
            "<near>": not same_sentence or frame.index - event.frames[-1].index <= _FARTHEST_CLAUSE,
            "<between>": between,
            "<same-subject>": any(frame.subject is each.subject for each in event.frames),
            "<same-kind>": told.kind and told.kind is known.kind,
            "<other-man>": (told.kind and known.mover and not known.kind)
            or (she and known.kind is not Kind.QUEEN),
            "<own-man>": told.kind and told.mover is not frame.subject,
            "<castlers>": known.as_a_castling(told),
            "<lone-man>": _is_a_lone_man(frame),
            "<same-player>": one,
            "<other-player>": one is False,
            "<more-talk>": talk >= ANOTHER_MOOD,
            "<less-talk>": talk <= -ANOTHER_MOOD,
            "move:<evidence>": event.evidence,
        }
    )
    return marks.links("move", own | frame.marks | marks.of_another("move:", event.marks))


def _is_a_lone_man(frame: Frame) -> bool:
    more = frame.marks & {"<complete>", "<objects>", "<with>", "<runs-on>"}
    return {"<subject>", "<bare>"} <= frame.marks and not more


def _as_more(frame: Frame, known: Telling) -> Telling:
    told = frame.telling
    if told.crowned and not told.facts.covers:
        return replace(told, mover=None, either=None)
    if _is_a_lone_man(frame) and "NAMELY" not in frame.marks and not known.facts.castles:
        return replace(told, mover=None, either=told.mover)
    carried = told.mover is frame.subject and "<subject>" not in frame.marks
    return replace(told, mover=None) if carried and not told.is_complete else told


def _add(event: Event, frame: Frame, both: Telling) -> None:
    head = event.head.marks
    fronted = not (head & {"<finite>", "<subject>"} or (event.is_likely and "<complete>" in head))
    if ("<verbless>" in head and not event.evidence) or (
        fronted and {"<finite>", "<subject>"} <= frame.marks
    ):
        event.head = frame
    surer = frame.stated or not event.player
    if (
        frame.player
        and surer
        and not ((event.stated and event.is_firm) or "<only-claims>" in frame.marks)
    ):
        event.player, event.stated = frame.player, frame.stated
    event.telling = both
    event.frames.append(frame)
    event.weigh()


def _takes_from_talk(event: Event, frame: Frame) -> bool:
    """Talk that follows a move may give its aim, or the rest of its own words."""
    told, known = frame.telling, event.telling
    if frame.talk - event.head.talk < ANOTHER_MOOD or frame.means("replaced"):
        return False
    if not frame.marks & {"<subject>", "IF"}:
        threats = [Neighbour(Bearing.ATTACKS, told.victim)] if told.victim else []
        event.telling = known = replace(known, aims=(*known.aims, *told.aims, *threats))
    apart = "<pause>" in frame.marks or frame.index > event.frames[-1].index + 1
    if apart or not frame.marks & {"WHICH", "THAT"}:
        return False
    # "He sends the Bishop that is left him into the fifth house".
    tools = [part.value for part in frame.clause.having("INSTRUMENT") if part.value.kind]
    if "<to>" in frame.marks and not known.is_complete:
        facts = replace(known.facts, distance=told.facts.distance)
        _add(event, replace(frame, player=""), replace(known, place=told.place, facts=facts))
    elif tools and not known.kind:
        _add(event, replace(frame, player=""), replace(known, mover=tools[0]))
    return event.frames[-1].clause is frame.clause
