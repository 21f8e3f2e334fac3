"""Puts a passage's lines together as a game, or as linked games where PGN cannot say a move."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from gambett.model.document import Document
from gambett.model.passage import Passage, Remark, Severity
from gambett.model.reading import Game, Move
from gambett.resolve.branch import Branch, Place
from gambett.resolve.position import PeriodCastling, Position
from gambett.resolve.record import Record
from gambett.resolve.tree import Tree


class _Break(NamedTuple):
    """A period castling, by the place after it."""

    place: Place
    title: str


class GameWriter:
    def __init__(
        self, passage: Passage, tree: Tree, document: Document, record: Callable[[Branch], Record]
    ) -> None:
        self._passage = passage
        self._tree = tree
        self._document = document
        self._record = record
        self._own = set(tree.branches)
        self._breaks: list[_Break] = []
        self.remarks = [remark for branch in tree.branches for remark in record(branch).remarks]

    def games(self, tags: Mapping[str, str]) -> list[Game]:
        main = self._tree.branches[0]
        start, inherited = self._inherited(main)
        games = [self._game(self._passage.title, start, Place(main, 0), inherited, tags)]
        for place, title in self._breaks:  # grows as the linked games meet castlings of their own
            link = {"ContinuedFrom": self._passage.title, "After": _castling_at(place)}
            games.append(self._game(title, place.position, place, [], link))
        first = games[0]
        return games if first.moves or self._breaks else []

    def _game(
        self, title: str, start: Position, place: Place, moves: list[Move], tags: Mapping[str, str]
    ) -> Game:
        passage, known = self._passage, len(self._breaks)
        moves = [*moves, *self._line(place)]
        linked = self._breaks[known:]
        if linked:
            tags = {**tags, "ContinuedIn": "; ".join(each.title for each in linked)}
        main = self._tree.branches[0]
        ends_here = place.branch is main and all(each.place.branch is not main for each in linked)
        whole = all(branch.solution.complete for branch in self._tree.branches)
        return Game(
            source=self._document.name,
            title=title,
            fen=start.board.fen(),
            result=passage.result if ends_here else "*",
            moves=tuple(moves),
            span=passage.span,
            dialect=passage.dialect,
            complete=whole and not self._tree.remarks,
            tags={**passage.tags, **tags},
            metadata=self._document.metadata,
        )

    def _inherited(self, main: Branch) -> tuple[Position, list[Move]]:
        if main.origin is None:
            return main.start, []
        first, *places = main.origin.lineage()
        start, moves = first.position, []
        for branch, at in places:
            moves.append(replace(self._record(branch).moves[at - 1], inherited=True))
            if isinstance(branch.path[at - 1].move, PeriodCastling):
                start, moves = branch.path[at - 1].after, []
        return start, moves

    def _line(self, place: Place) -> list[Move]:
        """The moves from a place to the end of its line, or to a castling that PGN cannot say."""
        branch, first = place
        path = branch.path
        end = next(
            (at for at in range(first, len(path)) if isinstance(path[at].move, PeriodCastling)),
            len(path),
        )
        moves = self._record(branch).moves[first:end]
        if end < len(path):
            self._break_at(Place(branch, end + 1))
        at_the_end: list[Branch] = []
        for child in branch.children:
            at = child.origin.at if child.origin and child in self._own else -1
            if first <= at < end:
                moves[at - first] = _with(moves[at - first], self._line(Place(child, 0)))
            elif at == end:
                at_the_end.append(child)
        return self._extended(moves, at_the_end, end == len(path) and branch.solution.complete)

    def _extended(self, moves: list[Move], children: list[Branch], may_go_on: bool) -> list[Move]:
        """A line from the last position goes on from it, or else repeats the last move."""
        sequel: list[Move] = []
        last = replace(moves[-1], variations=(), comment="") if children and moves else None
        for child in children:
            line = self._line(Place(child, 0))
            if sequel:
                sequel[0] = _with(sequel[0], line)
            elif not child.optional and (may_go_on or not moves):
                sequel = line
            elif line and last:
                moves[-1] = _with(moves[-1], [last, *line])
        return moves + sequel

    def _break_at(self, place: Place) -> None:
        castling = _castling_at(place)
        title = f"{self._passage.title} (after {castling})".strip()
        self._breaks.append(_Break(place, title))
        message = f"PGN cannot say the castling {castling}, so a linked game goes on after it"
        span = self._record(place.branch).moves[place.at - 1].span
        self.remarks.append(Remark(Severity.NOTE, "period-castling", message, span))


def _castling_at(place: Place) -> str:
    fit = place.branch.path[place.at - 1]
    return fit.before.numbered(fit.move)


def _with(move: Move, line: list[Move]) -> Move:
    """The move with one more line played instead of it. PGN keeps siblings side by side."""
    if not line:
        return move
    first = replace(line[0], variations=()) if line[0].variations else line[0]
    return replace(move, variations=(*move.variations, (first, *line[1:]), *line[0].variations))
