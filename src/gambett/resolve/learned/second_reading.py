"""Sets the network's reading of a passage beside that of the rules, and keeps the likelier.

The two err in different places, so a move is certain only where the network is sure of it too.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gambett.model.costs import Cost
from gambett.model.outline import Outline
from gambett.resolve.board.position import PeriodCastling
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge, Fit, Step
from gambett.resolve.learned.following import followed
from gambett.resolve.learned.opinion import Opinion, route_to

MOST_BRANCHES = 3
"""The examples have no deeper trees, so the network cannot judge them."""
AGREED, DISPUTED = 0.2, 0.03
"""A move is in doubt if the readings that lack it have this probability, by whether both play it."""
OUTWEIGHED = 0.1
LOST = 9.0
"""The network has lost its way where one move is so surprising, in nats."""
PLAIN = 3
_A_RIVAL = 0.02
_OTHER_BEGINNER = 0.2
_UNSURE = "readings without this move have a chance of about {:.0%}, as learned from examples"
_WHO_BEGINS = "the words may mean that the other colour begins, and every move would be mirrored"


def reconsidered(outline: Outline, first: Outcome) -> Outcome:
    """`first` is the reading by the rules alone, from the usual position."""
    path = first.best.path()
    period = any(step.fit and isinstance(step.fit.move, PeriodCastling) for step in path)
    if period or sum(step.edge is Edge.BRANCH for step in path) > MOST_BRANCHES:
        return first
    opinion = Opinion(outline, first.edges.slots)
    outcome = first if _stands(first, opinion) else followed(opinion, first)
    doubts = dict(_doubts(outcome, first, opinion))
    rivals = [rival for step in doubts for rival in _rivals(step, outcome, opinion)]
    return replace(outcome, rivals=[*outcome.rivals, *rivals], doubts=doubts)


def _moves(outcome: Outcome) -> list[Step]:
    return [step for step in outcome.best.path() if step.fit]


def _stands(first: Outcome, opinion: Opinion) -> bool:
    """A misprint or a lost move is the rules' to mend: the examples have none."""
    line, moves = opinion.line, _moves(first)
    odds = pairwise((0, *line.odds_so_far, line.odds))
    if not line.moves or max(before - after for before, after in odds) > LOST:
        return True
    if moves and line.beginner == moves[0].position.board.turn:
        return False
    if first.best.total < PLAIN:
        return True
    alike = len(moves) == len(line.moves) and all(
        step.depth == len(route := route_to(told.node.position))
        and (step.stands_in or route_to(step.position)[-1] == route[-1])
        for step, told in zip(moves, line.moves, strict=True)
    )
    own = opinion.share_of([told.node.position for told in line.moves])
    return alike or opinion.share_of([step.position for step in moves]) > OUTWEIGHED * own


def _doubts(outcome: Outcome, first: Outcome, opinion: Opinion) -> Iterator[tuple[Step, str]]:
    agreed = {(step.depth % 2, step.fit.gist) for step in _moves(first) if step.fit}
    for step in _moves(outcome):
        share = opinion.dissent(step.position).share
        both = step.fit and (step.depth % 2, step.fit.gist) in agreed
        if share >= (AGREED if both else DISPUTED):
            yield step, _UNSURE.format(min(share, 0.99))
        elif step.depth == 1 and _OTHER_BEGINNER < opinion.white_begins < 1 - _OTHER_BEGINNER:
            yield step, _WHO_BEGINS


def _rivals(step: Step, outcome: Outcome, opinion: Opinion) -> Iterator[Step]:
    """The network's other moves in this place, for the reader to choose from."""
    if step.edge is not Edge.PLAY or step.stands_in or not (step.fit and step.before):
        return
    position, change, option = step.fit.before, step.fit.change, step.fit.option
    fitting = outcome.edges.script.moves_meant(step.slot, option, position)
    for move, share in opinion.dissent(step.position).rivals.most_common():
        if share >= _A_RIVAL and position.board.is_legal(move):
            costs = step.costs if move in fitting else (*step.costs, Cost.GUESSED)
            yield Step(step.before, Edge.PLAY, costs, Fit(position, move, change, option))
