"""Finds the words that stand where a score has a move, and that its notation does not read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gambett.model.document import Span, overlaps_any
from gambett.model.told import Told
from gambett.parse.abbreviated.vocabulary import DASH

_A_NUMBER = re.compile(rf"(?<![^\s(,;|])(\d{{1,3}})(?:(?:[.,)…]|{DASH})(?:[. …]|{DASH})*| +)")
_AFTER_A_MOVE = re.compile(r"[.!?]* *(?:[,-] *)?")
_A_CELL = re.compile(
    r"(?:[^\s,;()]\.? ){2,4}[^\s,;()\d](?!\w)|(?:[A-Z] (?=[a-h]))?[^\s,;()]{2,9}(?<![.!?+])"
)
_LIKE_A_MOVE = re.compile(r"[^\W\d].*[\dA-Z•x×:]|\d.*[^\W\d]|[1-8]{4}$|•")
_LETTER_FOR_A_RANK = re.compile(r"[A-Z]?[a-h]?x?[a-h][libsz]")
_A_SENTENCE = re.compile(r" +[^\W\dA-Zx]{3}")
_A_WORD = re.compile(r"[^\W\dA-Zx]{3}(?<![a-h]{2}l)|[A-Z]{5}|\d+\.")


class Row(NamedTuple):
    number: int
    span: Span
    read: int
    """How many of its cells are moves."""
    spoiled: list[Span]


def rows_in(text: str, span: Span, moves: Sequence[Told]) -> Iterator[Row]:
    ends, spans = dict(told.span for told in moves), [told.span for told in moves]
    for number in _A_NUMBER.finditer(text, *span):
        if not overlaps_any(Span(*number.span(1)), spans):
            cells = [*_cells(text, Span(number.end(), span.end), ends, spans)]
            spoiled = [cell for cell in cells if cell.start not in ends]
            if len(cells) > len(spoiled) or (cells and not number[0].strip().isdecimal()):
                whole = Span(number.start(), cells[-1].end)
                yield Row(int(number[1]), whole, len(cells) - len(spoiled), spoiled)


def _cells(text: str, rest: Span, ends: Mapping[int, int], moves: list[Span]) -> Iterator[Span]:
    start = rest.start
    for _ in range(2):
        if start in ends:
            cell = Span(start, ends[start])
        else:
            words = _A_CELL.match(text, start, rest.end)
            if not words or not _is_like_a_move(words):
                return
            cell = Span(*words.span())
            if overlaps_any(cell, moves) or text[cell.end : cell.end + 1].isalnum():
                return
        yield cell
        start = gap.end() if (gap := _AFTER_A_MOVE.match(text, cell.end)) else cell.end


def _is_like_a_move(words: re.Match[str]) -> bool:
    """`Rel` has no figure left, but nor does a sentence go on after it."""
    if _A_WORD.search(words[0]):
        return False
    alone = not _A_SENTENCE.match(words.string, words.end())
    return bool(_LIKE_A_MOVE.match(words[0]) or (alone and _LETTER_FOR_A_RANK.fullmatch(words[0])))
