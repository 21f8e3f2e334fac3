"""Looks at one picture: finds its boards, and asks the network about each square."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gambett.diagrams.cells import Floats, cells_of, ink_of
from gambett.diagrams.finding import find_boards
from gambett.diagrams.network import log_chances
from gambett.errors import InputError
from gambett.model.picture import Picture

_VIEWS = ((0, 0, 1), (1, 1, -1), (-1, -1, -1), (1, -1, 1))
"""Pixels to the right, pixels down, and -1 for a mirror."""
_A_CHESSMAN = 0.7
"""On a board of chess, however worn, the network names at least one man so surely."""


@dataclass(frozen=True, eq=False)
class Sighting:
    """A board, before it is compared with the book's others."""

    offset: int
    image: str | None
    edges: tuple[float, ...]
    """Left, top, right and bottom, in fractions of the picture."""
    ink: NDArray[np.uint8]
    chances: Floats
    """64 by 13: the network's, averaged over several views of each square."""


def look_at(picture: Picture) -> list[Sighting] | InputError:
    """A board with no chessman, such as one of draughts, is passed over."""
    assert picture.load
    try:
        image = picture.load()
    except InputError as error:
        return error
    boards = []
    for grid in find_boards(image):
        ink, size = ink_of(image, grid), np.array(image.size)
        edges = (*(grid @ (0, 0, 1) / size).tolist(), *(grid @ (8, 8, 1) / size).tolist())
        boards.append(Sighting(picture.offset, picture.name, edges, ink, _chances(ink)))
    return [board for board in boards if board.chances[:, 1:].max() > _A_CHESSMAN]


def _chances(ink: NDArray[np.uint8]) -> Floats:
    views = (cells_of(ink, right, down)[:, :, ::way] for right, down, way in _VIEWS)
    return np.asarray(np.mean([np.exp(log_chances(view)) for view in views], 0), np.float32)
