"""A picture in a book, whose pixels are read only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Picture:
    offset: int
    """Where it stands in the document's text. A whole page stands at the page's beginning."""
    name: str | None
    """As the file gives it."""
    load: Callable[[], Image] | None = field(default=None, compare=False, repr=False)
    """Gives its pixels in grey, or raises `InputError`. It bears pickling.

    None if the picture lies outside the input's own folder or archive.
    """
    alt: str = ""
    """The words that the file offers in its place."""
    alt_is_doubted: bool = False
    is_page: bool = False
    """It is a whole page, on which several diagrams may stand among the words."""
