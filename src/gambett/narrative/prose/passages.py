"""Finds the games that one section of prose tells, if it tells any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import chess

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Passage, Remark, Severity
from gambett.narrative.prose.cast import Cast, cast_of, stated_colour
from gambett.narrative.prose.clauses import Clause, clauses_in
from gambett.narrative.prose.events import Event, events_in
from gambett.narrative.prose.lines import games_of, lines_of, may_open_a_game, without_previews
from gambett.narrative.prose.moods import Mood, frames_of
from gambett.narrative.prose.odds import start_of
from gambett.narrative.prose.phrasing import phrases_in
from gambett.narrative.prose.steps import span_of_event
from gambett.narrative.prose.telling import is_complete
from gambett.narrative.words import fills_window, title_at

_SURELY_A_GAME = 3
_A_PHRASE = 300
"""A text this short is given to be translated, so any move in it makes a game."""
_PERSONS = ("his", "your", "my")


class Section:
    def __init__(
        self, document: Document, lexicon: Lexicon, span: Span, earlier_colour: bool | None
    ) -> None:
        self._document = document
        self._span = span
        division = document.division_at(span.start)
        body = min(max(division.body, span.start), span.end) if division else span.start
        self._heading, self._clauses = (
            clauses_in(phrases_in(lexicon.tokens(document, part), lexicon))
            for part in (Span(span.start, body), Span(body, span.end))
        )
        self._earlier_colour = earlier_colour

    @property
    def stated_colour(self) -> bool | None:
        """The colour that the reader holds, which stands until the text says otherwise."""
        stated = stated_colour(self._clauses)
        return self._earlier_colour if stated is None else stated

    def passages(self, first_to_move: bool) -> Iterator[Passage]:
        cast = cast_of(self._clauses, self._earlier_colour)
        events = self._events(cast)
        assumed = bool(events) and cast.your_colour is None and not _colours_named(events)
        if assumed and events[0].side != first_to_move:
            cast = replace(cast, your_colour=chess.BLACK)
            events = self._events(cast)
        done = 0
        for game in games_of(events):
            first = game[0].frames[0].clause
            preamble = [c for c in self._clauses if done <= c.sentence <= first.sentence]
            preamble = preamble[: next(at for at, c in enumerate(preamble) if c is first)]
            done = game[-1].frames[-1].clause.sentence
            if passage := self._passage(game, cast, preamble, assumed=assumed):
                yield passage

    def _events(self, cast: Cast) -> list[Event]:
        """From the first that may begin a game: talk of men and houses often comes before it."""
        events = events_in(frames_of(self._clauses), cast)
        firm = list(filter(_is_firm, events))
        first = next(filter(may_open_a_game, firm), None)
        if first is not None and first.number != 1:
            paragraph = first.frames[0].clause.paragraph
            first = next(event for event in firm if event.frames[0].clause.paragraph == paragraph)
        first = first or next(iter(firm or events), None)
        start = next((at for at, event in enumerate(events) if event is first), 0)
        return list(without_previews(events[start:]))

    def _passage(
        self, game: list[Event], cast: Cast, preamble: Sequence[Clause], *, assumed: bool
    ) -> Passage | None:
        document = self._document
        span = span_of_event(game[0]).through(span_of_event(game[-1]))
        told = [event for event in game if _has_a_player(event)]
        turns = sum(one.side != other.side for one, other in pairwise(told))
        alone = fills_window(span, document)
        brief = document.window.end - document.window.start < _A_PHRASE
        if not (brief or ((turns or alone) and _is_firm(game[0]))):
            return None
        proven = alone or turns >= _SURELY_A_GAME or game[0].number == 1
        sure = brief or (may_open_a_game(game[0]) and proven)
        start = start_of([*self._heading, *preamble], cast)
        colour = chess.COLOR_NAMES[game[0].side].title()
        message = f"the text does not give the players' colours, so the first to move is {colour}"
        note = Remark(Severity.NOTE, "colours-assumed", message, span_of_event(game[0]))
        return Passage(
            span=span,
            title=title_at(span, document),
            dialect="prose",
            lines=lines_of(game, cast, document),
            key=f"prose at {span.start}",
            fen=start.fen,
            missing_position=start.missing,
            tentative=not sure,
            remarks=(note,) if assumed else (),
        )


def _has_a_player(event: Event) -> bool:
    """Someone in particular moves, as nobody does in a statement of the rules."""
    owners = [name.owner for name in event.told.movers]
    if any(owner.determiner == "a" for owner in owners):
        return False
    frame = event.frames[0]
    if frame.subject and frame.subject.player:
        return True
    return frame.imperative or any(owner.colour or owner.determiner in _PERSONS for owner in owners)


def _is_firm(event: Event) -> bool:
    """Beyond doubt the telling of a move: a player does a definite thing with a named man."""
    told, frame = event.told, event.frames[0]
    if not _has_a_player(event) or (frame.mood is Mood.RECALLED and not may_open_a_game(event)):
        return False
    named = any(name.kind for name in (*told.movers, *told.victims))
    if event.number == 1 and frame.subject and frame.subject.player:
        return True
    return (is_complete(told) and named) or told.facts.castles or bool(event.number and named)


def _colours_named(events: Sequence[Event]) -> bool:
    return any(token.terminal == "COLOUR" for event in events for token in event.tokens)
