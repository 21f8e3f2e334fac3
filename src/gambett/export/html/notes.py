"""A diagnostic in the page, with the position in which its words are said."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gambett.export.html.score import Score, present
from gambett.export.html.tree import Node
from gambett.export.html.trials import Trial
from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic

_AFTER_A_GAME = frozenset(("unplaced-moves",))
"""Codes for words that belong to the game before them, though they lie beyond its end."""


@dataclass(eq=False)
class Note:
    id: str
    diagnostic: Diagnostic
    score: Score | None = None
    """The game among whose words it falls."""
    node: Node | None = None
    """The move that its words tell, or else the last one told before them."""

    @property
    def doubtful(self) -> bool:
        return self.diagnostic.severity is not Severity.NOTE

    def data(self) -> dict[str, Any]:
        diagnostic, position = self.diagnostic, self.node or self.score
        return present(
            id=self.id,
            severity=diagnostic.severity.value,
            code=diagnostic.code,
            place=f"line {diagnostic.line}",
            text=diagnostic.text,
            move=position and position.id,
            trials=self._trials(),
        )

    def _trials(self) -> list[Trial]:
        score, node, diagnostic = self.score, self.node, self.diagnostic
        if score is None or not self.doubtful:
            return []
        if diagnostic.code == "branch-point" and score.own and node is score.junction:
            return score.trials.starts_of(score.own[0])
        if node and node.move.span.overlaps(diagnostic.span) and not _is_error(diagnostic):
            return []
        return score.trials.after(node, diagnostic.candidates)


def placed(id: str, diagnostic: Diagnostic, scores: Sequence[Score]) -> Note:
    span = diagnostic.span
    around = [score for score in scores if _holds(score, span)]
    if not around and diagnostic.code in _AFTER_A_GAME:
        around = [score for score in scores if score.game.span.start <= span.start][-1:]
    own = [(score, node) for score in around for node in score.own]
    told = [(score, node) for score, node in own if node.move.span.overlaps(span)]
    if told and not _is_error(diagnostic):
        return Note(id, diagnostic, *told[0])
    # A move that is missing from a score has the empty span at which an error about it begins.
    before = told or [(score, node) for score, node in own if node.move.span.end <= span.start]
    if before:
        return Note(id, diagnostic, *max(reversed(before), key=lambda each: each[1].move.span))
    return Note(id, diagnostic, around[-1], around[-1].junction) if around else Note(id, diagnostic)


def _is_error(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity is Severity.ERROR


def _holds(score: Score, span: Span) -> bool:
    game = score.game
    extents = [game.span, *([game.setup.span] if game.setup else [])]
    return any(
        start <= span.start <= end or span.overlaps(Span(start, end)) for start, end in extents
    )
