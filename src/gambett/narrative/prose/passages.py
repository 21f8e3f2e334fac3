"""Finds the games that one section of prose tells, if it tells any."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise, takewhile

import chess

from gambett.lexicon import Lexicon
from gambett.model.costs import Cost
from gambett.model.document import Document, Span
from gambett.model.passage import Passage, Remark, Severity
from gambett.narrative.odds import Players, Start, start_at_odds, statements_in
from gambett.narrative.prose.episodes import Episode, episodes_in, events_of
from gambett.narrative.prose.lines import lines_of
from gambett.narrative.prose.meaning.players import Cast, cast_of, said_once_for_all, stated_colour
from gambett.narrative.prose.slots import span_of_event
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.evidence import has_a_player, is_firm, may_open_a_game
from gambett.narrative.prose.story.hidden_moves import moves_named, passed_over
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.clauses import clauses_in
from gambett.narrative.prose.syntax.phrasing import phrases_in
from gambett.narrative.words import fills_window, span_of, title_at

_PASSED = Cost.PASSED_OVER
_SURELY_A_GAME = 3
_FARTHEST_ODDS = 1500
_A_PHRASE = 300
"""A text this short is given to be translated, so any move in it makes a game."""


class Section:
    def __init__(
        self, document: Document, lexicon: Lexicon, span: Span, earlier_colour: bool | None
    ) -> None:
        self._document, self._lexicon = document, lexicon
        division = document.division_at(span.start)
        body = min(max(division.body, span.start), span.end) if division else span.start
        self._heading, self._clauses = (
            clauses_in(phrases_in(lexicon.tokens(document, part), lexicon))
            for part in (Span(span.start, body), Span(body, span.end))
        )
        self.colour = earlier_colour
        """The colour that the reader holds in every game, if the text has said so."""

    def phrases(self) -> list[Span]:
        """All that looks like a move, played or not."""
        return moves_named(self._clauses)

    def passages(self, first_to_move: bool) -> list[Passage]:
        found = []
        for episode in episodes_in(self._clauses):
            clauses = [*self._heading, *episode.preamble, *episode.clauses]
            stated = stated_colour(clauses)
            passage = self._read(episode, self.colour if stated is None else stated, first_to_move)
            found += [passage] if passage else []
            if stated is not None and (passage is None or said_once_for_all(clauses)):
                self.colour = stated
        return found

    def _read(self, episode: Episode, colour: bool | None, first_to_move: bool) -> Passage | None:
        cast = cast_of(episode.clauses, colour)
        game = events_of(episode.clauses, cast)
        assumed = bool(game) and cast.your_colour is None and not _colours_named(game)
        if assumed and game[0].side != first_to_move:
            cast = replace(cast, your_colour=chess.BLACK)
            game = events_of(episode.clauses, cast)
        if not game:
            return None
        first = game[0].frames[0].clause
        before = takewhile(lambda clause: clause is not first, episode.clauses)
        passage = self._passage(game, cast, [*episode.preamble, *before], assumed=assumed)
        if passage is None:
            return None
        passed = [span_of(clause.tokens) for clause in passed_over(episode.clauses, game)]
        slots = []
        for slot in passage.slots:
            own = [span for span in passed if span.overlaps(slot.span)]
            if own and slot.skip == (Cost.SPOKEN_OF,):
                slot, passed = replace(slot, skip=(_PASSED,)), [s for s in passed if s not in own]
            slots.append(slot)
        remarks = (Remark(Severity.WARNING, _PASSED.code, _PASSED.words, span) for span in passed)
        return replace(passage, slots=tuple(slots), remarks=(*passage.remarks, *remarks))

    def _passage(
        self, game: list[Event], cast: Cast, preamble: Sequence[Clause], *, assumed: bool
    ) -> Passage | None:
        document = self._document
        span = reduce(Span.through, map(span_of_event, game))
        told = [event for event in game if event.tellings and has_a_player(event)]
        turns = sum(one.side != other.side for one, other in pairwise(told))
        alone = fills_window(span, document)
        brief = document.window.end - document.window.start < _A_PHRASE
        first_moves = sum(is_firm(event) or bool(event.number) for event in game[:_SURELY_A_GAME])
        many = first_moves == _SURELY_A_GAME and may_open_a_game(game[0])
        if not (brief or many or ((turns or alone) and is_firm(game[0]))):
            return None
        proven = alone or many or turns >= _SURELY_A_GAME or game[0].number == 1
        sure = brief or (may_open_a_game(game[0]) and proven)
        if not sure and len(game) > 1 and game[0].side == game[1].side:
            return None
        start = self._start(preamble, cast)
        colour = chess.COLOR_NAMES[game[0].side].title()
        message = f"the text does not give the players' colours, so the first to move is {colour}"
        note = Remark(Severity.NOTE, "colours-assumed", message, span_of_event(game[0]))
        return Passage(
            span=span,
            title=title_at(span, document),
            dialect="prose",
            slots=lines_of(game, cast, document),
            key=f"prose at {span.start}",
            fen=start.fen,
            missing_position=start.missing,
            tentative=not sure,
            remarks=(*start.remarks, note) if assumed else start.remarks,
        )

    def _start(self, preamble: Sequence[Clause], cast: Cast) -> Start:
        players = Players(cast.sides(), giver=not cast.you, customary=False)
        parts = filter(None, (self._heading, preamble))
        spans = (span_of([it for clause in part for it in clause.tokens]) for part in parts)
        tokens = [token for span in spans for token in self._lexicon.tokens(self._document, span)]
        statements = (
            each
            for each in statements_in(tokens, self._lexicon, players)
            # Pages earlier, "the odds of a piece" is general advice.
            if each.names_a_kind or tokens[-1].span.end - each.span.end < _FARTHEST_ODDS
        )
        return start_at_odds(statements, players, self._document)


def _colours_named(events: Sequence[Event]) -> bool:
    return any(token.terminal == "COLOUR" for event in events for token in event.tokens)
