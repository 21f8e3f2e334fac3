"""Reads one phrase, with no board and no passage around it."""

from __future__ import annotations

from gambett.errors import PhraseError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.lexicon.token import PUNCTUATION
from gambett.model.description import Description, House, Man
from gambett.model.document import Span
from gambett.parse.engine import Symbol
from gambett.parse.listed import parse_listed


def parse_move(text: str, lexicon: Lexicon | None = None) -> Description:
    move = parse_listed(_symbols(text, lexicon))
    if move is None:
        raise PhraseError(f'"{text}" tells no move that Gambett can read')
    return move.readings.descriptions[0]


def _symbols(text: str, lexicon: Lexicon | None) -> tuple[Symbol, ...]:
    tokens = (lexicon or standard_lexicon()).cut(text, Span(0, len(text)))
    return tuple(token.symbol for token in tokens if token.terminal not in PUNCTUATION)
