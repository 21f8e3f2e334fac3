"""Puts the moves of a game in the order of play, where the text plainly has them in another."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.event import Event

_OUT_OF_ORDER = 'the text seems out of order, and this is taken to answer an earlier "if"'


def in_order_of_play(events: Sequence[Event], cast: Cast) -> Sequence[Event]:
    return _with_leaves_in_order(_by_their_numbers(events, cast), cast)


def _by_their_numbers(events: Sequence[Event], cast: Cast) -> Sequence[Event]:
    """One player's draughts may all be told before the other's, each with its number."""
    moves = [event for event in events if event.is_likely]
    turns = [(move.number or 0, cast.guesses[move] != cast.guesses[moves[0]]) for move in moves]
    in_order = sorted(turns)
    if in_order == turns or in_order != [
        (ply // 2 + 1, bool(ply % 2)) for ply in range(len(turns))
    ]:
        return events
    return [moves[turns.index(turn)] for turn in in_order]


def _with_leaves_in_order(events: Sequence[Event], cast: Cast) -> Sequence[Event]:
    """Where a leaf is bound out of order, one paragraph ends at its "if", and a later one begins
    with an answer that is out of turn."""
    paragraphs = [list(group) for _, group in groupby(events, lambda event: event.paragraph)]
    unanswered: list[Event] | None = None
    before: list[Event] = []
    for paragraph in paragraphs:
        first = next((event for event in paragraph if event.is_firm), None)
        last = next((event for event in reversed(before) if event.is_firm), None)
        again = first and last and cast.guesses[last] == cast.guesses[first]
        if first and again and unanswered and not any(f.clause.leads for f in first.lead_up):
            first.doubt = _OUT_OF_ORDER
            unanswered += paragraph
            paragraph.clear()
            unanswered = None
        elif first:
            if last and first.head.means("supposed") and _begins_a_case(last):
                unanswered = before
            before = paragraph
    return [event for paragraph in paragraphs for event in paragraph]


def _begins_a_case(event: Event) -> bool:
    return any(cue.means == "supposed" for frame in event.lead_up for cue in frame.own_cues)
