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
