"""A user's choices by name, checked and turned into the pipeline's options."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import chess

from gambett.errors import InputError
from gambett.lexicon import load_lexicon
from gambett.model.document import Document
from gambett.model.reading import Reading
from gambett.model.rules import MODERN, Rules
from gambett.narrative import DIALECTS
from gambett.pipeline import Options, read_document


@dataclass(frozen=True, kw_only=True)
class Settings:
    fen: str | None = None
    dialect: str | None = None
    rules: str | None = None
    white_first: bool = False
    corrections: str | None = None
    lexicon: str | None = None

    def check(self) -> None:
        """Raises `InputError` for a choice that cannot be used, before any input is read."""
        _ = self.options

    @cached_property
    def options(self) -> Options:
        if self.dialect is not None and self.dialect not in DIALECTS:
            known = ", ".join(DIALECTS)
            raise InputError(f"there is no dialect called {self.dialect!r}: choose from {known}")
        corrections = None
        if self.corrections is not None:
            from gambett.corrections import load_corrections

            corrections = load_corrections(self.corrections)
        return Options(
            fen=None if self.fen is None else checked_fen(self.fen),
            dialect=self.dialect,
            rules=_rules_named(self.rules),
            white_first=self.white_first,
            corrections=corrections,
            lexicon=None if self.lexicon is None else load_lexicon(Path(self.lexicon)),
        )

    def read(
        self, document: Document, own_rules: Rules | None = None, *, alone: bool = True
    ) -> Reading:
        """`own_rules` hold unless others were named. Unless `alone`, suggestions name the file."""
        options = self.options
        if own_rules and self.rules is None:
            options = replace(options, rules=own_rules)
        reading = read_document(document, options)
        if all(diagnostic.code == "no-game" for diagnostic in reading.diagnostics):
            return reading
        from gambett.corrections import with_suggestions

        return with_suggestions(reading, name_source=not alone)


def checked_fen(fen: str) -> str:
    """The position in full. Castling rights are cut down to those that the men allow."""
    try:
        board = chess.Board(fen.strip())
    except ValueError as error:
        cause = str(error).partition(": ")[0]
        raise InputError(f"the FEN {fen!r} cannot be read: {cause}") from error
    if len(fen.split()) < 3:
        board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    if faults := board.status():
        named = (fault.name or "" for fault in chess.Status if fault & faults)
        causes = ", ".join(_FAULTS.get(name, name.lower().replace("_", " ")) for name in named)
        raise InputError(f"the FEN {fen!r} is not a legal position: {causes}")
    return board.fen()


_FAULTS = {
    "EMPTY_BOARD": "the board is empty",
    "OPPOSITE_CHECK": "the side that has just moved is in check",
    "PAWNS_ON_BACKRANK": "a pawn stands on the first or last rank",
    "INVALID_EP_SQUARE": "no pawn has just passed the en passant square",
}


def _rules_named(name: str | None) -> Rules:
    if name is None or name == MODERN.name:
        return MODERN
    from gambett.corpus import rules_named

    return rules_named(name)
