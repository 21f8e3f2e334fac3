"""The ways in which one more move on the page can be taken, and what each costs.

A cost measures surprise: 0 is what the layout leads one to expect, about 3 a misprinted number.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gambett.narrative.abbreviated.entry import Entry, Form, Lead

_LOST_MOVE = 4.5
_LEAVE_A_BLOCK = 12.0
_ENTER_A_BLOCK = 8.0
_PATIENCE = 8
"""How many moves later a stray column may still turn up."""
_NONE = range(0)

_GO_ON = {Lead.COLON: 1.0, Lead.SUPPOSITION: 4.0, Lead.HEADING: 2.5}
_BREAK_OFF = {
    Lead.NOTHING: 4.0,
    Lead.NOISE: 3.0,
    Lead.PROSE: 3.0,
    Lead.COLON: 1.0,
    Lead.SUPPOSITION: 0.0,
    Lead.HEADING: 1.0,
}


class Turn(NamedTuple):
    """An entry's place in a game."""

    number: int
    first: bool
    begins: bool = False
    renumbered: bool = False
    """The printed numbers skip or repeat here, and go on from the new one."""


class State(NamedTuple):
    first: int = 0
    """The number of the first player's next move; 0 between games."""
    second: int = 0
    playing: bool = False
    """The last entry was a move of the game."""
    inline: bool = False
    owed: range = _NONE
    """Moves of the second player that the game has gone past: their column may be yet to come."""


_Choice = tuple[float, State, Turn | None]


def choices_for(state: State, entry: Entry, strained: bool) -> list[_Choice]:
    """The ways to take one more entry. Strained ones are tried only if it fits no turn."""
    choices: list[_Choice] = []
    fitted = False
    if state.first and (strained or _may_fit(state, entry)):
        joining = _join(state, entry)
        turns = list(_turns(state, entry))
        fitted = any(cost < 1 for cost, _, _ in turns)
        for cost, following, turn in turns:
            if cost < 2.5 or (strained and not fitted) or following.owed != state.owed:
                choices.append((joining + cost, following, turn))
    tight = state.playing and entry.follows and entry.lead is Lead.NOTHING
    if fitted and tight and entry.numbers and entry.readings and entry.form is not Form.SENTENCE:
        return choices
    headed = entry.lead is Lead.HEADING
    if headed:
        choices.append((_pass_over(State(), entry) + unanswered(state), State(), None))
    if not headed or (state.first and entry.number != 1):
        aside = state._replace(playing=False) if state.playing else state
        choices.append((_pass_over(state, entry) + 2.0 * headed, aside, None))
    if entry.number == 1 or entry.given or (strained and not fitted) or headed:
        choices += _beginnings(state, entry)
    return choices


def _may_fit(state: State, entry: Entry) -> bool:
    if entry.blurred or not entry.numbers or (entry.is_reply and state.playing):
        return True
    numbers = entry.numbers + (entry.partner.numbers if entry.partner else ())
    return state.first in numbers or state.second in numbers or state.owed.start in numbers


def unanswered(state: State) -> float:
    """The cost of ending a game while one column is longer than the other."""
    return min(3.0 * (max(state.first - state.second - 1, 0) + len(state.owed)), 15.0)


def _pass_over(state: State, entry: Entry) -> float:
    """The cost of leaving an entry to the notes."""
    tight = entry.lead is Lead.NOTHING and entry.follows
    if state.playing and tight:
        if entry.numbers or entry.numbered:
            return _LEAVE_A_BLOCK if entry.readings or entry.partner else 2.0
        return 3.0
    if not entry.readings:
        return 0.0
    if not entry.numbers and not entry.numbered:
        return 1.0 if not state.first else 0.3 * (entry.form is Form.ROW)
    if entry.form is Form.SENTENCE:
        if entry.supposed:
            return 0.0
        return 0.5 if state.inline or not state.first else 0.0
    if not state.first:
        return 2.0
    each = 0.1 if entry.supposed else 0.45
    if tight or (entry.follows and entry.lead is Lead.NOISE and not state.playing):
        return each
    cost = _BREAK_OFF[entry.lead] - (entry.after_verdict and state.playing) * 2
    if entry.lead is Lead.NOISE and entry.follows:
        cost += 4
    elif entry.lead is Lead.NOTHING and (entry.number or 0) > state.first and state.playing:
        # No variation begins beyond the move that the game has reached.
        cost += 6
    if entry.after_header and entry.number == 1:
        cost += 5
    return each + max(cost if state.playing else cost - 1, 0)


