"""Finds the place in an earlier game from which a passage goes on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gambett.model.passage import Continuation, Passage
from gambett.resolve import placing
from gambett.resolve.branch import MOST_NESTED, Place
from gambett.resolve.change import Cost
from gambett.resolve.script import Script
from gambett.resolve.solution import ANY_COST, Solution, solve
from gambett.resolve.tree import Tree
from gambett.resolve.wording import listing

OTHER_SIGN = 4
OTHER_PARENT = 11
_NEARBY = {0: 0, -1: 7, 1: 8, -2: 9, 2: 9}
"""The cost of each offset in plies. A printer sets a sign late more often than early."""
_MOST_MENDED = 10
_BOUNDS = (0, 10, 17, 24, ANY_COST)
"""The search widens in rounds, and ends with the first in which the passage plays through."""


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
    """The cheapest place and reading. `others` is consulted only if the named parent fails."""
    starts = list(_starts(claim, named, 0)) if named else []
    if claim.decision:
        starts, others = [start for start in starts if not start.cost], ()
    tried: dict[Place, Junction] = {}
    for bound in _BOUNDS:
        if bound > OTHER_PARENT:
            starts += _other_starts(claim, others)
            others = ()
        for start in starts:
            if start.cost <= bound and start.place not in tried and _in_turn(start, script):
                solution = placing.try_place(script, start.place, Cost.HEAVY_STRAIN)
                tried[start.place] = Junction(start, solution)
        _mend(script, tried, bound)
        if any(not junction.solution.misfit for junction in tried.values()):
            return _explained(claim, _ranked(tried.values()), named)
    ranked = _ranked(tried.values())
    if ranked and ranked[0].solution.merit < ranked[0].start.cost:
        ranked = [junction for junction in ranked if not junction.start.cost]
    return _explained(claim, ranked, named) if ranked else None


def _in_turn(start: Start, script: Script) -> bool:
    """At the printed place, the colour itself may be the slip."""
    colour = script.colours[0] if script.steps else None
    return not start.cost or colour in (None, start.place.position.board.turn)


def _mend(script: Script, tried: dict[Place, Junction], bound: int) -> None:
    """Emend at the likeliest places, so far as the whole cost stays within the bound."""
    hopeful = sorted(tried.values(), key=lambda each: (each.start.cost, -each.solution.merit))
    # A place that is not the printed one needs some move to speak for it.
    hopeful = [each for each in hopeful if each.solution.reach or not each.start.cost]
    for junction in hopeful[:_MOST_MENDED]:
        start, place = junction.start, junction.start.place
        whole = (
            j.start.cost + j.solution.plan.cost for j in tried.values() if not j.solution.misfit
        )
        allowed = min(bound, *whole, ANY_COST) - start.cost
        if junction.solution.misfit and allowed >= Cost.COMMON_SLIP:
            tried[place] = Junction(
                start, solve(script, place.position, allowed, depth=place.depth)
            )


def _other_starts(claim: Continuation, others: Iterable[Parent]) -> list[Start]:
    """A place is credited to the game that tells it, not to those that inherit it."""
    return [
        start
        for other in others
        for start in _starts(claim, other, OTHER_PARENT)
        if start.place.branch in other.tree.branches
    ]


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
    # A sign printed in the game named outweighs a like one that the game only inherits.
    own = parent.tree.branches if place.branch in parent.tree.branches and not cost else None
    places = (j.start.place for j in equal if own is None or j.start.place.branch in own)
    others = list(dict.fromkeys(other.words() for other in places if other != place))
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
