"""Sets the network's reading of a passage beside that of the rules, and keeps the likelier."""

from __future__ import annotations

from gambett.model.costs import Effect, has_effect
from gambett.model.outline import Outline
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.learned.doubts import AT_EASE, with_doubts
from gambett.resolve.learned.following import followed
from gambett.resolve.learned.opinion import Opinion
from gambett.resolve.learned.routes import route_to

OUTWEIGHED = 0.1
"""The rules' reading gives way if the network finds it so much less likely than its own."""
LOST, PUZZLED = 9.0, 3.5
"""The surprise at one move, in nats, that sets the network aside. Less does, by rules at ease."""
_A_FRAGMENT = 6


def reconsidered(outline: Outline, first: Outcome) -> Outcome:
    """`first` is the reading by the rules alone, from the usual position."""
    opinion = Opinion(outline, first.edges.slots)
    if _has_lost_its_way(opinion, first):
        return first
    second = first if _stands(first, opinion) else followed(opinion, first)
    return with_doubts(second if _ruled(second) >= _ruled(first) else first, first, opinion)


def _has_lost_its_way(opinion: Opinion, first: Outcome) -> bool:
    """A misprint or a lost move is the rules' to mend: the examples have none."""
    moves, surprise = len(opinion.line.moves), max(opinion.surprises.values())
    gaps = [step.price for step in first.moves if has_effect(step.costs, Effect.SUPPLIED)]
    if gaps and len(first.moves) > moves + 1:
        # The rules bridge a gap and read on, where the network can only leave moves out.
        limit = PUZZLED if first.best.total - max(gaps) < AT_EASE else LOST
        return surprise > limit / 2 or not moves
    if first.moves and first.best.total < AT_EASE:
        return surprise > PUZZLED or moves < _A_FRAGMENT
    return surprise > LOST or not moves


def _stands(first: Outcome, opinion: Opinion) -> bool:
    """Where the moves agree, the rules' account of them is the fuller."""
    own = [told.node.position for told in opinion.line.moves]
    moves = first.moves
    if moves and opinion.line.beginner == moves[0].position.board.turn:
        return False
    alike = len(moves) == len(own) and all(
        step.depth == len(route) and (step.stands_in or route_to(step.position)[-1] == route[-1])
        for step, route in zip(moves, map(route_to, own), strict=True)
    )
    share = opinion.share_of([step.position for step in moves])
    return alike or share > OUTWEIGHED * opinion.share_of(own)


def _ruled(outcome: Outcome) -> int:
    """How many of the moves an editor has ruled on."""
    return sum(bool(outcome.edges.slots[step.slot].decision) for step in outcome.moves)
