"""Reads pictures of pages: one file, a TIFF of many, or a folder of them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gambett.errors import InputError
from gambett.model.document import Document
from gambett.records import replace
from gambett.source.checksum import checksum, joint_checksum
from gambett.source.formats import PICTURE_SUFFIXES
from gambett.source.pages.binding import bound
from gambett.source.pages.leaf import Figure, Leaf, chosen_pages
from gambett.source.pages.tesseract import recognised
from gambett.source.pictures import count_frames, grey_picture


def image_document(file: Path | bytes, name: str, pages: tuple[int, int] | None) -> Document:
    if isinstance(file, Path) and file.is_dir():
        paths = _in_folder(file, name)
        frames = [frame for path in paths for frame in _frames(path, str(path))]
        sha256 = joint_checksum(paths)
    else:
        frames, sha256 = list(_frames(file, name)), checksum(file)
    numbers = chosen_pages(len(frames), pages, name)
    blanks = [Leaf(number, 1, 1, figures=(frames[number - 1],)) for number in numbers]
    return replace(bound(recognised(blanks, name), name), sha256=sha256)


def _in_folder(folder: Path, name: str) -> list[Path]:
    """In the order of their names, where `2.png` comes before `10.png`."""
    paths = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")
    ]
    if not paths:
        raise InputError(f"{name}: is a folder with no pictures of pages; give one of its files")
    for path in paths:
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            raise InputError(f"{path}: is not a plain file within its folder")
    return sorted(paths, key=_in_counting_order)


def _in_counting_order(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.stem.casefold()), path.name


def _frames(file: Path | bytes, name: str) -> Iterator[Figure]:
    for frame in range(count_frames(file, name)):
        yield Figure(Path(name).name, partial(grey_picture, file, name, frame))
