"""Tells at a glance which parts of a text may be in another notation. It reads no move."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from gambett.model.document import Span
from gambett.parse.abbreviated.vocabulary import DASH, MAN

SHORT_TEXT = 2000
"""Moves need no numbers to be noticed in it."""
NATIVE_MOVE = (
    rf"(?:{MAN}(?:'s)?[. ]{{0,2}}){{1,3}}"
    rf"(?:(?:{DASH}+|[x×:]|t[a-z]{{0,4}}\.?)\s*{MAN}(?![1-8][A-Z])"
    rf"|(?<=[ .]){MAN}\.? ?\d\b(?! [A-Z]\b))"
)
_OTHER_MOVE = (
    r"\w{0,2}[-x×:]?[^\W\d]?[1-8](?:[^\W\d]|(?<=[^\W\d].)|(?<=\d{4}))|[♔-♟]|\w{1,3} ?[x×] ?[A-Z]"
    r"|(?:[^\W\d]\.? ){1,2}(?:[1-8]|[a-z]{1,5}\.? [A-Z]\b)"
)
_A_MOVE = rf"(?:(?P<native>{NATIVE_MOVE})|{_OTHER_MOVE})"
_NUMBERED = re.compile(rf"\d(?:\.[-. ]*|[) ] *){_A_MOVE}")
_ALGEBRAIC = re.compile(r"\d\.+ *(?:[A-Z][a-h]?x?|[a-h]x)[a-h][1-8]\b")
_AMONG_OURS = 4
_A_FIRST_ROW = re.compile(r"\n(?=[^\w\n]{0,20}1[.) ])")


def unlike_ours(text: str, window: Span) -> Iterator[Span]:
    """Each part runs from one move 1 to the next."""
    short = window.end - window.start < SHORT_TEXT
    moves = re.compile(rf"(?:(?<!\w)|(?<=\d)){_A_MOVE}") if short else _NUMBERED
    firsts = (row.end() for row in _A_FIRST_ROW.finditer(text, *window))
    for start, end in pairwise([window.start, *firsts, window.end]):
        natives = [bool(move["native"]) for move in moves.finditer(text, start, end)]
        mixed = len(_ALGEBRAIC.findall(text, start, end)) >= (1 if short else _AMONG_OURS)
        if mixed or (natives and 2 * sum(natives) <= len(natives)):
            yield Span(start, end)
