"""Makes passages of the games that the sections of a text tell, if they tell any."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import chess
from msgspec import Struct

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.outline import Outline
from gambett.model.passage import Passage, Remark, Severity
from gambett.model.setup import Setup
from gambett.narrative.odds import Players, Start, start_at_odds, statements_in
from gambett.narrative.prose import episodes
from gambett.narrative.prose.cast import Cast, beginner_in, cast_of, holders_in
from gambett.narrative.prose.dialogue import without_speakers
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.events import events_in
from gambett.narrative.prose.frames import Frame, frames_of
from gambett.narrative.prose.order import in_order_of_play
from gambett.narrative.prose.outline import outline_of
from gambett.narrative.prose.slots import slots_of
from gambett.narrative.words import fills_window, title_at
from gambett.parse.prose.clauses import clauses_in
from gambett.records import replace

_SURELY_A_GAME = 3
_FARTHEST_ODDS = 1500
_FARTHEST_SETTING = 3000
"""Of a diagram, or of words that name the man given at odds."""
_A_PAGE, _A_PREAMBLE = 2500, 800
_MOST_CLAUSES = 300
"""The network's work grows with the square of their number."""
_A_PHRASE = 300
"""A text this short is given to be translated, so any move in it makes a game."""
_USUAL = Setup(Span(-1, -1), chess.STARTING_BOARD_FEN)


class Section(NamedTuple):
    passages: list[Passage]
    phrases: list[Span]
    """All that looks like a move, played or not."""
    your_colour: bool | None
    """The colour that the reader holds from here on, if the section says so."""


