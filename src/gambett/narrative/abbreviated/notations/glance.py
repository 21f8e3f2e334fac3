"""Tells at a glance which parts of a text may be in another notation. It reads no move."""

from __future__ import annotations

import re
from itertools import pairwise

from gambett.lexicon.loading import word_lists
from gambett.model.document import Span
from gambett.parse.abbreviated.vocabulary import DASH, MAN

SHORT_TEXT = 2000
"""Moves need no numbers to be noticed in it."""
NATIVE_MOVE = (
    rf"(?:{MAN}(?:'s)?[. ]{{0,4}}){{1,3}}"
    rf"(?:(?:{DASH}+|[x×:]|t[a-z]{{0,4}}\.?)\s*{MAN}(?![1-8][A-Z])"
    rf"|(?<=[ .]){MAN}\.? ?\d\b(?! [A-Z]\b))"
)
_OTHER_MOVE = (
    r"[^\W\d]{1,2}[-x×:]?[^\W\d]?[1-8]|[1-8]{4} [1-8]{4}|[♔-♟]|\w{1,3} ?[x×] ?[A-Z]"
    r"|(?:[A-Z]\.? ){1,2}(?:[a-h]?[1-8]\b|[a-z]{1,5}\.? [A-Z]\b)|(?:[^\W\d] )?[a-h] [1-8]\b"
    r"|[A-Z]\w+(?: \w{1,5}){1,3} [1-8]\w? (?:\w{1,3} ){0,2}[A-Z]"
)
_ORDINAL = rf"(?:\w )?\d(?:{'|'.join(word_lists('marks')['ordinal_endings'])})\b"
_A_MOVE = rf"(?:(?P<native>{NATIVE_MOVE})|(?!{_ORDINAL})(?:{_OTHER_MOVE}))"
_NUMBERED = re.compile(rf"\d[^\w\n]{{0,20}}{_A_MOVE}")
_ALGEBRAIC = re.compile(r"\d[^\w\n]{1,20}(?:[A-Z][a-h]?x?|[a-h]x)[a-h][1-8]\b")
_AMONG_OURS, _A_FEW_ROWS = 4, 200
_A_FIRST_ROW = re.compile(r"\n(?=[^\w\n]{0,20}1[^\w\n])")


def unlike_ours(text: str, window: Span) -> list[Span]:
    """Each part runs from one move 1 to the next. A long text must have a score of such moves."""
    short = window.end - window.start < SHORT_TEXT
    moves = re.compile(rf"(?:(?<!\w)|(?<=\b\d)){_A_MOVE}") if short else _NUMBERED
    firsts = (row.end() for row in _A_FIRST_ROW.finditer(text, *window))
    parts, has_a_score = [], short
    for start, end in pairwise([window.start, *firsts, window.end]):
        found = list(moves.finditer(text, start, end))
        strange = [move.start() for move in found if not move["native"]]
        mixed = strange and len(_ALGEBRAIC.findall(text, start, end)) >= (
            1 if short else _AMONG_OURS
        )
        if mixed or (strange and 2 * len(strange) >= len(found)):
            parts.append(Span(start, end))
            has_a_score |= any(
                b - a < _A_FEW_ROWS for a, b in zip(strange, strange[2:], strict=False)
            )
    return parts if has_a_score else []
