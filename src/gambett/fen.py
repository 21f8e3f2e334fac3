"""The one check of a position that a user gives: by option, in corrections or in a corpus."""

from __future__ import annotations

import chess

from gambett.errors import InputError

_FAULTS = {
    "EMPTY_BOARD": "the board is empty",
    "OPPOSITE_CHECK": "the side that has just moved is in check",
    "PAWNS_ON_BACKRANK": "a pawn stands on the first or last rank",
    "INVALID_EP_SQUARE": "no pawn has just passed the en passant square",
}


def checked_fen(fen: str, *, castling_if_unsaid: bool = False) -> str:
    """The position in full, with its castling rights cut down to those that the men allow.

    A FEN that stops short of the rights has none, unless `castling_if_unsaid`.
    Raises `InputError` if it cannot be read or is not a legal position.
    """
    try:
        board = chess.Board(fen.strip())
    except ValueError as error:
        cause = str(error).partition(": ")[0]
        raise InputError(f"the FEN {fen!r} cannot be read: {cause}") from error
    if castling_if_unsaid and len(fen.split()) < 3:
        board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    if faults := board.status():
        named = (fault.name or "" for fault in chess.Status if fault & faults)
        causes = ", ".join(_FAULTS.get(name, name.lower().replace("_", " ")) for name in named)
        raise InputError(f"the FEN {fen!r} is not a legal position: {causes}")
    return board.fen()
