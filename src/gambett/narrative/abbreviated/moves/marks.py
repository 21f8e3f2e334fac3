"""An author's `!` and `?` after a move."""

from __future__ import annotations

import re

from gambett.model.document import Span
from gambett.model.pgn import NAGS

_MARK = re.compile(r"(?P<bracket>\( ?)?(?P<signs>[!?](?: ?[!?])*)(?(bracket) ?\))")
_NAG = re.compile(r"\s{0,2}\$(\d{1,3})\b")
_SIGNS = {number: signs for signs, number in NAGS.items()}
_REACH = 8
_NEW_SENTENCE = re.compile(r"""["')]*\s*(?:$|\n\s*\n|[A-Z])""")


def mark_of(text: str, words: Span, *, spoiled: bool, in_sentence: bool) -> str:
    """In a scan a bare sign may be a spoiled figure, and in a sentence it may end a question."""
    if not spoiled and (nag := _NAG.match(text, words.end)):
        return _SIGNS.get(int(nag[1]), "")
    for mark in _MARK.finditer(text, words.start + 1, words.end + _REACH):
        between = text[words.end : mark.start()]
        if len(between) > 2 or between.strip(" ."):
            break
        signs = mark["signs"].replace(" ", "")[:2]
        asks = in_sentence and signs == "?" and _NEW_SENTENCE.match(text, mark.end())
        return signs if mark["bracket"] or not (spoiled or asks) else ""
    return ""
