"""Gives each decided move what Gambett makes of its words with no corrections, and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from gambett.corrections.entries import ACCEPTED, NO_REASON
from gambett.model.document import Span
from gambett.model.game import Game
from gambett.model.move import Decision, Move, Uncorrected, walk
from gambett.model.notes import sentence
from gambett.model.passage import Remark, Severity
from gambett.records import replace

Plain = tuple[Sequence[Game], Sequence[Remark]]
_Key = tuple[Span, bool, int]
"""A move's words, whether they omit it, and how many moves of its line share them before it."""


def with_apparatus(games: Sequence[Game], uncorrected: Callable[[], Plain]) -> list[Game]:
    """The book is read a second time only if a move is decided."""
    decided = [any(move.decision for move in walk(game.moves)) for game in games]
    if not any(decided):
        return list(games)
    earlier = _Earlier(*uncorrected())
    return [
        replace(game, moves=earlier.added_to(game.moves)) if is_decided else game
        for game, is_decided in zip(games, decided, strict=True)
    ]


class _Earlier:
    def __init__(self, games: Sequence[Game], remarks: Sequence[Remark]) -> None:
        self._remarks = [remark for remark in remarks if remark.severity is not Severity.NOTE]
        self._moves: dict[_Key, Move] = {}
        for game in games:
            self._index(game.moves)

    def added_to(self, line: tuple[Move, ...]) -> tuple[Move, ...]:
        return tuple(
            replace(
                self._kept(move, move.decision, key) if move.decision else move,
                variations=tuple(map(self.added_to, move.variations)),
            )
            for key, move in _keyed(line)
        )

    def _index(self, line: tuple[Move, ...]) -> None:
        for key, move in _keyed(line):
            self._moves.setdefault(key, move)
            for variation in move.variations:
                self._index(variation)

    def _kept(self, move: Move, decision: Decision, key: _Key) -> Move:
        before = self._before(key)
        explanation = move.explanation
        # An entry with no `suggestion` can be checked only against the uncorrected reading.
        if decision.reason == ACCEPTED and not decision.as_suggested and before.san:
            if before.san == move.san:
                decision = replace(decision, as_suggested=True)
            else:
                decision = replace(decision, reason=NO_REASON)
                explanation = explanation.replace(ACCEPTED, NO_REASON)
        words = [explanation, *map(_mending, decision.mended), _account(before)]
        return replace(move, decision=replace(decision, before=before), explanation=" ".join(words))

    def _before(self, key: _Key) -> Uncorrected:
        span, omitted, nth = key
        if move := self._moves.get(key) or (None if nth or omitted else self._likest(span)):
            return Uncorrected(move.san, move.status, move.candidates, move.explanation)
        faults = (it for it in self._remarks if it.span == span or it.span.overlaps(span))
        if fault := next(faults, None):
            why = sentence(fault.message[:1].upper() + fault.message[1:])
            return Uncorrected(None, None, fault.candidates, why)
        return Uncorrected(None, None, (), "")

    def _likest(self, span: Span) -> Move | None:
        """Mended words may begin or end elsewhere than the printed move did."""
        touched = [move for move in self._moves.values() if move.span.overlaps(span)]
        told = [move for move in touched if not move.untold and move.span != span]
        return told[0] if len(told) == 1 else None


def _keyed(line: Sequence[Move]) -> Iterable[tuple[_Key, Move]]:
    seen: Counter[tuple[Span, bool]] = Counter()
    for move in line:
        words = move.span, move.omitted
        yield (*words, seen[words]), move
        seen[words] += 1


def _mending(change: tuple[str, str]) -> str:
    printed, read = change
    if printed and read:
        return f'"{printed}" is read as "{read}".'
    return f'"{printed}" is struck out.' if printed else f'"{read}" is added.'


def _account(before: Uncorrected) -> str:
    reading = f"{before.san} ({before.status})" if before.san else "no move here"
    lead = f"Uncorrected, Gambett reads {reading}"
    return f"{lead}: {before.explanation}" if before.explanation else f"{lead}."
