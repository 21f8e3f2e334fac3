"""The opening that a heading names. The moves are never asked."""

from __future__ import annotations

import re
import string
from functools import cache
from operator import ne

from gambett.lexicon.loading import word_lists
from gambett.model.document import JOINER, Span

# A line break parts a heading's phrases, unless it falls within a sentence.
_BETWEEN_PHRASES = re.compile(r"[.,;:()\[\]—–_\d]+|--+|\s-\s|\n(?<![a-z]\n)(?<![a-z] \n)|\n\s*\n")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LONGEST_HEADING = 260
_LONG_WORD = re.compile(r"[^\W\d]{7,}")


def opening_above(text: str, intro: Span, *, spoiled: bool = False) -> str:
    """`intro` runs from a game's heading, if it has one, to its moves."""
    lines = text[intro.start : min(intro.end, intro.start + _LONGEST_HEADING)]
    if len(lines) == _LONGEST_HEADING:
        lines = lines.rpartition("\n")[0]  # A part of a name may be another name.
    if (name := opening_in(lines, spoiled=spoiled)) or spoiled:
        return name
    # A line to itself may stand over the heading. In a scan that may be a running head.
    before = text[max(intro.start - _LONGEST_HEADING, 0) : intro.start].rstrip()
    above = _BLANK_LINE.split(before)[-1].strip(" \n.")
    return "" if _BETWEEN_PHRASES.search(above) else opening_in(above)


def opening_in(heading: str, *, spoiled: bool = False) -> str:
    """A whole phrase must be the name, and none may name another. A scan's must be a known one."""
    phrases = _BETWEEN_PHRASES.split(heading.replace("ſ", "s").replace(JOINER, ""))
    if spoiled:
        phrases = [_LONG_WORD.sub(_mended, phrase) for phrase in phrases]
    found = (_name(spoiled).fullmatch(" ".join(phrase.split())) for phrase in phrases)
    names = {_capitalised(name["name"]) for name in found if name and name["name"][0].isupper()}
    return names.pop() if len(names) == 1 else ""


def _mended(word: re.Match[str]) -> str:
    """A scan may have one letter wrong."""
    printed = word[0].lower()
    known = (it for name in ("eponyms", "qualifiers", "kinds", "answers") for it in _words(name))
    near = [it for it in known if len(it) == len(printed) and sum(map(ne, it, printed)) == 1]
    return near[0].capitalize() if len(near) == 1 else word[0]


def _words(name: str) -> list[str]:
    return word_lists("openings")[name]


def _capitalised(name: str) -> str:
    return "-".join(word[:1].upper() + word[1:] for word in string.capwords(name).split("-"))


@cache
def _name(spoiled: bool) -> re.Pattern[str]:
    def one_of(*lists: str) -> str:
        words = (word for name in lists for word in _words(name))
        return f"(?:{'|'.join(map(re.escape, words))})"

    known = rf"{one_of('names', 'eponyms', 'qualifiers')}(?:'s|s?'|s)?"
    unknown = rf"(?!{one_of('not_names')}\b)(?![ivxlcj]+\b)[^\W\d]{{3,}}"
    kinds = one_of("kinds", "gambits")
    forms = [rf"(?:{known}[ -]){{1,4}}{kinds}", rf"{one_of('names')}"]
    if not spoiled:
        forms += rf"{unknown}'s {one_of('gambits', 'owned')}", rf"{unknown} {one_of('gambits')}"
    name = rf"(?:{'|'.join(forms)})(?: {one_of('answers')})?"
    return re.compile(rf"(?:{one_of('articles')} )?(?P<name>{name})", re.IGNORECASE)
