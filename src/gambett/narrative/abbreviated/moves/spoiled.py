"""Tells cheaply which words may be a spoiled move, and takes up what the matcher made of them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from gambett.lexicon.token import Gap, Token
from gambett.model.description import Man
from gambett.model.document import Span
from gambett.narrative.abbreviated.moves.damaged import begins_move
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.vocabulary import MAN, NAMES
from gambett.parse.scans.forms import PRINTED
from gambett.records import replace

ALGEBRAIC = re.compile(rf"{MAN}? ?[a-h]?[-x]?[a-h][1-8]\b")
_NUMBERS = ("DIGIT", "NUMBER")
OF_A_NAME = NAMES | {*_NUMBERS, "RANK", "SQUARE", "STOP"}
"""The terminals of a man's name or a house's, as in "Kt. P" and "K B 3"."""
_MOST_TOKENS, _MOST_SPECKS, _A_MOVES_LENGTH = 14, 2, 16
_SPELLINGS = {each for printed in PRINTED.values() for each in printed} - {*"(-)"}
_SIGN = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=lambda it: (-len(it), it)))))
_A_MAN = re.compile(rf"(?<![A-Z]{{2}}){MAN}(?!(?!to|x)[a-z]{{2}}|o\b|[A-Z]{{3}})")
_A_DIAGRAMS_RANK = re.compile(rf"(?:{MAN}\W*)+")


class Mended(NamedTuple):
    """A spoiled move, as the forms that are likest it tell it."""

    span: Span
    readings: Readings
    is_sure: bool
    is_evident: bool
    """It is too like a move to be any other words."""


def stretch_at(tokens: list[Token], index: int) -> Span:
    """Spoiled words may hold any stop, so only a line, a column or a plain move ends them."""
    end, limit = index + 1, min(index + _MOST_TOKENS, len(tokens))
    while end < limit and tokens[end].gap < Gap.LINE and tokens[end].value not in ("|", ";"):
        move = end + (tokens[end].terminal in _NUMBERS)
        move += move < len(tokens) and tokens[move].terminal == "DOTS"
        # A lone letter before a move may be its man's wing.
        wing = move == index + 1 and len(tokens[index].printed) == 1
        if tokens[end].gap and not wing and begins_move(tokens, move):
            break
        end += 1
    end -= end > index + 1 and tokens[end - 1].terminal == "STOP"
    return tokens[index].span.through(tokens[end - 1].span)


def looks_like_a_move(words: str) -> bool:
    """Whether most of the first letters are signs of a move. Matching them costs far more."""
    first = " ".join(re.findall(r"[^\s.,]+", words))[:_A_MOVES_LENGTH]
    signs = _SIGN.findall(first)
    if len(signs) < 2 or 2 * len("".join(signs)) <= len(first.replace(" ", "")):
        return False
    other = ALGEBRAIC.match(words) or _A_DIAGRAMS_RANK.fullmatch(words)
    return bool(_A_MAN.search(words)) and not other


def mended_at(
    tokens: Sequence[Token], first: int, mended: Mapping[int, Mended], *, due: bool
) -> Mended | None:
    """The spoiled move that begins at a token or, where a move is `due`, past a speck or two."""
    specks = takewhile(
        lambda it: due and len(it.printed) == 1, tokens[first : first + _MOST_SPECKS]
    )
    near = tokens[first : first + len([*specks]) + 1]
    found = next((mended[it.start] for it in near if it.start in mended), None)
    if found is None:
        return None
    rest = (tokens[at] for at in range(first, len(tokens)))
    own = [*takewhile(lambda it: it.start < found.span.end, rest)]
    is_a_name = all(token.terminal in OF_A_NAME for token in own)
    if not due and (is_a_name or not found.is_evident):
        return None
    readings, sure = found.readings, found.is_sure and not is_a_name
    if any(token.printed.isalnum() for token in own if token.start < found.span.start):
        # A letter that the form leaves out may be part of the man's name.
        readings, sure = (*readings, replace(readings[0], man=Man())), False
    return found._replace(span=own[0].span.through(own[-1].span), readings=readings, is_sure=sure)
