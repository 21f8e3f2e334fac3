"""Cuts the lines of a scan into the cells that may be moves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, takewhile

from gambett.model.document import Span
from gambett.narrative.abbreviated.scans.cells import Cell
from gambett.narrative.abbreviated.scans.strips import rejoined
from gambett.narrative.abbreviated.scans.surroundings import colours_among, set_surroundings
from gambett.narrative.abbreviated.scans.words import LONGEST_LABEL, Word, words_in
from gambett.parse.abbreviated.vocabulary import MAN, cues
from gambett.parse.scans.forms import CUT_OFF
from gambett.parse.scans.matching import LONGEST_MOVE, Letters
from gambett.parse.scans.spelling import UNLIKE, Spelling

_NUMBER = re.compile(r"[\dl]\d{0,2}")
_A_NAME = re.compile("[A-Z]{5}|[A-Z][a-z]{4}")
_STOPS = frozenset(";:[|")
_LONG_WORD = re.compile("[a-z]{5}")
_MARK = re.compile(r"\(\S\)|\d{2,3}")
_A_CELL, _A_CAPITAL, _A_SMALL_LETTER = 3.0, 3.5, 2.2
"""In nats: that a cell begins, and that a letter which is in none is just this one."""
_A_NUMBERED_CELL = 1.5
_PLAIN = 2.0
_UNLIKE_ANY = 18.0
"""Only its place in a score can make a cell of letters that cost more."""
_LONGEST_BLOT = 13


def cells_in(text: str, spelling: Spelling) -> tuple[list[Cell], Letters]:
    words, breaks = words_in(text)
    words = rejoined(words)
    letters = Letters("".join(word.letters for word in words), spelling)
    edges = [0, *accumulate(len(word.letters) for word in words)]
    cuts = list(_with_blots(list(_cuts(words, edges, letters, breaks)), words))
    if not cuts:
        return [], letters
    places = [Span(edges[cut.start], edges[cut.stop]) for cut, _ in cuts]
    distinct = {letters.letters[start:end]: (start, end - start) for start, end in places}
    matches = dict(
        zip(distinct, letters.matches(*zip(*distinct.values(), strict=True)), strict=True)
    )
    cells = [
        Cell(
            words[cut.start].span.through(words[cut[-1]].span),
            place,
            words[cut.start].line,
            words[cut[-1]].line,
            matches[letters.letters[slice(*place)]],
            clarity,
        )
        for (cut, clarity), place in zip(cuts, places, strict=True)
    ]
    free = [0, *(cut.stop for cut, _ in cuts)]
    for cell, (cut, _), first in zip(cells, cuts, free, strict=False):
        _label(cell, words[first : cut.start], words[first - 1].line if first else -1)
    set_surroundings(cells, text)
    return cells, letters


def _cuts(
    words: Sequence[Word], edges: Sequence[int], letters: Letters, breaks: Sequence[float]
) -> Iterator[tuple[range, float]]:
    """The runs of words that, as moves, best explain their line."""
    firsts = [at for at, word in enumerate(words) if _may_begin(word, words[at + 1 : at + 3])]
    costs = letters.as_any_move([edges[at] for at in firsts]).T.tolist()
    as_moves = dict(zip(firsts, costs, strict=True))
    as_noise = [0, *accumulate(_as_noise(word.letters) for word in words)]
    best: list[tuple[float, int, float]] = [(0, 0, 0)] * (len(words) + 1)
    for first in reversed(range(len(words))):
        best[first] = best[first + 1][0], first + 1, 0
        line = words[first].line
        numbered = first and words[first - 1].line == line and words[first - 1].letters.isdecimal()
        a_cell = _A_NUMBERED_CELL if numbered else _A_CELL
        for last in range(first, len(words) if first in as_moves else 0):
            start, end = edges[first], edges[last + 1]
            if end - start > LONGEST_MOVE or words[last].line > line + 1:
                break
            cost, wrapped = as_moves[first][end - start], words[last].line != line
            if cost > (_UNLIKE_ANY / 2 if wrapped else _UNLIKE_ANY):
                continue
            tails = (
                as_moves[at][end - edges[at]] for at in range(first + 1, last + 1) if at in as_moves
            )
            if cost > UNLIKE and min(tails, default=cost) < _PLAIN:
                continue  # A plain move does not take in a spoiled one before it.
            gain = as_noise[last + 1] - as_noise[first] - cost - a_cell
            net = gain - breaks[line] if wrapped else gain
            if net > 0 and net + best[last + 1][0] > best[first][0]:
                best[first] = net + best[last + 1][0], last + 1, gain
    first = 0
    while first < len(words):
        _, end, gain = best[first]
        if gain:
            yield range(first, end), gain
        first = end


def _with_blots(
    cuts: Sequence[tuple[range, float]], words: Sequence[Word]
) -> Iterator[tuple[range, float]]:
    """Letters that are like no move still are one, where a numbered row lacks its other half."""
    bounds = [0, *(edge for cut, _ in cuts for edge in (cut.start, cut.stop)), len(words)]
    taken = 0
    for (cut, clarity), floor, ceiling in zip(cuts, bounds[::2], bounds[3::2], strict=False):
        line = words[cut.start].line
        before = [at for at in range(max(floor, taken), cut.start) if words[at].line == line]
        after = [at for at in range(cut.stop, ceiling) if words[at].line == line]
        numbers = [at for at in before if _NUMBER.fullmatch(words[at].letters)]
        above = [at for at in range(max(floor, taken), cut.start) if words[at].line == line - 1]
        between = floor and words[floor - 1].line == line - 2 and above
        if between and (blot := _lone_blot(above, words)):
            yield blot, 0
        if numbers and (blot := _blot(range(numbers[-1] + 1, cut.start), words)):
            yield blot, 0
        yield cut, clarity
        if numbers[-1:] != [cut.start - 1]:
            continue
        if after and words[after[0]].letters == words[cut.start - 1].letters:
            del after[0]  # The reply is numbered too.
        own = list(takewhile(lambda at: not _NUMBER.fullmatch(words[at].letters), after))
        alone = own != after or ceiling == len(words) or words[ceiling].line != line
        if own and alone and (blot := _blot(range(own[0], own[-1] + 1), words)):
            yield blot, 0
            taken = blot.stop


def _lone_blot(line: Sequence[int], words: Sequence[Word]) -> range | None:
    """A line of a column that is like no move, but is no number and no head."""
    numbered = bool(_NUMBER.fullmatch(words[line[0]].letters))
    blot = _blot(range(line[0] + numbered, line[-1] + 1), words)
    own = [words[at].letters for at in blot or ()]
    printed = "".join(own)
    is_a_head = colours_among([*own, printed]) or _A_NAME.search(printed)
    return blot if re.search(MAN, printed) and len(printed) > 2 and not is_a_head else None


def _blot(stretch: range, words: Sequence[Word]) -> range | None:
    own = [at for at in stretch if words[at].letters[0] not in "([{*†;:"]
    blot = range(own[0], own[-1] + 1) if own else range(0)
    printed = " ".join(words[at].letters for at in blot)
    talks = cues("row_endings").search(printed) or _LONG_WORD.search(printed)
    return (
        blot
        if 1 < sum(map(str.isalnum, printed)) <= len(printed) <= _LONGEST_BLOT and not talks
        else None
    )


def _may_begin(word: Word, later: Sequence[Word]) -> bool:
    letters = word.letters
    if letters.islower() and letters.isalpha():
        return len(letters) < 6 and (
            len(letters) == 1 or not all(it.letters.islower() for it in later[:1])
        )
    return letters not in _STOPS


def _as_noise(word: str) -> float:
    if word in _STOPS:
        return 0
    if _MARK.fullmatch(word) or word[0] == CUT_OFF:
        return _A_SMALL_LETTER
    if len(word) > 4 and word.isupper() and word.rstrip("'").isalpha():
        return _A_SMALL_LETTER * len(word)
    return sum(_A_SMALL_LETTER if letter.islower() else _A_CAPITAL for letter in word)


def _label(cell: Cell, before: Sequence[Word], last_line: int) -> None:
    """`before` has the words since the last cell, which stands on `last_line`."""
    cell.start = cell.span.start
    lines = (line for at, line in groupby(before, lambda it: it.line) if last_line < at < cell.line)
    alone = ("".join(filter(str.isalnum, "".join(it.letters for it in line))) for line in lines)
    cell.figures = [each for each in alone if 0 < len(each) <= LONGEST_LABEL]
    short = [word for word in before[-3:] if any(map(str.isalnum, word.letters))]
    if not short or short[-1].line < cell.line - 1:
        return
    *others, word = short
    letters = "".join(filter(str.isalnum, word.letters))
    if len(letters) > LONGEST_LABEL or word.letters[0] in "([":
        return
    cell.label, cell.label_is_above = letters, word.line != cell.line
    cell.label_leads = word.line != last_line
    cell.start = cell.start if cell.label_is_above else word.span.start
    split = others[-1].letters + letters if others and others[-1].line == word.line else ""
    if len(split) == 2 and split.isdecimal():  # "1 0".
        cell.label, cell.start = split, cell.start if cell.label_is_above else others[-1].span.start
