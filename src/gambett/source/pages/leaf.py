"""One page as a reader finds it: words with their boxes, in no useful order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from gambett.errors import InputError
from gambett.limits import MAX_PAGE_WORDS, MAX_PAGES
from gambett.model.box import Box

if TYPE_CHECKING:
    from PIL.Image import Image

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom, in the page's own unit from its top left corner."""


class Word(NamedTuple):
    text: str
    edges: Edges


class Figure(NamedTuple):
    """A picture on a page. One with no edges is the whole page."""

    name: str | None
    load: Callable[[], Image]
    edges: Edges | None = None


@dataclass(frozen=True)
class Leaf:
    number: int
    width: float
    height: float
    words: Sequence[Word] = ()
    label: str = ""
    """What the file calls the page, if anything."""
    figures: tuple[Figure, ...] = ()
    is_scan: bool = False
    """An OCR engine has read its words."""

    def box(self, edges: Edges) -> Box:
        sizes = (self.width, self.height) * 2
        shares = (edge / (size or 1) for edge, size in zip(edges, sizes, strict=True))
        return Box(self.number, *(round(min(max(share, 0.0), 1.0), 4) for share in shares))


def chosen_pages(count: int, pages: tuple[int, int] | None, name: str) -> range:
    """The numbers of the pages to read, from 1."""
    first, last = pages or (1, count)
    if first > count:
        raise InputError(f"{name}: has no page {first}: it has {count}")
    chosen = range(first, min(last, count) + 1)
    check_pages(len(chosen), name)
    return chosen


def check_pages(count: int, name: str) -> None:
    if count > MAX_PAGES:
        raise InputError(
            f"{name}: is longer than the limit of {MAX_PAGES:,} pages; choose some with --pages"
        )


def check_words(count: int, number: int, name: str) -> None:
    if count > MAX_PAGE_WORDS:
        raise InputError(f"{name}: page {number} is past the limit of {MAX_PAGE_WORDS:,} words")
