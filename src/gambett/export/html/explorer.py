"""The merged tree as a page: at each position, who played what, and when."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import chess
import chess.svg

from gambett.export.html.page import templates
from gambett.export.html.score import present
from gambett.export.merged.books import age_of, book_of, players_of, title_for
from gambett.export.merged.tree import Node, Telling, Tree, merge
from gambett.model.notes import MEANINGS, sentence, standing
from gambett.model.reading import Game, Reading
from gambett.text import counted, printable, shorten

_LONGEST_TITLE = 90

Link = Callable[[Game], str | None]


def render_explorer(
    readings: Iterable[Reading],
    *,
    title: str | None = None,
    link: Link | None = None,
    menu: Sequence[tuple[str, str]] = (),
) -> str:
    """The page, which needs no other file and no network.

    `link` gives the address at which a game can be read, and `menu` the words and the address
    of each link in the page's bar.
    """
    trees = merge(game for reading in readings for game in reading.games)
    games = sorted((game for tree in trees for game in tree.games), key=age_of)
    books = list(dict.fromkeys(map(book_of, games)))
    numbering = _Numbering(trees, games)
    data = {
        "books": [{"name": book.name, **book._asdict()} for book in books],
        "games": [{"book": books.index(book_of(game)), **_game(game, link)} for game in games],
        "trees": list(map(numbering.tree, trees)),
        "nodes": list(map(numbering.node, numbering.nodes)),
        "moves": [dict(move) for move in numbering.moves],
    }
    template = templates().get_template("explorer/explorer.html")
    page = template.render(
        title=title or title_for(games),
        summary=f"{counted(len(games), 'game')} from {counted(len(books), 'book')}",
        menu=menu,
        named_by=list(dict.fromkeys(filter(None, (it.tags.get("OpeningSource") for it in games)))),
        meanings={status: why for status, why in MEANINGS.items() if not status.certain},
        pieces=chess.svg.PIECES.values(),
        data=data,
    )
    return printable(page)


def _game(game: Game, link: Link | None) -> dict[str, object]:
    return present(
        title=shorten(game.title, _LONGEST_TITLE) or game.source,
        players=players_of(game),
        opening=game.tags.get("Opening"),
        result=game.result != "*" and game.result,
        cutShort=not game.complete,
        swapped="ColoursSwapped" in game.tags,
        doubtfulStart="PositionInDoubt" in game.tags,
        href=link and link(game),
    )


class _Numbering:
    """The page's data is flat, and its parts name one another by their places in it."""

    def __init__(self, trees: Sequence[Tree], games: Sequence[Game]) -> None:
        self._games = {id(game): number for number, game in enumerate(games)}
        every = (node for tree in trees for node in tree.root.walk())
        self.nodes = {node: number for number, node in enumerate(every)}
        self.moves: dict[tuple[tuple[str, object], ...], int] = {}
        """Games that inherit a move share its words."""

    def tree(self, tree: Tree) -> dict[str, object]:
        return {
            "fen": tree.fen,
            "usual": tree.fen.split()[0] == chess.STARTING_BOARD_FEN,
            "root": self.nodes[tree.root],
            "games": [self._games[id(game)] for game in tree.games],
        }

    def node(self, node: Node) -> dict[str, object]:
        twins = present(twins=[self.nodes[twin] for twin in node.twins])
        if node.parent is None:
            return {"ply": node.ply, **twins}
        move = node.best.move
        return {
            "ply": node.ply,
            "parent": self.nodes[node.parent],
            "san": move.san,
            "uci": move.uci,
            "tellings": list(map(self._telling, node.tellings)),
            **twins,
            **present(
                doubt=not move.status.certain and move.status, joins=bool(node.transpositions)
            ),
        }

    def _telling(self, telling: Telling) -> dict[str, object]:
        move = telling.move
        told = present(
            text=not move.omitted and move.text,
            line=move.line,
            page=move.page,
            doubt=not move.status.certain and move.status,
            why=standing(move),
            note=sentence(move.comment),
            ruling=sentence(move.ruling),
        )
        return {
            "game": self._games[id(telling.game)],
            "move": self.moves.setdefault(tuple(told.items()), len(self.moves)),
            **present(
                inherited=move.inherited,
                inVariation=telling.in_variation,
                afterDoubt=telling.after_doubt,
                isLast=telling.is_last,
            ),
        }
