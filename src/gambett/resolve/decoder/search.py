"""Finds the cheapest path through the slots, with a beam and merged equal states.

A path that takes the words as printed costs one look at the board for each slot. Dearer edges are
tried only where a path is in trouble: at that slot, and then at those before it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, pairwise
from math import inf

from gambett.model.costs import MARGIN, Cost, points
from gambett.resolve.decoder import wide
from gambett.resolve.decoder.detours import FREE, Detours
from gambett.resolve.decoder.edges import ANY_PRICE, Edges
from gambett.resolve.decoder.hindrance import Hindrance, hindrance_of
from gambett.resolve.decoder.preference import loses_material
from gambett.resolve.decoder.script import TWO_SLIPS, is_ruled
from gambett.resolve.decoder.step import SKIP, Edge, Start, Step

_WIDTH = 10
_BEAM = 14
"""A path is dropped when it costs this much more than another that did the same with the slot."""
_GIVE_UP = 45
"""Or this much more than one that skipped the slot, or has stopped."""
_SECOND_BEST = 6
"""Repairs are tried up to this price above the best way past a trouble."""
_ROUNDS = (-1, FREE, 7, 13, 19, 22, 25, 28, ANY_PRICE)
_PATHS_REVISED, _SKIPS_REVISED = 4, 2
_PLACES_MENDED = 6
LOOK_BACK = 120
NEAR, NOISY_LOOK_BACK = 6, 16
_WORK_PER_TROUBLE, _WORK_PER_TROUBLE_IN_PROSE = 3000, 400
_WORK, _WORK_IN_A_SCAN, _WORK_PER_SLOT = 12_000, 1500, 150
"""What the reader of scans has left is seldom worth a long search."""


class Search:
    """No repair is sought that would bring a path above `ceiling`."""

    def __init__(self, edges: Edges, start: Start, ceiling: float = inf) -> None:
        self.edges = edges
        self._ceiling = ceiling
        self.cut_short = False
        """The work ran out, and since then no path has been revised."""
        base = _WORK_IN_A_SCAN if edges.script.setting.scanned else _WORK
        self._limit = base + _WORK_PER_SLOT * len(edges.slots)
        layer: list[Step] = [start]
        for _ in edges.slots:
            if edges.script.is_prose:
                layer = _pruned(self._advance_widely(layer), wide.BEAM)
            else:
                layer = _pruned(self._advance(layer), _BEAM)
        self.finalists = likeliest_first(layer)
        """The ends of the paths that are left."""

    def ways_past(self, step: Step) -> list[Step]:
        """The cheapest ways to play the slot after a step, whatever they cost."""
        self._limit += _WORK_PER_TROUBLE
        # No detour changes more than two stand-ins at once.
        self.cut_short |= sum(each.stands_in for each in islice(step.history(), 4 * NEAR)) > 2
        return sorted(self._rescued([step], inf, inf), key=lambda way: way.total)

    def _advance(self, layer: list[Step]) -> list[Step]:
        edges, index = self.edges, layer[0].index
        floor, reached, troubled = edges.script.floors[index], [], []
        branch = edges.slots[index].branch
        for step in layer:
            plays = _one_of_each_kind(edges.plays(step))
            skip = edges.skip(step)
            least = plays[0].price if plays else inf
            if branch is not None and points(branch) + floor <= least + MARGIN:
                plays += self._branching(step, least)
                least = min((play.total for play in plays), default=inf) - step.total
            reached += plays
            spoken_of = skip is not None and skip.price <= floor + MARGIN
            if least > floor + FREE and not spoken_of:
                troubled += [step] if branch is not None or not step.stopped else []
                reached += [] if step.stopped and skip else [edges.stop(step)]
            if skip and (skip.price <= least + _BEAM or not plays):
                reached.append(skip)
        if troubled and index not in edges.script.too_open:
            playing = min((step.total for step in reached if step.edge is Edge.PLAY), default=inf)
            ceiling = min(min(step.total for step in reached) + _GIVE_UP, self._ceiling)
            reached += self._rescued(troubled, playing, ceiling)
        return reached

    def _advance_widely(self, layer: list[Step]) -> list[Step]:
        reached, best = wide.ways_on(self.edges, layer), layer[0]
        cheapest = min(step.rank for step in reached) - best.rank
        if cheapest > self.edges.script.floors[best.index] + _SECOND_BEST and not best.stopped:
            until = self.edges.work + _WORK_PER_TROUBLE_IN_PROSE
            for low, high in pairwise((-1, FREE, min(cheapest, Cost.SLIP.points))):
                reached += self._revised(best, low, high, until)
        return reached

    def _branching(self, step: Step, least: float) -> list[Step]:
        found: list[Step] = []
        for branch in sorted(self.edges.branches(step), key=lambda each: each.total):
            if branch.price > least + _BEAM or len(found) >= _WIDTH:
                break
            found += _one_of_each_kind(self.edges.plays(branch))
            least = min([least, *(play.total - step.total for play in found)])
        return found

    def _rescued(self, troubled: list[Step], best: float, ceiling: float) -> list[Step]:
        """Ways to play the slot, in rounds of rising price. `best` is the cheapest known."""
        edges, found = self.edges, list[Step]()
        index = troubled[0].index
        floor, until = edges.script.floors[index], edges.work + _WORK_PER_TROUBLE
        ruled = is_ruled(edges.slots[index])
        origins = {step: self._origins(step) for step in troubled}
        in_play = set(filter(_has_played_lately, troubled[:_PATHS_REVISED]))
        for low, high in pairwise(_ROUNDS):
            for rank, step in enumerate(troubled):
                excess = best - step.total - floor
                most = min(high, excess + _SECOND_BEST, ceiling - step.total)
                if most <= low or (low >= FREE and -FREE < excess < FREE):
                    continue
                ways: list[Step] = []
                for origin in origins[step]:
                    ways += self._repairs(origin, step, low + floor, most + floor)
                dear = low >= Cost.LIKE_LETTER.points
                if step in in_play and most < TWO_SLIPS and not (dear and (ruled or rank > 1)):
                    reach = min(most, min(excess, edges.dearest) + MARGIN)
                    ways += self._revised(step, low, reach, until)
                found += ways
                best = min(best, *(way.total for way in ways)) if ways else best
        return found

    def _origins(self, step: Step) -> list[Step]:
        """The step, and the likeliest places to which it may branch for a faulty slot."""
        side = self.edges.slots[step.index].side
        branches = sorted(
            self.edges.branches(step),
            key=lambda each: (each.total, side not in (None, each.position.board.turn)),
        )
        return [step, *branches[:_PLACES_MENDED]]

    def _repairs(self, origin: Step, step: Step, low: float, high: float) -> Iterator[Step]:
        """The slot is mended, or played after a gap, at a price from `step` within the bounds."""
        paid = origin.total - step.total
        yield from self.edges.mended(origin, low - paid, high - paid)
        yield from islice(self._bridged(origin, step.total + low, step.total + high), 1)

    def _bridged(self, step: Step, low: float, high: float) -> Iterator[Step]:
        edges = self.edges
        costs, floor = edges.gap_costs(step), edges.script.floors[step.index]
        if costs is None or step.total + points(costs) + floor > high:
            return
        gaps = edges.gaps(step)
        if not gaps:
            return
        total = edges.price_on_a_kind_board(gaps[0]) + gaps[0].total
        if low - FREE < total <= high:
            yield from edges.plays_after(step, gaps)
        further = edges.gap_costs(gaps[0])
        if further is not None and low - FREE < gaps[0].total + points(further) + floor <= high:
            yield from (play for gap in gaps for play in self._bridged(gap, low, high))

    def _revised(self, step: Step, low: float, high: float, until: int) -> Iterator[Step]:
        """The slot is played as printed, after one earlier edge is changed within the bounds."""
        edges, floor = self.edges, self.edges.script.floors[step.index]
        if high <= low or step.before is None:
            return
        far = edges.script.is_noisy and low >= Cost.LIKE_LETTER.points
        path = [*islice(step.history(), NOISY_LOOK_BACK if far else LOOK_BACK)][::-1]
        path = path[1:] if path[0].before is None else path
        detours = Detours(edges, path, [each.total + high for each in path])
        hindrance = self._hindrance(step)
        for at, taken in reversed(list(enumerate(path))):
            near = len(path) - at <= NEAR
            departures = detours.departures(at, low, high, gaps=near, moves=bool(hindrance))
            suspect = departures and hindrance and hindrance.is_touched_by(taken.fit)
            for departure in departures:
                if edges.work > min(until, self._limit):
                    self.cut_short |= edges.work > self._limit
                    return
                if departure.edge is taken.edge and departure.fit and not suspect:
                    few = high <= FREE and not departure.stands_in
                    if not (hindrance and (few or hindrance.is_touched_by(departure.fit))):
                        continue
                ends = detours.ends(departure, at, widely=near and departure.stands_in)
                plays = (play for end in ends for play in self._onward(end))
                if play := next((p for p in plays if p.total <= step.total + floor + high), None):
                    yield play
                    if high <= FREE:
                        return
                    if departure.stands_in:
                        break

    def _hindrance(self, step: Step) -> Hindrance | None:
        """None if the slot has the wrong side or number, which no other move would mend."""
        edges, slot = self.edges, self.edges.slots[step.index]
        if slot.branch is not None or any(option.extends for option in slot.options):
            return Hindrance()
        due = edges.price_on_a_kind_board(step) <= edges.script.floors[step.index] + FREE
        return hindrance_of(slot, step.position) if due else None

    def _onward(self, step: Step) -> Iterator[Step]:
        yield from self.edges.plays(step)
        if self.edges.slots[step.index].onward is None:
            for branch in self.edges.branches(step):
                yield from self.edges.plays(branch)


def likeliest_first(ends: Sequence[Step]) -> list[Step]:
    """Where the words read plainly, no habit of players may set them aside."""
    least = min(end.total for end in ends)
    plain = least < Cost.UNSEEN_MOVE.points
    return sorted(ends, key=lambda end: (plain and end.total >= least + FREE, end.rank))


def _has_played_lately(step: Step) -> bool:
    """A path that skips on and on was revised where it began to, and to no avail."""
    return any(each.edge is not SKIP for each in islice(step.history(), _SKIPS_REVISED + 1))


def _one_of_each_kind(plays: list[Step]) -> list[Step]:
    """The cheapest first. Of moves that fit alike, a detour finds another if it is needed."""
    if len(plays) < 2:
        return plays
    kinds: dict[tuple[Edge, float], Step] = {}
    if len({play.fit and play.fit.option for play in plays}) > 1:
        plays = sorted(plays, key=lambda play: bool(play.fit and loses_material(play.fit)))
    for play in sorted(plays, key=lambda play: play.total):
        kinds.setdefault((play.edge, play.price // FREE), play)
    return list(kinds.values())


def _pruned(reached: list[Step], beam: float) -> list[Step]:
    if len(reached) == 1:
        return reached
    kept: dict[Hashable, Step] = {}
    groups: dict[Hashable, list[float]] = {}
    ranked = sorted(reached, key=lambda step: step.rank)
    ranked.insert(1, min(ranked, key=lambda step: step.total))
    for step in ranked:
        kind = step.stopped, step.edge is SKIP
        totals = groups.setdefault(kind, [])
        near = not totals or (step.rank <= totals[0] + beam and len(totals) < _WIDTH)
        state = kind, step.stopped or (step.position.key, step.depth, step.offset)
        near = step is ranked[1] or (near and step.rank <= ranked[0].rank + _GIVE_UP)
        if near and state not in kept:
            kept[state] = step
            totals.append(step.rank)
    return list(kept.values())
