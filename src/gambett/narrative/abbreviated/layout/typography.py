"""Rewrites a printer's habits as plain ones, letter for letter, so that every offset holds."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from itertools import islice

from gambett.parse.abbreviated.vocabulary import MAN, any_of

_MOVE = rf"(?:(?:{MAN}|S)(?![a-z]{{2}})|Castles|[O0] ?[-–—])"
_ORNAMENT = re.compile(
    r"[⁰¹²³⁴-⁹]+|\^\{\w{1,3}\}|\(\d{1,2}:\d\d(?::\d\d)?\)|=(?<![^\s(]=)(?=\d{1,3}[. ])"
    r"|\+(?<= \+)/?[-=](?=\s)"
)
"""Raised figures, clock times, the opening of bold type, and signs for who stands better."""
_COUNTED_IN_BRACKETS = re.compile(
    rf"\(1\)\s+{_MOVE}[^\d(]*\d(?:(?!\d\.\s)[^(]){{0,60}}\(2\)\s+{_MOVE}"
    rf"(?:(?!\d\.\s)[^(]){{0,400}}\((?:3\)\s+{_MOVE}|2\)\s+\.)"
)
_BRACKETED_NUMBER = re.compile(rf"\((\d{{1,3}})\)(?=\s+(?:{_MOVE}|\.\.|…|\. \.))")
_COUNTED_WITH_TWO_DOTS = re.compile(rf"^ *1\.\. ?{_MOVE}.*\n+ *2\.\. ?{_MOVE}", re.MULTILINE)
_TWO_DOTS = re.compile(rf"(?<=\d)\.\.(?= ?{_MOVE})")
_DITTO = re.compile(rf'(?:"(?<=  ")|[〃„](?<= .))(?= +{MAN})')
_VERB = re.compile(r"(?<= )(?:to|takes|tks\.?|[-x])(?= )")
_DITTO_REACH = 4
_SEVERAL_PAGES = 3
_SMALL_LETTERS = re.compile(r"[a-z]{2}")
_CAPITALS = re.compile(
    r"(?P<opening>(?:\A|\n *\n|(?<=[A-Z]{3})[.!?]\s)\W{0,60})?\b(?P<word>[A-Z]{2,})"
)
_NOTATION = re.compile(r"(?:KT|[KQRBNPSX])+(?:CH|SQ|MATE|EP)?|[IVXLC]+|VARIATION")


@lru_cache(maxsize=1)
def plain(text: str) -> str:
    text = without_watermarks(text)
    if not _SMALL_LETTERS.search(text):
        text = _CAPITALS.sub(_in_small_letters, text)
    text = _ORNAMENT.sub(_blank, text)
    if _COUNTED_IN_BRACKETS.search(text):
        text = _BRACKETED_NUMBER.sub(r" \1.", text)
    if "1.." in text and _COUNTED_WITH_TWO_DOTS.search(text):
        text = _TWO_DOTS.sub(". ", text)
    return _with_verbs_for_dittos(text)


def without_watermarks(text: str) -> str:
    return watermark().sub(_blank, text)


def is_watermarked(text: str) -> bool:
    """Page after page bears a scanner's name, so nobody has corrected the text."""
    return len(list(islice(watermark().finditer(text), _SEVERAL_PAGES))) == _SEVERAL_PAGES


@cache
def watermark() -> re.Pattern[str]:
    return re.compile(rf"(?=[DUO])(?i:{any_of('watermarks')})[^\n]{{0,60}}")


def _in_small_letters(found: re.Match[str]) -> str:
    """Notes are told from scores by their small letters, which a text in capitals lacks."""
    opening, word = found["opening"], found["word"]
    if _NOTATION.fullmatch(word):
        return found[0]
    return word.lower() if opening is None else opening + word.capitalize()


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _with_verbs_for_dittos(text: str) -> str:
    """A ditto mark under "to" or "takes" stands for it."""
    if not _DITTO.search(text):
        return text
    lines = text.split("\n")
    for index, line in enumerate(lines[1:], 1):
        for ditto in _DITTO.finditer(line):
            at = ditto.start()
            verb = _VERB.search(lines[index - 1], max(at - _DITTO_REACH, 0), at + 2 * _DITTO_REACH)
            if verb and verb.start() - at < _DITTO_REACH:
                line = line[:at] + ("-" if verb[0] in ("to", "-") else "x") + line[at + 1 :]
        lines[index] = line
    return "\n".join(lines)
