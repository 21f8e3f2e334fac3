"""Writes each tree as one game, whose main line is the most played and whose moves cite theirs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import chess

from gambett.export.csv import COLUMNS, Row, rows_of, write_table
from gambett.export.json import write_json
from gambett.export.merged.books import book_of, title_for
from gambett.export.merged.outline import outline_of
from gambett.export.merged.remarks import remark_on
from gambett.export.merged.tree import Node, Tree, merge
from gambett.export.pgn import game_text
from gambett.model.document import Span
from gambett.model.game import pgn_tags
from gambett.model.pgn import Comments, in_export_order
from gambett.model.reading import Game, Move, Reading
from gambett.records import replace

_MORE_COLUMNS = ("games", "bracketed_in", "told_in", "transposes_to")


class Merged:
    def __init__(self, readings: Iterable[Reading]) -> None:
        self._readings = list(readings)
        games = [game for reading in self._readings for game in reading.games]
        self._nodes: dict[int, Node] = {}
        """The node behind each move of the merged games."""
        self._trees = merge(games)
        self._games = list(map(self._game, self._trees))

    def pgn(self, words: bool, notes: bool | None) -> str:
        return "".join(
            game_text(game, _tags(game, tree), Comments(game.moves, True, words, notes, self._on))
            for game, tree in zip(self._games, self._trees, strict=True)
        )

    def san(self) -> str:
        return "\n".join(map(outline_of, self._trees))

    def json(self) -> str:
        return write_json(self._readings, self._games, self._keys)

    def csv(self) -> str:
        rows = (
            {**row, **self._cells(self._nodes[id(move)])}
            for number, game in enumerate(self._games, 1)
            for move, row in rows_of(game, number)
        )
        return write_table((*COLUMNS, *_MORE_COLUMNS), rows)

    def _game(self, tree: Tree) -> Game:
        alike = len(set(map(book_of, tree.games))) == 1
        moves = self._line(tree.root.children)
        return Game(
            source="; ".join(dict.fromkeys(game.source for game in tree.games)),
            title=title_for(tree.games),
            fen=tree.fen,
            result=_result(tree.fen, moves),
            moves=moves,
            span=Span(0, 0),
            dialect="",
            complete=all(game.complete for game in tree.games),
            tags={"MergedGames": str(len(tree.games))},
            metadata=tree.games[0].metadata if alike else {},
        )

    def _line(self, choices: Sequence[Node]) -> tuple[Move, ...]:
        moves = []
        while choices:
            node, *others = choices
            marks = {telling.move.mark for telling in node.tellings}
            move = replace(
                node.best.move,
                inherited=False,
                mark=marks.pop() if len(marks) == 1 else "",
                variations=tuple(self._line([other]) for other in others),
            )
            self._nodes[id(move)] = node
            moves.append(move)
            choices = node.children
        return tuple(moves)

    def _on(self, move: Move) -> str:
        return remark_on(self._nodes[id(move)])

    def _keys(self, move: Move) -> dict[str, object]:
        node = self._nodes[id(move)]
        tellings = [
            {
                "source": game.source,
                "title": game.title,
                "book": book_of(game)._asdict(),
                "line": told.line,
                "page": told.page,
                "status": told.status.value,
                "inherited": told.inherited,
                "in_variation": in_variation,
                "after_doubt": after_doubt,
            }
            for game, told, in_variation, after_doubt, _ in node.tellings
        ]
        return {
            "source": node.best.game.source,
            "tellings": tellings,
            "transposes_to": [twin.line() for twin in node.transpositions],
        }

    def _cells(self, node: Node) -> Row:
        """Those of the game whose words the row quotes, and of all that have the move."""
        game = node.best.game
        return {
            "source": game.source,
            "title": game.title,
            "white": game.tags.get("White"),
            "black": game.tags.get("Black"),
            "games": len(node.tellings),
            "bracketed_in": sum(not it.move.status.certain for it in node.tellings),
            "told_in": "; ".join(dict.fromkeys(book_of(it.game).name for it in node.tellings)),
            "transposes_to": "; ".join(twin.line() for twin in node.transpositions),
        }


def _result(fen: str, main_line: tuple[Move, ...]) -> str:
    """A tree has none, but readers of PGN want that of a mate or a stalemate."""
    board = chess.Board(fen)
    for move in main_line:
        board.push(chess.Move.from_uci(move.uci))
    return "*" if any(board.legal_moves) else board.result()


def _tags(game: Game, tree: Tree) -> dict[str, str]:
    """The lines of one file mean nothing for a tree. Each further file numbers its tags."""
    tags = pgn_tags(replace(game, moves=()))
    del tags["Chapter"]
    files = dict.fromkeys((it.source, it.provenance) for it in tree.games if it.provenance)
    for number, (source, provenance) in enumerate(files, 1):
        own = {"Source": source, **provenance.tags()}
        tags |= {
            f"{tag}_{number}" if number > 1 and tag != "GambettVersion" else tag: value
            for tag, value in own.items()
        }
    return in_export_order(tags)
