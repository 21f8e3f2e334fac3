"""Decides which moves on the page are a game's own, and whose turn each is.

A note may print its variation just like the game, and a scanner may print all of White's column
before Black's. Numbers, layout and the words between moves each give some evidence, so every way
of taking the entries has a cost, and a beam search finds the cheapest.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from gambett.narrative.abbreviated.entry import Entry
from gambett.narrative.abbreviated.turns import State, Turn, choices_for, unanswered

_BEAM = 25.0
_WIDTH = 16
_STRAINED_BEAM = 9.0
"""Only a way this near to the best may assume a wrong number or a lost move."""
_CLOSE_CALL = 0.25


@dataclass(slots=True, eq=False)
class _Way:
    cost: float
    state: State
    turn: Turn | None = None
    before: _Way | None = None
    rival: _Way | None = None
    """Another way to the same state that costs hardly more."""


@dataclass
class Thread:
    """The moves of one game, in the order of the page."""

    turns: list[tuple[Entry, Turn]] = field(default_factory=list)
    unsure: set[Entry] = field(default_factory=set)
    unfinished: bool = False
    """The page holds later moves of it, but not the next."""


def find_threads(entries: list[Entry]) -> list[Thread]:
    ways = [_Way(0.0, State())]
    for entry in entries:
        ways = _advance(ways, entry)
    way = min(ways, key=lambda way: way.cost + unanswered(way.state))
    close = [
        w for w in ways if w is not way and w.cost + unanswered(w.state) < way.cost + _CLOSE_CALL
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
    reached: dict[State, _Way] = {}
    for way in ways:
        strained = way.cost <= ways[0].cost + _STRAINED_BEAM
        for cost, state, turn in choices_for(way.state, entry, strained):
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
