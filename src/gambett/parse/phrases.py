"""Reads the name of one man or one house, with no board and no passage around it."""

from __future__ import annotations

from gambett.errors import PhraseError
from gambett.lexicon import standard_lexicon
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.description import House, Man
from gambett.model.document import Span
from gambett.parse.naming import NoSuchManError, Viewpoint, houses_named, men_named
from gambett.parse.prose.phrases import Phrase, phrases_in

_KINGS_VIEW = Viewpoint(his_is_the_man=False, kings_play=True)


def parse_man(text: str) -> Man:
    phrase = _parse(text)
    try:
        if phrase and phrase.kind == "THING" and phrase.value.kind:
            return men_named(phrase.value.name, _KINGS_VIEW)[0]
    except NoSuchManError:
        pass
    raise PhraseError(f'"{text}" names no man')


def parse_house(text: str) -> House:
    phrase = _parse(f"into {text}")
    try:
        if phrase and phrase.kind == "GOAL":
            return houses_named(phrase.value, Man(), _KINGS_VIEW)[0][0]
    except NoSuchManError:
        pass
    raise PhraseError(f'"{text}" names no house')


def _parse(text: str) -> Phrase | None:
    tokens = standard_lexicon().cut(text, Span(0, len(text)))
    words = [token for token in tokens if token.terminal not in PUNCTUATION]
    phrases = phrases_in(words, standard_lexicon())
    known = all(word.terminal != UNKNOWN for word in words)
    return phrases[0] if len(phrases) == 1 and known else None
