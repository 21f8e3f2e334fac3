"""The paths that cost hardly more than the best. What they read otherwise is not certain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from msgspec import Struct

from gambett.model.costs import MARGIN
from gambett.resolve.decoder.detours import FREE, Detours
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.search import LOOK_BACK, NEAR, NOISY_LOOK_BACK, Search, likeliest_first
from gambett.resolve.decoder.step import Edge, Step

_MOST_REFUNDED = 28
_SECOND_THOUGHTS = 3
_FAR_FETCHED, _FAR_FETCHED_LINE = 2, 8
"""In prose, a stand-in or a second departure that is so much more surprising is no rival."""
_WORK, _WORK_PER_SLOT = 40_000, 600


class Outcome(Struct):
    """What the decoder makes of some slots. A rival that ends early could not be ruled out."""

    edges: Edges
    best: Step
    rivals: list[Step]
    cut_short: bool = False
    search: Search | None = None
    """None if the path is the network's."""
    doubts: Mapping[Step, str] | None = None
    """Why the network is unsure of a move. None if it has not read the passage."""

    @property
    def moves(self) -> list[Step]:
        return [step for step in self.best.path() if step.fit]


def weigh(search: Search) -> Outcome:
    """The best path and its rivals. A rival that turns out cheaper takes its place."""
    best = search.finalists[0]
    for _ in range(_SECOND_THOUGHTS):
        outcome = _Rivals(search, best).outcome()
        whole = (rival for rival in outcome.rivals if rival.index == best.index)
        best = likeliest_first([best, *whole])[0]
        if best is outcome.best:
            break
    return outcome


class _Rivals:
    def __init__(self, search: Search, best: Step) -> None:
        self._search = search
        self._edges = search.edges
        self._best = best
        self._path = best.path()
        # Far past a stop, or among slots too open to be played, no path reads anything.
        too_open = self._edges.script.too_open
        while len(self._path) > NEAR and all(
            step.edge is Edge.STOP or step.slot in too_open for step in self._path[-NEAR:]
        ):
            self._path.pop()
        self._refunds = self._refunds_ahead()
        limits = [
            step.total + MARGIN + refund
            for step, refund in zip(self._path, self._refunds[1:], strict=True)
        ]
        self._limits = limits
        self._detours = Detours(self._edges, self._path, limits)
        self._until = self._edges.work + _WORK + _WORK_PER_SLOT * len(self._edges.slots)
        self._known = {(step.slot, step.fit.gist) for step in self._path if step.fit}
        self._cut_short = any(s.edge is Edge.SKIP and s.slot in too_open for s in best.history())

    def outcome(self) -> Outcome:
        near = self._best.total + MARGIN
        likely = self._best.rank + _FAR_FETCHED_LINE
        others = (end for end in self._search.finalists if end is not self._best)
        ends = [end for end in others if end.total <= near and end.rank <= likely]
        # Where the work runs out, it should be on stand-ins, which are in brackets anyway.
        for at in sorted(range(len(self._path)), key=lambda at: self._path[at].stands_in):
            ends += self._leaving_at(at)
        return Outcome(self._edges, self._best, ends, self._cut_short, self._search)

    def _refunds_ahead(self) -> list[float]:
        """Before each edge, and after the last: the most that a detour may yet save."""
        script, path = self._edges.script, self._path
        refunds = [0.0] * (len(path) + 1)
        if script.is_prose:
            return refunds  # The search has tried such detours already.
        reach = NOISY_LOOK_BACK if script.is_noisy else LOOK_BACK
        run = 0.0
        for at, step in enumerate(path):
            least = min(script.floors[step.slot], script.skips[step.slot])
            paid = step.price - least * (step.index > step.slot)
            run = min(run + paid, _MOST_REFUNDED) if paid > FREE and not step.stopped else 0.0
            for earlier in range(max(at - reach, 0), at + 1) if run else ():
                refunds[earlier] = max(refunds[earlier], run)
        return refunds

    def _leaving_at(self, at: int) -> Iterator[Step]:
        taken, refund = self._path[at], self._refunds[at + 1]
        near = at + NEAR >= len(self._path) or self._refunds[at + NEAR] < refund
        for departure in self._detours.departures(at, -1, MARGIN + refund, gaps=near or not refund):
            if departure.stands_in and _surprise(departure) > _surprise(taken) + _FAR_FETCHED:
                continue
            alike = abs(departure.price - taken.price) < FREE
            if self._edges.work > self._until:
                self._cut_short |= alike and not taken.stands_in
                yield from [departure] if alike and departure.fit else ()
            elif end := self._completed(departure, at, firmly=alike and not departure.stands_in):
                yield end
                if departure.stands_in:
                    yield from self._opened_up(end, departure)

    def _completed(self, departure: Step, at: int, *, firmly: bool) -> Step | None:
        """`firmly`: it may not fail only because a stand-in was chosen to suit the best path."""
        farthest, due = departure, at
        for step, reached in self._detours.follow(departure, at):
            if reached == len(self._path):
                return step if step.total <= self._path[-1].total + MARGIN else None
            if reached > due and step.index > step.slot:
                farthest, due = step, reached
        if not firmly or farthest.index == farthest.slot or self._edges.script.is_prose:
            return None
        return self._with_other_stand_ins(farthest, departure, due)

    def _with_other_stand_ins(self, stuck: Step, departure: Step, due: int) -> Step | None:
        path = stuck.path()
        detours = Detours(self._edges, path, [step.total + FREE for step in path])
        for at in (at for at in reversed(range(len(path))) if path[at].stands_in):
            for other in detours.departures(at, -1, 0, gaps=False):
                for end in detours.ends(other, at) if other.stands_in else ():
                    kept = _move_at(end, departure.slot) == _move_at(departure, departure.slot)
                    plays = self._edges.plays(end) if kept else []
                    if plays and plays[0].total <= self._limits[due] + self._path[due].price:
                        return self._completed(
                            plays[0], self._edge_of(plays[0]), firmly=self._edges.work < self._until
                        )
        return None

    def _opened_up(self, end: Step, departure: Step) -> Iterator[Step]:
        """Paths with the moves that fit later words only after another stand-in."""
        for step in end.history():
            if step is departure or step.before is None:
                return
            if step.edge is Edge.PLAY and step.fit and not step.stands_in:
                self._known.add((step.slot, step.fit.gist))
                for other in self._edges.plays(step.before):
                    told = other.slot, other.fit and other.fit.gist
                    if not other.fit or told in self._known or other.total > step.total + FREE:
                        continue
                    if found := self._completed(other, self._edge_of(other), firmly=False):
                        self._known.add((other.slot, other.fit.gist))
                        yield found

    def _edge_of(self, step: Step) -> int:
        return next(at for at, other in enumerate(self._path) if other.index > step.slot)


def _surprise(step: Step) -> float:
    return step.fit.surprise if step.fit else 0.0


def _move_at(end: Step, slot: int) -> object:
    step = next(step for step in end.history() if step.slot == slot)
    return step.fit and step.fit.move
