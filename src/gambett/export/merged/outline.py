"""A merged tree in SAN, as an outline: a row for each stretch in which the games agree."""

from __future__ import annotations

from collections.abc import Iterator

import chess

from gambett.export.merged.books import book_of, title_for
from gambett.export.merged.remarks import citation
from gambett.export.merged.tree import Node, Tree, numbered
from gambett.text import counted, one_line


def outline_of(tree: Tree) -> str:
    usual_start = tree.fen.split()[0] == chess.STARTING_BOARD_FEN
    notes = [title_for(tree.games), *[f"From {tree.fen}"] * (not usual_start)]
    return "\n".join([*(f"# {one_line(note)}" for note in notes), *_rows(tree.root, 0), ""])


def _rows(node: Node, depth: int) -> Iterator[str]:
    for first in node.children:
        run = [first]
        while len(run[-1].children) == 1:
            run += run[-1].children
        yield f"{'  ' * depth}{numbered(run)}  # {one_line('; '.join(_notes(run)))}"
        yield from _rows(run[-1], depth + 1)


def _notes(run: list[Node]) -> Iterator[str]:
    tellings = run[0].tellings
    if len(tellings) == 1:
        yield citation(tellings[0])
    else:
        books = dict.fromkeys(book_of(telling.game).name for telling in tellings)
        yield f"{counted(len(tellings), 'game')} in {', '.join(books)}"
    for node in run:
        doubts = sum(not telling.move.status.certain for telling in node.tellings)
        if 0 < doubts < len(node.tellings):
            yield f"{numbered([node])} is bracketed in {counted(doubts, 'game')}"
        for telling in node.tellings:
            ends = telling.is_last and not telling.in_variation
            if ends and not (telling.game.complete and len(tellings) == 1):
                how = "ends" if telling.game.complete else "is cut short"
                yield f"{citation(telling)} {how} at {numbered([node])}"
        for twin in node.transpositions:
            yield f"{numbered([node])} transposes to {twin.line()}"
