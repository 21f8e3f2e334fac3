"""The places from which a slot may begin or resume a line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile

from gambett.model.costs import Cost, Costs
from gambett.model.document import Span
from gambett.model.passage import Anchor, Return, Slot, Standing
from gambett.records import replace
from gambett.resolve.decoder.script import Script, dictated
from gambett.resolve.decoder.step import BRANCH, Edge, Place, Step

MOST_NESTED = 100
_FARTHEST_BACK = 600

Places = Callable[[Script, Step], Iterator[Place]]
"""The places for a script's next slot after a step, the likeliest first."""


def told_places(script: Script, step: Step) -> Iterator[Place]:
    """Among the moves that the passage has told so far: the latest first."""
    slot = script.slots[step.index]
    history = list(islice(step.history(), _FARTHEST_BACK))
    if sum(each.edge is BRANCH for each in history) >= MOST_NESTED:
        return
    moves = [each for each in history if each.fit]
    origins = (each.parent for each in moves if each.parent)
    told = dict.fromkeys((*moves, *origins, *(each for each in history[-1:] if not each.stopped)))
    if slot.anchor.path is not None:
        yield from reached_by(slot.anchor.path, dict.fromkeys((*told, *step.lineage())))
        return
    allowed = _allowed(slot.anchor, moves, script) or ()
    anchored = replace(slot.anchor, returns_to=None) != Anchor()
    likely = _returns(slot.anchor.returns_to, step, history, script)

    brothers, tip = _brothers(moves, script, step.index), step.tip

    def rank(place: Step) -> tuple[int, bool]:
        """A new line likelier stands beside its like than at the end of the last."""
        return -brothers.get(place, 0), not anchored and place is tip

    if slot.anchor.returns_to is Return.LAST_CASE:
        kin = [place for place in likely if place in brothers]
        likely = {
            place: costs or (Cost.LESS_LIKELY,) * bool(kin) for place, costs in likely.items()
        }
        likely |= dict.fromkeys(kin, ())
    for place in sorted(told, key=rank):
        if slot.onward is not None and place is tip and not step.stopped:
            continue
        if slot.anchor.returns_to:
            far = (
                Cost.MISPLACED
                if slot.anchor.returns_to is Return.THE_GAME or slot.onward is None
                else Cost.FAR_PLACE
            )
            costs = likely.get(place, (far,))
            if anchored:
                named = (Cost.LESS_LIKELY,) * (place not in likely)
                costs = named if place in allowed else (*likely.get(place, ()), far)
            yield Place(place, costs)
        elif (
            place in allowed or not anchored or _by_ply(slot.anchor, place)
        ) and place.tip is place:
            yield Place(place)
        elif not slot.decision:
            yield Place(place, (Cost.MISPLACED,))


def reached_by(path: Sequence[str], steps: Iterable[Step]) -> Iterator[Place]:
    """Those to which these moves lead from the start. A move that only stands in may be any."""

    def is_told(step: Step, san: str) -> bool:
        fit = step.fit
        meant = [each.move for each in dictated(san, fit.before)] if fit else []
        return fit is not None and (fit.move in meant or step.stands_in)

    for step in steps:
        if step.depth == len(path) and all(map(is_told, step.lineage(), reversed(path))):
            yield Place(step.tip)


def _returns(
    to: Return | None, step: Step, history: list[Step], script: Script
) -> dict[Step | None, Costs]:
    """The places that words of supposing point to. For each player there is one likeliest."""
    if to is None:
        return {}
    less: Costs = (Cost.LESS_USUAL_PLACE,)
    lately = dict(zip(islice(step.lineage(), 1, 3), ((), less), strict=False))
    cases = [s for s in history if s.edge is Edge.PLAY and script.slots[s.slot].supposes]
    last_cases = {case.position.board.turn: case.parent for case in reversed(cases)}.values()
    found: dict[Step | None, Costs] = {}
    if to is Return.THE_GAME:
        supposed = takewhile(
            lambda s: s.edge is not Edge.PLAY or script.slots[s.slot].standing != Standing.PLAYED,
            history,
        )
        for each in supposed:
            if each.edge is Edge.BRANCH and each.before:
                found[each.before.tip] = ()
            elif each in cases and each.before and each.before.edge is not Edge.BRANCH:
                found[each.parent] = ()
        return found
    found |= dict.fromkeys((case.parent for case in cases), (*less, Cost.LESS_LIKELY))
    if to is Return.LAST_MOVE:
        return found | lately
    found |= dict.fromkeys(lately, less if cases else ())
    return found | dict.fromkeys(last_cases, ())


