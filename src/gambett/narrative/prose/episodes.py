"""Cuts a section into the stretches that each tell one game, with or without headings to help."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gambett.model.description import Kind
from gambett.narrative.games import Break, Sighting, games_among
from gambett.narrative.prose.lines import in_order_of_play, without_previews
from gambett.narrative.prose.meaning.players import Cast, cast_of
from gambett.narrative.prose.mood.moods import frames_of
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.events import events_in
from gambett.narrative.prose.story.evidence import has_a_player, is_firm, may_open_a_game
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import WAYS

_LONGEST_PARAGRAPH = 1_000
_DIGRESSION = 100
"""After paragraphs of so many words and no move, a game is over unless it plainly goes on."""


class Episode(NamedTuple):
    preamble: Sequence[Clause]
    """The talk since the last game, which may give the colours or the odds."""
    clauses: Sequence[Clause]


def episodes_in(clauses: Sequence[Clause]) -> Iterator[Episode]:
    for preamble, run in _runs(clauses):
        events = events_of(run, cast_of(run, None))
        games = [events[each.start : each.stop] for each in games_among(list(_sightings(events)))]
        starts = [game[0].frames[0].clause for game in games[1:]]
        cuts = [
            0,
            *(_beginning(run, start, game) for start, game in zip(starts, games, strict=False)),
        ]
        for start, end in zip(cuts, [*cuts[1:], len(run)], strict=True):
            yield Episode(() if start else preamble, run[start:end])


def events_of(clauses: Sequence[Clause], cast: Cast) -> list[Event]:
    """From the first that may begin a game: talk of men and houses often comes before it."""
    events = events_in(frames_of(clauses), cast)
    firm = list(filter(is_firm, events))
    first = next(filter(may_open_a_game, firm), None)
    if first is not None and first.number != 1:
        first = next(event for event in firm if event.paragraph == first.paragraph)
    first = first or next(iter(firm or events), None)
    start = next((at for at, event in enumerate(events) if event is first), 0)
    while start and first and _may_precede(events[start - 1], events[start]):
        start -= 1
    return in_order_of_play(list(without_previews(events[start:])))


def _may_precede(event: Event, first: Event) -> bool:
    """A game's first moves may be told with no word of who plays them."""
    definite = all(name.owner.determiner != "a" for name in event.told.movers)
    opening = may_open_a_game(event) or event.told.facts.same
    near = first.frames[0].clause.sentence - event.frames[-1].clause.sentence <= 1
    turn = first.number != 1 or event.side != first.side
    return definite and opening and near and turn and event.paragraph == first.paragraph


def _runs(clauses: Sequence[Clause]) -> Iterator[Episode]:
    """Paragraphs that tell moves, parted where the text turns to other things."""
    paragraphs = list(_paragraphs(clauses))
    if len(paragraphs) == 1:
        yield Episode((), clauses)
        return
    preamble: list[Clause] = []
    run: list[Clause] = []
    talk: list[Clause] = []
    for paragraph in paragraphs:
        worth_reading = bool(run) or any(map(_may_be_firm, paragraph))
        events = events_in(frames_of(paragraph), cast_of(paragraph, None)) if worth_reading else []
        firm = [event for event in events if is_firm(event) or event.number]
        near = bool(run) and _words(talk) < _DIGRESSION
        # Even a heading that was not known for one parts two games.
        afresh = bool(talk and firm) and _starts_afresh(firm[0])
        if run and not afresh and _goes_on(paragraph, events, firm, near=near):
            run, talk = [*run, *talk, *paragraph], []
        elif firm:
            yield from [Episode(preamble, run)] if run else ()
            preamble, run, talk = talk, paragraph, []
        else:
            talk += paragraph
    if run:
        yield Episode(preamble, run)
    else:
        # Many paragraphs with no firm move are talk, which may still give the colours.
        yield Episode(clauses, ()) if _words(clauses) > _DIGRESSION else Episode((), clauses)


