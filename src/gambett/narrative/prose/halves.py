"""Finds the two moves that one clause may tell: what both players do, and an exchange."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.description import Kind
from gambett.narrative.prose import cues
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.players import COLOURS, opponent
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import IT
from gambett.records import replace

_MOTION = frozenset({"<moves>", "<to>", "CONVEY", "CASTLE", "UNKNOWN", "<bare>"})


def halves_of(event: Event) -> Iterator[Event]:
    told = event.telling
    second = replace(event, lead_up=[], fuller=None, second_half=True, player="", stated=False)
    second.after_other_words = False
    meet = any(each.cue.label == "pawns-meet" for each in event.evidence)
    goes = (told.has_a_way or told.facts.castles or meet) and not told.victim
    both = meet or _is_of_both(event) or _names_both(event.lead_up)
    if goes and both and not event.shares_its_way:
        sure = meet or _is_of_both(event)
        other = told.mover and told.mover.name and told.mover.name.owner.other
        second.telling = told if other else Telling(like=True)
        event.player, event.stated = "", False
        yield event
        yield second if sure else _perhaps(second)
    elif told.exchange and told.victim:
        event.telling = told if told.kind else replace(told, mover=told.victim)
        event.stated = False
        yield event
        retaken = Telling(victim=IT, exchange=True)
        yield replace(second, telling=retaken, player=opponent(event.player))
    else:
        yield event


def _names_both(frames: Sequence[Frame]) -> bool:
    """ "Each, in his turn, placed"; "White, and then Black, play"."""
    alone = (each for each in frames if "<waits>" in each.marks and not each.telling.kind)
    named = {each.player for each in alone if each.clause.subject}
    return named >= COLOURS or any({"BOTH", "<verbless>"} <= each.marks for each in frames)


def _perhaps(event: Event) -> Event:
    return replace(event, evidence=[*event.evidence, *cues.cues_in({"<perhaps-both>"})])


def _is_of_both(event: Event) -> bool:
    """ "Each plays his Pawn"; "the King's Pawns being advanced"; "to their Bishops' thirds"."""
    told, first = event.telling, event.frames[0]
    frames = (frame for frame in (*event.lead_up, *event.frames) if frame.subject is first.subject)
    each = any("BOTH" in frame.marks for frame in frames)
    # "Thy Queen's Knights two houses" is one Pawn.
    man = told.mover
    two = man and man.plural and man.name and len(man.name.kinds) == 2 and not told.claims
    plural = two and (told.place or told.kind is Kind.PAWN)
    both = any(frame.player == "both" for frame in event.frames) or event.player == "both"
    return both or bool((each or plural) and any(it.marks & _MOTION for it in event.frames))


def with_a_shared_way(first: Event, second: Event) -> None:
    """ "His King's Knight, and my Queen's, go to the Bishop's third" gives both one way."""
    told, way = first.telling, second.telling
    joined = any("AND" in frame.marks for frame in second.lead_up) and way.has_a_way
    alone = told.mover and told.mover.name and not (told.is_complete or told.claims or told.like)
    if not (alone and joined and first.sentence == second.sentence) or way.victim:
        return
    between = [frame for frame in second.lead_up if frame.index > first.frames[-1].index]
    if any("<colon>" in frame.marks for frame in between) or second.says_more:
        return
    shared = replace(told, place=way.place, facts=replace(told.facts, distance=way.facts.distance))
    if first.evidence:
        first.fuller, second.shares_its_way = first.fuller or shared, True
    elif {
        "<bare>",
        "<set-off>",
    } <= first.head.marks and first.head.subject is not second.head.subject:
        first.telling, first.evidence = shared, _perhaps(second).evidence
        second.shares_its_way = True
