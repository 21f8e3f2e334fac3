"""The languages of `grammar/`: each folder's `notation.yaml`, with the signs that all share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gambett.errors import InputError
from gambett.model.description import Kind
from gambett.parse.engine import Symbol
from gambett.resources import GRAMMAR_DIR, GRAMMARS_DIR
from gambett.shipped_words import load_shipped

NATIVE = GRAMMAR_DIR.name
"""The language into which the others are transcribed."""
FILLER = "FILLER"
_FILE = "notation.yaml"
_MEN = {Kind.KING: "ROYAL", Kind.QUEEN: "ROYAL", Kind.PAWN: "PAWN"}
_SENSES: dict[str, Symbol] = {
    "takes": ("TAKES", "takes"),
    "check": ("CHECK", "check"),
    "mate": ("MATE", "mate"),
    "discovered": ("DISCOVERED", "discovery"),
    "double": ("DOUBLE", "double_check"),
    "becomes": ("BECOMES", "becomes"),
    "in passing": ("EN_PASSANT", "en_passant"),
    "castles": ("CASTLES", "either"),
    "castles short": ("CASTLES", "king"),
    "castles long": ("CASTLES", "queen"),
    "short": ("LENGTH", "king"),
    "long": ("LENGTH", "queen"),
    "steps": ("STEPS", "steps"),
    **{rank: ("DIGIT", rank) for rank in "12345678"},
    "square": ("SQUARE", "square"),
    "fillers": (FILLER, ""),
}
"""The keys of a file's `words`."""


class Language(NamedTuple):
    code: str
    name: str
    grammars: Sequence[str]
    spellings: Mapping[str, Symbol]
    initials: Mapping[Kind, str]
    around: Mapping[str, str]
    """The words of headings, results and notes, each with the native word for it."""
    writes: Mapping[str, str]
    """How its descriptive notation is written, if it has one."""


@cache
def codes() -> list[str]:
    """The native one first."""
    found = (path.parent.name for path in GRAMMARS_DIR.glob(f"*/{_FILE}"))
    return sorted(found, key=lambda code: (code != NATIVE, code))


@cache
def language_of(code: str) -> Language:
    if code not in codes():
        raise InputError(f"there is no language called {code!r}: choose from {', '.join(codes())}")
    own = load_shipped(GRAMMARS_DIR / code / _FILE)
    spellings: dict[str, Symbol] = {}
    for data in (load_shipped(GRAMMARS_DIR / "common" / "signs.yaml"), own):
        for kind, names in data["men"].items():
            spellings |= dict.fromkeys(names, (_MEN.get(Kind(kind), "PIECE"), kind))
        for sense, words in data.get("words", {}).items():
            spellings |= dict.fromkeys(words, _SENSES[sense])
    return Language(
        code,
        own["name"],
        own["grammars"],
        spellings,
        {Kind(kind): names[0] for kind, names in own["men"].items()},
        {word: native for native, words in own.get("around", {}).items() for word in words},
        own.get("writes", {}),
    )
