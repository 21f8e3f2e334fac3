"""People's names as books print them: "Mr. H. P. Montgomery", "M. De la B."."""

from __future__ import annotations

import re
from typing import NamedTuple

from gambett.lexicon.loading import word_lists


def one_of(*lists: str) -> str:
    """A pattern for the words of these lists in `grammar/en/lexicon/headings.yaml`."""
    words = [word for name in lists for word in word_lists("headings")[name]]
    return rf"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})\b"


TITLE = rf"{one_of('titles')}[.,]?"
COLOUR = one_of("white", "black")
_PART = (
    rf"(?:{TITLE}|(?:{one_of('shortened')}|Mc\w)\.|[A-Z]\.|(?!{COLOUR})[A-ZÀ-Þ][\w'\-]++"
    rf"|{one_of('particles')}(?= ))"
)
NAME = rf"(?<!\w)(?:{one_of('unnamed')}|{_PART}(?: ?{_PART}){{0,6}})"
_TITLES = re.compile(rf"^(?:{TITLE} )+(?=\S)")
_WORD_OF_A_NAME = (
    rf"(?:[a-z]?[A-ZÀ-Þ^][^\s(\[—]*+|[\da-z]\.|[^\w\s(\[—]"
    rf"|{one_of('particles', 'the', 'unnamed')})"
)
_SPOILED_NAME = rf"{_WORD_OF_A_NAME}(?: +{_WORD_OF_A_NAME}){{0,6}}?"
_JOINS = (
    rf"(?P<versus>_?(?i:{one_of('versus')}) ?[.,]?_?)|(?i:{one_of('and')})",
    r"(?P<blot>[a-z]{1,2}[^\w\s]|(?<=\w )\S ?[^\w\s](?= +[A-Z]\.))",
)
"""A "v." that can be read is looked for first."""
_PAIRS = [
    re.compile(
        rf"(?P<first>{_SPOILED_NAME})(?: *\([^()]{{2,25}}\))?,? +(?:{joins}) +"
        rf"(?P<second>(?:{TITLE} +)*{_SPOILED_NAME}(?P<scrap>(?<=[a-z]) [a-z]{{1,4}}\.(?= *$))?)"
        r"(?:(?P<end>\W*$)|(?<=\w{3}[.,]) | *[(\[—])"
    )
    for joins in _JOINS
]
_LONGEST_HALF = 5
_TITLED = re.compile(rf"(?i:{one_of('the')} +)?(?:{TITLE}|{one_of('ranks')}|[A-Z]\.)")


class Pair(NamedTuple):
    """Two names as they are printed."""

    first: str
    second: str
    opposed: bool
    """They are joined by "v.", so the first has White."""
    plain: bool
    """The "v." is not spoiled, and nothing follows the names."""

    @property
    def titled(self) -> bool:
        return bool(_TITLED.match(self.first))


def pair_in(line: str) -> Pair | None:
    """The names that begin the line, in "Ashby v. Dunn" or "Mr. Ashby and Mr. Dunn"."""
    found = next(filter(None, (pattern.match(line) for pattern in _PAIRS)), None)
    if found is None:
        return None
    parts = found.groupdict()
    versus = bool(parts.get("versus"))
    plain = versus and parts["end"] is not None and line[0].isupper() and not parts["scrap"]
    return Pair(parts["first"], parts["second"], versus or bool(parts.get("blot")), plain)


def broken_pair(line: str, following: str) -> Pair | None:
    """A scanner may end a line at the "v."."""
    halves = [line.split(), following.split()]
    if not all(0 < len(half) <= _LONGEST_HALF for half in halves):
        return None
    pair = pair_in(" ".join([*halves[0], *halves[1]]))
    at_the_break = pair and len(halves[0]) - len(pair.first.split()) in (0, 1)
    return pair if pair and pair.opposed and at_the_break else None


def untitled(name: str) -> str:
    """The name without "Mr.", and without a full stop that only ends the sentence."""
    bare = _TITLES.sub("", name).strip(" ,")
    return bare if re.search(r"\b[A-Z]\.$", bare) else bare.rstrip(".")


def stands_for(short: str, name: str) -> bool:
    """Whether `short` is the name, its end or their initials.

    >>> stands_for("M. De la B.", "De la Bourdonnais"), stands_for("Lee", "Mr. Leeson")
    (True, False)
    """
    parts = re.findall(r"[\w'\-]+\.?", _TITLES.sub("", short).casefold())
    words = re.findall(r"[\w'\-]+", untitled(name).casefold())
    return 0 < len(parts) <= len(words) and all(
        word.startswith(part.rstrip(".")) if part.endswith(".") or len(part) == 1 else word == part
        for part, word in zip(reversed(parts), reversed(words), strict=False)
    )
