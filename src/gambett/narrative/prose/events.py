"""Gathers clauses into moves. One move may be told over several, and one clause may tell two."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from gambett.model.description import Bearing, Kind
from gambett.narrative.prose import cues
from gambett.narrative.prose.event import Event, Mention
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.halves import halves_of, with_a_shared_way
from gambett.narrative.prose.joining import ANOTHER_MOOD, join, offer_to_join
from gambett.narrative.prose.players import are_one, opponent
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import Thing, player_of
from gambett.parse.terms import Place
from gambett.records import replace

_MOST_MENTIONS = 5


def events_in(frames: Iterable[Frame]) -> list[Event]:
    """Also those that tell no move of their own, but point to one: "instead of the Pawn"."""
    whole = gathered(frames)
    return [half for e in whole if e.evidence or e.head.means("replaced") for half in halves_of(e)]


def gathered(frames: Iterable[Frame]) -> list[Event]:
    """Every group of clauses that says anything of a move, however little."""
    events: list[Event] = []
    mentions: list[Mention] = []
    lead_up: list[Frame] = []
    house: Place | None = None
    announcement: Frame | None = None
    idle = False
    for frame in frames:
        lead_up = [
            *(each for each in lead_up if each.clause.sentence == frame.clause.sentence),
            frame,
        ]
        told = frame.telling
        if events and events[-1].paragraph < frame.clause.paragraph - 1:
            announcement = None
        # A stray word of chess belongs to a move only if it stands in no clause of its own.
        says = replace(told, unused=()) if frame.clause.rule else told
        # "Who is thereby undone" says nothing of his move.
        carried = told.mover is frame.subject and not frame.clause.subject
        silent = says == Telling(mover=told.mover if carried else None)
        _crown_the_last(events, frame)
        if (not silent or cues.what_is_told(frame.marks)) and not join(events, frame):
            nearest = mentions[: -1 - _MOST_MENTIONS : -1]
            events.append(
                Event([frame], told, frame, frame.player, frame.stated, lead_up, nearest, house)
            )
            events[-1].announcement, events[-1].after_other_words = announcement, idle
            _take_up_the_last(events)
            events[-1].weigh()
            offer_to_join(events)
        own = next((e for e in events[-1:] if e.frames[-1] is frame and e.evidence), None)
        lead_up = [] if own and own.is_likely and not own.telling.is_empty else lead_up
        idle = not (own and own.is_likely and own.head is frame) and (
            idle or bool(frame.clause.rule)
        )
        idle = idle and "<illegible>" not in frame.marks  # Such words have a slot of their own.
        announcement = frame if "<ways>" in frame.marks else announcement
        house = told.place or house
        mentions += _men_named(frame, own)
    whole = [_with_the_like(event) for event in events]
    for first, second in pairwise(whole):
        with_a_shared_way(first, second)
    return whole


def _crown_the_last(events: Sequence[Event], frame: Frame) -> None:
    """ "And asks, not for a Queen, but for a Knight"."""
    last = next((each for each in reversed(events) if each.is_firm), None)
    if last and last.sentence == frame.clause.sentence and not frame.means("replaced"):
        men = (part.value for part in frame.clause.parts if isinstance(part.value, Thing))
        new = (man.kind for man in men if man.name and man.name.owner.determiner == "a")
        if kind := next((each for each in new if each not in (None, Kind.PAWN, Kind.KING)), None):
            last.telling = replace(last.telling, crowned=kind)


def _take_up_the_last(events: list[Event]) -> None:
    """ "He may check with his Queen, and doth so" tells one move."""
    event = events[-1]
    last = next((each for each in events[-2:-5:-1] if each.telling.is_complete), None)
    if not last or "DO_SO" not in event.head.marks or event.telling.mover:
        return
    if last.head.talk >= ANOTHER_MOOD and are_one(last.player, event.player) is not False:
        events.remove(last)
        event.telling, event.mentions = last.telling, last.mentions


def _with_the_like(event: Event) -> Event:
    """ "And he his" tells the like."""
    told, head = event.telling, event.head
    man = told.mover and not told.mover.player and told.mover.name
    if not man or head.clause.rule != "gapped" or told.is_complete or told.claims:
        return event
    understood = man.kinds == (None,) and "AND" in head.marks and not head.clause.turn
    of_a_player = {"<player>", "<objects>"} <= head.marks and not (
        man.kind and "<noun>" in head.marks
    )
    if understood or of_a_player:
        event.telling = replace(told, like=True)
        head.marks |= {"<player>"}
        event.weigh()
    return event


def _men_named(frame: Frame, event: Event | None) -> Iterator[Mention]:
    """But not one whom the clause takes off the board."""
    told = frame.telling
    enemies = [told.victim, *(aim.thing for aim in told.aims if aim.bearing is not Bearing.GUARDS)]
    friends = [told.mover, *(aim.thing for aim in told.aims)]
    for part in frame.clause.parts:
        thing = part.value
        if not (isinstance(thing, Thing) and thing.name and thing.kind):
            continue
        taken = thing is told.victim and frame.talk < ANOTHER_MOOD
        if taken or (thing.kind is Kind.KING and part.kind != "THING"):
            continue
        sentence = frame.clause.sentence
        if any(thing is each for each in enemies):
            yield Mention(thing.name, opponent(frame.player), sentence, event, own=False)
        elif any(thing is each for each in friends):
            yield Mention(thing.name, frame.player, sentence, event)
        else:
            yield Mention(thing.name, frame.named(player_of(thing.name.owner)), sentence)
