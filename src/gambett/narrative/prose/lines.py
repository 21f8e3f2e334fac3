"""Arranges the moves told into games, and each game's moves into lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Anchor, Line, Step
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.events import Event
from gambett.narrative.prose.evidence import may_open_a_game
from gambett.narrative.prose.merging import same_men
from gambett.narrative.prose.steps import descriptions_of, step_of
from gambett.narrative.prose.telling import is_complete
from gambett.parse.naming import NoSuchManError
from gambett.parse.terms import Told


def without_previews(events: Sequence[Event]) -> Iterator[Event]:
    """ "He may cover it, or remove his King. If he cover it": the first two are not played."""
    to_move: bool | None = None
    for event, following in zip(events, [*events[1:], None], strict=False):
        again = following is not None and following.side == event.side and not following.instead_of
        if again and following and following.led_by("IF"):
            if event.possible or event.yields or len(event.tellings) > 1:
                continue
        elif again and event.possible and is_complete(event.told):
            event.side_line = True
        elif (event.yields or event.possible) and (again or to_move not in (None, event.side)):
            continue
        to_move = to_move if event.side_line else not event.side
        yield event


def lines_of(events: Sequence[Event], cast: Cast, document: Document) -> tuple[Line, ...]:
    lines: list[tuple[Anchor, list[Step]]] = [(Anchor(), [])]
    current = lines[0][1]
    played: list[Event] = []
    unanswered: tuple[Event, list[Step]] | None = None
    for event in events:
        step = step_of(event, cast, document)
        if event.side_line and current:
            lines.append((Anchor(beside=current[-1].span), [step]))
            continue
        if played and (anchor := _anchor(event, played, cast)):
            if _lacks_its_answer(played[-1], event):
                unanswered = played[-1], current
            current = []
            lines.append((anchor, current))
        elif unanswered and _lacks_its_condition(event, played[-1], unanswered[0]):
            current, unanswered = unanswered[1], None
            line = document.locate(current[-1].span.start)[0]
            doubt = (
                f'the text seems out of order, and this is taken to answer the "if" on line {line}'
            )
            step = replace(step, doubt=step.doubt or doubt)
        elif played and _may_branch(event, played[-1]):
            step = replace(step, may_branch=True)
        current.append(step)
        played.append(event)
    return tuple(Line(tuple(steps), anchor) for anchor, steps in lines)


def _begins_a_paragraph(event: Event, last: Event) -> bool:
    return event.paragraph != last.frames[-1].clause.paragraph


def _lacks_its_answer(event: Event, following: Event) -> bool:
    """A paragraph that ends at its "if", as where a leaf is bound out of order."""
    alone = event.paragraph == event.frames[-1].clause.paragraph
    return event.led_by("IF") and alone and _begins_a_paragraph(following, event)


def _lacks_its_condition(event: Event, last: Event, condition: Event) -> bool:
    out_of_turn = event.side == last.side != condition.side
    return out_of_turn and _begins_a_paragraph(event, last) and not event.frames[0].leads


def _may_branch(event: Event, last: Event) -> bool:
    return event.led_by("IF", "OR") or (_begins_a_paragraph(event, last) and may_open_a_game(event))


def _anchor(event: Event, played: list[Event], cast: Cast) -> Anchor | None:
    """None if the move goes on from the one before."""
    if event.instead_of or event.after:
        instead_of = [d for told in event.instead_of for d in _pointing(told, event.side, cast)]
        after = [d for side, told in event.after for d in _pointing(told, side, cast)]
        return Anchor(tuple(instead_of), tuple(after))
    last = played[-1]
    rather = any(frame.having("RATHER") for frame in event.frames)
    if not event.led_by("IF", "OR"):
        return Anchor() if rather and last.side == event.side else None
    if last.side == event.side or last.told.facts.mate or rather:
        return Anchor()
    numbers = [e.number for e in played if e.side == event.side and e.number]
    if event.number and numbers and event.number <= numbers[-1]:
        return Anchor()
    return Anchor() if event.led_by("BUT", "OR") and _has_a_rival(event, played) else None


def _has_a_rival(event: Event, played: list[Event]) -> bool:
    """ "But if" is set against the same player's last "if", where the two moves are of a kind."""
    for before, rival in reversed(list(pairwise(played))):
        if rival.side == event.side and rival.led_by("IF"):
            both_take = bool(rival.told.victims and event.told.victims)
            one_man = bool(event.told.movers) and same_men(rival.told.movers, event.told.movers)
            return both_take or one_man or before.told.facts.check or event.led_by("OR")
    return event.led_by("OR")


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
