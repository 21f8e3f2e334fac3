"""Finds the place in an earlier game from which a passage goes on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gambett.model.passage import Continuation, Passage
from gambett.resolve import placing
from gambett.resolve.branch import MOST_NESTED, Place
from gambett.resolve.change import Cost
from gambett.resolve.script import Script
from gambett.resolve.solution import Solution, solve
from gambett.resolve.tree import Tree
from gambett.resolve.wording import listing

OTHER_SIGN = 4
OTHER_PARENT = 11
_NEARBY = {0: 0, -1: 7, 1: 8, -2: 9, 2: 9}
"""The cost of each offset in plies. A printer sets a sign late more often than early."""
_MOST_MENDED = 10


class Parent(NamedTuple):
    passage: Passage
    tree: Tree


class Start(NamedTuple):
    parent: Parent
    place: Place
    cost: int
    """How far it departs from what is printed, on the scale of emendations."""


class Junction(NamedTuple):
    start: Start
    solution: Solution
    remark: str = ""
    """What the reader should know of how the place was found."""
    sure: bool = True

    @property
    def standing(self) -> tuple[bool, int]:
        return not self.solution.misfit, self.solution.merit - self.start.cost


def find_junction(
    claim: Continuation, script: Script, named: Parent | None, others: Iterable[Parent]
) -> Junction | None:
    """The printed place wins if it replays. `others` is consulted only if it does not."""
    starts = list(_starts(claim, named, 0)) if named else []
    printed = [start for start in starts if not start.cost]
    tried = _tried(script, printed)
    if not claim.decision and not _replays(tried):
        tried = _ranked([*tried, *_tried(script, [start for start in starts if start.cost])])
        if not _replays(tried):
            # A place is credited to the game that tells it, not to one that inherits it.
            wider = [
                start
                for other in others
                for start in _starts(claim, other, OTHER_PARENT)
                if start.place.branch in other.tree.branches
            ]
            known = {junction.start.place for junction in tried}
            unseen = [start for start in wider if start.place not in known]
            tried = _ranked([*tried, *_tried(script, unseen)])
    tried = _ranked([*tried, *_mended(script, tried)])
    if tried and not _replays(tried) and tried[0].solution.merit < tried[0].start.cost:
        tried = [junction for junction in tried if not junction.start.cost]
    return _explained(claim, tried, named) if tried else None


def _replays(tried: list[Junction]) -> bool:
    return bool(tried) and not tried[0].solution.misfit


def _tried(script: Script, starts: list[Start]) -> list[Junction]:
    colour = script.colours[0] if script.steps else None
    return _ranked(
        Junction(start, placing.try_place(script, start.place, Cost.HEAVY_STRAIN))
        for start in starts
        if not start.cost or colour in (None, start.place.position.board.turn)
    )


def _mended(script: Script, tried: list[Junction]) -> Iterator[Junction]:
    """Emendation, wherever it might prove cheaper than the best reading so far."""
    failing = [junction for junction in tried if junction.solution.misfit]
    failing.sort(key=lambda junction: (junction.start.cost, -junction.solution.merit))
    whole = (j.start.cost + j.solution.plan.cost for j in tried if not j.solution.misfit)
    cheapest = min(whole, default=1000)
    for start in [junction.start for junction in failing[:_MOST_MENDED]]:
        if cheapest - start.cost >= Cost.COMMON_SLIP:
            place = start.place
            solution = solve(script, place.position, cheapest - start.cost, depth=place.depth)
            yield Junction(start, solution)
            if not solution.misfit:
                cheapest = min(cheapest, start.cost + solution.plan.cost)


def _ranked(junctions: Iterable[Junction]) -> list[Junction]:
    return sorted(junctions, key=lambda junction: junction.standing, reverse=True)


def _starts(claim: Continuation, parent: Parent, base: int) -> Iterator[Start]:
    """The parent's places that the claim may mean, the latest first."""
    if not parent.tree.branches or parent.tree.branches[0].nesting >= MOST_NESTED:
        return
    main, *variations = parent.tree.branches
    line = Place(main, len(main.path)).lineage()
    costs: dict[Place, int] = {}
    for depth, cost in _marked_depths(claim, line).items():
        for offset, extra in _NEARBY.items():
            if 0 <= depth + offset < len(line):
                place, price = line[depth + offset], cost + extra
                costs[place] = min(costs.get(place, price), price)
    for branch in variations if claim.ply is None else ():
        for place in (Place(branch, at + 1) for at in range(len(branch.path))):
            if signs := _signs(place):
                costs[place] = _sign_cost(claim, signs)
    if not base and claim.ply is None:
        # With no sign anywhere, replay alone can say where; a sign may also have been lost.
        unmarked = 0 if claim.sign is None and not costs else OTHER_PARENT + OTHER_SIGN
        costs = {**dict.fromkeys(line[1:], unmarked), **costs}
    for place in sorted(costs, key=lambda place: (costs[place], -place.depth)):
        yield Start(parent, place, base + costs[place])


def _marked_depths(claim: Continuation, line: list[Place]) -> dict[int, int]:
    if claim.ply is not None:
        return {claim.ply: 0}
    marked = ((depth, _signs(place)) for depth, place in enumerate(line))
    return {depth: _sign_cost(claim, signs) for depth, signs in marked if signs}


def _sign_cost(claim: Continuation, signs: tuple[str, ...]) -> int:
    return 0 if claim.sign is None or claim.sign in signs else OTHER_SIGN


def _signs(place: Place) -> tuple[str, ...]:
    if not place.at or (fit := place.branch.path[place.at - 1]).untold:
        return ()
    return place.branch.solution.script.steps[fit.index].signs


def _explained(claim: Continuation, tried: list[Junction], named: Parent | None) -> Junction:
    best = tried[0]
    parent, place, cost = best.start
    where = f'{place.words()} of "{parent.passage.title}"'
    # In a line that fails anyway, a few more moves are no proof of the place.
    equal = (
        j
        for j in tried
        if j.standing == best.standing
        or (best.solution.misfit and not j.start.cost and j.solution.reach)
    )
    others = list(dict.fromkeys(j.start.place.words() for j in equal if j.start.place != place))
    also = f", but fits as well {listing(others, 'and')}" if others else ""
    if parent is not named:
        fault = "does not replay from the game named" if named else "names no game in the text"
        remark = f"the passage {fault}; it replays {where}"
    elif cost:
        printed = "the place stated" if claim.sign is None else "the sign printed"
        found = "from another sign, " if cost == OTHER_SIGN else ""
        remark = f"the passage does not replay from {printed}; it does {found}{where}"
    else:
        remark = f"the passage is shown going on {where}" if others else ""
    return best._replace(remark=remark + also, sure=cost <= OTHER_SIGN and not others)
