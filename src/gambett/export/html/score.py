"""A game's moves as the page needs them: each with a name to link to, and its place in the tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import chess

from gambett.corrections.suggest import EntryWriter
from gambett.export.movetext import bracketed, first_ply, move_number
from gambett.export.pgn import write_pgn
from gambett.model.document import Span
from gambett.model.notes import MEANINGS, sentence
from gambett.model.reading import Game, Move, Status
from gambett.resolve.report.mirror import in_source_colours
from gambett.text import one_line


@dataclass
class Node:
    id: str
    """`g3-5b` is Black's fifth move in the third game; `g3-5b-v1-6w` is in a variation on it."""
    move: Move
    ply: int
    parent: Node | None
    variations: list[list[Node]] = field(default_factory=list)

    @property
    def number(self) -> str:
        return move_number(self.ply)

    @property
    def shown(self) -> str:
        return bracketed(self.move)

    @property
    def label(self) -> str:
        return f"{self.number} {self.shown}"

    @property
    def words(self) -> Span:
        """A move that is missing from a score is shown beside the last one that is there."""
        node = self
        while node.parent and node.move.span.start == node.move.span.end:
            node = node.parent
        return node.move.span

    @property
    def doubtful(self) -> bool:
        """Whether it still waits for an editor, in this game."""
        move = self.move
        return not (move.status.certain or move.status is Status.DECIDED or move.inherited)


class Score:
    def __init__(self, game: Game, number: int) -> None:
        self.game = game
        self.id = f"g{number}"
        self.title = one_line(game.title) or f"Game {number}"
        self.line = _nodes(game.moves, first_ply(game), None, self.id)
        self.nodes = list(_walk(self.line))
        self.doubts = [node for node in self.nodes if node.doubtful]

    def data(self, entries: EntryWriter) -> dict[str, Any]:
        """What the page's script needs. A main move comes before the moves played instead."""
        return {
            "id": self.id,
            "title": self.title,
            "fen": self.game.fen,
            "pgn": write_pgn([self.game]),
            "moves": [self._move_data(node, entries) for node in self.nodes],
        }

    def _move_data(self, node: Node, entries: EntryWriter) -> dict[str, Any]:
        move = node.move
        data: dict[str, Any] = {
            "id": node.id,
            "parent": node.parent and node.parent.id,
            "label": node.label,
            "uci": move.uci,
            "status": move.status.value,
            "text": one_line(move.text),
            "place": f"page {move.page}, line {move.line}" if move.page else f"line {move.line}",
            "why": sentence(
                move.explanation or ("" if move.status.certain else MEANINGS[move.status])
            ),
            "ruling": sentence(move.ruling),
            "comment": move.comment,
            "inherited": move.inherited,
        }
        if node.doubtful:
            data |= {
                "candidates": self._candidates(node),
                "entry": entries.for_move(self.game, move),
            }
        return {key: value for key, value in data.items() if value}

    def _candidates(self, node: Node) -> list[dict[str, str]]:
        before, earlier = [], node.parent
        while earlier:
            before.append(chess.Move.from_uci(earlier.move.uci))
            earlier = earlier.parent
        board = chess.Board(self.game.fen)
        for move in reversed(before):
            board.push(move)
        return [
            {
                "san": san,
                "uci": board.parse_san(san).uci(),
                "inSource": in_source_colours(san, self.game),
            }
            for san in node.move.candidates
        ]


def _nodes(moves: tuple[Move, ...], first: int, parent: Node | None, prefix: str) -> list[Node]:
    nodes = []
    for ply, move in enumerate(moves, first):
        node = Node(f"{prefix}-{ply // 2 + 1}{'wb'[ply % 2]}", move, ply, parent)
        node.variations = [
            _nodes(line, ply, parent, f"{node.id}-v{number}")
            for number, line in enumerate(move.variations, 1)
        ]
        nodes.append(node)
        parent = node
    return nodes


def _walk(line: list[Node]) -> Iterator[Node]:
    for node in line:
        yield node
        for variation in node.variations:
            yield from _walk(variation)
