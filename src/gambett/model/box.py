"""Where words are printed, in a book that came as pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    """A part of a page, in fractions of its width and height from the top left corner."""

    page: int
    """Counted from 1 in the file, whatever number is printed on it."""
    left: float
    top: float
    right: float
    bottom: float


def box_round(boxes: Sequence[Box]) -> Box | None:
    """The least box that holds all those on the page of the first."""
    if not boxes:
        return None
    pages, lefts, tops, rights, bottoms = zip(
        *(box for box in boxes if box.page == boxes[0].page), strict=True
    )
    return Box(pages[0], min(lefts), min(tops), max(rights), max(bottoms))


def place_among(words: Sequence[tuple[int, Box]], area: Box, page: tuple[int, int]) -> int:
    """A figure's offset: after the words above it in its column, or else before those below it.

    `words` are those of its page, and `page` is where the page's text starts and ends.
    """
    margin = (area.right - area.left) / 2
    for reach in (0, margin, 1):
        column = [
            index
            for index, (_, box) in enumerate(words)
            if box.left < area.right + reach and box.right > area.left - reach
        ]
        if above := [index for index in column if words[index][1].top < area.top]:
            level = words[above[-1]][1]
            later = (
                at
                for at, box in words[above[-1] :]
                if box.top > level.bottom - 0.005 or box.bottom < level.top
            )
            return next(later, page[1])
        if column:
            return words[column[0]][0]
    return page[0]
