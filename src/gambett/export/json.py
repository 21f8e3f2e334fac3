"""The JSON contract. Keys may be added in later releases, never removed or changed."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from gambett.model.move import Decision, Uncorrected
from gambett.model.provenance import Provenance
from gambett.model.reading import Coverage, Diagnostic, Game, Move, Reading
from gambett.model.setup import PrintedPosition
from gambett.text import ACTIVE
from gambett.version import __version__

FORMAT_VERSION = 1


def write_json(readings: Iterable[Reading]) -> str:
    games: list[dict[str, Any]] = []
    diagnostics: list[dict[str, Any]] = []
    positions: list[dict[str, Any]] = []
    sources: list[dict[str, Any]] = []
    coverage = Counter(Coverage().counts())
    for reading in readings:
        coverage.update(reading.coverage.counts())
        games += map(_game, reading.games)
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


def _game(game: Game) -> dict[str, Any]:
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
        "moves": [_move(move) for move in game.moves],
    }


def _move(move: Move) -> dict[str, Any]:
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
        "ruling": move.ruling,
        "decision": move.decision and _decision(move.decision),
        "variations": [[_move(other) for other in line] for line in move.variations],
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
