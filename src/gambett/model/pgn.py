"""A game's words as PGN can hold them, for `Game.to_pgn` and the PGN writer alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import chess

from gambett.model.move import Move
from gambett.model.notes import cut_short, sentence, standing
from gambett.text import one_line, shorten

if TYPE_CHECKING:
    import chess.pgn

NAGS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}

_LONGEST_TAG = 255
_ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")

# Several readers stumble over the standard's escapes in tags, and comments have none.
_IN_TAG = str.maketrans({'"': "'", "\\": "/", "{": "(", "}": ")", "[": "(", "]": ")"})
_COMMAND = re.compile(r"\[(?=\s*%)")


def in_export_order(tags: Mapping[str, str]) -> dict[str, str]:
    """The seven of the roster, then the others in the order of ASCII, as PGN can hold them."""
    names = (*_ROSTER, *sorted(tags.keys() - _ROSTER))
    return {tag: _tag_value(tag, tags[tag]) for tag in names if tags[tag]}


def _tag_value(tag: str, value: str) -> str:
    return shorten(one_line(value).translate(_IN_TAG), _LONGEST_TAG - len(f'[{tag} ""]'))


class Comments:
    """One comment at most for each move: a second one breaks some readers."""

    def __init__(
        self,
        moves: tuple[Move, ...],
        complete: bool,
        words: bool,
        notes: bool | None = None,
        more: Callable[[Move], str] | None = None,
    ) -> None:
        self._words = words
        self._notes = words if notes is None else notes
        self._more = more
        self._ending = "" if complete else cut_short(moves)
        self._last = moves[-1] if moves else None
        self.opening = "" if moves else self._ending

    def on(self, move: Move) -> str:
        parts = [
            "Inherited." if move.inherited else "",
            f'"{move.text}"' if self._words and move.text else "",
            standing(move),
            sentence(move.ruling),
            f"Author's note: {sentence(move.comment)}" if self._notes and move.comment else "",
            self._more(move) if self._more else "",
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
            node.nags = {NAGS[move.mark]} if move.mark else set()
            for variation in move.variations:
                add_line(parent, variation)

    root = chess.pgn.Game(tags)
    root.comments = [comments.opening] if comments.opening else []
    add_line(root, main_line)
    return root
