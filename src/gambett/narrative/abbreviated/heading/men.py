"""Reads a position that is given as a list of men."""

from __future__ import annotations

import re

import chess

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.model.homes import file_of
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.diagrams import Men
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.vocabulary import NAMES
from gambett.parse.abbreviated.words import tokenise

_LIST_LABEL = re.compile(
    r"\b(white|black)\b(?: ?\([^()]{0,30}\))?\W{0,4}(?=\s*K(?:ing)?\W+(?:at|on)\b)", re.I
)
_LISTED_MAN = re.compile(r"\b(?:(Kt|[KQRBNP])'?s|(Pawn|Rook|Knight|Bishop)s)(?=\.? +(?:at|on))")
_PIECE_TYPES = dict(zip(Kind, chess.PIECE_TYPES, strict=True))


def listed_men(page: Page, intro: Span) -> Men:
    """The men of "White: K at K1, Ps at KR2 and KKt3. Black: ...", if all can be placed."""
    labels = list(_LIST_LABEL.finditer(page.text, *intro))[-2:]
    if len({label[1].lower() for label in labels}) < 2:
        return {}
    men: Men = {}
    for label, end in zip(labels, (labels[1].start(), intro.end), strict=True):
        words = re.split(
            r"\n *\n(?!\s*[KQRBNP]\w*\W+(?:at|on))|\b(?i:white|black)\b",
            page.text[label.end() : end].strip(),
        )[0]
        placed = _placed(words, label[1].lower() == "white")
        if placed is None:
            return {}
        men |= placed
    return men


def _placed(words: str, colour: chess.Color) -> Men | None:
    men: Men = {}
    named: list[tuple[str, str]] = []
    singular = _LISTED_MAN.sub(lambda plural: plural[1] or plural[2], words)
    for item in filter(
        str.strip, re.split(r"[,;]|\band\b|\n(?= *[KQRBNP]\w*\W+(?:at|on))", singular)
    ):
        symbols = [token.symbol for token in tokenise(item)]
        terminals = [terminal for terminal, _ in symbols]
        if "AT" in terminals and terminals[0] in NAMES:
            named = symbols[: terminals.index("AT") + 1]
        else:
            symbols = named + symbols
        readings = read_symbols(symbols)
        square = square_of(readings[0], colour) if readings else None
        if square is None or readings[0].man.kind is None:
            return None
        men[square] = chess.Piece(_PIECE_TYPES[readings[0].man.kind], colour)
    return men


def square_of(move: Description, colour: chess.Color) -> chess.Square | None:
    """The square gone to, if the words alone fix it."""
    file = file_of(move.to.file) if move.to else None
    if file is None or move.to is None or move.to.rank is None:
        return None
    return chess.square(file, move.to.rank - 1 if colour else 8 - move.to.rank)
