"""The JSON contract. Keys may be added in later releases, never removed or changed."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gambett.model.move import Decision, Uncorrected
from gambett.model.provenance import Provenance
from gambett.model.reading import Coverage, Diagnostic, Game, Move, Reading
from gambett.model.setup import PrintedPosition
from gambett.text import ACTIVE
from gambett.version import __version__

FORMAT_VERSION = 1

MoreKeys = Callable[[Move], Mapping[str, object]]


def write_json(
    readings: Iterable[Reading], instead: Iterable[Game] | None = None, more: MoreKeys | None = None
) -> str:
    """`instead` are games to write in place of the readings' own."""
    games = [_game(game, more) for game in instead or ()]
    diagnostics: list[dict[str, Any]] = []
    positions: list[dict[str, Any]] = []
    sources: list[dict[str, Any]] = []
    coverage = Counter(Coverage().counts())
    for reading in readings:
        coverage.update(reading.coverage.counts())
        games += (_game(game, more) for game in reading.games if instead is None)
        diagnostics += map(_diagnostic, reading.diagnostics)
        positions += map(_position, reading.positions)
        if reading.provenance:
            sources.append(_source(reading.document.name, reading.provenance))
    output = {
        "format_version": FORMAT_VERSION,
        "gambett_version": __version__,
        "sources": sources,
        "games": games,
        "diagnostics": diagnostics,
        "coverage": coverage,
        "positions": positions,
    }
    text = json.dumps(output, ensure_ascii=False, indent=1)
    return ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def _source(name: str, provenance: Provenance) -> dict[str, Any]:
    corrections = [file._asdict() for file in provenance.corrections]
    return {"source": name, "sha256": provenance.sha256, "corrections": corrections}


def _game(game: Game, more: MoreKeys | None) -> dict[str, Any]:
    return {
        "source": game.source,
        "title": game.title,
        "fen": game.fen,
        "result": game.result,
        "complete": game.complete,
        "dialect": game.dialect,
        "span": game.span,
        "tags": dict(game.tags),
        "metadata": dict(game.metadata),
        "moves": [_move(move, more) for move in game.moves],
    }


def _move(move: Move, more: MoreKeys | None) -> dict[str, Any]:
    return {
        "san": move.san,
        "uci": move.uci,
        "status": move.status.value,
        "candidates": move.candidates,
        "text": move.text,
        "line": move.line,
        "span": move.span,
        "page": move.page,
        "box": move.box and move.box._asdict(),
        "inherited": move.inherited,
        "untold": move.untold,
        "explanation": move.explanation,
        "comment": move.comment,
        "mark": move.mark,
        "ruling": move.ruling,
        "decision": move.decision and _decision(move.decision),
        **(more(move) if more else {}),
        "variations": [[_move(other, more) for other in line] for line in move.variations],
    }


def _decision(decision: Decision) -> dict[str, Any]:
    return {
        "reason": decision.reason,
        "by": decision.by or None,
        "entry": decision.entry,
        "as_suggested": decision.as_suggested,
        "mended": [{"printed": printed, "read": read} for printed, read in decision.mended],
        "before": decision.before and _uncorrected(decision.before),
    }


def _uncorrected(before: Uncorrected) -> dict[str, Any]:
    return {
        "san": before.san,
        "status": before.status and before.status.value,
        "candidates": before.candidates,
        "explanation": before.explanation,
    }


def _position(position: PrintedPosition) -> dict[str, Any]:
    return {
        "source": position.source,
        "line": position.line,
        "span": position.span,
        "page": position.page,
        "image": position.image,
        "fen": position.fen,
        "status": position.status.value,
        "doubts": position.doubts,
        "decision": position.decision and _decision(position.decision),
    }


def _diagnostic(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity.value,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "source": diagnostic.source,
        "line": diagnostic.line,
        "column": diagnostic.column,
        "span": diagnostic.span,
        "text": diagnostic.text,
        "candidates": diagnostic.candidates,
        "correction": diagnostic.correction,
    }
