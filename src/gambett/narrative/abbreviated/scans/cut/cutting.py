"""Cuts the lines of a scan into the cells that may be moves."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, compress

from gambett.model.document import Span
from gambett.narrative.abbreviated.scans.cut.blots import with_blots
from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.labels import set_label
from gambett.narrative.abbreviated.scans.cut.strips import rejoined
from gambett.narrative.abbreviated.scans.cut.surroundings import set_surroundings
from gambett.narrative.abbreviated.scans.cut.words import Word, without_clocks, words_in
from gambett.parse.scans.forms import CUT_OFF, TWINS
from gambett.parse.scans.matching import LONGEST_MOVE, Letters
from gambett.parse.scans.spelling import UNLIKE, Spelling

_STOPS = frozenset(";:[|")
_MARK = re.compile(r"\(\S\)|\d{2,3}")
_A_CELL, _A_CAPITAL, _A_SMALL_LETTER = 3.0, 3.5, 2.2
"""In nats: that a cell begins, and that a letter which is in none is just this one."""
_A_NUMBERED_CELL, _PLAIN = 1.5, 2.0
_UNLIKE_ANY = 18.0
"""Only its place in a score can make a cell of letters that cost more."""


def cells_in(text: str, spelling: Spelling) -> tuple[list[Cell], Letters]:
    text = without_clocks(text.translate(TWINS))
    words, breaks = words_in(text)
    words = rejoined(words)
    letters = Letters("".join(word.letters for word in words), spelling)
    edges = [0, *accumulate(len(word.letters) for word in words)]
    cuts = list(with_blots(list(_cuts(words, edges, letters, breaks)), words))
    if not cuts:
        return [], letters
    places = [Span(edges[cut.start], edges[cut.stop]) for cut, _ in cuts]
    cells = [
        Cell(
            words[cut.start].span.through(words[cut[-1]].span),
            place,
            words[cut.start].line,
            words[cut[-1]].line,
            match,
            clarity,
        )
        for (cut, clarity), place, match in zip(cuts, places, letters.matches(places), strict=True)
    ]
    free = [0, *(cut.stop for cut, _ in cuts)]
    for cell, (cut, _), first in zip(cells, cuts, free, strict=False):
        set_label(cell, words[first : cut.start], words[first - 1].line if first else -1)
    set_surroundings(cells, text)
    return cells, letters


def _cuts(
    words: Sequence[Word], edges: Sequence[int], letters: Letters, breaks: Sequence[float]
) -> Iterator[tuple[range, float]]:
    """The runs of words that, as moves, best explain their line."""
    firsts = [
        at for at, word in enumerate(words) if _may_begin(word.letters, words[at + 1 : at + 2])
    ]
    costs = letters.as_any_move([edges[at] for at in firsts], _UNLIKE_ANY).T
    likely = costs.min(axis=1) <= _UNLIKE_ANY
    longest = LONGEST_MOVE - (costs[:, ::-1] <= _UNLIKE_ANY).argmax(axis=1)
    reach = dict(zip(firsts, longest.tolist(), strict=True))
    as_moves = dict(zip(compress(firsts, likely), costs[likely].tolist(), strict=True))
    as_noise = [0, *accumulate(_as_noise(word.letters) for word in words)]
    best: list[tuple[float, int, float]] = [(0, 0, 0)] * (len(words) + 1)
    for first in reversed(range(len(words))):
        best[first] = best[first + 1][0], first + 1, 0
        if first not in as_moves:
            continue
        line = words[first].line
        numbered = first and words[first - 1].line == line and words[first - 1].letters.isdecimal()
        a_cell = _A_NUMBERED_CELL if numbered else _A_CELL
        start = edges[first]
        for last in range(first, bisect_right(edges, start + reach[first]) - 1):
            if words[last].line > line + 1:
                break
            end = edges[last + 1]
            cost, wrapped = as_moves[first][end - start], words[last].line != line
            if cost > (_UNLIKE_ANY / 2 if wrapped else _UNLIKE_ANY):
                continue
            gain = as_noise[last + 1] - as_noise[first] - cost - a_cell
            net = gain - breaks[line] if wrapped else gain
            if net <= 0 or net + best[last + 1][0] <= best[first][0]:
                continue
            tails = (
                as_moves[at][end - edges[at]] for at in range(first + 1, last + 1) if at in as_moves
            )
            # A plain move does not take in a spoiled one before it.
            if cost <= UNLIKE or min(tails, default=cost) >= _PLAIN:
                best[first] = net + best[last + 1][0], last + 1, gain
    first = 0
    while first < len(words):
        _, end, gain = best[first]
        if gain:
            yield range(first, end), gain
        first = end


def _may_begin(letters: str, following: Sequence[Word]) -> bool:
    """A short word in small letters may be a spoiled man, unless a sentence goes on after it."""
    if letters.islower() and letters.isalpha() and len(letters) > 1:
        return len(letters) < 6 and not all(word.letters.islower() for word in following)
    return letters not in _STOPS


@lru_cache(maxsize=20_000)
def _as_noise(word: str) -> float:
    if word in _STOPS:
        return 0
    if _MARK.fullmatch(word) or word[0] == CUT_OFF:
        return _A_SMALL_LETTER
    if len(word) > 4 and word.isupper() and word.rstrip("'").isalpha():
        return _A_SMALL_LETTER * len(word)
    return sum(_A_SMALL_LETTER if letter.islower() else _A_CAPITAL for letter in word)