class Reader(Struct, frozen=True):
    document: Document
    lexicon: Lexicon
    fen: str | None
    setups: Sequence[Setup]
    your_colour: bool | None = None
    """The colour that the reader holds in every game, if the text has said so."""

    def section(self, span: Span) -> Section:
        division = self.document.division_at(span.start)
        body = min(max(division.body, span.start), span.end) if division else span.start
        heading = Span(span.start, body)
        above, frames = self._frames(heading), self._frames(Span(body, span.end))
        events = events_in(frames)
        passages, start = [], body
        for episode in episodes.episodes_in(events, one_game=self._length < _A_PAGE):
            game, opens = self._from_its_start(episode)
            own = [each for each in frames if start <= each.clause.span.start < game[-1].span.end]
            before = Span(max(start, game[0].span.start - _FARTHEST_SETTING), game[0].span.start)
            if told := self._passage(game, [*above, *own], (heading, before), opens=opens):
                passage, cast = told
                later = [each for each in frames if start <= each.clause.span.start]
                passages.append(replace(passage, outline=self._outline(game, later, cast)))
                start = passage.span.end
        phrases = [each.span for each in events if each.names_a_move]
        return Section(passages, phrases, _your_colour([*above, *frames], for_all=not passages))

    def glance_at(self, span: Span) -> Section:
        """Reads a section that is not to be translated, for what it says of colours."""
        entries = self.lexicon.entries_in(self.document.clean[span.start : span.end])
        if not any(entry.terminal == "COLOUR" for entry in entries):
            return Section([], [], None)
        frames = self._frames(span)
        games = episodes.episodes_in(events_in(frames), one_game=False)
        for_all = not any(map(episodes.is_answered, games))
        return Section([], [], _your_colour(frames, for_all=for_all))

    @property
    def _length(self) -> int:
        return self.document.window.end - self.document.window.start

    def _frames(self, span: Span) -> list[Frame]:
        clauses = clauses_in(self.lexicon.tokens(self.document, span), self.lexicon)
        return list(frames_of(*without_speakers(clauses, self.document.clean)))

    def _from_its_start(self, episode: Sequence[Event]) -> tuple[Sequence[Event], bool]:
        """And whether that is an opening move."""
        short = self._length < _A_PAGE
        listed = any(it.in_words for it in self._setups_near(episode[0].span))
        opening = None if self.fen or listed else episodes.from_its_opening(episode, one_game=short)
        if opening and (short or not self.setups or episodes.is_answered(opening)):
            return opening, True
        firm = (at for at, event in enumerate(episode) if event.is_firm and not short)
        return episode[next(firm, 0) :], False

    def _passage(
        self,
        game: Sequence[Event],
        frames: Sequence[Frame],
        preamble: Sequence[Span],
        *,
        opens: bool,
    ) -> tuple[Passage, Cast] | None:
        span = reduce(Span.through, (event.span for event in game))
        setups = self._setups_near(span)
        sure = self._is_a_game(game, span, opens=opens, set_up=bool(self.fen or setups))
        if sure is None:
            return None
        cast = self._cast(game, frames)
        start = self._start(preamble, cast)
        colour = chess.COLOR_NAMES[cast.guesses[game[0]]].title()
        message = f"the text does not give the players' colours, so the first to move is {colour}"
        note = Remark(Severity.NOTE, "colours-assumed", message, game[0].span)
        passage = Passage(
            span=span,
            title=title_at(span, self.document),
            dialect="prose",
            slots=tuple(slots_of(in_order_of_play(game, cast), cast, self.document)),
            key=f"prose at {span.start}",
            fen=start.fen,
            setups=(_USUAL, *setups) if opens and setups else setups,
            missing_position=start.missing,
            tentative=not sure,
            remarks=start.remarks if cast.colours_stated else (*start.remarks, note),
        )
        return passage, cast

    def _outline(
        self, game: Sequence[Event], frames: Sequence[Frame], cast: Cast
    ) -> Outline | None:
        """Of the game's whole paragraphs: the rules may have missed its first or last moves."""
        own = [
            it for it in frames if game[0].paragraph <= it.clause.paragraph <= game[-1].paragraph
        ]
        if len(own) > _MOST_CLAUSES:
            return None
        words = Span(own[0].clause.tokens[0].start, own[-1].clause.span.end)
        return outline_of(own, game, cast, self.lexicon.tokens(self.document, words))

    def _is_a_game(
        self, game: Sequence[Event], span: Span, *, opens: bool, set_up: bool
    ) -> bool | None:
        """True: surely. False: if its first moves replay. None: it is only talk."""
        firm = [event for event in game if event.is_firm]
        players = sum(map(episodes.has_a_player, firm))
        alone, answered = fills_window(span, self.document), opens and episodes.is_answered(game)
        begun = opens and (answered or episodes.has_a_player(game[0]))
        if (
            self._length < _A_PHRASE
            or (alone and begun)
            or (answered and players >= _SURELY_A_GAME)
        ):
            return True
        by_turns = (set_up or alone) and episodes.has_two_players(game)
        runs = alone and opens and len(firm) >= _SURELY_A_GAME
        return False if answered or by_turns or runs else None

    def _cast(self, game: Sequence[Event], frames: Sequence[Frame]) -> Cast:
        lasting = {} if self.your_colour is None else {"you": self.your_colour}
        start = game[0].span.start
        beginner = beginner_in(it for it in frames if 0 <= start - it.clause.span.end < _A_PREAMBLE)
        stated = beginner is not None and not self.fen
        if self.fen:
            beginner = chess.Board(self.fen).turn
        elif beginner is None:
            turns = (it.turn for it in self._setups_near(game[0].span) if it.span.start <= start)
            beginner = next(turns, None) is not chess.BLACK
        return cast_of(game, holders_in(frames) or lasting, beginner, stated=stated)

    def _setups_near(self, span: Span) -> tuple[Setup, ...]:
        """The last before the moves, and the first after they begin."""
        reach = Span(span.start - _FARTHEST_SETTING, span.end + _FARTHEST_SETTING)
        near = [each for each in self.setups if each.span.overlaps(reach)]
        before = [each for each in near if each.span.start <= span.start]
        return (*before[-1:], *near[len(before) :][:1])

    def _start(self, preamble: Sequence[Span], cast: Cast) -> Start:
        sides = cast.for_odds()
        players = Players(sides, giver=not sides["you"], customary=False)
        spans = (span for span in preamble if span.start < span.end)
        tokens = [token for span in spans for token in self.lexicon.tokens(self.document, span)]
        statements = (
            each
            for each in statements_in(tokens, self.lexicon, players)
            # Pages earlier, "the odds of a piece" is general advice.
            if each.names_a_kind or tokens[-1].end - each.span.end < _FARTHEST_ODDS
        )
        return start_at_odds(statements, players, self.document)


def _your_colour(frames: Sequence[Frame], *, for_all: bool) -> bool | None:
    lasting = {frame.clause.sentence for frame in frames if "ALWAYS" in frame.marks}
    holders = holders_in(each for each in frames if for_all or each.clause.sentence in lasting)
    return holders.get("you")
