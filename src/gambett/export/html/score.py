"""A game as the page needs it."""

from __future__ import annotations

from typing import Any, Protocol

import chess

from gambett.export.html.tree import Link, Node, nodes_of, walk_nodes
from gambett.export.html.trials import Trials
from gambett.export.movetext import first_ply
from gambett.export.pgn import write_pgn
from gambett.model.notes import MEANINGS, sentence
from gambett.model.reading import Game, Move
from gambett.resolve.report.mirror import in_source_colours
from gambett.text import one_line


class Entries(Protocol):
    def for_move(self, game: Game, move: Move) -> str:
        """The corrections entry that would settle a doubtful move, if there is one."""


class Score:
    def __init__(self, game: Game, number: int) -> None:
        self.game = game
        self.id = f"g{number}"
        self.title = one_line(game.title) or f"Game {number}"
        self.line = nodes_of(game.moves, first_ply(game), None, self.id)
        self.nodes = list(walk_nodes(self.line))
        self.own = [node for node in self.nodes if not node.move.inherited]
        self.doubts = [node for node in self.own if node.doubtful]
        self.junction = next((node for node in reversed(self.line) if node.move.inherited), None)
        """The last move that it takes over from an earlier game."""
        self.origin: Link | None = None
        """The place in that game."""
        self.sequels: list[Link] = []
        """The later games that go on from it, but from no move of it."""
        self.trials = Trials(game)

    def data(self, entries: Entries) -> dict[str, Any]:
        """What the page's script needs."""
        game = self.game
        unsure = map(chess.square_name, game.setup.doubts if game.setup else ())
        return {"moves": [self._move_data(node, entries) for node in self.nodes]} | present(
            id=self.id,
            title=self.title,
            fen=game.fen,
            pgn=write_pgn([game]),
            origin=self.origin and self.origin._asdict(),
            sequels=[link._asdict() for link in self.sequels],
            marks=[in_source_colours(square, game) for square in unsure],
        )

    def _move_data(self, node: Node, entries: Entries) -> dict[str, Any]:
        move = node.move
        return present(
            id=node.id,
            parent=node.parent and node.parent.id,
            label=node.label,
            uci=move.uci,
            status=move.status.value,
            text=one_line(move.text),
            place=f"page {move.page}, line {move.line}" if move.page else f"line {move.line}",
            why=sentence(
                move.explanation or ("" if move.status.certain else MEANINGS[move.status])
            ),
            ruling=sentence(move.ruling),
            comment=move.comment,
            inherited=move.inherited,
            sequels=[link._asdict() for link in node.sequels],
            by=move.decision and move.decision.by,
            trials=not (move.inherited or move.status.certain) and self.trials.instead_of(node),
            entry=node.doubtful and entries.for_move(self.game, move),
        )


def present(**fields: object) -> dict[str, Any]:
    """What is empty is left out of the page."""
    return {key: value for key, value in fields.items() if value}
