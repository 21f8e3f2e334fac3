"""Finds where a listed move ends, and its reason or its outcome begins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon import Token
from gambett.lexicon.loading import word_lists
from gambett.lexicon.token import PLAIN, PUNCTUATION, UNKNOWN, Form, symbols_in
from gambett.parse.engine import terminals_of
from gambett.parse.listed import parse_listed

_FORETELLS = frozenset({"WIN", "LOSE", "BE", "MOVE", "DRAUGHT", "GAME"})
_VERBS = frozenset({"PLAY", "MOVE", "TAKE", "GIVE", "CHECK", "COVER", "CASTLE", "MAKE", "WIN"})
_ALTERS = frozenset({"NOT", "IF", "RATHER", "INSTEAD", "PREPOSITION", "NEAR"})
"""What these begin may change the move itself."""


def is_a_reason(words: Sequence[Token]) -> bool:
    """Whether words after a whole move say why it is made, or what comes of it."""
    first, rest, cues = words[0], words[1:], word_lists("lists")
    if first.word in cues["reasons"] or first.terminal in ("WIN", "LOSE"):
        return True
    if first.terminal == "AND" and any(word.terminal in _FORETELLS for word in rest):
        reply = parse_listed(symbols_in(rest))
        return reply is None or rest[0].terminal in _VERBS
    if first.terminal in ("TO", "AND", "AT", "BY", "WITH") and rest:
        if first.terminal == "TO" and rest[0].terminal in _VERBS and rest[0].form is Form.BASE:
            return True
        return _is_talk(rest[0]) and (
            first.terminal in ("TO", "AND") or rest[0].terminal != UNKNOWN
        )
    participle = first.word.endswith(tuple(cues["participle_endings"]))
    inflected = first.form in (Form.S, Form.ING) and first.terminal != PLAIN
    return (participle or inflected) and _is_talk(first)


def reasons_in(tokens: Sequence[Token]) -> Iterator[int]:
    """Where a reason may begin, the last place first."""
    places = [at for at, token in enumerate(tokens) if token.terminal not in PUNCTUATION]
    words = [tokens[at] for at in places]
    return (places[at] for at in range(len(words) - 1, 0, -1) if is_a_reason(words[at:]))


def _is_talk(word: Token) -> bool:
    return word.terminal not in terminals_of("listed") and word.terminal not in _ALTERS
