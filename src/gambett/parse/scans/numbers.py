"""Reads a number whose figures are spoiled. Costs are in nats."""

from __future__ import annotations

from functools import lru_cache
from itertools import product

from gambett.parse.scans.forms import like

_SPOILED_FIGURE, LIKE_FIGURE = 0.5, 2.0


@lru_cache(maxsize=4096)
def numbers_like(label: str) -> dict[int, float]:
    """The numbers that a label may be, with their costs.

    >>> numbers_like("IG")[16], numbers_like("83")[33]
    (1.0, 2.0)
    """
    choices = [
        {each: LIKE_FIGURE if letter.isdecimal() else _SPOILED_FIGURE for each in like(letter)}
        | {letter: 0.0}
        for letter in label
    ]
    figures = [[each for each in choice.items() if each[0].isdecimal()] for choice in choices]
    found = {
        int("".join(figure for figure, _ in each)): sum(cost for _, cost in each)
        for each in product(*figures)
        if each
    }
    return {number: cost for number, cost in found.items() if cost <= LIKE_FIGURE and number}
