"""Finds where a line that is told after the first one branches off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gambett.model.description import Description
from gambett.model.document import Span
from gambett.model.passage import Anchor
from gambett.resolve.branch import MOST_NESTED, Branch, Place
from gambett.resolve.change import Cost
from gambett.resolve.fit import fitting_moves
from gambett.resolve.script import Fit, Script
from gambett.resolve.solution import Solution, solve

_MOST_LINES = 60
"""A line is looked for in the main line and in this many of those told last."""
_MOST_MENDED = 3


class Placed(NamedTuple):
    place: Place
    solution: Solution


def anchored_places(anchor: Anchor, branches: Sequence[Branch]) -> list[Place]:
    """The places that the anchor allows: in the line told last first, and its latest ply first."""
    if anchor.beside:
        places = list(_beside(anchor.beside, branches, anchor.ply))
    else:
        recent = [*reversed(branches[1:][-_MOST_LINES:]), branches[0]]
        places = [place for branch in recent for place in _places_in(branch, anchor.ply)]
    if anchor.instead_of:
        places = [
            Place(branch, at)
            for branch, at in places
            if at < len(branch.path) and _tells(anchor.instead_of, branch.path[at], branch)
        ]
    if anchor.after:
        places = [place for place in places if _follows(anchor.after, place)]
    return list(dict.fromkeys(_normal(place) for place in places))


def _places_in(branch: Branch, ply: int | None) -> list[Place]:
    if branch.nesting >= MOST_NESTED:
        return []
    if ply is None:
        return [Place(branch, at) for at in range(len(branch.path), -1, -1)]
    at = ply - branch.depth
    return [Place(branch, at)] if 0 <= at <= len(branch.path) else []


def _beside(span: Span, branches: Sequence[Branch], ply: int | None) -> Iterator[Place]:
    for branch in branches:
        steps = branch.solution.script.steps
        if not steps or not steps[0].span.through(steps[-1].span).overlaps(span):
            continue
        for at, fit in enumerate(branch.path):
            if not fit.untold and steps[fit.index].span == span:
                near = (Place(branch, at), Place(branch, at + 1))
                yield from near if ply is None else _places_in(branch, ply)
                return


def _normal(place: Place) -> Place:
    """The beginning of a variation is a place in the line that it leaves."""
    while place.at == 0 and place.branch.origin and not place.branch.is_main:
        place = place.branch.origin
    return place


def _tells(descriptions: Sequence[Description], fit: Fit, branch: Branch) -> bool:
    rules = branch.solution.script.setting.rules
    return any(fit.move in fitting_moves(told, fit.before, rules) for told in descriptions)


def _follows(descriptions: Sequence[Description], place: Place) -> bool:
    branch, at = place
    return at > 0 and _tells(descriptions, branch.path[at - 1], branch)


def in_turn(places: Iterable[Place], script: Script) -> list[Place]:
    """The places where the right side is to move and, if any agree, at the stated number."""
    colour, number = script.colours[0], script.steps[0].number
    places = [place for place in places if colour in (None, place.position.board.turn)]
    by_draught = [place for place in places if number == move_numbers(place)[0]]
    return by_draught or [place for place in places if number in move_numbers(place)] or places


def move_numbers(place: Place) -> tuple[int, int]:
    """The number of the next move, as the mover counts his draughts and as PGN counts."""
    return place.depth // 2 + 1, place.position.board.fullmove_number


def try_places(
    script: Script, places: Iterable[Place], dearest: int = Cost.HEAVY_STRAIN
) -> list[Placed]:
    """How the line plays from each place without emendation. The best come first."""
    return _ranked(Placed(place, try_place(script, place, dearest)) for place in places)


def try_place(script: Script, place: Place, dearest: int) -> Solution:
    shown = solve(script, place.position, dearest, depth=place.depth)
    if dearest == Cost.LITERAL or (not shown.misfit and not shown.plan.cost):
        return shown
    others = place.branch.positions_at(place.at)[1:]
    literal = (solve(script, position, Cost.LITERAL) for position in others)
    return next((solution for solution in literal if not solution.misfit), shown)


def mend_places(script: Script, tried: Sequence[Placed]) -> list[Placed]:
    """The same with emendation, at the few places from which the line went farthest."""
    hopeful = tried if len(tried) <= 2 * _MOST_MENDED else tried[:_MOST_MENDED]
    return _ranked(
        Placed(place, solve(script, place.position, depth=place.depth)) for place, _ in hopeful
    )


def _ranked(tried: Iterable[Placed]) -> list[Placed]:
    return sorted(tried, key=standing, reverse=True)


def standing(placed: Placed) -> tuple[bool, int]:
    return not placed.solution.misfit, placed.solution.merit


def siblings(placed: Placed) -> int:
    """How many variations begin at the place with a move of the man whom this line moves."""
    place, solution = placed
    rivals = [c.path[0] for c in place.branch.children if c.origin == place and c.path]
    if not rivals or not solution.reach:
        return 0
    men = {fit.move.from_square for fit in solution.script.fits(0, solution.start)}
    return sum(rival.move.from_square in men for rival in rivals)


def repeated_moves(branch: Branch) -> tuple[Place, int]:
    """Where a line first differs from those already told, and how many moves it repeats."""
    assert branch.origin is not None
    place, repeated = branch.origin, 0
    for fit in branch.path:
        following = None if fit.untold or fit.change.cost >= Cost.LETTER else _told(place, fit)
        if following is None:
            break
        place, repeated = following, repeated + 1
    return place, repeated


def _told(place: Place, fit: Fit) -> Place | None:
    """The place after the same move, if a line already plays it here."""
    starts = [Place(child, 0) for child in place.branch.children if child.origin == place]
    for other, index in (place, *starts):
        if index < len(other.path) and not other.optional:
            told = other.path[index]
            same = told.move == fit.move and told.before.key == fit.before.key
            if same and told.is_open == fit.is_open:
                return Place(other, index + 1)
    return None
