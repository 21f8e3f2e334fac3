"""Reads positions in Forsyth's notation and as FEN, alone or in the tags of a PGN file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

import chess

from gambett.model.document import Document, Span
from gambett.model.setup import Setup
from gambett.parse.setups.words import any_of, fen_letters
from gambett.records import replace

_FIELDS = re.compile(
    r" ([wb])\b(?: (-|[KQkq]{1,4})(?: (-|[a-h][36])(?: \d{1,3} \d{1,4})?)?(?!\w))?"
)
_TAG = r'\[(\w+) +"([^"\n]*)"\]'
_TAGS = re.compile(rf"(?:{_TAG}\s*)+")
_SEPARATOR = "[/;,|:]"
_END_OF_A_ROW = re.compile(rf"([^\s/;,|:]{{0,9}}(?: \w{{1,2}}){{0,6}}) ?{_SEPARATOR}\s{{0,9}}")
_A_POSITION, _LONGEST_TAGS = 90, 1000
_MOST_SPOILED_ROWS = 1


@cache
def _cell() -> re.Pattern[str]:
    return re.compile(rf"(?:{any_of(fen_letters())}|\d\d?)")


@cache
def _glance() -> re.Pattern[str]:
    letters = re.escape("".join(sorted({*"".join(fen_letters())})))
    return re.compile(rf"{_SEPARATOR}(?:[{letters}\d \n]{{1,28}}+{_SEPARATOR}){{2,7}}")


def notated_setups(document: Document) -> Iterator[Setup]:
    """Those of the text, and those that pictures offer in their own place."""
    yield from (_with_tags(document.clean, setup) for setup in _in(document.clean))
    for picture in document.pictures:
        for setup in islice(_in(picture.alt), 1):
            here = Span(picture.offset, picture.offset)
            doubt = setup.doubt or ("the file marks it as unsure" if picture.alt_is_doubted else "")
            yield replace(setup, span=here, image=picture.name, in_words=False, doubt=doubt)


def _in(text: str) -> Iterator[Setup]:
    end = at = 0
    while glance := _glance().search(text, at):
        at = glance.end()
        near = text[max(glance.start() - _A_POSITION, 0) : at + _A_POSITION]
        likely = chess.piece_symbol(chess.KING) in near.lower() and any(map(str.isdigit, near))
        if likely and (setup := _around(text, glance.start(), end)):
            end = setup.span.end
            at = max(end, glance.start() + 1)
            yield setup


def _around(text: str, inside: int, floor: int) -> Setup | None:
    """The first row may follow any words, so each place where it may begin is tried."""
    best: Setup | None = None
    starts = re.compile(rf"(?<![^\W_]){_cell().pattern}")
    for start in starts.finditer(text, max(inside - _A_POSITION, floor), inside + 30):
        setup = _from(text, start.start())
        if setup and not setup.doubt:
            return setup
        best = best or setup
    return best


def _from(text: str, start: int) -> Setup | None:
    rows: list[str] = []
    spoiled: list[int] = []
    at = end = start
    while len(rows) < 8:
        squares, end = _row(text, at)
        separator = _END_OF_A_ROW.match(text, end)
        whole = bool(squares) and len(squares) % 8 == 0
        last = len(rows) + max(len(squares) // 8, 1) >= 8
        if not (last or separator) or (last and not squares):
            return None
        if not whole or (separator and not last and separator[1].strip(".")):
            spoiled.append(7 - len(rows))
            squares = squares.ljust(8, ".")[:8]
        rows += re.findall(".{8}", squares)
        at = separator.end() if separator else end
    men = "".join(rows)
    kings = sum(king in men for king in "Kk")
    if len(rows) > 8 or len(spoiled) > _MOST_SPOILED_ROWS or kings + (not spoiled) < 2:
        return None
    placement = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(rows))
    setup = Setup(Span(start, end), placement, in_words=True)
    if spoiled:
        rank = chess.SquareSet(chess.BB_RANKS[spoiled[0]])
        doubt = f"rank {spoiled[0] + 1} does not come to eight squares"
        setup = replace(setup, doubts=dict.fromkeys(rank, ()), doubt=doubt)
    if fields := _FIELDS.match(text, end):
        rest = fields[0] if fields[2] else ""
        setup = replace(setup, span=Span(start, fields.end()), turn=fields[1] == "w", fields=rest)
    return setup


def _row(text: str, at: int) -> tuple[str, int]:
    """The squares from here on, with a dot for an empty one, and where their words end."""
    squares, end = "", at
    while (cell := _cell().match(text, at)) and (not squares or len(squares) % 8):
        squares += fen_letters().get(cell[0]) or "." * int(cell[0])
        end = cell.end()
        at = end + len(text[end : end + 2]) - len(text[end : end + 2].lstrip(" \n"))
    return squares, end


def _with_tags(text: str, setup: Setup) -> Setup:
    near = _TAGS.finditer(
        text, max(setup.span.start - _LONGEST_TAGS, 0), setup.span.end + _LONGEST_TAGS
    )
    block = next((each for each in near if Span(*each.span()).overlaps(setup.span)), None)
    if block is None:
        return setup
    return replace(setup, span=Span(block.start(), block.start() + len(block[0].rstrip())))
