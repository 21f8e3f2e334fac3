"""Reads the diagrams that a text sets in type, whatever dialect tells their moves."""

from __future__ import annotations

import re
from typing import NamedTuple

import chess

from gambett.model.document import Document, Span

Men = dict[chess.Square, chess.Piece]

_CELL = r"[#^*]?(?:Kt|[KQRBNPSkqrbnp])[*#]?"
_BARRED = rf"[ \d]*\|(?: *(?:{_CELL}|[.:#/\-]*) *\|){{8}}[ \d]*"
_SPACED = r" *(?:\d +)?(?:[KQRBNPkqrbnp.\-] +){7}[KQRBNPkqrbnp.\-] *\d? *"
_RANK = re.compile(rf"^(?:(?P<barred>{_BARRED})|{_SPACED})$", re.MULTILINE)
_CAPTION = re.compile(
    r"^\W*(?P<kind>no|diag(?:ram)?|problem|fig)\.? *(?:no\. *)?(?P<number>\d+)\W*$", re.I | re.M
)
_RULE = r" *\+[-+]{15,} *"
_NAME = r"[ \d]*[^\W\d]+\.?[ \d]*"
"""One word, with any figures that mark the files."""
_LEGEND = re.compile(rf"^(?P<above>{_NAME})\n(?={_RULE}$)|^{_RULE}\n(?P<below>{_NAME})$", re.M)
_CAPTION_ABOVE, _CAPTION_BELOW = 260, 220


class Diagram(NamedTuple):
    span: Span
    men: Men
    number: int | None = None
    """11, if its caption is "No. 11"."""
    is_problem: bool = False

    @property
    def placement(self) -> str:
        """The first field of its FEN."""
        board = chess.BaseBoard(None)
        board.set_piece_map(self.men)
        return board.board_fen()


def find_diagrams(document: Document) -> list[Diagram]:
    """Each diagram in the chosen part of the document, in order. Its span is its eight ranks."""
    text = document.clean
    diagrams = []
    ranks: list[re.Match[str]] = []
    for rank in _RANK.finditer(text, *document.window):
        if ranks and text.count("\n", ranks[-1].end(), rank.start()) > 4:
            ranks = []
        ranks.append(rank)
        if len(ranks) == 8:
            span = Span(ranks[0].start(), rank.end())
            if men := _men_in(ranks):
                diagrams.append(_captioned(text, Diagram(span, men)))
            ranks = []
    return diagrams


def find_legends(document: Document) -> list[Span]:
    """The lone words above and below a ruled board, which name its sides and label no move."""
    found = _LEGEND.finditer(document.clean, *document.window)
    return [Span(*each.span("above" if each["above"] else "below")) for each in found]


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


def _captioned(text: str, diagram: Diagram) -> Diagram:
    """A caption stands above its diagram or else below it."""
    start, end = diagram.span
    line_start = text.rfind("\n", 0, max(start - _CAPTION_ABOVE, 0)) + 1
    above = list(_CAPTION.finditer(text, line_start, start))
    if above and "|" in text[above[-1].end() : start]:
        above = []
    line_end = text.find("\n", end + _CAPTION_BELOW)
    below = _CAPTION.search(text, end, line_end if line_end >= 0 else len(text))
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
