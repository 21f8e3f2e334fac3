"""Says what becomes of each printed position, once the games are read."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gambett.model.document import Document, Span
from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game
from gambett.model.setup import PrintedPosition, Setup, printed
from gambett.resolve.setups.checking import likest, mismatch, positions_of
from gambett.resolve.setups.doubts import with_doubts
from gambett.resolve.setups.problems import checked

_NEAR = 1500
"""A position may be printed so far before or after the game that it shows."""


class Account(NamedTuple):
    games: list[Game]
    remarks: list[Remark]
    positions: list[PrintedPosition]


def account_for(setups: Sequence[Setup], games: Sequence[Game], document: Document) -> Account:
    """Each starts some games, or shows a moment of one, or else is a game with no moves."""
    remarks: list[Remark] = []
    positions: list[PrintedPosition] = []
    read, alone = list(games), list[Game]()
    reached = cache(lambda at: positions_of(games[at]))
    for setup in setups:
        own = [at for at, it in enumerate(games) if it.setup and _is_from(it.setup, setup)]
        fen = None
        if own:
            setup, fen = games[own[0]].setup or setup, games[own[0]].fen
            setup, read[own[0]], on_the_key = checked(setup, games[own[0]])
            remarks += on_the_key
            for at in own:
                read[at] = with_doubts(read[at], setup)
        elif not document.window.start <= setup.span.start <= document.window.end:
            continue
        else:
            around = Span(setup.span.start - _NEAR, setup.span.end + _NEAR)
            near = [at for at, game in enumerate(games) if game.span.overlaps(around)]
            shown = likest(setup, [each for at in near for each in reached(at)])
            if shown and not shown.differences:
                fen = shown.reached.board.fen()
            elif shown and any(_is_inside(setup, games[at]) for at in near):
                remarks += mismatch(setup, shown)
        if fen is None and setup.board().is_valid():
            setup, game, _ = checked(setup, _alone(setup, document))
            alone.append(with_doubts(game, setup))
        positions.append(printed(setup, document, fen))
        remarks += _doubt(setup, document, is_played=bool(own))
    return Account(_in_order(read, alone), remarks, positions)


def _is_from(start: Setup, setup: Setup) -> bool:
    """Diagrams that are printed side by side have one span."""
    is_alike = setup.in_words or start.placement in (setup.placement, *setup.rivals)
    return start.span == setup.span and is_alike


def _is_inside(setup: Setup, game: Game) -> bool:
    own = [move.span for move in game.moves if not move.inherited]
    return bool(own) and own[0].end <= setup.span.start <= own[-1].start


def _doubt(setup: Setup, document: Document, *, is_played: bool) -> list[Remark]:
    """Of a diagram alone a note is enough: one with no King only shows how a man moves."""
    if not setup.in_doubt:
        return []
    severity = Severity.WARNING if is_played or setup.in_words else Severity.NOTE
    end = document.clean.find("\n", *setup.span)
    first_line = Span(setup.span.start, end) if end >= 0 else setup.span
    message = f"the position is in doubt: {setup.reason}"
    return [Remark(severity, "doubtful-position", message, first_line)]


def _alone(setup: Setup, document: Document) -> Game:
    division = document.division_at(setup.span.start)
    line = document.locate(setup.span.start)[0]
    place = {"SourcePage": document.page_at(setup.span.start), "SourceLines": str(line)}
    return Game(
        source=document.name,
        title=setup.title or (division.title if division else ""),
        fen=setup.board().fen(),
        result="*",
        moves=(),
        span=setup.span,
        dialect="position",
        tags={**{tag: value for tag, value in place.items() if value}, **setup.tags},
        metadata=document.metadata,
        setup=setup,
    )


def _in_order(games: list[Game], alone: list[Game]) -> list[Game]:
    """The games keep their order, since a linked one must follow its first part."""
    ordered: list[Game] = []
    for game in games:
        while alone and alone[0].span.start < game.span.start:
            ordered.append(alone.pop(0))
        ordered.append(game)
    return ordered + alone
