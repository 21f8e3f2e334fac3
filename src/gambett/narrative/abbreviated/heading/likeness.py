"""How like a name its printing is, given the letters that this book's scanner confuses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

_A_HABIT = 3
_SPARED = 0.6
"""The share of a wrong letter's cost that is spared where the scanner often has it."""
_CANDIDATES = 20


class Likeness:
    def __init__(self, examples: Iterable[tuple[str, str]] = ()) -> None:
        """Each example is a printing and the name that it surely stands for."""
        counts = Counter(swap for example in examples for swap in _swaps(*example))
        self._habits = {swap for swap, count in counts.items() if count >= _A_HABIT}
        self._ranked: dict[tuple[str, ...], list[tuple[str, float]]] = {}

    def ranked(self, printed: str, names: Sequence[str]) -> list[tuple[str, float]]:
        """The likest names, each with the share of its letters that stand.

        >>> Likeness([("dnnn", "dunn")] * 3).ranked("bnrr", ["burr", "barr"])
        [('burr', 0.9), ('barr', 0.75)]
        """
        if (asked := (printed, *names)) not in self._ranked:
            self._ranked[asked] = self._rank(printed, names)
        return self._ranked[asked]

    def _rank(self, printed: str, names: Sequence[str]) -> list[tuple[str, float]]:
        scorer = Levenshtein.normalized_similarity
        ranked = []
        for name, like, _ in process.extract(printed, names, scorer=scorer, limit=_CANDIDATES):
            habitual = sum(swap in self._habits for swap in _swaps(printed, name))
            ranked.append((name, like + _SPARED * habitual / max(len(printed), len(name))))
        return sorted(ranked, key=lambda it: -it[1])


def _swaps(printed: str, name: str) -> Iterator[tuple[str, str]]:
    for edit in Levenshtein.editops(printed, name):
        if edit.tag == "replace":
            yield printed[edit.src_pos], name[edit.dest_pos]
