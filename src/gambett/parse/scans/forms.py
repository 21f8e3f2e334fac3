"""The signs and forms of grammar/en/scans.yaml, and what the grammar makes of a form."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Any, NamedTuple

from gambett.model.description import Description
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.vocabulary import SPELLINGS
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

Form = tuple[str, ...]
"""Signs or their classes. One that ends in `NEVER_LOST` has to be printed."""

NEVER_LOST = "!"
CUT_OFF = "\ufffc"
"""Put after a cell's letters, each may stand for one more sign."""
WHENCE, POSSESSIVE, ENDING, QUEENS = "from", "s", "th", "queens"

_DATA: dict[str, Any] = load_shipped(GRAMMAR_DIR / "scans.yaml")
PRINTED: dict[str, list[str]] = {sign: it["printed"] for sign, it in _DATA["signs"].items()}
UNPRINTED = {sign: float(cost) for sign, cost in _DATA["unprinted"].items()}
MISPRINTED = {
    (sign, word): float(cost)
    for sign, words in _DATA["misprinted"].items()
    for word, cost in words.items()
}
WHENCE_BEGINS = tuple(_DATA["signs"][WHENCE]["begins"])
CLASSES: dict[str, list[str]] = _DATA["classes"]
PATTERNS: dict[str, list[Form]] = {
    part: [tuple(each.split()) for each in patterns] for part, patterns in _DATA["forms"].items()
}
TWINS = {ord(twin): own for own, twins in _DATA["twins"].items() for twin in twins}
"""For `str.translate`."""
_ALIKE: list[str] = _DATA["alike"]


class Match(NamedTuple):
    forms: list[tuple[float, Form]]
    """The likest first, each with its cost."""
    check: float
    """The cost of taking its last letters to announce a check."""


class ToldForm(tuple[str, ...]):
    """The form of letters that stand in for a move of another notation, with that move."""

    told: Description

    def __new__(cls, form: Form, told: Description) -> ToldForm:
        made = super().__new__(cls, form)
        made.told = told
        return made

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ToldForm) and self.told == other.told and super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.told)


def sign_of(name: str) -> str:
    return name.removesuffix(NEVER_LOST)


@cache
def forms_of(part: str) -> list[Form]:
    """The patterns of one part of a move, with each sign of a class in its place.

    >>> forms_of("men")[5:7]
    [('P',), ('K!', 's', 'R')]
    """

    def members(name: str) -> list[str]:
        mark = name.removeprefix(sign_of(name))
        return [sign + mark for sign in CLASSES.get(sign_of(name), [sign_of(name)])]

    return [form for pattern in PATTERNS[part] for form in product(*map(members, pattern))]


@cache
def description_of(form: Form) -> Description | None:
    if isinstance(form, ToldForm):
        return form.told
    words = filter(None, (_DATA["signs"][sign_of(name)].get("word") for name in form))
    readings = read_symbols([(SPELLINGS[word].terminal, SPELLINGS[word].value) for word in words])
    return readings[0] if readings else None


@cache
def like(letter: str) -> tuple[str, ...]:
    """The letters that a scanner may take for this one, before anything is known of it.

    Their order settles ties, so it is the grammar's. A set's would differ from run to run.
    """
    letters = "".join(each for each in _ALIKE if letter in each) + letter.swapcase()
    return tuple(dict.fromkeys(letters.replace(letter, "")))
