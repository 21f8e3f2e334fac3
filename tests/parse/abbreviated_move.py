"""Reads a text that is one whole move, with the parts that the scanner uses in a book."""

from gambett.errors import PhraseError
from gambett.parse.abbreviated.moves import read_symbols, read_without_verb
from gambett.parse.abbreviated.vocabulary import UNREAD
from gambett.parse.abbreviated.words import tokenise


def parse_abbreviated(text):
    """The ways to take one move in abbreviated notation, likeliest first."""
    tokens = [token for token in tokenise(text.replace("’", "'")) if token.terminal != "STOP"]
    symbols = [token.symbol for token in tokens]
    readings = ()
    if symbols and not any(token.terminal in UNREAD for token in tokens):
        readings = read_symbols(symbols) or read_without_verb(symbols)
    if not readings:
        raise PhraseError(f"{text!r} is not a move in abbreviated descriptive notation")
    return readings
