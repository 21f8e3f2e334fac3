"""What it costs, in nats, that a sign is printed as some letters: in any book, and in this one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate, compress, pairwise, permutations, repeat
from math import exp, log

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from gambett.parse.scans.forms import (
    CLASSES,
    CUT_OFF,
    ENDING,
    MISPRINTED,
    POSSESSIVE,
    PRINTED,
    UNPRINTED,
    WHENCE,
    WHENCE_BEGINS,
    Form,
    Match,
    like,
)

Costs = NDArray[np.float32]
Printing = tuple[str, str]
"""A sign, and the letters that stand for it."""

SIGNS = {sign: column for column, sign in enumerate(PRINTED)}
LONGEST_SIGN = 7
LIKE, UNLIKE = 4.0, 8.0
"""Of one wrong letter. A lost or added one is as an unlike one."""
NEVER = 99.0
A_SIGN = 0.2
"""So that of two forms that fit alike, the shorter wins."""
_SHORTENED, _WHENCE, _CUT_OFF = 3.5, 1.0, 2.4
_A_SPECK, _A_SMALL_LETTER, _A_FOOTNOTE = 1.0, 2.0, 5.0
_LONGEST_SPECK = 3
_SPECKS = re.compile(r"[^A-Z\d(]+|['*^][A-Z\d]")
_A_HOUSE = re.compile(r"\([A-Z][^()]+\)|[a-z]+[A-Z][\w']*?(?:\d|sq|th|[nr]d|(?P<no_rank>\S))")
_IN_A_LONG_WORD = 4.5
_BLOT = (7.0, UNLIKE, 10.0, 12.5, *[NEVER] * (LONGEST_SIGN - 3))
"""Of any letters for a short sign, by their number."""
_A_HABIT, _EXPERIENCE = 2, 60
"""What is known of any book weighs as much as so many of this one's signs."""

_SPELLINGS = [each for sign in SIGNS for each in PRINTED[sign] or ["()"]]
_FIRST_SPELLINGS = [0, *accumulate(len(PRINTED[sign]) or 1 for sign in SIGNS)]
_SHORT = [at for sign, at in SIGNS.items() if any(len(it) < 3 for it in PRINTED[sign])]
_FIRST_EDIT, _LATER_EDIT = (
    np.array(
        [[2 * (_IN_A_LONG_WORD if len(it) > short else UNLIKE)] for it in _SPELLINGS], np.uint8
    )
    for short in (4, 2)
)
"""In halves of a nat, since bytes are quick to work with."""


class Spelling:
    def __init__(self, seen: Mapping[Printing, int]) -> None:
        """`seen` counts how this book has printed each sign, in moves that are certain."""
        totals = Counter[str]()
        for (sign, _), count in seen.items():
            totals[sign] += count
        usual = dict(sorted(_in_any_book(), key=lambda each: -each[1]))
        habits = {printing for printing, count in seen.items() if count >= _A_HABIT}
        known: dict[Printing, float] = {}
        for sign, letters in sorted({*usual, *habits}):
            # A letter that is another sign's is seen to be wrong only where the game refutes it.
            count = seen.get((sign, letters), 0) * (1 + (letters in PRINTED and letters != sign))
            expected = _EXPERIENCE * exp(-usual.get((sign, letters), UNLIKE))
            known[sign, letters] = min(
                log((totals[sign] + _EXPERIENCE) / (count + expected)), UNLIKE
            )
        known |= {(sign, ""): -A_SIGN for sign, cost in UNPRINTED.items() if not cost}
        self._signs = {letters for (_, letters), cost in known.items() if cost < LIKE}
        # What `Letters` makes of a move hangs on its own letters alone, and is kept for the book.
        self.matched: dict[str, Match] = {}
        self.aligned: dict[tuple[str, Form], list[Printing]] = {}
        self._known: dict[str, dict[int, float]] = {}
        for (sign, letters), cost in known.items():
            self._known.setdefault(letters, {})[SIGNS[sign]] = cost

    def likeness(self, margin: float) -> dict[tuple[str, str], int]:
        """(printed, meant), for the men and ranks that this book may confuse.

        It is 1 if the confusion costs less than the margin, and else 2.
        """
        men = {sign: min(PRINTED[sign], key=len) for sign in CLASSES["man"]}
        pairs = (*permutations(men, 2), *permutations(CLASSES["rank"], 2))
        return {
            (men.get(printed, printed), men.get(meant, meant)): 1 + (cost >= margin)
            for printed, meant in pairs
            if (cost := self._known.get(printed, {}).get(SIGNS[meant])) is not None
        }

    def costs(self, pieces: Mapping[str, int]) -> Costs:
        """[sign, piece]. The pieces come with their places, in order."""
        listed = [*pieces]
        edits = cdist(_SPELLINGS, listed, scorer=Levenshtein.distance, dtype=np.uint8)
        halves = edits * _LATER_EDIT + (edits > 0) * (_FIRST_EDIT - _LATER_EDIT)
        by_sign = [halves[first:end].min(axis=0) for first, end in pairwise(_FIRST_SPELLINGS)]
        costs: Costs = np.multiply(by_sign, 0.5, dtype=np.float32)
        costs[SIGNS[WHENCE]] = NEVER
        lengths = np.fromiter(map(len, pieces), int, len(pieces))
        costs[_SHORT] = np.minimum(costs[_SHORT], np.array(_BLOT, np.float32)[lengths])
        short = [(at, listed[at]) for at in np.flatnonzero(lengths <= _LONGEST_SPECK).tolist()]
        specks = [at for at, it in short if _SPECKS.fullmatch(it) and it not in self._signs]
        figures = np.fromiter(map(str.isdigit, pieces), bool, len(pieces))
        costs[SIGNS[ENDING]] = np.where(figures, _A_FOOTNOTE, UNLIKE) * lengths
        for sign in (POSSESSIVE, ENDING):
            costs[SIGNS[sign], specks] = _A_SPECK + _A_SMALL_LETTER * lengths[specks]
        for piece in compress(listed, map(str.startswith, listed, repeat(WHENCE_BEGINS))):
            if (house := _A_HOUSE.fullmatch(piece)) and piece not in self._known:
                costs[SIGNS[WHENCE], pieces[piece]] = _WHENCE + LIKE * bool(house["no_rank"])
        for size in range(1, LONGEST_SIGN + 1):
            if (at := pieces.get(CUT_OFF * size)) is not None:
                costs[_SHORT, at] = _CUT_OFF if size == 1 else NEVER
                costs[SIGNS[ENDING], at] = 0
        for piece in self._known.keys() & pieces.keys():
            for row, cost in self._known[piece].items():
                costs[row, pieces[piece]] = cost
        return costs + np.float32(A_SIGN)


def _in_any_book() -> Iterator[tuple[Printing, float]]:
    yield from (((sign, ""), cost) for sign, cost in UNPRINTED.items())
    yield from MISPRINTED.items()
    for sign, spellings in PRINTED.items():
        for word in spellings:
            yield (sign, word), 0
            for at, letter in enumerate(word):
                spoiled = (word[:at] + other + word[at + 1 :] for other in like(letter))
                yield from (((sign, each), LIKE if len(word) < 4 else LIKE / 2) for each in spoiled)
                if at and word == sign and word.islower():
                    yield (sign, word[:at]), _SHORTENED
