"""Sets down what the words around each cell say of it. Costs are in nats."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise, takewhile

import chess
from rapidfuzz.distance import Levenshtein

from gambett.narrative.abbreviated.layout.page import BLANK_LINE
from gambett.narrative.abbreviated.scans.cut.cells import Cell
from gambett.narrative.abbreviated.scans.cut.words import LONGEST_LABEL
from gambett.parse.abbreviated.vocabulary import DASH, cues, vocabulary

_PROSE = re.compile(r"(?:[A-Z]?[a-z]{2,}|\b[IO][fr]\b)(?!\w*\))")
_POSSESSIVE = re.compile(r"\w\W[sS8]$")
_DOTS = re.compile(r"(?:\. ?\. ?\.|…)\W*$")
_INTRODUCES = re.compile(rf"(?:[a-z] *[:;]\W*|[a-z,] *{DASH}\W*|^\(\w\.?\)\s*)\Z", re.MULTILINE)
_SPECKS, _VERDICT_REACH = 3, 24
_HEAD_LINES, _A_SENTENCE = 4, 120
_LONGEST_DOTS, _A_NOTE, _A_FIGURE = 9, 8, 4
_FAINTLY = 12.0
_INTRODUCED, _SUPPOSED = 1.0, 9.0
_AFTER_WORDS, _BEFORE_WORDS, _WITH_COMMAS, _BESIDE_A_ROW = 1.5, 1.0, 0.8, 0.2
_COLOURS = {
    colour: vocabulary()["words"]["SIDE"][name][0]
    for colour, name in zip(chess.COLORS, ("white", "black"), strict=True)
}


def set_surroundings(cells: Sequence[Cell], text: str) -> None:
    ends = [cell.start for cell in cells[1:]]
    for cell, end in zip(cells, [*ends, len(text)], strict=True):
        after = " ".join(text[cell.span.end : min(end, cell.span.end + 80)].split())
        cell.concluded = bool(cues("verdicts").search(after[:_VERDICT_REACH]))
    _set_heads(cells[0], text[: cells[0].start])
    for before, cell in pairwise(cells):
        _set_what_parts(before, cell, text)
    runs = accumulate(
        (not (cell.follows and cell.line == before.last_line) for before, cell in pairwise(cells)),
        initial=0,
    )
    for _, group in groupby(zip(runs, cells, strict=True), lambda pair: pair[0]):
        run = [cell for _, cell in group]
        talk = _talk_of(run, text)
        for cell in run:
            cell.talk = talk
    for at in [at for at, cell in enumerate(cells) if cell.supposed == _SUPPOSED]:
        for cell in takewhile(lambda it: it.follows, cells[at + 1 : at + _A_NOTE]):
            cell.supposed = _SUPPOSED
    for _, line in groupby(cells, lambda cell: cell.line):
        for at, cell in enumerate(row := list(line)):
            cell.place, cell.ends_its_line = at, cell is row[-1]


def _set_what_parts(before: Cell, cell: Cell, text: str) -> None:
    between = text[before.span.end : cell.start]
    cell.follows = sum(map(str.isalpha, between)) <= _SPECKS and not _PROSE.search(between)
    cell.follows &= before.follows or not _is_litter(before)
    if cell.follows:
        cell.under = before.under
    else:
        _set_heads(cell, between)
    cell.dotted = bool(_DOTS.search(text[before.span.end : cell.span.start][-_LONGEST_DOTS:]))
    if cell.line == before.last_line:
        cell.under = before.under = None
    if "\n" in between:
        cell.spaced = bool(BLANK_LINE.search(between))
        above = text[max(cell.start - 2 * _A_SENTENCE, 0) : cell.start]
        above = _without_figures(above) if cell.figures else above
        cell.supposed = _of_an_introduction(above[-_A_SENTENCE:])


def _without_figures(above: str) -> str:
    """The short lines at its end are a column of numbers."""
    lines = above.split("\n")
    figures = sum(1 for _ in takewhile(lambda line: len(line) <= _A_FIGURE, lines[:0:-1]))
    return "\n".join([*lines[:-figures], ""]) if figures else above


def _is_litter(cell: Cell) -> bool:
    """A word of a heading may be faintly like a move."""
    return cell.match.forms[0][0] > _FAINTLY and not cell.label.isdecimal()


def _of_an_introduction(before: str) -> float:
    if not _INTRODUCES.search(before[-_VERDICT_REACH:]):
        return 0
    last = BLANK_LINE.split(before.rstrip())[-1]
    return _SUPPOSED if cues("suppositions").search(last) else _INTRODUCED


def colours_among(words: Sequence[str]) -> set[chess.Color]:
    """The heads of columns, in spoiled letters too."""
    bare = [re.sub(r"\W", "", word.lower()) for word in words]
    return {
        colour
        for colour, name in _COLOURS.items()
        if any(Levenshtein.distance(word, name) <= 2 for word in bare)
    }


def _set_heads(cell: Cell, above: str) -> None:
    """They stand just above, but for the players' names and a column of numbers."""
    lines = [line for line in above[-_A_SENTENCE:].split("\n") if len(line.strip()) > LONGEST_LABEL]
    near = [*takewhile(_is_terse, reversed(lines[-_HEAD_LINES:]))][::-1]
    heads = heads_in(" ".join(near))
    cell.under = heads[0] if len({*heads}) == 1 else None
    cell.opener = heads[0] if len({*heads}) == len(heads) == 2 else None


def heads_in(text: str) -> list[chess.Color]:
    words = (word for word in text.split() if len(word) > 4 and not _POSSESSIVE.search(word))
    return [colour for word in words for colour in colours_among([word])]


def _is_terse(line: str) -> bool:
    """A head in small capitals may come out in small letters."""
    words = (word for word in line.split() if word not in _COLOURS.values())
    return not any(word.islower() and len(word) > 2 for word in words)


def _talk_of(run: Sequence[Cell], text: str) -> float:
    """A numbered pair of moves is a row, whatever the column beside it holds."""
    start, end = run[0].start, run[-1].span.end
    before = text[max(start - 16, 0) : start].rpartition("\n")[2]
    after = text[end : end + 16].partition("\n")[0]
    words = _AFTER_WORDS * bool(_PROSE.search(before)) + _BEFORE_WORDS * bool(
        _PROSE.search(after) and not run[-1].concluded
    )
    commas = any(text[cell.span.end : cell.span.end + 1] in ",;" for cell in run[:-1])
    is_a_row = sum(bool(cell.clarity) for cell in run) > 1 and run[0].label and not commas
    return words * (_BESIDE_A_ROW if is_a_row else 1) + _WITH_COMMAS * commas
