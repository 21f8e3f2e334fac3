"""Writes readings in each format, game by game or merged."""

from __future__ import annotations

from collections.abc import Iterable

from gambett.errors import InputError
from gambett.model.reading import Reading

__all__ = ["FORMATS", "check_mergeable", "render"]

FORMATS = ("pgn", "san", "json", "html", "tei", "csv", "descriptive")
_MERGED_FORMATS = ("pgn", "san", "json", "html", "csv")


def render(
    readings: Iterable[Reading],
    format: str,
    *,
    words: bool = True,
    notes: bool | None = None,
    merge: bool = False,
    language: str | None = None,
) -> str:
    """The whole output. Without `words`, PGN has no words of the author's but any `notes`."""
    if merge:
        return _merged(readings, format, words, notes)
    games = (game for reading in readings for game in reading.games)
    # Each writer is imported when asked for, so that a run pays only for its own.
    match format:
        case "pgn":
            from gambett.export.pgn import write_pgn

            return write_pgn(games, words=words, notes=notes)
        case "san":
            from gambett.export.san import write_san

            return write_san(games)
        case "descriptive":
            from gambett.export.descriptive import write_descriptive

            return write_descriptive(games, language)
        case "json":
            from gambett.export.json import write_json

            return write_json(readings)
        case "html":
            from gambett.export.html import render_edition

            return render_edition(readings)
        case "tei":
            from gambett.export.tei import write_tei

            return write_tei(readings)
        case "csv":
            from gambett.export.csv import write_csv

            return write_csv(games)
    raise InputError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")


def check_mergeable(format: str) -> None:
    if format not in _MERGED_FORMATS:
        known = ", ".join(_MERGED_FORMATS)
        raise InputError(f"merged games cannot be written as {format}: choose from {known}")


def _merged(readings: Iterable[Reading], format: str, words: bool, notes: bool | None) -> str:
    check_mergeable(format)
    if format == "html":
        from gambett.export.html.explorer import render_explorer

        return render_explorer(readings)
    from gambett.export.merged.writers import Merged

    merged = Merged(readings)
    if format == "pgn":
        return merged.pgn(words, notes)
    return {"san": merged.san, "json": merged.json, "csv": merged.csv}[format]()
