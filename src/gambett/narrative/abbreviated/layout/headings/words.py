"""The words and numbers of a heading, which a scanner may have spoiled."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import NamedTuple

from gambett.parse.abbreviated.vocabulary import SPELLINGS, vocabulary

_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_A_ROMAN_NUMBER = re.compile(r"(?=.)C{0,4}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,4})")
_TENS = re.compile(r"(?P<tens>[^\W\d]+)[- ]+(?P<units>\S+)")
ORDINAL_ENDING = f"(?:{'|'.join(vocabulary()['ordinal_endings'])})"


class Like(NamedTuple):
    word: str
    faults: int
    """How many letters are wrong, lost or added."""


@lru_cache(maxsize=20_000)
def likest(printed: str, words: tuple[str, ...], most: int = 2) -> Like | None:
    """The one of these words that is nearest, if half its letters stand. Case does not count.

    >>> likest("Gamo", ("game", "board")), likest("Juiy", ("june", "july")).word
    (Like(word='game', faults=1), 'july')
    """
    printed = printed.lower()
    if printed in words:
        return Like(printed, 0)
    if not most or printed in SPELLINGS:
        return None
    from rapidfuzz.distance import Levenshtein

    ranked = sorted((Levenshtein.distance(printed, word), word) for word in words)
    (faults, word), *others = ranked
    tied = others and others[0][0] == faults
    return None if tied or faults > min(most, len(word) // 2) else Like(word, faults)


@cache
def listed(*sections: str) -> tuple[str, ...]:
    """The words of these sections of `abbreviated.yaml`."""
    return tuple(word for section in sections for word in vocabulary()[section])


def number_of(printed: str) -> int | None:
    """The number in figures, Roman letters or words.

    >>> [number_of(each) for each in ("14", "XIV", "14th", "Fourteeuth", "twenty-first", "Laws")]
    [14, 14, 14, 14, 21, None]
    """
    if figures := re.fullmatch(rf"([0-9]{{1,4}})(?i:{ORDINAL_ENDING})?", printed):
        return int(figures[1])
    if _A_ROMAN_NUMBER.fullmatch(printed):
        values = [_ROMAN[letter] for letter in printed]
        pairs = zip(values, [*values[1:], 0], strict=True)
        return sum(-value if value < following else value for value, following in pairs)
    if parts := _TENS.fullmatch(printed):
        tens, units = _in_words(parts["tens"]), _in_words(parts["units"])
        return tens + units if tens and units and tens % 10 == 0 and units < 10 else None
    return _in_words(printed)


def _in_words(printed: str) -> int | None:
    like = likest(printed, tuple(_numbers()), len(printed) // 5)
    return _numbers()[like.word] if like else None


@cache
def _numbers() -> dict[str, int]:
    numbers = vocabulary()["numbers"].items()
    return {word: int(number) for number, words in numbers for word in words}
