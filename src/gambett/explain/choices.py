"""Puts into words what the decoder may make of a slot, and what it did."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.costs import Costs, Cue, points
from gambett.model.passage import Option, Slot
from gambett.model.wording import colour_name, describe
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.report.record import Record
from gambett.text import counted

_MOST_OPTIONS = 3


def second_reading(outcome: Outcome) -> str:
    if outcome.doubts is None:
        return "  second reading: none, so the costs below decide"
    if outcome.search:
        return "  second reading: the moves of the cheapest path stand, and it says which are sure"
    return "  second reading: its moves are shown, in place of those of the cheapest path"


def offered(slot: Slot, steps: Sequence[Step]) -> Iterator[str]:
    """The cheapest options, and any that one of the steps took; then the other ways on."""
    taken = {step.fit.option for step in steps if step.fit and step.edge is Edge.PLAY}
    extended = [step.costs for step in steps if step.edge is Edge.EXTEND]
    ranked = sorted(enumerate(slot.options), key=lambda each: points(each[1].costs))
    shown = [
        option
        for rank, (index, option) in enumerate(ranked)
        if rank < _MOST_OPTIONS or index in taken or (option.extends and option.costs in extended)
    ]
    yield from _cues(slot)
    yield from (f"  option  {_option(option)} {_priced(option.costs)}" for option in shown)
    if len(ranked) > len(shown):
        yield f"          and {counted(len(ranked) - len(shown), 'other')}"
    if slot.problem or slot.doubt:
        yield f"  doubt   {slot.problem or slot.doubt}"
    yield f"  skip    {_priced(slot.skip)}"
    if slot.onward != ():
        yield f"  go on   {_priced(slot.onward)}"
    if slot.branch is not None:
        yield f"  branch  {_priced(slot.branch)}"


def chosen(steps: Sequence[Step], record: Record) -> Iterator[str]:
    for step in steps:
        yield f"  => {_deed(step, record)} {_priced(step.costs)}"
        if (move := record.moves.get(step)) and move.explanation:
            yield f"     {move.explanation}"
        if error := record.errors.get(step):
            yield f"     {error.severity}: {error.message}"


def _cues(slot: Slot) -> Iterator[str]:
    against = {cue.label: cue.points for cue in slot.cues}
    for side, sign in (("for", -1), ("against", 1)):
        if cues := [f"{name} {abs(it):g}" for name, it in against.items() if it * sign > 0]:
            yield f"  cues    {side} playing it: {', '.join(cues)}"


def _option(option: Option) -> str:
    side = "" if option.side is None else f"{colour_name(option.side)}: "
    return f"{'of the move before, ' * option.extends}{side}{describe(option.description)}"


def _priced(costs: Costs | None) -> str:
    if costs is None:
        return "not allowed"
    cues = [cost for cost in costs if isinstance(cost, Cue)]
    named = [f"{cost.label} {cost.points:g}" for cost in costs if not isinstance(cost, Cue)]
    balance = [f"cues {points(cues):g}"] if cues else []
    return f"[{', '.join([*balance, *named]) or 'free'}]"


def _deed(step: Step, record: Record) -> str:
    if step.edge is Edge.BRANCH:
        return f"begins a line {step.words()}"
    if step.edge is Edge.SKIP:
        return "skipped"
    if step.edge is Edge.STOP or step not in record.steps:
        return "not read"
    if step.fit is None:
        return f"says more of {step.tip.fit.numbered if step.tip.fit else 'the move before'}"
    move = record.moves.get(step)
    if move is None:
        return f"tells {step.fit.numbered} again"
    if step.edge is Edge.GAP:
        return f"{step.fit.numbered} is supplied before it"
    shown = "certain" if move.status.certain else "bracketed"
    return f"played as {step.fit.numbered}, {shown} ({move.status})"
