"""Reads the name of one man or one house, with no board and no passage around it."""

from __future__ import annotations

from gambett.errors import PhraseError
from gambett.lexicon import standard_lexicon
from gambett.lexicon.token import PUNCTUATION
from gambett.model.description import House, Man
from gambett.model.document import Span
from gambett.parse.naming import NoSuchManError, Viewpoint, houses_named, men_named
from gambett.parse.prose import PHRASES, Meaning

_KINGS_VIEW = Viewpoint(his_is_the_man=False, kings_play=True)


def parse_man(text: str) -> Man:
    meaning = _parse(text)
    try:
        if meaning and meaning.kind == "THING" and meaning.value.name:
            return men_named(meaning.value.name, _KINGS_VIEW)[0]
    except NoSuchManError:
        pass
    raise PhraseError(f'"{text}" names no man')


def parse_house(text: str) -> House:
    meaning = _parse(f"into {text}")
    try:
        if meaning and meaning.kind == "GOAL":
            return houses_named(meaning.value, Man(), _KINGS_VIEW)[0][0]
    except NoSuchManError:
        pass
    raise PhraseError(f'"{text}" names no house')


def _parse(text: str) -> Meaning | None:
    tokens = standard_lexicon().cut(text, Span(0, len(text)))
    return PHRASES.whole([token.symbol for token in tokens if token.terminal not in PUNCTUATION])