def _join(state: State, entry: Entry) -> float:
    """The cost of taking an entry into the game, whatever its number."""
    if entry.follows and entry.lead is Lead.NOTHING:
        if state.playing:
            return 0.0 if entry.readings else 1.0
        if entry.form is Form.SENTENCE or entry.numbers:
            return _ENTER_A_BLOCK
    cost = _GO_ON.get(entry.lead, 0.0) + (0.0 if entry.readings else 2.0)
    if entry.after_verdict and state.playing:
        cost += 4.0
    if not entry.numbers and not entry.numbered:
        in_place = entry.lead in (Lead.NOTHING, Lead.NOISE) or entry.first is False
        cost += 0.0 if entry.form is Form.ROW and in_place else 2.0
    if entry.form is Form.SENTENCE:
        cost += (0.0 if state.inline else 3.0) + (3.0 if entry.supposed else 0.0)
    return cost


def _misnumbering(entry: Entry, number: int) -> float:
    if number in entry.numbers[:1] or not (entry.numbered or entry.numbers):
        return 0.0
    partner = entry.partner
    if number in entry.numbers or entry.is_reply or not entry.numbered:
        return 0.2
    if (
        entry.blurred
        or not entry.numbers
        or (partner and partner.numbered and number in partner.numbers)
    ):
        return 0.7
    agreed = partner is not None and partner.numbered and partner.number == entry.number
    return (3.0 if look_alike(entry.numbers[0], number) else 5.0) + 2.0 * agreed


def look_alike(number: int, other: int) -> bool:
    """Whether one wrong, lost or added figure may have made the one of the other."""
    printed, meant = str(number), str(other)
    one_differs = len(printed) == len(meant) and sum(map(str.__ne__, printed, meant)) == 1
    return one_differs or printed in meant or meant in printed


def _turns(state: State, entry: Entry) -> Iterator[_Choice]:
    first, second, _, _, owed = state
    behind = first - second
    overdue = 0.0
    if owed and first > owed.stop + _PATIENCE:
        overdue, owed = _LOST_MOVE * len(owed), _NONE
    state = state._replace(playing=True, owed=owed)
    alone = entry.first is None and entry.form is Form.ROW
    if entry.first is not False:
        cost = overdue + _misnumbering(entry, first)
        if not behind:
            yield cost, state._replace(first=first + 1), Turn(first, True)
        elif alone:
            cost += 1.5 if behind == 1 else 0.2
            yield cost, state._replace(first=first + 1), Turn(first, True)
        elif entry.numbered:
            ahead = state._replace(first=first + 1, second=first, owed=range(second, first))
            yield cost + 2.0 + _LOST_MOVE * len(owed), ahead, Turn(first, True)
    if entry.first is not True and (behind or entry.first is False):
        cost = overdue + _misnumbering(entry, second) + (0.0 if behind else _LOST_MOVE)
        following = state._replace(first=max(first, second + 1), second=second + 1)
        yield cost, following, Turn(second, False)
    if owed and alone:
        cost = 0.1 + _misnumbering(entry, owed.start)
        yield cost, state._replace(owed=owed[1:] or _NONE), Turn(owed.start, False)
    number = entry.number or first
    jumps = first < number <= first + 4 or (number == first - 1 and entry.lead is Lead.NOTHING)
    if jumps and entry.numbered and entry.first is not False:
        cost = overdue + 3.5 + 1.5 * abs(number - first) + _LOST_MOVE * behind
        following = state._replace(first=number + 1, second=number)
        yield cost, following, Turn(number, True, renumbered=True)


def _beginnings(state: State, entry: Entry) -> Iterator[_Choice]:
    if entry.is_reply or (not entry.readings and not entry.partner):
        return
    fresh = not state.first or entry.lead is Lead.HEADING
    number = entry.number or 1
    cost = _cost_of_beginning(entry, fresh)
    if cost is None:
        return
    cost += unanswered(state)
    inline = entry.form is not Form.ROW
    if entry.first is not False:
        yield cost, State(number + 1, number, True, inline), Turn(number, True, True)
    if entry.first is False or (entry.first is None and number > 1):
        cost += entry.first is None
        yield cost, State(number + 1, number + 1, True, inline), Turn(number, False, True)


def _cost_of_beginning(entry: Entry, fresh: bool) -> float | None:
    if not entry.numbered:
        return 0.5 if fresh and not entry.worded and not entry.numbers else None
    in_sentence = entry.form is Form.SENTENCE
    if entry.number in (1, None) or entry.given:
        if fresh:
            return 0.3 + (in_sentence and entry.supposed) + 2.0 * (entry.number is None)
        if entry.blurred and not entry.after_header:
            return 5.0
        return 0.5 if entry.after_header else 2.0 + 2.0 * entry.supposed
    if in_sentence:
        return 3.0 if fresh else None
    if fresh:
        return 2.8 if entry.lead is Lead.HEADING else 1.9
    return 5.0 if entry.after_diagram and not entry.supposed else 14.0
