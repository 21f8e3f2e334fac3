"""Applies the general rules of spelling in `lexicon/inflection.yaml`."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from operator import itemgetter

from gambett.model.document import JOINER
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

STROKE = "\u0304"
"""The printer's stroke over a vowel, which stands for a letter left out."""

RULES = load_shipped(GRAMMAR_DIR / "lexicon" / "inflection.yaml")

_PRINT = str.maketrans({JOINER: None, "'": None, "’": None, "\u0303": STROKE, **RULES["ligatures"]})
_ACCENTS = re.compile("[\u0300-\u0303\u0305-\u036f]")
_DOUBLED = re.compile(r"(.)\1+")
_SAME_LETTERS = ((STROKE, RULES["stroke"][0]), *RULES["same_letters"].items())
_SAME_SOUNDS = tuple(RULES["same_sounds"].items())
_SAME_ENDINGS = [(re.compile(ending), usual) for ending, usual in RULES["same_endings"].items()]


def letters(printed: str) -> str:
    """The word in plain small letters: no long s, ligature, accent or apostrophe."""
    if printed.isascii():
        return printed.lower().replace("'", "")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", printed).lower().translate(_PRINT))


@lru_cache(maxsize=50_000)
def skeleton(word: str) -> str:
    """A key that the spellings of one word share: `Kynges`, `kings` and `King's`."""
    key = letters(word)
    for spelling, usual in _SAME_LETTERS:
        key = key.replace(spelling, usual)
    key = _DOUBLED.sub(itemgetter(1), key)
    for spelling, usual in _SAME_SOUNDS:
        key = key.replace(spelling, usual)
    for ending, usual in _SAME_ENDINGS:
        key = ending.sub(usual, key)
    return key
