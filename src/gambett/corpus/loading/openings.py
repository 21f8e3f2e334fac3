"""Names a game's opening by the positions that its main line reaches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

import chess

from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.history import Opening
from gambett.corpus.loading.work import Work
from gambett.errors import InputError
from gambett.fen import checked_fen
from gambett.model.reading import Game, Move
from gambett.movetext import parse_line

_Key = tuple[int, ...]


class Reached(NamedTuple):
    opening: Opening
    is_reversed: bool
    plies: int


class Openings:
    """A work's openings.yaml. A position is the same by any order of moves, whoever began."""

    def __init__(self, work: Work) -> None:
        self._all = work.openings
        self._named: dict[_Key, tuple[Opening, bool]] = {}
        path = work.path("openings")
        for opening in work.openings:
            try:
                board = parse_line(opening.moves, checked_fen(opening.fen) if opening.fen else None)
            except InputError as error:
                raise CorpusError("bad-opening", path, opening.at, str(error)) from None
            if _key(board) in self._named and not self._named[_key(board)][1]:
                cause = "an earlier opening names the same position"
                raise CorpusError("bad-opening", path, opening.at, cause)
            self._named[_key(board)] = opening, False
            self._named.setdefault(_key(board.mirror()), (opening, True))

    def name(self, fen: str, moves: Iterable[Move]) -> str:
        """That of the last named position, or none."""
        last = self.last_reached(fen, moves)
        if last and last.is_reversed:
            return f"{last.opening.name}, with the colours reversed"
        return last.opening.name if last else ""

    def last_reached(self, fen: str, moves: Iterable[Move]) -> Reached | None:
        return max(self._reached(fen, moves), key=attrgetter("plies"), default=None)

    def unused(self, games: Iterable[Game]) -> list[Opening]:
        used = {each.opening for game in games for each in self._reached(game.fen, game.moves)}
        return [opening for opening in self._all if opening not in used]

    def _reached(self, fen: str, moves: Iterable[Move]) -> Iterator[Reached]:
        if not self._named:
            return
        board = chess.Board(fen)
        keys = [_key(board)]
        for move in moves:
            board.push(chess.Move.from_uci(move.uci))
            keys.append(_key(board))
        for plies, key in enumerate(keys):
            if key in self._named:
                yield Reached(*self._named[key], plies)


def _key(board: chess.Board) -> _Key:
    men = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return *men, board.occupied_co[chess.WHITE], board.turn
