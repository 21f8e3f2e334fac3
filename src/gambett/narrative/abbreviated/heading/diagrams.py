"""Reads the positions that a text does hold: diagrams in type, and lists of men."""

from __future__ import annotations

import re
from typing import NamedTuple

import chess

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.model.homes import file_of
from gambett.narrative.abbreviated.layout.page import Page
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.vocabulary import NAMES
from gambett.parse.abbreviated.words import tokenise

Men = dict[chess.Square, chess.Piece]

_CELL = r"[#^*]?(?:Kt|[KQRBNPSkqrbnp])[*#]?"
_BARRED = rf"[ \d]*\|(?: *(?:{_CELL}|[.:#/\-]*) *\|){{8}}[ \d]*"
_SPACED = r" *(?:\d +)?(?:[KQRBNPkqrbnp.\-] +){7}[KQRBNPkqrbnp.\-] *\d? *"
_RANK = re.compile(rf"^(?:(?P<barred>{_BARRED})|{_SPACED})$", re.MULTILINE)
_CAPTION = re.compile(
    r"^\W*(?P<kind>no|diag(?:ram)?|problem|fig)\.? *(?:no\. *)?(?P<number>\d+)\W*$", re.I | re.M
)
_LIST_LABEL = re.compile(
    r"\b(white|black)\b(?: ?\([^()]{0,30}\))?\W{0,4}(?=\s*K(?:ing)?\W+(?:at|on)\b)", re.I
)
_LISTED_MAN = re.compile(r"\b(?:(Kt|[KQRBNP])'?s|(Pawn|Rook|Knight|Bishop)s)(?=\.? +(?:at|on))")
_PIECE_TYPES = dict(zip(Kind, chess.PIECE_TYPES, strict=True))


class Diagram(NamedTuple):
    span: Span
    men: Men
    number: int | None = None
    is_problem: bool = False


def find_diagrams(page: Page) -> list[Diagram]:
    diagrams = []
    ranks: list[re.Match[str]] = []
    for rank in _RANK.finditer(page.text, page.start, page.end):
        if ranks and page.text.count("\n", ranks[-1].end(), rank.start()) > 4:
            ranks = []
        ranks.append(rank)
        if len(ranks) == 8:
            span = Span(ranks[0].start(), rank.end())
            if men := _men_in(ranks):
                diagrams.append(_captioned(page, Diagram(span, men)))
            ranks = []
    return diagrams


def _men_in(ranks: list[re.Match[str]]) -> Men:
    """Black's men are marked with `*` or `#`, or are in small letters."""
    men = {}
    for rank, line in zip(range(7, -1, -1), ranks, strict=True):
        cells = line[0].split("|")[1:9] if line["barred"] else re.findall(r"[^\s\d]", line[0])
        for file, cell in enumerate(cells):
            if letters := re.sub(r"\W", "", cell):
                black = letters.islower() or "*" in cell or "#" in cell
                symbol = "n" if letters in ("Kt", "S") else letters.lower()
                men[chess.square(file, rank)] = chess.Piece.from_symbol(
                    symbol if black else symbol.upper()
                )
    if re.match(r" *1\b", ranks[0][0]):
        return {63 - square: man for square, man in men.items()}
    return men


def _captioned(page: Page, diagram: Diagram) -> Diagram:
    """A caption stands above its diagram or else below it."""
    start, end = diagram.span
    above = list(_CAPTION.finditer(page.text, page.line_start(max(start - 260, 0)), start))
    if above and "|" in page.text[above[-1].end() : start]:
        above = []
    below = _CAPTION.search(page.text, end, page.line_end(min(end + 220, page.end)))
    near_below = below and below["kind"].lower().startswith(("diag", "fig"))
    caption = (
        below
        if near_below and not (above and above[-1]["kind"].lower() in ("no", "problem"))
        else None
    )
    caption = caption or (above[-1] if above else None)
    if caption is None:
        return diagram
    is_problem = caption["kind"].lower() == "problem"
    return diagram._replace(number=int(caption["number"][:6]), is_problem=is_problem)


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
