"""Puts a list of men that is set in two columns into the order of reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

import chess

from gambett.lexicon import Token
from gambett.lexicon.token import UNKNOWN, Gap
from gambett.model.description import Kind
from gambett.narrative.words import lines_of
from gambett.parse.setups.phrases import Placing, phrases_in
from gambett.records import replace

_LONGEST_HEADER = 20
_OF_A_ROW = frozenset({"AT", "IN", "COORDINATE", "SQUARE", "ORDINAL", "DIGIT", "HOME"})


def column_by_column(tokens: Sequence[Token], text: str) -> list[Token]:
    """Under a line that names both colours, all of the left column comes before the right."""
    lines, ordered = lines_of(tokens), []
    at = 0
    while at < len(lines):
        if _places_both_kings(lines[at]) and not _is_under_a_colour(lines[max(at - 2, 0) : at]):
            lines.insert(at, _customary_heads(lines[at][0]))
        second = _second_head(lines[at])
        end = at + 1
        while second and end < len(lines) and _is_a_row(lines[end]):
            end += 1
        if second and end > at + 1:
            ordered += _by_columns(
                lines[at][:second], lines[at][second:], lines[at + 1 : end], text
            )
        else:
            ordered += lines[at]
        at = end
    return ordered


def _places_both_kings(line: Sequence[Token]) -> bool:
    if not _is_a_row(line) or sum(token.symbol == ("PIECE", Kind.KING) for token in line) < 2:
        return False
    men = [it.meaning.man if isinstance(it.meaning, Placing) else None for it in phrases_in(line)]
    return [man and man.kinds for man in men] == [(Kind.KING,)] * 2


def _is_under_a_colour(above: Sequence[Sequence[Token]]) -> bool:
    return any(token.terminal == "COLOUR" for line in above for token in line)


def _customary_heads(first: Token) -> list[Token]:
    """With no heads, the left column is White's."""
    names = (chess.COLOR_NAMES[colour] for colour in chess.COLORS)
    return [replace(first, terminal="COLOUR", value=name, end=first.start) for name in names]


def _second_head(line: Sequence[Token]) -> int | None:
    """Where it begins, in a line of two heads such as "White (7 men).  Black (4 men)."."""
    colours = [at for at, token in enumerate(line) if token.terminal == "COLOUR"]
    places = any(token.terminal in ("AT", "COORDINATE", "TO", "MATE") for token in line)
    if len(colours) != 2 or len(line) > _LONGEST_HEADER or places:
        return None
    at = colours[1]
    while line[at - 1].terminal in ("THE", "OF", "SITUATION"):
        at -= 1
    return at


def _is_a_row(line: Sequence[Token]) -> bool:
    terminals = [token.terminal for token in line]
    tells_more = not {"TO", "MOVING", "COLOUR", "MATE", "KIND", "NUMBER_SIGN"}.isdisjoint(terminals)
    mostly_known = 2 * terminals.count(UNKNOWN) <= len(terminals)
    return mostly_known and not tells_more and not _OF_A_ROW.isdisjoint(terminals)


def _by_columns(
    left: list[Token], right: list[Token], rows: Sequence[list[Token]], text: str
) -> list[Token]:
    def indent(token: Token) -> int:
        return token.start - text.rfind("\n", 0, token.start)

    cuts = [next(_cuts(row), 0) for row in rows]
    pairs = [(row[0], row[cut]) for row, cut in zip(rows, cuts, strict=True) if cut]
    margin, middle = (
        min(map(indent, side)) for side in zip(*pairs or [(left[0], right[0])], strict=True)
    )
    aligned = not pairs or any(second.gap is Gap.COLUMN for _, second in pairs)
    for row, cut in zip(rows, cuts, strict=True):
        if not cut and 2 * indent(row[0]) <= margin + middle:
            cut = len(row)
            # Where the spaces are lost, nothing shows whose a lone man is.
            row = row if aligned else [replace(row[0], guessed=True), *row[1:]]
        left = [*left, *row[:cut]]
        right = [
            *right,
            *(replace(token, breaks=1) for token in row[cut : cut + 1]),
            *row[cut + 1 :],
        ]
    return [*left, replace(right[0], breaks=1), *right[1:]]


def _cuts(row: Sequence[Token]) -> Iterator[int]:
    """Where the right column may begin: after a wide gap, or else at a second man."""
    for at, (before, token) in enumerate(pairwise(row), 1):
        if token.gap is Gap.COLUMN and "AT" not in (before.terminal, token.terminal):
            yield at
    men = [it for it in phrases_in(row) if isinstance(it.meaning, Placing) and it.meaning.man]
    yield from (row.index(phrase.tokens[0]) for phrase in men[1:])
