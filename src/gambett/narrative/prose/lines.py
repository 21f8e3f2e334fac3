"""Arranges the moves told into games, and each game's moves into lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gambett.model.description import Description, Kind
from gambett.model.document import Document
from gambett.model.passage import Anchor, Line, Step
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.events import Event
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


def may_open_a_game(event: Event) -> bool:
    told = event.told
    kinds = {mover.kind for mover in told.movers}
    goes = told.facts.distance or told.facts.farthest or any(p.rank in (3, 4) for p in told.places)
    first = kinds and kinds <= {Kind.PAWN, Kind.KNIGHT} and goes and not told.victims
    return event.number == 1 or bool(first and event.number is None)


def games_of(events: Sequence[Event]) -> Iterator[list[Event]]:
    game: list[Event] = []
    for event in events:
        if game and _begins_another(event, game):
            yield game
            game = []
        game.append(event)
    if game:
        yield game


def _begins_another(event: Event, game: list[Event]) -> bool:
    if not may_open_a_game(event) or event.instead_of or event.after or event.led_by("BUT", "OR"):
        return False
    if event.number == 1:
        return len(game) > 1 and not (event.led_by("IF") and event.side != game[0].side)
    clause = event.frames[0].clause
    apart = clause.paragraph != game[-1].frames[-1].clause.paragraph
    words = {token.word for token in clause.tokens}
    afresh = apart and bool(words & {"first", "begin"})
    return afresh or (game[-1].told.facts.mate and "if" not in words)


def lines_of(events: Sequence[Event], cast: Cast, document: Document) -> tuple[Line, ...]:
    lines: list[tuple[Anchor, list[Step]]] = [(Anchor(), [])]
    current = lines[0][1]
    played: list[Event] = []
    for event in events:
        step = step_of(event, cast, document)
        if event.side_line and current:
            lines.append((Anchor(beside=current[-1].span), [step]))
            continue
        if played and (anchor := _anchor(event, played, cast)):
            current = []
            lines.append((anchor, current))
        elif played and _may_branch(event, played[-1]):
            step = replace(step, may_branch=True)
        current.append(step)
        played.append(event)
    return tuple(Line(tuple(steps), anchor) for anchor, steps in lines)


def _may_branch(event: Event, last: Event) -> bool:
    new_paragraph = event.frames[0].clause.paragraph != last.frames[-1].clause.paragraph
    return event.led_by("IF", "OR") or (new_paragraph and may_open_a_game(event))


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
