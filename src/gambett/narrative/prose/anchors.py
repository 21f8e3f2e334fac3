"""Tells whether a move begins a new line, and what the words say of its place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gambett.model.description import Description
from gambett.model.passage import Anchor
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.slots import descriptions_of
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.merging import recalls, same_men
from gambett.parse.naming import NoSuchManError
from gambett.parse.terms import Told


def anchor_of(
    event: Event, played: Sequence[Event], plies: int | None, cast: Cast
) -> Anchor | Event | None:
    """An event is the one that this replaces. None if the move goes on from the one before.

    `plies` come before it in its line, if that is known.
    """
    if anchor := pointed_at(event, cast):
        return anchor
    last = played[-1]
    supposed = event.led_by("IF", "OR", "BUT") or event.possible or last.told.facts.mate
    if supposed and event.number and event.number <= _draughts(event, played, plies):
        return Anchor()
    if event.led_by("IF") and _sets_out_again(event, played[0]):
        return Anchor()
    if rival := event.rival or _rival(event, played, cast):
        return rival
    if not event.led_by("IF", "OR"):
        return Anchor() if event.rather and last.side == event.side else None
    apart = last.told.facts.mate or event.rather or event.led_by("OR")
    return Anchor() if apart else None


def pointed_at(event: Event, cast: Cast) -> Anchor | None:
    if not (event.instead_of or event.after):
        return None
    instead_of = [d for told in event.instead_of for d in _pointing(told, event.side, cast)]
    after = [d for side, told in event.after for d in _pointing(told, side, cast)]
    return Anchor(tuple(instead_of), tuple(after))


def _sets_out_again(event: Event, first: Event) -> bool:
    """ "And if he play otherwise, to wit his King's Pawn two steps" tells the game anew."""
    named = any(len(name.kinds) > 1 for name in event.told.movers)
    return event.rather and named and event.side == first.side and recalls(event.told, first.told)


def _draughts(event: Event, played: Sequence[Event], plies: int | None) -> int:
    """How many the player has made."""
    if plies is not None:
        return sum(other.side == event.side for other in played[:plies])
    return next((e.number for e in reversed(played) if e.side == event.side and e.number), 0)


def _rival(event: Event, played: Sequence[Event], cast: Cast) -> Event | None:
    """The same player's last "if", where the move is set against it."""
    own = [at for at, other in enumerate(played) if other.side == event.side and at]
    supposed = [at for at in own if played[at].led_by("IF", "OR") or played[at].possible]
    if not supposed:
        either = (played[at] for at in own if played[at].shares_sentence(event.frames[0]))
        return next(either, None) if event.led_by("OR") else None
    rival, before = played[supposed[-1]], played[supposed[-1] - 1]
    if not event.led_by("IF", "OR"):
        # "If you take it, you lose your Queen. Therefore castle."
        advice = cast.personal and event.side == cast.you and event.concludes
        warned = rival.led_by("IF") and rival.paragraph == event.paragraph
        return rival if warned and (advice or event.rather) else None
    if not (event.led_by("BUT", "OR") or event.rather):
        return None
    # Where nearly every move is supposed, "but if" may only go on with the game.
    marked = 2 * len(supposed) <= len(own) or event.led_by("OR") or event.rather
    # Unless some prospect has been held out since, which it may answer.
    clause, reply = event.frames[0].clause, played[-1].frames[-1].clause
    marked = marked or (reply.closes and clause.sentence == reply.sentence + 1)
    both_take = bool(rival.told.victims and event.told.victims)
    one_man = bool(event.told.movers) and same_men(rival.told.movers, event.told.movers)
    return rival if marked or both_take or one_man or before.told.facts.check else None


def _pointing(told: Told, side: bool, cast: Cast) -> tuple[Description, ...]:
    """Words that point back to a move. Who moved last is not known from so far away."""
    movers, victims = (
        tuple(replace(name, last_moved=False) for name in names)
        for names in (told.movers, told.victims)
    )
    try:
        return descriptions_of(replace(told, movers=movers, victims=victims), side, cast)[0]
    except NoSuchManError:
        return ()
