"""Reads the spoiled moves that no scanned game has played: misprints, and a scan's notes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from gambett.model.description import Description
from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.spoiled import ALGEBRAIC, Mended, looks_like_a_move
from gambett.narrative.abbreviated.moves.wrapping import WRAPPED
from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.cutting import cells_in
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.scans.forms import CLASSES, PRINTED, QUEENS, Form, description_of, sign_of
from gambett.parse.scans.spelling import LIKE, Printing, Spelling
from gambett.records import replace
from gambett.source.cleaning import filled
from gambett.workers import spread

_A_BATCH = 20_000
_MOST_READINGS = 12
_A_SLIP, _NEAR, _ANNOUNCED, _CLEAR = LIKE + 1.5, LIKE - 0.5, 2.5, 6.0
"""In nats: a move with one slip, a rival above the best, a plain check, and a gain over noise."""
_TELLING = {*CLASSES["man"], *CLASSES["rank"], QUEENS}
_TALK = re.compile(r"(?<=[a-z]{3}\s)\s*(?:[a-z]+[,.]?\s+){2,}|(?<=\n) +| ++(?=\n)")
"""Words in the midst of a sentence, and margins: they would only cost time."""


def mended_in(
    page: Page, paragraphs: Sequence[Span], read: Sequence[Span], habits: Mapping[Printing, int]
) -> list[Mended]:
    """The moves among the words of the paragraphs that are not yet `read`, in order."""
    text = filled(WRAPPED.sub(" ", page.text), read, "\n")
    batches: list[list[tuple[int, str]]] = []
    for start, end in paragraphs:
        if not batches or start - batches[-1][0][0] > _A_BATCH:
            batches.append([])
        batches[-1].append((start, text[start:end]))
    found = spread(partial(_mended, Spelling(habits)), batches, "Mending the notes")
    return [each for some in found for each in some]


def _mended(spelling: Spelling, paragraphs: list[tuple[int, str]]) -> list[Mended]:
    offset, text = paragraphs[0][0], ""
    for start, words in paragraphs:
        text = text.ljust(start - offset, "\n") + words
    text = _TALK.sub(lambda talk: "\n" * len(talk[0]), text)
    cells = (cell for cell in cells_in(text, spelling)[0] if cell.clarity)
    found = (_of_a_cell(cell, text[slice(*cell.span)].rstrip("; "), offset) for cell in cells)
    return [each for each in found if each]


def _of_a_cell(cell: Cell, words: str, offset: int) -> Mended | None:
    least, likest = cell.match.forms[0]
    readings: Readings = tuple(dict.fromkeys(_near(cell)))[:_MOST_READINGS]
    if not (readings and (least <= _A_SLIP or looks_like_a_move(words))) or ALGEBRAIC.match(words):
        return None
    legible = least < LIKE or bool(_as_printed(likest).search(words))
    if not legible and (to := readings[0].to) and to.rank == 1:
        # On a spoiled row, a rank is as likely lost as left unsaid.
        readings += (replace(readings[0], to=replace(to, rank=None)),)
    men = {each.man.kind for each in readings}
    evident = len(men) <= 2 and (least <= _A_SLIP or cell.clarity >= _CLEAR)
    span = Span(offset + cell.span.start, offset + cell.span.start + len(words))
    return Mended(span, readings, legible and len(readings) == 1, evident)


def _near(cell: Cell) -> Iterator[Description]:
    forms, check = cell.match
    for cost, form in forms:
        if cost < forms[0][0] + _NEAR and (told := description_of(form)):
            yield replace(told, check=check < _ANNOUNCED)


@cache
def _as_printed(form: Form) -> re.Pattern[str]:
    """Finds each man and rank of a form in his own letters, so that none is a guess."""
    signs = (PRINTED[sign] for sign in map(sign_of, form) if sign in _TELLING)
    return re.compile(".*".join(f"(?:{'|'.join(map(re.escape, each))})" for each in signs))
