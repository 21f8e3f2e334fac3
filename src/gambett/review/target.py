"""What the editor has chosen on the page: a move, a game or a diagnostic."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import chess

from gambett.model.document import Span
from gambett.model.reading import Diagnostic, Game, Move
from gambett.model.setup import PrintedPosition


class PlaceInGame(NamedTuple):
    """A position of a game, and the moves that lead to it."""

    path: tuple[Move, ...]
    board: chess.Board


def places_in(game: Game) -> Iterator[PlaceInGame]:
    """The start, and then the position after each move, in the order of a score."""
    start = PlaceInGame((), chess.Board(game.fen))
    yield start
    yield from _places_after(start, game.moves)


def _places_after(place: PlaceInGame, line: Sequence[Move]) -> Iterator[PlaceInGame]:
    for move in line:
        board = place.board.copy(stack=False)
        board.push(chess.Move.from_uci(move.uci))
        before, place = place, PlaceInGame((*place.path, move), board)
        yield place
        for variation in move.variations:
            yield from _places_after(before, variation)


@dataclass(frozen=True, kw_only=True)
class Target:
    span: Span
    game: Game | None = None
    move: Move | None = None
    diagnostic: Diagnostic | None = None
    position: PrintedPosition | None = None
    """The diagram or list of men that it is about, or from which its game starts."""

    @property
    def likeness(self) -> Hashable:
        """What must be unchanged, if a decision taken on an older page is still to hold."""
        move, diagnostic, place = self.move, self.diagnostic, self.place()
        return (
            self.span,
            move and (move.san, move.status, move.decision and move.decision.reason),
            place and place.board.fen(),
            diagnostic and diagnostic.code,
            self.position and (self.position.fen, self.position.status),
        )

    @property
    def first_move(self) -> Move | None:
        """The first that its game tells itself."""
        moves = self.game.moves if self.game else ()
        return next((move for move in moves if not move.inherited), None)

    def place(self) -> PlaceInGame | None:
        """That from which its move is played."""
        if not (self.game and self.move):
            return None
        board = chess.Board(self.game.fen)
        *path, _ = self._path()
        for move in path:
            board.push(chess.Move.from_uci(move.uci))
        return PlaceInGame(tuple(path), board)

    def place_after(self) -> PlaceInGame | None:
        """That which the board shows for it."""
        return next(
            (it for it in (places_in(self.game) if self.game else ()) if self._ends(it.path)), None
        )

    def _path(self) -> tuple[Move, ...]:
        place = self.place_after()
        return place.path if place else ()

    def _ends(self, path: tuple[Move, ...]) -> bool:
        return (path[-1] if path else None) is self.move
