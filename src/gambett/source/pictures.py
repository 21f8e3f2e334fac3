"""Opens a book's pictures: from its own folder only, and within the limit on pixels."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from gambett.errors import InputError
from gambett.limits import MAX_PIXELS
from gambett.model.document import Document
from gambett.records import replace

if TYPE_CHECKING:
    from PIL.Image import Image

# Pillow would hand some other formats to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "TIFF", "BMP", "WEBP", "JPEG2000", "PPM")


def with_linked_pictures(document: Document, book: Path) -> Document:
    """Lets the pictures that a book only names be loaded, if they are in or under its folder."""
    pictures = (
        replace(picture, load=_beside(book, picture.name))
        if picture.name and not picture.load
        else picture
        for picture in document.pictures
    )
    return replace(document, pictures=tuple(pictures))


def _beside(book: Path, address: str) -> Callable[[], Image] | None:
    try:
        folder = book.parent.resolve()
        path = (folder / unquote(address.partition("#")[0].partition("?")[0])).resolve()
        is_own = path.is_relative_to(folder) and path.is_file()
    except (OSError, ValueError, RuntimeError):
        return None
    return partial(grey_picture, path, address) if is_own else None


def grey_picture(file: Path | bytes, name: str, frame: int = 0) -> Image:
    """The picture as it would print on white paper."""
    from PIL.ImageOps import exif_transpose

    with _opened(file, name) as image:
        image.seek(frame)
        if image.width * image.height > MAX_PIXELS:
            raise _too_large(name)
        exif_transpose(image, in_place=True)
        return _on_paper(image)


def count_frames(file: Path | bytes, name: str) -> int:
    """The pages of a TIFF. What other formats hold after their first picture is no page."""
    with _opened(file, name) as image:
        if image.format != "TIFF":
            return 1
    # Of a list of pages that breaks off, Pillow only warns.
    with _opened(file, name, fatal="Corrupt EXIF|Truncated") as image:
        return getattr(image, "n_frames", 1)


@contextmanager
def _opened(file: Path | bytes, name: str, fatal: str = "$") -> Iterator[Image]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.filterwarnings("error", fatal)
            stream = BytesIO(file) if isinstance(file, bytes) else file
            with Image.open(stream, "r", _FORMATS) as image:
                yield image
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, UserWarning) as error:
        raise InputError(f"{name}: cannot be read as a picture: it may be cut off") from error


def _too_large(name: str) -> InputError:
    return InputError(f"{name}: is larger than the limit of {MAX_PIXELS:,} pixels; scale it down")


def _on_paper(image: Image) -> Image:
    from PIL import Image

    if image.mode.startswith("I;16"):
        return image.point(lambda level: level / 256).convert("L")
    if not image.has_transparency_data:
        return image.convert("L")
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("L")
