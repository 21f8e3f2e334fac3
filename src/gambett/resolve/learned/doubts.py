"""Says which moves the two readings of a passage leave in doubt.

They err in different places, so the less the rules bear a move out, the surer the network must be.
"""

from __future__ import annotations

from collections.abc import Iterator

from gambett.model.costs import Cost
from gambett.records import replace
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge, Fit, Step
from gambett.resolve.learned.opinion import Opinion
from gambett.resolve.learned.routes import route_to
from gambett.resolve.report.suspicions import suspicions

AGREED, DISPUTED = 0.08, 0.015
"""The chance of readings without a move that brackets it, by whether the rules bear it out."""
AT_EASE = 15
"""Where the rules read a passage for less, the move at which they are overruled is in doubt."""
SHAKEN = 5.0
"""After a move that is so surprising, in nats, the network may be a move ahead or behind."""
_A_RIVAL, _OTHER_BEGINNER = 0.02, 0.2
_UNSURE = "readings without this move have a chance of about {:.0%}, as learned from examples"
_OVERRULED = "the words can also be read so that this move is not played here"
_ADRIFT = "words before it are hardly understood, so its place is not certain"
_WHO_BEGINS = "the words may mean that the other colour begins, and every move would be mirrored"


def with_doubts(shown: Outcome, first: Outcome, opinion: Opinion) -> Outcome:
    """`first` is the reading by the rules alone, which may be the one shown."""
    doubts = dict(_doubts(shown, first, opinion))
    rivals = [rival for step in doubts for rival in _rivals(step, shown, opinion)]
    return replace(shown, rivals=[*shown.rivals, *rivals], doubts=doubts)


def _doubts(shown: Outcome, first: Outcome, opinion: Opinion) -> Iterator[tuple[Step, str]]:
    by_the_rules = {(), *(route_to(step.position) for step in first.moves)}
    gists = {(step.depth % 2, step.fit.gist) for step in first.moves if step.fit}
    suspected = dict(suspicions(shown.best.path(), shown.edges))
    shaken = False
    for step in shown.moves:
        route, share = route_to(step.position), opinion.dissent(step.position).share
        same = route in by_the_rules
        apart = route[:-1] not in by_the_rules
        agreed = same or (apart and step.fit and (step.depth % 2, step.fit.gist) in gists)
        least = AGREED if agreed and step not in suspected else DISPUTED
        if share >= least:
            yield step, suspected.get(step) or _UNSURE.format(min(share, 0.99))
        elif not (same or apart) and first.best.total < AT_EASE:
            yield step, _OVERRULED
        elif shaken and not same:
            yield step, _ADRIFT
        elif step.depth == 1 and _OTHER_BEGINNER < opinion.white_begins < 1 - _OTHER_BEGINNER:
            yield step, _WHO_BEGINS
        shaken = shaken or opinion.surprises.get(route, 0) >= SHAKEN


def _rivals(step: Step, shown: Outcome, opinion: Opinion) -> Iterator[Step]:
    """The network's other moves in this place, for the reader to choose from."""
    if step.edge is not Edge.PLAY or step.stands_in or not (step.fit and step.before):
        return
    position, change, option = step.fit.before, step.fit.change, step.fit.option
    fitting = shown.edges.script.moves_meant(step.slot, option, position)
    for move, share in opinion.dissent(step.position).rivals.items():
        if share >= _A_RIVAL and position.board.is_legal(move):
            costs = step.costs if move in fitting else (*step.costs, Cost.GUESSED)
            yield Step(step.before, Edge.PLAY, costs, Fit(position, move, change, option))
