"""Finds where games begin among the moves of a text, in whatever dialect they are told."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

_MOST_SKIPPED = 4
"""The numbers of a game may jump so far ahead, where a page has lost rows."""
_LOOK_AHEAD = 400
_RUN_AFTER_A_POSITION, _RUN_ALONE = 3, 12


class Break(IntEnum):
    """What the words before a move say of the game that has been running."""

    NONE = 0
    POSITION = 1
    """A diagram: it may only show where the game has come to."""
    END = 2
    """A mate, a verdict or a long digression: an opening move now begins another game."""
    HEADING = 3
    """Only the numbers can carry a game across it."""
    CERTAIN = 4


class Sighting(NamedTuple):
    """What a dialect sees of one move, before any board is consulted."""

    number: int | None = None
    after: Break = Break.NONE
    opens: bool = False
    """It may be a game's first move, by its number or, if it has none, by its words."""
    replies: bool = False
    """It is the second player's, or follows hard on the move before, and so begins no game."""
    firm: bool = True
    """Nothing marks it as a move of a note or of talk."""
    may_begin: bool = True
    """It is enough to begin a game with, where none is running."""


def games_among(sightings: Sequence[Sighting]) -> Iterator[range]:
    """The indices of each game's moves, with those of its notes. Some moves are in no game."""
    start: int | None = None
    reached = 0
    for index, move in enumerate(sightings):
        if start is not None and _ends(sightings, index, reached):
            yield range(start, index)
            start = None
        if start is None and move.may_begin:
            start, reached = index, move.number or 0
        elif move.firm and move.number and (_is_due(move.number, reached) or not reached):
            reached = move.number
    if start is not None:
        yield range(start, len(sightings))


def _is_due(number: int | None, reached: int, most: int = _MOST_SKIPPED) -> bool:
    return number is not None and 0 <= number - reached <= most


def _ends(sightings: Sequence[Sighting], index: int, reached: int) -> bool:
    move = sightings[index]
    in_sequence = reached > 0 and move.number != 1 and _is_due(move.number, reached, 1)
    if move.after >= Break.HEADING:
        return move.after is Break.CERTAIN or not in_sequence
    if in_sequence or move.replies or not move.firm:
        return False
    if move.opens and (move.number == 1 or move.after is Break.END):
        return _own_run(sightings, index, reached) > 0
    if move.number is None or _is_due(move.number, reached):
        return False
    if move.after is Break.POSITION:
        return _own_run(sightings, index, reached) >= _RUN_AFTER_A_POSITION
    # The count may have been carried on by a note, from which the game now comes back.
    comes_back = _is_due(reached, move.number, _RUN_ALONE)
    return not comes_back and _own_run(sightings, index, reached) >= _RUN_ALONE


def _own_run(sightings: Sequence[Sighting], index: int, reached: int) -> int:
    """How many moves count on from this one. None do if the running game comes back after them."""
    first, length = sightings[index], 1
    number = first.number or 1
    ahead = sightings[index + 1 : index + _LOOK_AHEAD]
    for move in takewhile(lambda move: move.after < Break.HEADING, ahead):
        if not move.firm or move.number is None:
            continue
        counts_on = _is_due(move.number, number, 1)
        if not counts_on and _is_due(move.number, reached, 2) and (move.replies or not move.opens):
            return 0
        if _is_due(move.number, number):
            number, length = move.number, length + 1
        if (move.opens and not counts_on) or length >= _RUN_ALONE:
            break
    return length
