"""Cuts running prose into the longest phrases that `phrase.lark` reads."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import Form
from gambett.model.description import Kind
from gambett.parse.engine import Parser, Symbol
from gambett.parse.prose.meaning import PhraseMeaning
from gambett.parse.prose.senses import in_context, is_genitive
from gambett.parse.prose.things import Neighbour, Thing, understood
from gambett.parse.terms import Name, Owner
from gambett.records import replace

_LONGEST_PHRASE = 24


class Phrase(Struct, frozen=True):
    """What the grammar made of some words, or one word that it left, under its terminal."""

    kind: str
    value: Any
    tokens: Sequence[Token]
    parsed: bool = True

    @property
    def head(self) -> Token:
        return self.tokens[0]


def phrases_in(tokens: Sequence[Token], lexicon: Lexicon) -> list[Phrase]:
    words = in_context(tokens, lexicon)
    symbols = symbols_of(words)
    paragraphs = [*(at for at, word in enumerate(words) if word.breaks > 1), len(words)]
    phrases, start = [], 0
    while start < len(words):
        end = min(paragraphs[bisect_right(paragraphs, start)], start + _LONGEST_PHRASE)
        meaning, length = PHRASES.longest(symbols[start:end])
        last = start + length - 1
        if (
            length > 1
            and symbols[last][0] == "DETERMINER"
            and PHRASES.longest(symbols[last:end])[1] > 1
        ):
            meaning, length = PHRASES.longest(symbols[start:last])  # "He goes on a step".
        own = words[start : start + max(length, 1)]
        phrase = Phrase(*meaning, own) if meaning else Phrase(*own[0].symbol, own, parsed=False)
        phrases.append(_with_its_words(phrase))
        start += len(own)
    return phrases


def symbols_of(words: Sequence[Token]) -> list[Symbol]:
    """Of the words that say nothing of chess, only a possessor's name is passed on."""
    return [
        (word.terminal, word.word.removesuffix("s") if is_genitive(word) else "")
        if word.terminal in ("WORD", "NOUN")
        else word.symbol
        for word in words
    ]


def _with_its_words(phrase: Phrase) -> Phrase:
    """A noun goes by its last word in capitals, and "his Queen's" by the man left out."""
    thing, last = phrase.value, phrase.tokens[-1]
    if (
        isinstance(thing, Neighbour)
        and last.terminal in ("STAND", "LEAVE", "BE")
        and not (last.form is Form.PAST or last.value == Form.PAST)
    ):
        return replace(
            phrase, kind="WORD", value=None
        )  # "Where the Queen stands" tells no history.
    if isinstance(thing, Neighbour) and thing.thing.name and "'" in last.printed:
        return replace(phrase, value=thing._replace(thing=understood(thing.thing.name)))
    if not isinstance(thing, Thing):
        return phrase
    if last.printed.endswith("'s") and last.terminal in ("WORD", "ADVERSARY", "COLOUR"):
        owner = Owner(player=thing.player or last.word.removesuffix("s"))
        return replace(phrase, value=Thing(Name(owner)))  # "Met by the Major's".
    if thing.is_noun and not thing.player:
        words = [token for token in phrase.tokens if token.terminal in ("WORD", "NOUN")] or [last]
        name = next((word for word in reversed(words) if word.printed[0].isupper()), words[-1])
        return replace(phrase, value=replace(thing, player=name.word))
    if thing.kind is Kind.PAWN and any(
        t.value == Kind.PAWN and t.form is Form.S for t in phrase.tokens[:-1]
    ):
        return replace(phrase, value=replace(thing, plural=True))  # "The Pawns of both Kings".
    if thing.name and last.terminal == "PIECE" and " " in last.word:
        return replace(
            phrase,
            value=Thing(replace(thing.name, owner=replace(thing.name.owner, described=True))),
        )
    if thing.name and thing.kind and last.terminal == "PIECE" and last.form is Form.S:
        if "'" in last.printed:
            return replace(phrase, value=understood(thing.name))
        one_of = any(
            token.terminal == "DETERMINER" and " " in token.word for token in phrase.tokens
        )
        return replace(phrase, value=replace(thing, plural=not one_of))
    return phrase


PHRASES: Parser[tuple[str, Any]] = Parser("phrase", PhraseMeaning)
