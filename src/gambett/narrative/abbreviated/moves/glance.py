"""Tells at a glance whether a text is worth searching for abbreviated moves."""

from __future__ import annotations

import re

from gambett.model.document import Span

MAY_HOLD_A_MOVE = re.compile(
    r"(?<![a-z])(?:[kqrbnps]|kt){1,3}(?:'s)?\.?\s{0,9}"
    r"(?:[-‐‑‒–—―−×:(/\u2060\d]|x|t[oak]|ch(?!o[a-z])|mate|interp|moves|one|two"
    r"|(?<!'s )queens|[kqrb]t?[ .\d])"
    r"|[♔-♟]|\bcastl|[o0]\s?[-–—]\s?[o0]|^\W{0,40}\d|\d\.\s+(?:the\s+)?(?:king|queen|rook|bish|kni|pawn)",
    re.IGNORECASE | re.MULTILINE,
)
PLAIN_MOVE = re.compile(
    r"(?<![^\W\d_])(?<!')(?:[kqrbnps]|kt){1,3}(?:'s)?[\s.]{0,4}"
    r"(?:(?:[-‐‑‒–—―−×:x\u2060]|to|takes|tks)[\s.\u2060]{0,4}(?:[kqrbnps]|kt){1,3}(?![a-z])"
    r"|[kqrb]t?[ .]{0,2}\d)|[♔-♟]|\d\.\s+(?:king|queen|rook|bish|kni|pawn)",
    re.IGNORECASE,
)
LONG_TEXT = 10_000
_INDENT = re.compile(r"^ +", re.MULTILINE)


def uses_the_notation(text: str, span: Span) -> bool:
    """A long text with not one plain move has only lists and verses that look like spoiled ones."""
    if span.end - span.start >= LONG_TEXT:
        return bool(PLAIN_MOVE.search(text, *span))
    return bool(MAY_HOLD_A_MOVE.search(_INDENT.sub("", text[span.start : span.end])))
