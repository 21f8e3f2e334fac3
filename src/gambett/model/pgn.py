"""A game's words as PGN can hold them, for `Game.to_pgn` and the PGN writer alike."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import chess

from gambett.model.move import Move
from gambett.model.notes import cut_short, sentence, standing
from gambett.text import one_line, shorten

if TYPE_CHECKING:
    import chess.pgn

LONGEST_LINE = 255
"""The PGN standard's limit. Shorter comments stay on one line, where a search finds them."""

# Several readers stumble over the standard's escapes in tags, and comments have none.
_IN_TAG = str.maketrans({'"': "'", "\\": "/", "{": "(", "}": ")", "[": "(", "]": ")"})
_COMMAND = re.compile(r"\[(?=\s*%)")


def tag_value(tag: str, value: str) -> str:
    return shorten(one_line(value).translate(_IN_TAG), LONGEST_LINE - len(f'[{tag} ""]'))


class Comments:
    """One comment at most for each move: a second one breaks some readers."""

    def __init__(self, moves: tuple[Move, ...], complete: bool, words: bool) -> None:
        self._words = words
        self._ending = "" if complete else cut_short(moves)
        self._last = moves[-1] if moves else None
        self.opening = "" if moves else self._ending

    def on(self, move: Move) -> str:
        parts = [
            "Inherited." if move.inherited else "",
            f'"{move.text}"' if self._words and move.text else "",
            standing(move),
            sentence(move.ruling),
            f"Author's note: {sentence(move.comment)}" if self._words and move.comment else "",
            self._ending if move is self._last else "",
        ]
        comment = one_line(" ".join(parts)).replace("{", "(").replace("}", ")")
        return _COMMAND.sub("(", comment)


def game_tree(
    tags: dict[str, str], main_line: tuple[Move, ...], comments: Comments
) -> chess.pgn.Game:
    """The game as python-chess would read it from the PGN that Gambett writes."""
    import chess.pgn

    def add_line(node: chess.pgn.GameNode, moves: tuple[Move, ...]) -> None:
        for move in moves:
            parent, node = node, node.add_variation(chess.Move.from_uci(move.uci))
            node.comments = [comment] if (comment := comments.on(move)) else []
            for variation in move.variations:
                add_line(parent, variation)

    root = chess.pgn.Game(tags)
    root.comments = [comments.opening] if comments.opening else []
    add_line(root, main_line)
    return root
