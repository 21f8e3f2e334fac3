"""What words mean in a list of moves, where that is more than they do in prose."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.guessing import Guess
from gambett.lexicon.loading import topic_lexicon
from gambett.lexicon.token import PLAIN, UNKNOWN, LexiconEntry
from gambett.model.description import Doubled, Kind
from gambett.parse.abbreviated.vocabulary import MAN, vocabulary
from gambett.records import replace

_LONGEST_NAME = 8
_ORDERS = {
    ("ORDINAL", "1"): Doubled.FOREMOST,
    ("ORDINAL", "2"): Doubled.HINDMOST,
    ("ORDINAL", "last"): Doubled.HINDMOST,
    ("NUMBER", "2"): Doubled.EITHER,
    ("DOUBLE", ""): Doubled.EITHER,
}
_INITIAL = re.compile(MAN)
_GLUED_INITIALS = re.compile(rf"{MAN}{{2,3}}(?:'s)?")
_INITIALS = [initial for each in vocabulary()["initials"].values() for initial in each]


def in_a_list(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    """The tokens with the meanings of `lexicon/lists.yaml`, and "QKt" as two."""
    for at, token in enumerate(tokens):
        if initials := _glued_initials(token.printed):
            for later, initial in enumerate(initials):
                entry = lexicon.entry(initial) or LexiconEntry(UNKNOWN, "", initial)
                yield Token(*entry, token.printed, *token.span, 0 if later else token.breaks)
        elif (
            token.symbol in _ORDERS
            and not token.printed.isdecimal()
            and _is_said_of_pawns(tokens[at + 1 : at + _LONGEST_NAME])
        ):
            yield replace(token, terminal="ORDER", value=_ORDERS[token.symbol])
        elif (own := _own_entry(token.word)) and tokens[at - 1].terminal != "OPEN":
            yield replace(token, terminal=own.terminal, value=own.value)
        else:
            yield token


@lru_cache(maxsize=20_000)
def _glued_initials(printed: str) -> list[str]:
    return _INITIAL.findall(printed) if _GLUED_INITIALS.fullmatch(printed) else []


def _is_said_of_pawns(ahead: Sequence[Token]) -> bool:
    """In "first of the doubled pawns", and not "second of the King's pawn", which is a house."""
    if not ahead or ahead[0].breaks:
        return False
    if ahead[0].terminal != "OF":
        return ahead[0].value == Kind.PAWN or _is_an_order(ahead[0])
    name = takewhile(lambda token: token.value != Kind.PAWN, ahead)
    return any(_is_an_order(token) or token.symbol == ("NUMBER", "2") for token in name)


def _is_an_order(token: Token) -> bool:
    own = _own_entry(token.word)
    return token.terminal == "DOUBLE" or (own is not None and own.terminal == "ORDER")


def guesses(words: Sequence[Token], index: int, lexicon: Lexicon) -> list[Guess]:
    """Within a move, a capital or two that mean nothing were some man's initial."""
    printed = words[index].printed
    initial = len(printed) < 3 and printed[0].isupper() and index + 1 < len(words)
    if not initial or words[index + 1].breaks:
        return lexicon.guesses(printed)
    initials = sorted(_INITIALS, key=lambda each: len(each) != len(printed))
    return [(entry,) for entry in map(lexicon.entry, initials) if entry]


def is_damaged(token: Token) -> bool:
    return token.terminal in (UNKNOWN, PLAIN) or (
        token.terminal == "SIGN" and token.printed.isupper()
    )


@lru_cache(maxsize=20_000)
def _own_entry(word: str) -> LexiconEntry | None:
    entry = topic_lexicon("lists").entry(word) if word.isalpha() else None
    return entry if entry and entry.word == word else None
