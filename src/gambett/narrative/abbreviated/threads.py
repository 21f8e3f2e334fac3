"""Decides which moves on the page are a game's own, and whose turn each is.

A note may print its variation just like the game, and a scanner may print all of White's column
before Black's. Numbers, layout and the words between moves each give some evidence, so every way
of taking the entries has a cost, and a beam search finds the cheapest.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gambett.narrative.abbreviated.entry import Entry, Form, Lead

_BEAM = 25.0
_WIDTH = 16
_STRAINED_BEAM = 9.0
"""Only a way this near to the best may assume a wrong number or a lost move."""
_CLOSE_CALL = 0.25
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


class _State(NamedTuple):
    first: int = 0
    """The number of the first player's next move; 0 between games."""
    second: int = 0
    playing: bool = False
    """The last entry was a move of the game."""
    inline: bool = False
    owed: range = _NONE
    """Moves of the second player that the game has gone past: their column may be yet to come."""


@dataclass(slots=True, eq=False)
class _Way:
    cost: float
    state: _State
    turn: Turn | None = None
    before: _Way | None = None
    rival: _Way | None = None
    """Another way to the same state that costs hardly more."""


@dataclass
class Thread:
    """The moves of one game, in the order of the page."""

    turns: list[tuple[Entry, Turn]] = field(default_factory=list)
    unsure: set[Entry] = field(default_factory=set)


def find_threads(entries: list[Entry]) -> list[Thread]:
    ways = [_Way(0.0, _State())]
    for entry in entries:
        ways = _advance(ways, entry)
    way = min(ways, key=lambda way: way.cost + _unanswered(way.state))
    close = [
        w for w in ways if w is not way and w.cost + _unanswered(w.state) < way.cost + _CLOSE_CALL
    ]
    chosen: list[_Way] = []
    while way.before:
        chosen.append(way)
        way = way.before
    chosen.reverse()
    unsure = _close_calls(chosen, close[0] if close else None)
    threads: list[Thread] = []
    for index, (entry, way) in enumerate(zip(entries, chosen, strict=True)):
        if way.turn:
            threads += [Thread()] if way.turn.begins else []
            threads[-1].turns.append((entry, way.turn))
            if index in unsure:
                threads[-1].unsure.add(entry)
    return threads


def _close_calls(chosen: list[_Way], last_rival: _Way | None) -> set[int]:
    """The entries that an equally good way would take otherwise."""
    unsure = set()
    rivals = [(index, way.rival) for index, way in enumerate(chosen)]
    for index, rival in [*rivals, (len(chosen) - 1, last_rival)]:
        for place in range(index, max(index - 100, -1), -1):
            if rival is None or rival is chosen[place]:
                break
            ours, theirs = chosen[place].turn, rival.turn
            if ours and (theirs is None or ours.first != theirs.first):
                unsure.add(place)
            rival = rival.before
    return unsure


def _advance(ways: list[_Way], entry: Entry) -> list[_Way]:
    reached: dict[_State, _Way] = {}
    for way in ways:
        strained = way.cost <= ways[0].cost + _STRAINED_BEAM
        for cost, state, turn in _choices(way.state, entry, strained):
            new, old = _Way(way.cost + cost, state, turn, way), reached.get(state)
            if old is None:
                reached[state] = new
                continue
            better, worse = (new, old) if new.cost < old.cost else (old, new)
            if worse.cost - better.cost < _CLOSE_CALL:
                better.rival = worse
            reached[state] = better
    ranked = sorted(reached.values(), key=lambda way: way.cost)[:_WIDTH]
    return [way for way in ranked if way.cost <= ranked[0].cost + _BEAM]


_Choice = tuple[float, _State, Turn | None]


def _choices(state: _State, entry: Entry, strained: bool) -> list[_Choice]:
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
        choices.append((_pass_over(_State(), entry) + _unanswered(state), _State(), None))
    if not headed or (state.first and entry.number != 1):
        aside = state._replace(playing=False) if state.playing else state
        choices.append((_pass_over(state, entry) + 2.0 * headed, aside, None))
    if entry.number == 1 or entry.given or (strained and not fitted) or headed:
        choices += _beginnings(state, entry)
    return choices


def _may_fit(state: _State, entry: Entry) -> bool:
    if entry.blurred or not entry.numbers or (entry.is_reply and state.playing):
        return True
    numbers = entry.numbers + (entry.partner.numbers if entry.partner else ())
    return state.first in numbers or state.second in numbers or state.owed.start in numbers


def _unanswered(state: _State) -> float:
    """The cost of ending a game while one column is longer than the other."""
    return min(3.0 * (max(state.first - state.second - 1, 0) + len(state.owed)), 15.0)


def _pass_over(state: _State, entry: Entry) -> float:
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


def _join(state: _State, entry: Entry) -> float:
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
        cost += 0.0 if entry.form is Form.ROW and entry.lead in (Lead.NOTHING, Lead.NOISE) else 2.0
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
    printed, meant = str(entry.number), str(number)
    alike = len(printed) == len(meant) and sum(map(str.__ne__, printed, meant)) == 1
    alike = alike or printed in meant or meant in printed
    agreed = partner is not None and partner.numbered and partner.number == entry.number
    return (3.0 if alike else 5.0) + 2.0 * agreed


def _turns(state: _State, entry: Entry) -> Iterator[_Choice]:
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
    number = entry.number
    if number and entry.numbered and entry.first is not False and -1 <= number - first <= 4:
        if number != first and (number > first or entry.lead is Lead.NOTHING):
            cost = overdue + 3.5 + 1.5 * abs(number - first) + _LOST_MOVE * behind
            following = state._replace(first=number + 1, second=number)
            yield cost, following, Turn(number, True, renumbered=True)


def _beginnings(state: _State, entry: Entry) -> Iterator[_Choice]:
    if entry.is_reply or (not entry.readings and not entry.partner):
        return
    fresh = not state.first or entry.lead is Lead.HEADING
    number = entry.number or 1
    cost = _cost_of_beginning(entry, fresh)
    if cost is None:
        return
    cost += _unanswered(state)
    inline = entry.form is not Form.ROW
    if entry.first is not False:
        yield cost, _State(number + 1, number, True, inline), Turn(number, True, True)
    if entry.first is False or (entry.first is None and number > 1):
        cost += entry.first is None
        yield cost, _State(number + 1, number + 1, True, inline), Turn(number, False, True)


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
