"""Reads a move of which a part is lost or unknown, leaving that part open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from gambett.lexicon.token import Gap, Token
from gambett.parse.abbreviated.meaning import Readings, takes_on_a_square
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.vocabulary import UNREAD
from gambett.parse.engine import Symbol

_NAME, _RANK, _PAWN = ("LOST_NAME", ""), ("LOST_RANK", ""), ("PAWN", "pawn")
_TO, _TAKES = ("TO", "to"), ("TAKES", "takes")
_ONE_WORD: tuple[tuple[Symbol, ...], ...] = ((), (_NAME,), (_RANK,), (_PAWN,), (_TO,), (_TAKES,))
_SEVERAL_WORDS = (
    (_NAME, _RANK),
    (_TO, _NAME),
    (_TO, _NAME, _RANK),
    (_NAME, _TO),
    (_NAME, _TAKES),
    (_NAME, _TO, _NAME),
)
_MOST_OPEN_PARTS = 3


def read_around_holes(tokens: Sequence[Token]) -> Readings:
    """Every move that the tokens may tell, whatever the unread ones among them stood for."""
    choices = list(_choices(tokens))
    if sum(token.terminal in UNREAD for token in tokens) == len(tokens):
        return ()
    if sum(len(fillings) > 1 for fillings in choices) > _MOST_OPEN_PARTS:
        return ()
    fillings = ([symbol for part in parts for symbol in part] for parts in product(*choices))
    return _distinct(fillings)


def read_less_one(tokens: Sequence[Token]) -> Readings:
    """Every move that the tokens tell if one of them is a stray, the last being likeliest."""
    symbols = [token.symbol for token in tokens]
    return _distinct(symbols[:at] + symbols[at + 1 :] for at in reversed(range(len(symbols))))


def _choices(tokens: Sequence[Token]) -> Iterator[Sequence[tuple[Symbol, ...]]]:
    for unread, group in groupby(enumerate(tokens), lambda pair: pair[1].terminal in UNREAD):
        run = list(group)
        if unread:
            lost = any(token.terminal == "LOST" for _, token in run)
            yield _ONE_WORD + _SEVERAL_WORDS if lost else _ONE_WORD
            continue
        for index, token in run:
            after = tokens[min(index + 1, len(tokens) - 1)]
            # `K•` may be `Kt`.
            cut_short = token.value == "king" and after.terminal == "LOST" and after.gap is Gap.NONE
            yield [(token.symbol,), (("PIECE", "knight"),)][: 1 + cut_short]


def _distinct(fillings: Iterator[list[Symbol]]) -> Readings:
    """A capture that names only its square is too rare a form to be guessed at."""
    readings = (reading for symbols in fillings for reading in read_symbols(symbols))
    return tuple(dict.fromkeys(each for each in readings if not takes_on_a_square(each)))