def _by_ply(anchor: Anchor, place: Step) -> bool:
    return anchor.ply == place.depth and not (anchor.instead_of or anchor.after)


def _allowed(anchor: Anchor, moves: list[Step], script: Script) -> set[Step | None]:
    if anchor.beside:
        beside = _told_by(anchor.beside, moves, script)
        return {place for move in beside for place in (move.parent, move)}
    replaced = {move.parent for move in script.told_as(anchor.instead_of, moves)}
    followed: set[Step | None] = {*script.told_as(anchor.after, moves)}
    return replaced & followed if anchor.instead_of and anchor.after else replaced | followed


def _told_by(words: Span, moves: list[Step], script: Script) -> Iterator[Step]:
    return (m for m in moves if m.edge is Edge.PLAY and script.slots[m.slot].span == words)


def _brothers(moves: list[Step], script: Script, index: int) -> Counter[Step | None]:
    """How many variations begin at each place with a move of the man whom the slot moves."""
    return Counter(
        move.parent
        for move in moves
        if (first := move.fit) and move.before and move.before.edge is BRANCH
        if any(
            fit.move.from_square == first.move.from_square
            for fit in script.plain(index, 0, first.before)
        )
    )


def after_an_earlier_game(origins: Sequence[Place]) -> Places:
    """The passage's first slot branches from one of `origins`, and the rest from each other."""

    def places(script: Script, step: Step) -> Iterator[Place]:
        return told_places(script, step) if step.index else iter(origins)

    return places


def in_a_note(commented: Step) -> Places:
    """In the note's own lines, the latest first, or in the game near the move commented on."""
    game = list(commented.lineage())

    def places(script: Script, step: Step) -> Iterator[Place]:
        slot = script.slots[step.index]
        anchor, first_ply = slot.anchor, script.setting.first_ply
        in_hand = set(step.lineage())
        own = [each for each in islice(step.history(), _FARTHEST_BACK) if each.fit]
        if anchor.path is not None:
            yield from reached_by(anchor.path, dict.fromkeys((*own, *game)))
            return
        if anchor.follows:
            yield from map(Place, _told_by(anchor.follows, own, script))
            return
        if anchor.in_place_of:
            replaced = next(_told_by(anchor.in_place_of, own, script), None)
            of_the_game = anchor.in_place_of.start < script.slots[0].span.start
            move = commented if of_the_game else replaced
            yield from [Place(move.parent)] if move and move.parent else ()
            return
        away = (Cost.OUT_OF_THE_LINE if anchor.within else Cost.BACK_TO_THE_GAME,) if own else ()
        if anchor.beside and not slot.decision:
            yield from map(Place, _told_by(anchor.beside, own, script))
            return
        # "White could have played" may follow Black's reply.
        discussed = game[: 3 if anchor.replaces and (slot.side is not None or slot.decision) else 2]
        near = _near(step, discussed, slot)
        for place in dict.fromkeys((*own, *game)):
            if anchor.ply is not None:
                fits = place.depth == anchor.ply
            elif slot.numbers:
                fits = (first_ply + place.depth) // 2 + 1 in slot.numbers
            else:
                fits = place in near
            if fits and (place is not step.tip or step.stopped):
                costs = away if place in discussed else _of_the_place(place, game, in_hand, away)
                yield Place(place, costs if slot.numbers else (*costs, *near.get(place, ())))

    return places


def _near(step: Step, game: list[Step], slot: Slot) -> dict[Step, Costs]:
    """With no number, a line replaces or follows the last move of the game or of the note."""
    anchor = slot.anchor
    far, own = (Cost.FAR_IN_THE_LINE,), [] if step.stopped else list(islice(step.lineage(), 3))
    near = {each: () if anchor.within and at < 2 else far for at, each in enumerate(own)}
    near |= dict.fromkeys(game, ())
    if anchor.answers and slot.side is None:
        return {each: near[each] for each in (*own[:1], game[0])}
    last = (*own[:1], game[0]) if anchor.replaces else ()
    return {each: costs for each, costs in near.items() if each not in last}


def _of_the_place(place: Step, game: list[Step], in_hand: set[Step], away: Costs) -> Costs:
    if place in game:
        return (*away, Cost.OTHER_MOVE)
    return () if place in in_hand else away