def _paragraphs(clauses: Sequence[Clause]) -> Iterator[list[Clause]]:
    """In a text that has lost its line ends, sentences must serve."""
    for _, group in groupby(clauses, lambda clause: clause.paragraph):
        paragraph = list(group)
        if _words(paragraph) <= _LONGEST_PARAGRAPH:
            yield paragraph
        else:
            yield from (list(each) for _, each in groupby(paragraph, lambda c: c.sentence))


def _may_be_firm(clause: Clause) -> bool:
    """Reading a paragraph is dear, and most of a book tells no move."""
    deeds = clause.action in ("TAKE", "CASTLE", "CHANGE", "SPOIL")
    return deeds or bool(clause.having(*WAYS, "TURN", "NUMBER", "LIKEWISE"))


def _goes_on(
    paragraph: list[Clause], events: list[Event], firm: list[Event], *, near: bool
) -> bool:
    if near:
        at_once = events and events[0].frames[0].clause.sentence == paragraph[0].sentence
        return bool(firm or (at_once and has_a_player(events[0])))
    return len(firm) > 1 and not any(map(may_open_a_game, firm[:2]))


def _starts_afresh(event: Event) -> bool:
    word = event.frames[0].clause.opening
    goes_on = word and word.terminal in ("AND", "BUT", "OR", "THEN") and word.word != "first"
    return may_open_a_game(event) and not (goes_on or event.instead_of)


def _words(clauses: Sequence[Clause]) -> int:
    return sum(len(phrase.tokens) for clause in clauses for phrase in clause.phrases)


def _sightings(events: Sequence[Event]) -> Iterator[Sighting]:
    yield from [Sighting()] if events else ()
    openings = list(events[:2])
    for last, event, following in zip(events, events[1:], [*events[2:], None], strict=False):
        after = _break_before(event, last, following, openings)
        glances = event.instead_of or event.after or event.side_line or event.led_by("BUT", "OR")
        first = event.number == 1
        # The second player has a first draught too.
        second = first and last.side != event.side and (last is openings[0] or event.led_by("IF"))
        both = first and following and following.number == 1 and following.side != event.side
        sighting = Sighting(
            number=1 if first else None,
            after=Break.CERTAIN if both else Break.NONE if glances else after,
            opens=first or may_open_a_game(event),
            replies=second,
            firm=not glances,
        )
        if both or (sighting.opens and sighting.firm and not second and (first or after)):
            openings = [event, *filter(None, [following])]
        yield sighting


def _break_before(
    event: Event, last: Event, following: Event | None, openings: Sequence[Event]
) -> Break:
    clause, before = event.frames[0].clause, last.frames[-1].clause
    words, apart = {token.word for token in clause.tokens}, clause.paragraph != before.paragraph
    if last.told.facts.mate and "if" not in words and not event.led_by("IF"):
        return Break.CERTAIN if apart else Break.END
    # No Pawn sets out twice.
    again = any(_same_opening(event, other) for other in openings if other is not event)
    answered = following is not None and (may_open_a_game(following) or following.told.facts.same)
    introduced = clause.sentence > before.sentence + 1 and answered and not event.led_by("IF")
    afresh = ((again or introduced) and _starts_afresh(event)) or words & {"first", "begin"}
    return Break.END if apart and afresh else Break.NONE


def _same_opening(event: Event, other: Event) -> bool:
    one, two = event.told, other.told
    named = all(len(told.movers) == 1 and len(told.movers[0].kinds) > 1 for told in (one, two))
    sets_out = one.facts.distance == 2 or one.facts.farthest or bool(one.places)
    same = named and one.movers[0].kinds == two.movers[0].kinds
    return same and sets_out and one.movers[0].kind is Kind.PAWN and not one.victims


def _beginning(run: Sequence[Clause], first: Clause, before: list[Event]) -> int:
    """A game takes the words back to the head of its paragraph or sentence, if they are free."""
    last = before[-1].frames[-1].clause
    if first.paragraph != last.paragraph:
        return next(at for at, clause in enumerate(run) if clause.paragraph > last.paragraph)
    if first.sentence != last.sentence:
        return next(at for at, clause in enumerate(run) if clause.sentence > last.sentence)
    return next(at for at, clause in enumerate(run) if clause is last) + 1
