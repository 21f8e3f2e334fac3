"""Doubts that no rival path shows: where words were left out or misread, more may have been."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.description import Description
from gambett.model.passage import Standing
from gambett.resolve.board.fit import claims_something
from gambett.resolve.decoder.edges import Edges
from gambett.resolve.decoder.step import Edge, Step

_AFTER_A_LOSS = "words before it that look like a move are left out, so its place is not certain"
_OF_A_STAND_IN = "it takes a man whom only an uncertain move has brought there"
_BESIDE_A_STAND_IN = "the words may only speak of this move, and one beside it is supplied"
_BY_A_TROUBLE = (
    "the words fit another move too, and the moves that decide it are not all understood"
)
_ADRIFT = "too much before it is not understood for the board to show which move the words mean"
_UNCONFIRMED = "the words tell little, and no later move bears this one out"
_A_LOOSE_CASE = "the words name no man and no house, and do not show where this line begins"
_A_MERE_MENTION = "the text may only mention this move, for no line goes on from it"
_FAR_FETCHED = "the words name no house, and a player would hardly make this move"
_LEFT_OUT = (Cost.STRAY_MOVE, Cost.LEFT_OUT, Cost.MAY_BE_A_MOVE, Cost.PASSED_OVER)
_UNREAL = (Standing.UNFULFILLED, Standing.ARGUED)
_A_PAIR = 2
"""Two moves may be lost without putting any out of turn."""
_NEAR, _MANY = 8, 4
_UNLIKE_A_PLAYER = 2


def suspicions(path: Sequence[Step], edges: Edges) -> Iterator[tuple[Step, str]]:
    yield from _after_a_loss(path, edges)
    for step in path:
        if step.edge is Edge.EXTEND and has_effect(step.costs, Effect.DOUBTED):
            yield step.tip, Cost.LOOSE_CLAUSE.words
    moves = [step for step in path if step.fit and edges.slots[step.slot].loosely_worded]
    troubles = [at for at, step in enumerate(moves) if _is_a_trouble(step)]
    for at, step in enumerate(moves):
        following = [later for later in moves[at:] if later.parent is step]
        ahead = sum(0 < later - at <= _NEAR for later in troubles)
        behind = sum(0 < at - earlier <= 2 * _NEAR for earlier in troubles)
        words = _of_mere_talk(step, following, edges) or _of_troubles(step, ahead, behind, edges)
        if words := words or _of_few_words(step, edges, last=step is path[-1].tip):
            yield step, words


def _of_mere_talk(step: Step, following: Sequence[Step], edges: Edges) -> str:
    slot, last = edges.slots[step.slot], step.parent
    unreal = slot.standing in _UNREAL
    beside = any(each and each.stands_in for each in (last, *following))
    if beside and (unreal or edges.script.skips[step.slot] < Cost.NOISE.points):
        return _BESIDE_A_STAND_IN
    before = edges.slots[last.slot].standing if last and last.fit else slot.standing
    # "A timid player would cover".
    first = before is not slot.standing
    told = _told(step)
    vague = unreal or (slot.standing is Standing.SUPPOSED and not told.man.kind)
    return _A_MERE_MENTION if vague and first and not (following or told.to) else ""


def _of_troubles(step: Step, ahead: int, behind: int, edges: Edges) -> str:
    if ahead and _has_a_rival(step, edges):
        return _BY_A_TROUBLE
    loosely = step.price >= Cost.OTHER_MAN.points or not _is_placed(step)
    # After a move too many or too few, a nameless player's move falls to the wrong side.
    if behind >= (2 if loosely or Cost.BY_THE_TURN in step.costs else _MANY):
        return _ADRIFT
    last = step.parent
    hangs = last and last.stands_in and _takes(step, last)
    return _OF_A_STAND_IN if hangs and not _is_placed(step) else ""


def _of_few_words(step: Step, edges: Edges, *, last: bool) -> str:
    told = _told(step)
    if _is_placed(step):
        return ""
    pointed = told.to or told.takes or told.covers or told.near or told.same
    if (
        not (pointed or claims_something(told))
        and step.fit
        and step.fit.surprise > _UNLIKE_A_PLAYER
    ):
        return _FAR_FETCHED
    victim = told.takes and (told.takes.kind or told.man.kind)
    parries = told.man.kind and step.fit and step.fit.before.board.is_check()
    says = told.to or victim or parries or told.aims or claims_something(told)
    if last and not says and edges.script.skips[step.slot] < Cost.LOOSE_CLAUSE.points:
        return _UNCONFIRMED
    branches = step.before and step.before.edge is Edge.BRANCH
    return _A_LOOSE_CASE if branches and Cost.OTHER_MAN in step.costs and not told.man.kind else ""


def _after_a_loss(path: Sequence[Step], edges: Edges) -> Iterator[tuple[Step, str]]:
    """With no number to place it, the move may belong later in the game."""
    lost = 0
    for step in path:
        if step.edge is Edge.SKIP and any(cost in _LEFT_OUT for cost in step.costs):
            lost += 1 + (step.price >= Cost.OTHER_MAN.points) + (step.price >= Cost.STOP.points)
        elif step.edge is Edge.EXTEND and edges.slots[step.slot].is_firm:
            lost += 1
        elif lost and step.edge in (Edge.PLAY, Edge.BRANCH):
            enough = _A_PAIR + 2 * _retakes(step)
            placed = (
                edges.slots[step.slot].numbers or not step.fit or step.fit.before.board.is_check()
            )
            if lost >= enough and not placed:
                yield step, _AFTER_A_LOSS
            lost = 0


def _told(step: Step) -> Description:
    return step.fit.change.description if step.fit else Description()


def _is_placed(step: Step) -> bool:
    told = _told(step)
    house = told.to and told.to.file and told.to.rank
    return bool(house or told.distance or told.castles or told.mate)


def _retakes(step: Step) -> bool:
    last = step.parent
    took = last and last.fit and last.fit.before.board.is_capture(last.fit.move)
    return bool(last and took and _takes(step, last))


def _is_a_trouble(step: Step) -> bool:
    return step.stands_in or has_effect(step.costs, Effect.SUPPLIED, Effect.EMENDED, Effect.DOUBTED)


def _takes(step: Step, last: Step) -> bool:
    return bool(step.fit and last.fit and step.fit.move.to_square == last.fit.move.to_square)


def _has_a_rival(step: Step, edges: Edges) -> bool:
    plays = edges.plays(step.before) if step.before and step.edge is Edge.PLAY else []
    others = (play for play in plays if play.fit and step.fit and play.fit.move != step.fit.move)
    return any(other.price <= step.price for other in others)
