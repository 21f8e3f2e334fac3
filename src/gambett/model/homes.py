"""The files on which the men begin, counted from 0 on the Queen's side."""

from __future__ import annotations

from gambett.model.description import File, Kind, Wing

HOME_FILES: dict[Kind, tuple[int, ...]] = {
    Kind.ROOK: (0, 7),
    Kind.KNIGHT: (1, 6),
    Kind.BISHOP: (2, 5),
    Kind.QUEEN: (3,),
    Kind.KING: (4,),
}


def file_of(file: File | None) -> int | None:
    """The file's number, if its name alone fixes it.

    >>> file_of(File(Kind.BISHOP, Wing.KING)), file_of(File(Kind.BISHOP))
    (5, None)
    """
    if file is None or file.man not in HOME_FILES:
        return None
    homes = HOME_FILES[file.man]
    if len(homes) == 1:
        return homes[0]
    return None if file.wing is None else homes[file.wing is Wing.KING]


def file_numbered(number: int) -> File:
    """The name that fixes a file.

    >>> file_numbered(5) == File(Kind.BISHOP, Wing.KING)
    True
    """
    man = next(kind for kind, files in HOME_FILES.items() if number in files)
    return File(man, (Wing.QUEEN, Wing.KING)[number > 3] if HOME_FILES[man][1:] else None)
