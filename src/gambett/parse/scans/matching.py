"""Matches many stretches of letters at once against the forms of a move, by edit distance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, pairwise
from operator import add

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gambett.model.document import Span
from gambett.parse.scans.forms import (
    CLASSES,
    NEVER_LOST,
    PATTERNS,
    WHENCE,
    WHENCE_BEGINS,
    Form,
    Match,
    forms_of,
    sign_of,
)
from gambett.parse.scans.spelling import LIKE, LONGEST_SIGN, NEVER, SIGNS, Costs, Printing, Spelling

Places = NDArray[np.intp]

LONGEST_MOVE = 24
_LONGEST_MAN, _SHORTEST_MOVE = 10, 3
_MOST_FORMS, _FAR_FETCHED = 48, 12.0
_WHENCE_UNHEEDED = 4.6
_MOST_KEPT = 6000
_A_BATCH = 700
"""Of stretches: the sums for so many stay in the processor's cache."""
_ENDINGS = [*PATTERNS["quiet_endings"], *PATTERNS["checks"]]
_JOINED = [man + deed for man in forms_of("men") for deed in forms_of("deeds")]
_MOVES = [*_JOINED, *forms_of("wholes")]


class Letters:
    """A text without its spaces and stops, and what each piece of it costs as each sign."""

    def __init__(self, letters: str, spelling: Spelling) -> None:
        self.letters, self._spelling = letters, spelling
        numbers: dict[str, int] = defaultdict(count().__next__)
        pieces, rows, firsts = [""] * (len(letters) + 1), [], []
        for size in range(LONGEST_SIGN + 1):
            firsts.append(len(numbers))
            rows.append(np.fromiter(map(numbers.__getitem__, pieces), np.intp, len(pieces)))
            pieces[: max(len(letters) - size, 0)] = map(add, pieces, letters[size:])
        self._pieces, self._costs = np.array(rows), spelling.costs(numbers)
        """[size, start] and [sign, piece]"""
        by_size = (self._costs[:, slice(*each)] for each in pairwise([*firsts, len(numbers)]))
        self._least = np.stack([costs.min(axis=1, initial=np.inf) for costs in by_size], axis=1)
        """[sign, size]"""

    def as_any_move(self, starts: Sequence[int], most: float) -> Costs:
        """[length, start]: the cost of the likest move, which is exact up to `most`."""
        batches = np.array_split(np.array(starts, np.intp), len(starts) // _A_BATCH + 1)
        return np.hstack([self._as_any_move(batch, most) for batch in batches])

    def _as_any_move(self, starts: Places, most: float) -> Costs:
        reader = self._onward(starts, LONGEST_MOVE, most)
        men = reader.by_any(PATTERNS["men"], reader.start)
        moves = np.minimum(
            reader.by_any(PATTERNS["deeds"], men),
            reader.by_any(PATTERNS["wholes"], reader.start),
        )
        return reader.by_any(_ENDINGS, moves)

    def matches(self, spans: Sequence[Span]) -> list[Match]:
        """Most of a book's moves are spelt like some earlier one, and are not matched again."""
        known, words = self._spelling.matched, [self.letters[slice(*span)] for span in spans]
        if len(known) > _MOST_KEPT:
            known.clear()
        new = {word: span for word, span in zip(words, spans, strict=True) if word not in known}
        if new:
            known.update(zip(new, self._matches([*new.values()]), strict=True))
        return [known[word] for word in words]

    def _matches(self, spans: Sequence[Span]) -> Iterator[Match]:
        first, end = np.array(spans, np.intp).T
        sizes, each = end - first, np.arange(len(spans))
        onward, back = self._onward(first, _LONGEST_MAN), self._back(end, sizes.max())
        checks = back.by_any([form[::-1] for form in PATTERNS["checks"]], back.start)
        endings = back.by_any([form[::-1] for form in _ENDINGS], back.start)
        men = onward.by_each(forms_of("men"), onward.start)
        deeds = back.by_each([form[::-1] for form in forms_of("deeds")], endings)
        wholes = back.by_each([form[::-1] for form in forms_of("wholes")], endings)
        left = sizes - np.arange(_LONGEST_MAN + 1)[:, None]
        men = np.where(left >= 0, men, np.float32(NEVER))
        joined = _joined(men.T, deeds[:, np.maximum(left, 0), each].T)
        likest = list(_likest(np.hstack([joined, wholes[:, sizes, each].T])))
        for at, house in self._houses(spans, [forms[0][1] for forms in likest]):
            likest[at] = _from_the_house(likest[at], house)
        within = np.arange(len(checks))[:, None] <= sizes - _SHORTEST_MOVE
        return map(Match, likest, np.where(within, checks, NEVER).min(axis=0).tolist())

    def _houses(self, spans: Sequence[Span], forms: Sequence[Form]) -> Iterator[tuple[int, Form]]:
        """The house on which a man stands is rare, and so is read apart. Each has its index."""
        places = [at for at, form in enumerate(forms) if WHENCE in map(sign_of, form)]
        if not places:
            return
        first, end = np.array([self._of_the_house(spans[at], forms[at]) for at in places]).T
        reader = self._onward(first, (end - first).max())
        costs = reader.by_each(forms_of("houses"), reader.start)
        for at, own in zip(places, costs[:, end - first, range(len(places))].T, strict=True):
            if own.min() <= LIKE + 1:
                yield at, forms_of("houses")[int(own.argmin())]

    def _of_the_house(self, span: Span, form: Form) -> Span:
        signs, printed = zip(*self.printings(span, form), strict=True)
        before, letters = "".join(printed[: signs.index(WHENCE)]), printed[signs.index(WHENCE)]
        opening = next((each for each in WHENCE_BEGINS if letters.startswith(each)), "")
        start = span.start + len(before + opening)
        return Span(start, start + max(len(letters.rstrip(")")) - len(opening), 0))

    def printings(self, span: Span, form: Form) -> list[Printing]:
        """The letters that each sign of a form has in a stretch, with those of its ending."""
        known = self._spelling.aligned
        if (key := (self.letters[span.start : span.end], form)) not in known:
            known[key] = list(self._aligned(span.start, span.end - span.start, form))
        return known[key]

    def _aligned(self, start: int, length: int, form: Form) -> Iterator[Printing]:
        pieces = self._pieces[:, start : start + length + 1]

        def through(signs: Form, ways: list[_Way]) -> list[_Way]:
            for name in signs:
                costs = self._costs[SIGNS[sign_of(name)]][pieces].tolist()
                later: list[_Way] = [(NEVER, ())] * (length + 1)
                for at, (cost, way) in enumerate(ways):
                    sizes = range(name.endswith(NEVER_LOST), min(LONGEST_SIGN, length - at) + 1)
                    for n in sizes if cost < NEVER else ():
                        if (total := cost + costs[n][at]) <= later[at + n][0]:
                            later[at + n] = min(later[at + n], (total, (*way, (name, n))))
                ways = later
            return ways

        move = through(form, [(NEVER * bool(at), ()) for at in range(length + 1)])
        for name, size in min(through(ending, move)[-1] for ending in _ENDINGS)[1]:
            yield sign_of(name), self.letters[start : start + size]
            start += size

    def _onward(self, starts: Places, length: int, most: float = NEVER) -> _Reader:
        sizes, read = np.ogrid[: LONGEST_SIGN + 1, : length + 1]
        return self._reader(starts + (read - sizes)[..., None], most)

    def _back(self, ends: Places, length: int) -> _Reader:
        return self._reader(ends - np.arange(length + 1)[None, :, None], NEVER)

    def _reader(self, places: Places, most: float) -> _Reader:
        sizes = np.arange(LONGEST_SIGN + 1)[:, None, None]
        pieces = self._pieces[sizes, np.clip(places, 0, len(self.letters))]
        return _Reader(self._costs, pieces, self._least <= most)


_Way = tuple[float, tuple[tuple[str, int], ...]]


class _Reader:
    """Reads signs off many stretches. A state is [letters read, stretch]: the cost so far."""

    def __init__(self, costs: Costs, pieces: Places, tried: NDArray[np.bool_]) -> None:
        """`pieces` is [size, letters read with it, stretch], and `tried` is [sign, size]."""
        self._costs, self._pieces, self._tried = costs, pieces, tried
        self._of_signs: dict[str, Costs] = {}
        self._sums = np.empty(pieces.shape, np.float32)
        _, length, stretches = pieces.shape
        padded = np.full((LONGEST_SIGN + length, stretches), NEVER, np.float32)
        self._state = padded[LONGEST_SIGN:]
        self._earlier = sliding_window_view(padded, length, axis=0).swapaxes(1, 2)[::-1]
        """A view of the state as it was before each of the pieces."""
        self.start = self._state.copy()
        self.start[0] = 0

    def by_each(self, forms: Sequence[Form], state: Costs) -> Costs:
        reached: dict[Form, Costs] = {(): state}
        for form in forms:
            for size in range(len(form)):
                if form[: size + 1] not in reached:
                    reached[form[: size + 1]] = self._after(form[size], reached[form[:size]])
        return np.stack([reached[form] for form in forms])

    def by_any(self, forms: Sequence[Form], state: Costs) -> Costs:
        """The least of `by_each`. A sign with which several forms end is read once for all."""
        return self._least_of(frozenset(forms), {frozenset([()]): state})

    def _least_of(self, forms: frozenset[Form], reached: dict[frozenset[Form], Costs]) -> Costs:
        if forms not in reached:
            ways = [reached[frozenset([()])]] * (() in forms)
            for last in {form[-1] for form in forms if form}:
                heads = frozenset(form[:-1] for form in forms if form[-1:] == (last,))
                ways.append(self._after(last, self._least_of(heads, reached)))
            reached[forms] = reduce(np.minimum, ways)
        return reached[forms]

    def _after(self, name: str, state: Costs) -> Costs:
        costs = self._of_sign(sign_of(name))
        sizes = slice(name.endswith(NEVER_LOST), len(costs))
        self._state[:] = state
        sums = np.add(self._earlier[sizes], costs[sizes], out=self._sums[sizes])
        after: Costs = np.minimum.reduce(sums, initial=NEVER)
        return after

    def _of_sign(self, sign: str) -> Costs:
        """As `pieces`, without the sizes that are too long to be tried."""
        if sign not in self._of_signs:
            rows = [SIGNS[each] for each in CLASSES.get(sign, [sign])]
            longest = np.flatnonzero(self._tried[rows].any(axis=0)).max(initial=0)
            costs = reduce(np.minimum, (self._costs[row] for row in rows))
            self._of_signs[sign] = costs.take(self._pieces[: longest + 1], mode="clip")
        return self._of_signs[sign]


def _joined(men: Costs, deeds: Costs) -> Costs:
    """[stretch, move], from two of [stretch, cut, form]. A far-fetched cut is not worked out."""
    best = men.min(axis=2) + deeds.min(axis=2)
    near = best <= best.min(axis=1, keepdims=True) + _FAR_FETCHED
    joined = np.empty((len(men), len(_JOINED)), np.float32)
    for row, man, deed, cuts in zip(joined, men, deeds, near, strict=True):
        row[:] = (man[cuts, :, None] + deed[cuts, None]).min(axis=0, initial=NEVER).ravel()
    return joined


def _from_the_house(forms: list[tuple[float, Form]], house: Form) -> list[tuple[float, Form]]:
    placed = [
        (cost, (*form[:at], "(", *house, ")", *form[at + 1 :]))
        for cost, form in forms
        for at, name in enumerate(form)
        if sign_of(name) == WHENCE
    ]
    return sorted([*placed, *((cost + _WHENCE_UNHEEDED, form) for cost, form in forms)])


def _likest(costs: Costs) -> Iterator[list[tuple[float, Form]]]:
    for row in costs:
        near = np.flatnonzero(row <= row.min() + _FAR_FETCHED)
        near = near[np.argsort(row[near], kind="stable")[:_MOST_FORMS]]
        yield list(zip(row[near].tolist(), map(_MOVES.__getitem__, near.tolist()), strict=True))
