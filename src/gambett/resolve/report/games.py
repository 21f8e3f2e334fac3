"""Writes a tree as a game, or as linked games where PGN cannot say a move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game, Move
from gambett.records import replace
from gambett.resolve.board.position import PeriodCastling
from gambett.resolve.report.tree import Node


class _Break(NamedTuple):
    castling: Node
    title: str


class GameWriter:
    """`whole` has all that the linked games share, and the result of the main line."""

    def __init__(self, whole: Game, root: Node) -> None:
        self._whole = whole
        self._root = root
        self._breaks: list[_Break] = []
        self._last = root
        while self._last.goes_on:
            self._last = self._last.children[0]
        self._ended = False
        self.remarks: list[Remark] = []

    def games(self, inherited: Sequence[Node], tags: Mapping[str, str]) -> list[Game]:
        """`inherited` runs from the start of an earlier game to the root."""
        cut = max((at for at, node in enumerate(inherited) if _is_period(node)), default=0)
        moves = [replace(node.move, inherited=True) for node in inherited[cut + 1 :] if node.move]
        games = [self._game(self._whole.title, inherited[cut], self._root, moves, tags)]
        for (
            castling,
            title,
        ) in self._breaks:  # grows as the linked games meet castlings of their own
            link = {"ContinuedFrom": self._whole.title, "After": _numbered(castling)}
            games.append(self._game(title, castling, castling, [], link))
        return games if games[0].moves or self._breaks else []

    def _game(
        self, title: str, start: Node, first: Node, moves: list[Move], tags: Mapping[str, str]
    ) -> Game:
        known, self._ended = len(self._breaks), first is self._last
        moves = [*moves, *self._after(first)]
        if linked := self._breaks[known:]:
            tags = {**tags, "ContinuedIn": "; ".join(each.title for each in linked)}
        return replace(
            self._whole,
            title=title,
            fen=start.step.position.board.fen(),
            result=self._whole.result if self._ended else "*",
            moves=tuple(moves),
            tags={**self._whole.tags, **tags},
        )

    def _after(self, node: Node) -> list[Move]:
        lines = [line for line in map(self._line, node.children) if line]
        for line in lines[1:]:
            lines[0][0] = _with(lines[0][0], line)
        return lines[0] if lines else []

    def _line(self, node: Node) -> list[Move]:
        """From a move to the end of its line, or to a castling that PGN cannot say."""
        moves: list[Move] = []
        others: list[Node] = []
        while node.move and not _is_period(node):
            move = node.move
            for other in others:
                move = _with(move, self._line(other))
            self._ended |= node is self._last
            if not node.goes_on:
                return [*moves, self._repeating(move, node.children)]
            moves.append(move)
            node, *others = node.children
        self._break_at(node)
        return [*moves[:-1], self._repeating(moves[-1], others)] if moves else []

    def _repeating(self, last: Move, sequels: list[Node]) -> Move:
        """PGN has no variation after the last move, so each of these begins by repeating it."""
        again = replace(last, variations=(), comment="", mark="")
        for line in filter(None, map(self._line, sequels)):
            last = _with(last, [again, *line])
        return last

    def _break_at(self, node: Node) -> None:
        assert node.move is not None
        castling = _numbered(node)
        self._breaks.append(_Break(node, f"{self._whole.title} (after {castling})".strip()))
        message = f"PGN cannot say the castling {castling}, so a linked game goes on after it"
        self.remarks.append(Remark(Severity.NOTE, "period-castling", message, node.move.span))


def _is_period(node: Node) -> bool:
    return node.step.fit is not None and isinstance(node.step.fit.move, PeriodCastling)


def _numbered(node: Node) -> str:
    return node.step.fit.numbered if node.step.fit else ""


def _with(move: Move, line: list[Move]) -> Move:
    """The move with one more line played instead of it. PGN keeps siblings side by side."""
    if not line:
        return move
    first = replace(line[0], variations=()) if line[0].variations else line[0]
    return replace(move, variations=(*move.variations, (first, *line[1:]), *line[0].variations))
