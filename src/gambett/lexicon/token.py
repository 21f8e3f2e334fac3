"""A word of the text, with its meaning for the grammars."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from gambett.model.document import Span

UNKNOWN = "UNKNOWN"
PLAIN = "PLAIN"
"""The terminal of a known word that says nothing about a move."""
OWN_WORD = "OWN_WORD"
"""The terminal of every word in `Lexicon.own`."""

PUNCTUATION = frozenset({"COMMA", "COLON", "STOP", "OPEN", "CLOSE"})


class Form(StrEnum):
    BASE = "base"
    S = "s"
    """A plural, a possessive or a verb in -s, -eth or -est: old print does not tell them apart."""
    ING = "ing"
    PAST = "past"


class Gap(IntEnum):
    """What stands between a token and the one before it."""

    NONE = 0
    SPACE = 1
    LINE = 2
    COLUMN = 3


class LexiconEntry(NamedTuple):
    """What a spelling means, wherever it is printed."""

    terminal: str
    value: str
    word: str
    """The modern headword."""
    form: Form = Form.BASE

    def in_form(self, form: Form) -> LexiconEntry:
        return LexiconEntry(self.terminal, self.value, self.word, form)


class Token(Struct, frozen=True, gc=False):
    terminal: str
    value: str
    word: str
    form: Form
    printed: str
    start: int
    end: int
    breaks: int
    """How many line ends come before it: 1 begins a line, 2 a paragraph."""
    gap: Gap = Gap.SPACE
    guessed: bool = False

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def symbol(self) -> tuple[str, str]:
        return self.terminal, self.value

    def read_as(self, entry: LexiconEntry) -> Token:
        return Token(
            *entry, self.printed, self.start, self.end, self.breaks, self.gap, guessed=True
        )


_symbol = attrgetter("terminal", "value")


def symbols_in(tokens: Iterable[Token]) -> tuple[tuple[str, str], ...]:
    return tuple(map(_symbol, tokens))
