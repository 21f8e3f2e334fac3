"""Runs the decoder on one passage, from its own position or from a place in an earlier game."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from gambett.model.costs import Cost
from gambett.model.passage import Slot
from gambett.records import replace
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.places import Places, after_an_earlier_game, told_places
from gambett.resolve.decoder.rivals import Outcome, weigh
from gambett.resolve.decoder.script import Script, Setting, is_dictated
from gambett.resolve.decoder.search import Search
from gambett.resolve.decoder.step import Edge, Place, Start, Step

_PROOF_OF_A_GAME = 2
_MOST_DISPLACED = 4


class Decoder:
    """The searches of a book's passages. Each depends on its arguments alone."""

    def from_a_position(
        self, slots: Sequence[Slot], setting: Setting, position: Position
    ) -> Search:
        return _searched(slots, setting, told_places, Start(position))

    def from_places(
        self, slots: Sequence[Slot], setting: Setting, origins: Sequence[Place], ceiling: float
    ) -> Search:
        first = replace(slots[0], onward=None, branch=())
        start = Start(origins[0].step.position, stopped=True)
        places = after_an_earlier_game(origins)
        return _searched([first, *slots[1:]], setting, places, start, ceiling)

    def weigh(self, search: Search) -> Outcome:
        return weigh(search)


def proves_a_game(slots: Sequence[Slot], setting: Setting, position: Position) -> bool:
    """Whether the first moves replay as they are told."""
    firm = [at for at, slot in enumerate(slots) if slot.is_firm][:_PROOF_OF_A_GAME]
    told = slots[: firm[-1] + 1] if len(firm) == _PROOF_OF_A_GAME else slots
    first = [
        replace(s, skip=None) if s.is_firm else s for s in told if s.is_firm or s.loosely_worded
    ]
    edges = Edges(Script(first, setting), dearest=Cost.LIKE_LETTER.points, gaps=False)
    path = Search(edges, Start(position)).finalists[0].path()
    return all(step.edge is not Edge.STOP and Cost.ILLEGIBLE not in step.costs for step in path)


def plain_price(slots: Sequence[Slot], setting: Setting, position: Position) -> float:
    """What it costs to replay the moves as they are printed."""
    edges = Edges(Script(slots, setting), dearest=Cost.LIKE_LETTER.points, gaps=False)
    return Search(edges, Start(position)).finalists[0].total


def first_to_move(slots: Sequence[Slot], setting: Setting, position: Position) -> bool | None:
    """The side that the first slot names or, if an editor dictates its move, that can make it."""
    slot = slots[0]
    if not is_dictated(slot):
        return slot.side
    likelier = position.board.turn if slot.side is None else slot.side
    script, sides = Script([slot], setting), (likelier, not likelier)
    return next((side for side in sides if script.plain(0, 0, position.with_turn(side))), None)


def _searched(
    slots: Sequence[Slot], setting: Setting, places: Places, start: Start, ceiling: float = inf
) -> Search:
    """A displaced page may name a move that is not told yet, so such a line is tried last too."""
    search = Search(Edges(Script(slots, setting), places), start, ceiling)
    tried: set[Slot] = set()
    while len(tried) < _MOST_DISPLACED:
        path = search.finalists[0].path()
        first = next(
            (s.slot for s in path if _is_adrift(s, slots) and slots[s.slot] not in tried), 0
        )
        if not first:
            break
        tried.add(slots[first])
        end = next((at for at in range(first + 1, len(slots)) if slots[at].onward is None), first)
        later = [*slots[:first], *slots[end:], *slots[first:end]]
        edges = Edges(Script(later, setting), places)
        other = Search(edges, start, ceiling) if end > first else search
        if other.finalists[0].total < search.finalists[0].total:
            search, slots = other, later
    return search


def _is_adrift(step: Step, slots: Sequence[Slot]) -> bool:
    slot = slots[step.slot]
    names_a_move = slot.onward is None and bool(slot.anchor.instead_of or slot.anchor.after)
    return names_a_move and (
        step.edge in (Edge.STOP, Edge.SKIP) or step.price >= Cost.MISPLACED.points
    )
