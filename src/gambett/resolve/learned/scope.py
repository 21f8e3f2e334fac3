"""Says which passages the network is asked about. Unlike its examples, it is sure and wrong."""

from __future__ import annotations

from itertools import pairwise

import chess

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.passage import Passage
from gambett.resolve.board.position import PeriodCastling
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge

LEAST_CLAUSES, MOST_MOVES, MOST_BRANCHES = 14, 32, 3
_NUMBERED, _EASE_OF_A_LINE = 1 / 3, 10
_TROUBLES = (Effect.DOUBTED, Effect.EMENDED, Effect.SUPPLIED, Effect.UNREAD)


def needs_a_second_reading(passage: Passage, first: Outcome) -> bool:
    """`first` is the reading by the rules alone."""
    return (
        passage.outline is not None
        and len(passage.outline.clauses) >= LEAST_CLAUSES
        and (passage.fen or chess.STARTING_FEN) == chess.STARTING_FEN
        and not (_is_rearranged(passage) or _is_unlike_the_examples(first) or _is_counted(first))
    )


def _is_rearranged(passage: Passage) -> bool:
    """By the rules or by an editor. The network takes the moves as the text has them."""
    slots = passage.slots
    placed = (it.decision.on_place or it.anchor.path is not None for it in slots if it.decision)
    return any(placed) or any(
        one.span.start > other.span.start or (one.span == other.span and not one.loosely_worded)
        for one, other in pairwise(slots)
    )


def _is_unlike_the_examples(first: Outcome) -> bool:
    branches = sum(step.edge is Edge.BRANCH for step in first.best.path())
    # Few examples have so many side lines, and rules that place them all with ease are the surer.
    branches += first.best.total < _EASE_OF_A_LINE * MOST_BRANCHES
    leaps = any(step.fit and isinstance(step.fit.move, PeriodCastling) for step in first.moves)
    return leaps or len(first.moves) > MOST_MOVES or branches > MOST_BRANCHES


def _is_counted(first: Outcome) -> bool:
    """The author numbers his draughts, and the count bears the rules out."""
    numbered = sum(bool(first.edges.slots[step.slot].numbers) for step in first.moves)
    costs = tuple(cost for step in first.best.path() for cost in step.costs)
    troubled = (
        Cost.MISCOUNTED in costs or Cost.WRONG_NUMBER in costs or has_effect(costs, *_TROUBLES)
    )
    return numbered >= _NUMBERED * len(first.moves) > 0 and not troubled
