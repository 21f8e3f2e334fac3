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

_AFTER_A_GAME = frozenset(("unplaced-moves", "unread-note"))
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
    if diagnostic.code == "doubtful-position":
        starting = (it for it in scores if it.game.setup and it.game.setup.span.start == span.start)
        if score := next(starting, None):
            return Note(id, diagnostic, score)
    around = [score for score in scores if _meets(score.game.span, span)]
    if not around and diagnostic.code in _AFTER_A_GAME:
        around = [score for score in scores if score.game.span.start <= span.start][-1:]
    if not around:
        return Note(id, diagnostic)
    # One game may end where the next begins. The parts of a game cut at a castling share a span.
    around = [score for score in around if score.game.span == around[-1].game.span]
    own = [(score, node) for score in around for node in score.own]
    told = [(score, node) for score, node in own if node.move.span.overlaps(span)]
    if told and not _is_error(diagnostic):
        return Note(id, diagnostic, *told[0])
    if before := told or [(score, node) for score, node in own if node.move.span.end <= span.start]:
        return Note(id, diagnostic, *max(reversed(before), key=lambda each: each[1].move.span))
    return Note(id, diagnostic, around[0], around[0].junction)


def _is_error(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity is Severity.ERROR


def _meets(game: Span, words: Span) -> bool:
    """A move that is missing has an empty span, which may lie at the very end."""
    return game.overlaps(words) or (
        words.start == words.end and game.start <= words.end <= game.end
    )
