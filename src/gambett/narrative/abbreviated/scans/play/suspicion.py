"""Where much goes wrong, the right reading may be one that the search never reached.

Each weight is the log-odds that a sign adds to a move's being wrong, though it has no rival. They
are rounded from a regression on scans whose games are known, but the last four are estimates.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.narrative.abbreviated.scans.order.layout import Layout
from gambett.narrative.abbreviated.scans.order.numbers import IN_A_SENTENCE
from gambett.narrative.abbreviated.scans.play.lattice import GAIN, Edge

_SUSPECT = 3.4
"""About one in twenty such moves is wrong."""
_OF_ITS_PLACE, _OF_ITS_LETTERS, _OF_OTHERS = 0.7, 0.45, 0.13
"""For each nat that it costs, and that the moves around it do."""
_A_GUESS_BEFORE, _A_GUESS_AFTER, _BESIDE_AN_UNUSED_CELL = 0.5, 1.1, 0.35
_AMONG_THE_LAST, _UNFINISHED = 1.6, 1.3
_MISNUMBERED = 3.0
"""Beside a lost move, which may then belong elsewhere."""
_A_NOTES = 3.5
"""In a sentence, while the moves around it stand in rows."""
_UNNUMBERED = 1.9
"""It lacks its number, while the last moves of its side have theirs."""
_OUT_OF_LINE = 3.0
"""It does not stand between its side's moves before and after, which are in order."""
_AROUND, _LAST, _DEAR = 8, 4, 5.0


def suspicions(edges: Sequence[Edge], layout: Layout, *, unfinished: bool) -> Iterator[bool]:
    last = edges[-1]
    unused = layout.sound & ~(last.offer.trail if last.offer else last.before.trail).used
    places = [min(it.offer.cost, _DEAR) if it.offer else 0 for it in edges]
    letters = [
        min(it.price + GAIN - it.offer.cost, _DEAR + 2) if it.offer and it.form else 0
        for it in edges
    ]
    guesses = [not it.form for it in edges]
    strays = [bool(it.offer and unused >> max(it.offer.at - 2, 0) & 0b11111) for it in edges]
    in_talk = [bool(it.offer and layout.cells[it.offer.at].talk > IN_A_SENTENCE) for it in edges]
    numbered = [
        bool(it.offer and at // 2 + 1 in layout.numberings[it.offer.at].likely)
        for at, it in enumerate(edges)
    ]
    for at, edge in enumerate(edges):
        before, after = slice(max(at - _AROUND, 0), at), slice(at + 1, at + 1 + _AROUND)
        others = sum(sum(costs[side]) for costs in (places, letters) for side in (before, after))
        odds = (
            _OF_ITS_PLACE * places[at]
            + _OF_ITS_LETTERS * letters[at]
            + _OF_OTHERS * others
            + _A_GUESS_BEFORE * sum(guesses[before])
            + _A_GUESS_AFTER * sum(guesses[after])
            + _BESIDE_AN_UNUSED_CELL * min(sum(strays[before.start : after.stop]), _DEAR)
            + _AMONG_THE_LAST * (at >= len(edges) - _LAST)
            + _UNFINISHED * unfinished
            + _A_NOTES * (in_talk[at] and sum(in_talk[before.start : after.stop]) <= 2)
            + _UNNUMBERED * (numbered[max(at - 4, 0) : at + 1 : 2] == [True, True, False])
            + _OUT_OF_LINE * _is_out_of_line(edges, at)
        )
        if edge.offer and any(guesses[before.start : after.stop]):
            odds += _MISNUMBERED * bool(layout.numberings[edge.offer.at].against(at // 2 + 1))
        yield odds > _SUSPECT or bool(edge.offer and not layout.cells[edge.offer.at].clarity)


def _is_out_of_line(edges: Sequence[Edge], at: int) -> bool:
    places = [it.offer.at for it in edges[max(at - 2, 0) : at + 3 : 2] if it.offer]
    return len(places) == 3 and places[0] < places[2] and places != sorted(places)
