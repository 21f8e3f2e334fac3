"""The moves that spoiled letters may be, in any notation."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product

from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.notations.notation import Notation
from gambett.parse.scans.forms import like

_LIKE_LETTERS = 2


@lru_cache(maxsize=5000)
def by_like_letters(letters: str, notation: Notation) -> Readings:
    """With the fewest letters changed, each for one that a scanner takes for it."""
    signs = {*_alphabet(notation), "0", "O", "-"}
    others = [sorted(signs.intersection(like(letter))) for letter in letters]
    for count in range(1, _LIKE_LETTERS + 1):
        words = (
            "".join(dict(zip(places, new, strict=True)).get(*it) for it in enumerate(letters))
            for places in combinations(range(len(letters)), count)
            for new in product(*(others[at] for at in places))
        )
        if readings := _read(words, notation):
            return readings
    return ()


@lru_cache(maxsize=5000)
def by_any_letter(letters: str, notation: Notation) -> Readings:
    """With one letter changed, added or dropped."""
    words = (
        letters[:at] + letter + letters[at + dropped :]
        for dropped in (1, 0)
        for at in range(len(letters) + 1)
        for letter in ("", *_alphabet(notation))
    )
    return _read(words, notation)


@lru_cache
def _alphabet(notation: Notation) -> list[str]:
    signs = (word for word, it in notation.spellings.items() if it[0] in ("DIGIT", "FILE"))
    return [*notation.language.initials.values(), *signs, "x"]


def _read(words: Iterable[str], notation: Notation) -> Readings:
    return tuple(dict.fromkeys(reading for word in words for reading in notation.read(word)))
