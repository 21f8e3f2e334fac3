"""Plays a line that a user or an editor gives in SAN."""

from __future__ import annotations

import re

import chess

from gambett.errors import InputError

MIRRORED_RANKS = str.maketrans("12345678", "87654321")
"""For `str.translate`: a move in SAN or UCI as the other colour would play it."""
_NUMBER = re.compile(r"\d+\s*(?:\.+|…)")
_RESULTS = ("*", "1-0", "0-1", "1/2-1/2")


def moves_in(movetext: str) -> list[str]:
    """The moves alone, without their numbers and the result."""
    return [san for san in _NUMBER.sub(" ", movetext).split() if san not in _RESULTS]


def parse_line(movetext: str, fen: str | None = None) -> chess.Board:
    """The board after `1. e4 e5` or `1... e5 2. e4`. Without `fen`, either side may begin."""
    sans = moves_in(movetext)
    board = chess.Board(fen or chess.STARTING_FEN)
    if fen is None and sans and sans[0].rstrip("!?")[-1:] in ("5", "6"):
        board.turn = chess.BLACK
    for san in sans:
        try:
            move = board.parse_san(san.rstrip("!?"))
        except ValueError:
            move = chess.Move.null()
        if not move:
            side = chess.COLOR_NAMES[board.turn].title()
            raise InputError(f"in {movetext!r}, {san} is not a legal move for {side}")
        board.push(move)
    return board
