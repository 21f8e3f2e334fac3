"""Writes readings as PGN, SAN, JSON or an HTML edition."""

from __future__ import annotations

from collections.abc import Iterable

from gambett.errors import InputError
from gambett.model.reading import Reading

__all__ = ["FORMATS", "render"]

FORMATS = ("pgn", "san", "json", "html")


def render(readings: Iterable[Reading], format: str, *, words: bool = True) -> str:
    """The whole output. Without `words`, PGN leaves out the author's words and notes."""
    games = (game for reading in readings for game in reading.games)
    # Each writer is imported when asked for, so that a run pays only for its own.
    match format:
        case "pgn":
            from gambett.export.pgn import write_pgn

            return write_pgn(games, words=words)
        case "san":
            from gambett.export.san import write_san

            return write_san(games)
        case "json":
            from gambett.export.json import write_json

            return write_json(readings)
        case "html":
            from gambett.export.html import render_edition

            return render_edition(readings)
    raise InputError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
