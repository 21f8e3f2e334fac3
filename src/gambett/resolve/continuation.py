"""The places in earlier games from which a passage may go on, and what is said of that chosen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from gambett.model.costs import Cost, Costs, points
from gambett.model.passage import Continuation, Passage, Slot
from gambett.model.wording import listing
from gambett.resolve.decoder.places import reached_by
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge, Place, Step
from gambett.resolve.played import Played

_NEARBY: dict[int, Costs] = {
    0: (),
    -1: (Cost.LATE_SIGN,),
    **dict.fromkeys((1, -2, 2), (Cost.MISPLACED_SIGN,)),
}
"""By the offset in plies. A printer sets a sign late more often than early."""
_MOST_RIVALS = 40


def named_parents(passages: Sequence[Passage]) -> dict[int, int]:
    """For the index of each passage that names another as its parent, that other's."""
    indices = {passage.key: at for at, passage in enumerate(passages) if passage.key}
    names = {at: each.continues.parent or "" for at, each in enumerate(passages) if each.continues}
    return {at: indices[name] for at, name in names.items() if indices.get(name, at) != at}


def may_stray(claim: Continuation | None) -> bool:
    """Whether the passage may turn out to go on from another game than that named."""
    return claim is not None and claim.ply is None and not claim.decision


def has_signs(slots: Sequence[Slot]) -> bool:
    """Only in such a game can a passage that strays find a place."""
    return any(slot.signs for slot in slots)


def origins_in(parent: Played, claim: Continuation) -> list[Place]:
    """The places that the claim may mean in the game that it names, the likeliest first."""
    line = parent.main_line()
    if claim.path is not None:
        told = (step for step in parent.best.history() if step.fit)
        return list(reached_by(claim.path, dict.fromkeys((*line, *told))))
    found = _marked(parent, claim, line)
    if claim.ply is None:
        # With no sign anywhere, replay alone can say where; a sign may also have been lost.
        lost: Costs = (Cost.LOST_SIGN,) if claim.sign or found else ()
        found = {**dict.fromkeys(line[1:], lost), **found}
    own = set(parent.best.history())
    if any(not costs and step in own for step, costs in found.items()) and claim.sign:
        # A sign printed in the game named outweighs a like one that the game only inherits.
        found = {s: c if c or s in own else (Cost.INHERITED_SIGN,) for s, c in found.items()}
    places = [Place(step, costs) for step, costs in found.items() if not (costs and claim.decision)]
    places.sort(key=lambda place: (points(place.costs), -place.step.depth))
    return [*places, *_on_rivals(places, parent.outcome)]


def origins_elsewhere(others: Iterable[Played], claim: Continuation) -> Iterator[Place]:
    """A place is credited to the game that tells it, not to those that inherit it."""
    for other in others:
        own = set(other.best.history())
        for step, costs in _marked(other, claim, other.main_line()).items():
            if step in own:
                yield Place(step, (Cost.OTHER_PARENT, *costs))


def like_place(place: Step, end: Step) -> Step | None:
    """The move that stands on another path of its passage as `place` does on its own."""
    name = place.slot, place.edge, place.depth
    return next((s for s in end.history() if (s.slot, s.edge, s.depth) == name), None)


def _on_rivals(places: list[Place], outcome: Outcome) -> Iterator[Place]:
    """The passage may need another reading of a doubtful move before its place."""
    own = set(outcome.best.history())
    rivals = (rival for rival in outcome.rivals if rival.index == outcome.best.index)
    for rival in islice(rivals, _MOST_RIVALS):
        for step, costs in (place for place in places if not place.costs and place.step in own):
            if (other := like_place(step, rival)) and other is not step:
                yield Place(other, (*costs, Cost.OTHER_READING_OF_THE_PARENT))


def _marked(parent: Played, claim: Continuation, line: list[Step]) -> dict[Step, Costs]:
    marks: dict[int, Costs] = {claim.ply: ()} if claim.ply is not None else {}
    signed = {step: _sign_costs(claim, slot) for step, slot in parent.signed_moves()}
    if claim.ply is None:
        marks = {depth: signed[step] for depth, step in enumerate(line) if step in signed}
    found: dict[Step, Costs] = {}
    for depth, costs in marks.items():
        for offset, extra in _NEARBY.items():
            if 0 <= depth + offset < len(line):
                step, both = line[depth + offset], (*costs, *extra)
                found[step] = min(found.get(step, both), both, key=points)
    return found if claim.ply is not None else {**signed, **found}


def _sign_costs(claim: Continuation, slot: Slot) -> Costs:
    return () if claim.sign is None or claim.sign in slot.signs else (Cost.OTHER_SIGN,)


def junction_remark(
    branch: Step, claim: Continuation, parent: Played, named: Played | None, others: list[Step]
) -> str:
    """What the reader should know of how the place was found."""
    assert branch.edge is Edge.BRANCH
    where = f'{branch.words()} of "{parent.passage.title}"'
    also = f", but fits as well {listing([o.words() for o in others], 'and')}" if others else ""
    if parent is not named:
        fault = "does not replay from the game named" if named else "names no game in the text"
        return f"the passage {fault}; it replays {where}{also}"
    if points(branch.costs) >= Cost.OTHER_SIGN.points:
        printed = "the place stated" if claim.sign is None else "the sign printed"
        found = "from another sign, " if branch.costs == (Cost.OTHER_SIGN,) else ""
        return f"the passage does not replay from {printed}; it does {found}{where}{also}"
    return f"the passage is shown going on {where}{also}" if others else ""
