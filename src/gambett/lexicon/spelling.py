"""General rules of early modern spelling."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from gambett.model.document import JOINER

STROKE = "\u0304"
"""The printer's stroke over a vowel, which stands for a following n or m."""

_PRINT = str.maketrans({JOINER: None, "'": None, "’": None, "\u0303": STROKE, "þ": "th", "æ": "ae"})
_ACCENTS = re.compile("[\u0300-\u0303\u0305-\u036f]")
_SAME_LETTERS = str.maketrans("vjyz", "uiis")
_DOUBLED = re.compile(r"(.)\1+")
_SAME_SOUNDS = (("ck", "k"), ("aw", "au"), ("ow", "ou"), ("ew", "eu"), ("aun", "an"))


def letters(printed: str) -> str:
    """The word in plain small letters: no long s, ligature, accent or apostrophe."""
    if printed.isascii():
        return printed.lower().replace("'", "")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", printed).lower().translate(_PRINT))


@lru_cache(maxsize=50_000)
def skeleton(word: str) -> str:
    """A key that the spellings of one word share: `Kynges`, `kings` and `King's`."""
    key = letters(word).replace(STROKE, "n").replace("vv", "w").translate(_SAME_LETTERS)
    key = _DOUBLED.sub(r"\1", key)
    for spelling, usual in _SAME_SOUNDS:
        key = key.replace(spelling, usual)
    key = key.removesuffix("e") if key.endswith("ese") else key  # "unlesse"
    if len(key) > 3 and key.endswith("es"):
        return key[:-2].removesuffix("s") + "s"
    return key[:-1] if len(key) > 2 and key.endswith("e") else key
