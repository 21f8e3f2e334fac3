"""Parts the moves of a section into games, and tells those from talk of chess in the same words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gambett.model.description import Direction, Kind
from gambett.narrative.games import Break, Sighting, games_among
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.players import are_one, is_common

_DIGRESSION = 600
"""After paragraphs of so many letters and no move, a game is over."""
_FALSE_STARTS = 4
"""So many sure-seeming moves may come before a game, in the paragraph that begins it."""
_NEAR = 12
_LINKS = ("AND", "BUT", "OR", "THEREBY")


def episodes_in(events: Sequence[Event], *, one_game: bool) -> Iterator[Sequence[Event]]:
    """Each game that opens in the usual way, and each run of moves between them.

    With `one_game`, the text was given to be translated, so that no paragraph is mere talk.
    """
    events = events if one_game else list(_in_telling_paragraphs(events))
    for at, each in enumerate(games_among(list(_sightings(events, one_game=one_game)))):
        yield _to_its_last_move(events[0 if one_game and not at else each.start : each.stop])


def from_its_opening(game: Sequence[Event], *, one_game: bool) -> Sequence[Event] | None:
    """From the first move that may begin a game: talk of men and houses often comes before."""
    likely = [event for event in game if event.is_likely]
    firm = [event for event in likely if event.is_firm] or likely
    openings = [
        event
        for at, event in enumerate(firm)
        if may_open_a_game(event) and (at <= _FALSE_STARTS or event.paragraph != firm[0].paragraph)
    ]
    if not openings:
        return None
    first = next((event for event in openings[:2] if _is_particular(event)), openings[0])
    for earlier in reversed(game[: game.index(first)]):
        told = earlier.telling
        early = told.kind is Kind.PAWN and not (told.victim or told.claims)
        early = early and earlier.weight < -1 and has_a_player(earlier)
        possible = _opens(earlier) and (earlier.is_likely or (one_game and has_a_player(earlier)))
        possible = possible and _is_particular(earlier)
        if earlier.sentence < first.sentence - 1 or earlier.paragraph < first.paragraph:
            break
        first = earlier if early or (possible and not earlier.head.means("replaced")) else first
    return game[game.index(first) :]


def may_open_a_game(event: Event) -> bool:
    return event.is_likely and _opens(event)


def _opens(event: Event) -> bool:
    told, facts = event.telling, event.telling.facts
    pushed = facts.distance or facts.farthest or facts.direction is Direction.FORWARD
    goes = (
        "<pawns>" in event.marks
        or pushed
        or event.number == 1
        or (told.place and told.place.rank in (3, 4))
    )
    can = told.kind in (Kind.PAWN, Kind.KNIGHT) or (told.kind is None and facts.distance == 2)
    answers = told.victim or told.claims or facts.covers or (event.number or 1) > 1
    return bool(can and goes and not answers)


def _is_particular(event: Event) -> bool:
    """ "The King's Pawn" may begin a game, but "a Pawn" is only talk of one."""
    man, place = event.telling.mover, event.telling.place
    return bool((man and man.name and len(man.name.kinds) > 1) or (place and place.of))


def is_answered(game: Sequence[Event]) -> bool:
    """Whether one player opens with a certain man, and the other at once replies."""
    moves = [event for event in game if event.is_likely and not event.says_more]
    if len(moves) < 2:
        return False
    first, reply = moves[:2]
    named = (
        has_a_player(first)
        or reply.second_half
        or (has_a_player(reply) and "BEGIN" in first.head.marks)
    )
    turns = not are_one(first.player, reply.player) or bool(reply.number)
    replies = may_open_a_game(reply) or reply.telling.like or bool(reply.number)
    return (
        bool(_is_particular(first) and named and turns and replies)
        and reply.sentence <= first.sentence + 2
    )


def has_two_players(game: Sequence[Event]) -> bool:
    """Whether two players by turns move men whom the words name."""
    moves = [e for e in game if e.is_firm and e.telling.kind and has_a_player(e)]
    return any(are_one(one.player, other.player) is False for one, other in pairwise(moves))


def has_a_player(event: Event) -> bool:
    """Someone in particular moves, as nobody does in a statement of the rules."""
    mover = event.telling.mover
    if mover and mover.name and mover.name.owner.determiner == "a":
        return False
    return is_common(event.player) or "<player>" in event.head.marks


def _in_telling_paragraphs(events: Sequence[Event]) -> Iterator[Event]:
    """One with a single sure move must begin with it."""
    for _, group in groupby(events, lambda event: event.paragraph):
        paragraph = list(group)
        sure = [e for e in paragraph if e.is_firm and (has_a_player(e) or may_open_a_game(e))]
        if len(sure) > 1 or (sure and sure[0].head.clause.opens_its_paragraph):
            yield from paragraph


def _to_its_last_move(game: Sequence[Event]) -> Sequence[Event]:
    """After the last sure move, the game goes on only while each sentence seems to tell one."""
    likely = [event for event in game if event.is_likely]
    last = next((event for event in reversed(likely) if event.is_firm), likely[0])
    for event in likely[likely.index(last) :]:
        if event.head.clause.sentence > last.sentence + 1 or event.paragraph != last.paragraph:
            break
        last = event
    return [e for e in game if e.sentence <= last.sentence + 1 and e.paragraph <= last.paragraph]


def _sightings(events: Sequence[Event], *, one_game: bool) -> Iterator[Sighting]:
    game: list[Event] = []
    opened = one_game
    for at, event in enumerate(events):
        opens = event.is_firm and may_open_a_game(event) and is_answered(events[at : at + _NEAR])
        after = Break.NONE
        if game and event.is_likely and not event.second_half:
            after = (
                Break.CERTAIN if opens and not opened else _break_before(event, game, opens=opens)
            )
        replies = event.second_half or (bool(game) and game[-1].number == event.number == 1)
        number = (
            event.number if opens and not (game and game[-1].sentence == event.sentence) else None
        )
        yield Sighting(number, after, opens, replies, event.is_firm, event.is_likely)
        if event.is_firm or (event.is_likely and (after or not game)):
            opened = opens or one_game or (opened and not after)
            game = [event] if after else [*game[:2], event]


def _break_before(event: Event, game: Sequence[Event], *, opens: bool) -> Break:
    """`game` has the first two moves of the running game, and its last."""
    last = game[-1]
    if any(frame.clause.led_by(*_LINKS) for frame in event.lead_up[:1]):
        return Break.NONE
    apart, over = event.paragraph != last.paragraph, last.telling.facts.mate
    if apart and event.span.start - last.span.end > _DIGRESSION:
        return Break.HEADING
    if not opens:
        argues = event.head.means("supposed", "unfulfilled") and event.is_firm
        return Break.HEADING if apart and over and not argues else Break.NONE
    begins = any("BEGIN" in frame.marks for frame in event.lead_up)
    again = len(game) > 1 and any(_same_man(event, each) for each in game[:2])
    afresh = apart and (begins or again or event.paragraph > last.paragraph + 1)
    argues = any(frame.means("contrast", "replaced") for frame in event.lead_up)
    return (
        Break.END
        if afresh or (over and not argues and not last.head.means("unfulfilled"))
        else Break.NONE
    )


def _same_man(one: Event, other: Event) -> bool:
    men = [
        e.telling.mover.name.kinds for e in (one, other) if e.telling.mover and e.telling.mover.name
    ]
    return len(men) == 2 and all(a == b for a, b in pairwise(men))
