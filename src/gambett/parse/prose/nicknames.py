"""Learns an author's own names for the pawns and the players, from how he uses them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product

from gambett.lexicon import Token
from gambett.lexicon.spelling import letters
from gambett.lexicon.token import UNKNOWN, Form, LexiconEntry
from gambett.model.description import Kind
from gambett.parse.prose.verbs import verb_classes
from gambett.records import replace

_OPEN_CLASSES = (UNKNOWN, "PLAIN", "CONVEY")
_PAWN = LexiconEntry("PIECE", Kind.PAWN, Kind.PAWN)
_MEASURES = ("HOUSE", "PLACE", "STEP")
_LETTERS = ("A", "B")
_AS_A_SUBJECT = frozenset(
    product(("STOP", "COLON", "COMMA", "AND", "BUT"), ["DETERMINER"], ("COMMA", "DETERMINER"))
)
_OFTEN = 2
_NEAR = 6


def with_nicknames(tokens: Sequence[Token]) -> list[Token]:
    return _with_lettered_players(_with_pawns(tokens))


def with_ordinal_players(words: Sequence[Token]) -> list[Token]:
    """Where "the first" and "the second" are players, they are so before a comma too."""
    players = {it.word: it for it in words if it.terminal == "PERSON" and " " not in it.word}
    found = list(words)
    for at, word in enumerate(words[2:-1], 2):
        around = words[at - 2].terminal, words[at - 1].terminal, words[at + 1].terminal
        if word.terminal == "ORDINAL" and word.word in players and around in _AS_A_SUBJECT:
            found[at] = replace(word, terminal="PERSON", value=players[word.word].value)
    return found


def _with_lettered_players(tokens: list[Token]) -> list[Token]:
    """Where "A plays" and "A takes", B is a player too, and no Bishop."""
    deeds = (b for a, b in pairwise(tokens) if a.printed == "A" and b.terminal in verb_classes())
    if sum(deed.form is Form.S and deed.terminal != UNKNOWN for deed in deeds) < _OFTEN:
        return tokens
    return [
        replace(token, terminal="PERSON", value=token.printed)
        if token.printed in _LETTERS and following.terminal not in ("PIECE", "PLAIN", "COLOUR")
        else token
        for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True)
    ]


def _with_pawns(tokens: Sequence[Token]) -> list[Token]:
    """ "The King's boor" is a pawn, if such a one is named again, and goes two houses."""
    uses: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(tokens):
        if token.terminal in _OPEN_CLASSES and _belongs_to_a_man(tokens, at):
            uses[_stem(token)].append(at)
    pawns = {
        word
        for word, places in uses.items()
        if len(places) >= _OFTEN and any(_goes_two_houses(tokens, at) for at in places)
    }
    return [token.read_as(_PAWN) if _stem(token) in pawns else token for token in tokens]


def _stem(token: Token) -> str:
    return letters(token.printed).removesuffix("s") if token.terminal in _OPEN_CLASSES else ""


def _belongs_to_a_man(tokens: Sequence[Token], at: int) -> bool:
    before = tokens[at - 1]
    if at and before.terminal == "PIECE" and before.form is Form.S:
        return before.value != Kind.PAWN
    after = [token.terminal for token in tokens[at + 1 : at + 4]]
    return before.terminal == "DETERMINER" and after == ["OF", "DETERMINER", "PIECE"]


def _goes_two_houses(tokens: Sequence[Token], at: int) -> bool:
    """Or one, with no pawn named nearby who might be meant instead."""
    near = tokens[max(at - _NEAR, 0) : at + _NEAR]
    counts = any(a.terminal == "NUMBER" and b.terminal in _MEASURES for a, b in pairwise(near))
    return counts and all(token.value != Kind.PAWN for token in near)
