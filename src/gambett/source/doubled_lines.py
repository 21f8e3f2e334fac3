"""Blanks the second of two equal lines of running text, a slip of copyists and scanners."""

from __future__ import annotations

import re

from gambett.model.document import Span
from gambett.source.cleaning import filled

_DOUBLED = re.compile(r"^ *+(\S[^\n]{38,400}\S) *+(?P<copy>\n *+\1 *+)$", re.MULTILINE)
_WORD = re.compile(r"\b[a-zſ]{2,}\b")
_MID_LINE_STOP = re.compile(r"[^\W\d_]{3}[,;:.?!] +\S")
_FEWEST_WORDS = 4
_NEARBY = 160


def without_doubled_lines(clean: str) -> str:
    copies = (Span(*pair.span("copy")) for pair in _DOUBLED.finditer(clean) if _is_wrapped(pair))
    return filled(clean, copies)


def _is_wrapped(pair: re.Match[str]) -> bool:
    """A line that is whole in itself may be a move that each side plays, and is left."""
    line, clean = pair[1], pair.string
    if len(_WORD.findall(line)) < _FEWEST_WORDS:
        return False
    following = clean[pair.end() : pair.end() + _NEARBY].lstrip()
    runs_on = line[-1] not in ".!?" and (following[:1].islower() or _MID_LINE_STOP.search(line))
    nearby = clean[max(pair.start() - _NEARBY, 0) : pair.end() + _NEARBY]
    return bool((line[0].islower() or runs_on) and _MID_LINE_STOP.search(nearby))
