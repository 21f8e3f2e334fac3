"""Sets one page as plain text: its lines in order, with their indents, gaps and paragraphs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from gambett.model.box import Box
from gambett.records import replace
from gambett.source.pages.columns import columns_of
from gambett.source.pages.leaf import Leaf
from gambett.source.pages.rows import Row, rows_of, text_of
from gambett.source.pages.upright import Placed, upright

_SET_OFF = 1.3
"""So many times the usual step from line to line leaves a blank one."""
_LEAST_GAP, _LONGEST_LINE = 3, 200
_FOLIO = re.compile(r"\W{0,2}(\d{1,4})\W{0,2}")
_NUMBERED = re.compile(r"\s*\d")


@dataclass(frozen=True)
class Line:
    text: str
    words: tuple[tuple[int, Box], ...]
    """Where each begins in the line."""
    is_set_off: bool = False
    """White space lies above it."""
    is_indented: bool = False
    is_full: bool = False
    """It is running text, and reaches the right margin."""
    has_cells: bool = False
    is_outermost: bool = False
    """It stands apart at the head or the foot of the page."""
    folio: int | None = None
    """A number that stands apart at either end of such a line."""

    def begins_paragraph_after(self, above: Line) -> bool:
        """Print marks a paragraph by an indent, where plain text has a blank line."""
        if self.is_set_off:
            return True
        if self.text.lstrip()[0].islower() or above.text.endswith(("-", ",")):
            return False
        if self.has_cells or above.has_cells:
            other = above if self.has_cells else self
            is_wordy = sum(word.islower() for word in other.text.split()) >= 3
            return is_wordy and not other.has_cells and not _NUMBERED.match(other.text)
        return self.is_indented and self.is_full and not above.is_indented


@dataclass(frozen=True)
class Page:
    leaf: Leaf
    """Without its words, which are in the lines."""
    lines: tuple[Line, ...]


def set_page(leaf: Leaf) -> Page:
    words = upright(leaf.words)
    rows = rows_of(words)
    step = _usual_step(rows)
    head = rows[:1] if _stands_apart(rows[:2], step) else []
    foot = rows[-1:] if len(rows) > 2 and _stands_apart(rows[:-3:-1], step) else []
    # Half of a running head must not be taken for the first line of a column.
    head, foot = ([row for row in end if _folio(row) is not None] for end in (head, foot))
    apart = {id(word) for row in head + foot for word in row.words}
    body = list(columns_of([word for word in words if id(word) not in apart], leaf.is_scan))
    lines: list[Line] = []
    above: Row | None = None
    for column in filter(None, (head, *body, foot)):
        first, *rest = _lines(column, leaf, _letter_width(words))
        if column is head or column is foot:
            first = replace(first, is_outermost=True, folio=_folio(column[0]))
        # A column that begins higher than the last one ended goes on with its text.
        is_below = above is not None and column[0].middle - above.middle > _SET_OFF * step
        lines += replace(first, is_set_off=is_below), *rest
        above = column[-1]
    if len(lines) > 1 and lines[1].is_set_off:
        lines[0] = replace(lines[0], is_outermost=True)
    return Page(replace(leaf, words=()), tuple(lines))


def _usual_step(rows: list[Row]) -> float:
    """Most lines follow at this distance or a greater one. A page of short paragraphs has few."""
    steps = sorted(below.middle - above.middle for above, below in pairwise(rows))
    steps = [step for step in steps if step > 0.9]
    return steps[len(steps) // 4] if steps else 1.5


def _stands_apart(rows: list[Row], step: float) -> bool:
    return len(rows) == 2 and abs(rows[0].middle - rows[1].middle) > _SET_OFF * step


def _folio(row: Row) -> int | None:
    found = _FOLIO.fullmatch(text_of(row.cells[-1])) or _FOLIO.fullmatch(text_of(row.cells[0]))
    return int(found[1]) if found else None


def _letter_width(words: list[Placed]) -> float:
    return max(median_low((word.right - word.left) / len(word.word.text) for word in words), 0.2)


def _lines(rows: list[Row], leaf: Leaf, letter: float) -> Iterator[Line]:
    step = _usual_step(rows)
    # A speck in the margin must not move it.
    left = sorted(row.left for row in rows)[len(rows) // 20]
    right = sorted(row.right for row in rows)[-1 - len(rows) // 20]
    for above, row in zip([rows[0], *rows], rows, strict=False):
        text = ""
        words: list[tuple[int, Box]] = []
        for cell in row.cells:
            column = min(round((cell[0].left - left) / letter), _LONGEST_LINE)
            text = (text + " " * (_LEAST_GAP - 1)).ljust(column - 1) if text else " " * column
            for placed in cell:
                text += " " if words else ""
                words.append((len(text), leaf.box(placed.word.edges)))
                text += placed.word.text
        yield Line(
            text,
            tuple(words),
            is_set_off=row.middle - above.middle > _SET_OFF * step,
            is_indented=row.left - left > 0.8,
            is_full=right - row.right < 3 and row.left - left < 5 and len(row.words) > 4,
            has_cells=len(row.cells) > 1,
        )
