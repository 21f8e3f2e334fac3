"""Reads all the diagrams of a book together, and again with what its moves have shown."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from operator import itemgetter

import chess
import numpy as np

from gambett.diagrams.cells import MEN, SQUARES, Floats, Labels
from gambett.diagrams.certainty import certain, conceivable, is_legible
from gambett.diagrams.laws import board_of, is_legal, seems_upside_down
from gambett.diagrams.sighting import Sighting, look_at
from gambett.diagrams.typeface import Typeface
from gambett.diagrams.witnesses import Witnesses
from gambett.errors import InputError
from gambett.model.box import Box, place_among
from gambett.model.document import Document, Span
from gambett.model.game import Game
from gambett.model.picture import Picture
from gambett.model.setup import Setup
from gambett.records import replace
from gambett.workers import spread

_TOGETHER = 200
"""The most boards that are compared with each other, since the work grows as their square."""
_FAR_BEHIND = 3.5
"""How much worse than a doubtful square's second reading a further one may score."""
_MOST_RIVALS = 16
_UNCLEAR = "the print is unclear"
_ILLEGAL = "as it is read, it is not a legal position"
_UPSIDE_DOWN = "it may be shown from Black's side"


class Diagrams:
    """The boards in the pictures of the part that is to be translated."""

    def __init__(self, document: Document) -> None:
        start, end = document.window
        pictures = [it for it in document.pictures if it.load and start <= it.offset <= end]
        boards: list[Sighting] = []
        self._prints: list[tuple[Sighting, Picture]] = []
        self.omissions: list[tuple[int, str]] = []
        for picture, seen in zip(pictures, spread(look_at, pictures, "Diagrams"), strict=True):
            if isinstance(seen, InputError):
                self.omissions.append((picture.offset, str(seen)))
            else:
                boards += (placed := [_placed(board, picture, document) for board in seen])
                self._prints += ((board, picture) for board in placed)
        boards.sort(key=lambda board: board.offset)
        count = -(-len(boards) // _TOGETHER)
        ends = [len(boards) * at // count for at in range(1, count + 1)]
        parts = [boards[first:last] for first, last in zip([0, *ends], ends, strict=False)]
        self._parts = [(part, Typeface(part)) for part in parts]

    def read(self, games: Iterable[Game] = ()) -> tuple[Setup, ...]:
        """A position that one of `games` reaches settles the diagram that shows it."""
        witnesses = Witnesses(games)
        return tuple(setup for part in self._parts for setup in _read(*part, witnesses))

    def prints_at(self, offset: int) -> list[tuple[Picture, tuple[float, ...]]]:
        """For each board that stands there, its picture and its edges in that."""
        return [(picture, it.edges) for it, picture in self._prints if it.offset == offset]


def _placed(board: Sighting, picture: Picture, document: Document) -> Sighting:
    """A board on a page of words stands after the words above it."""
    first = bisect_left(document.words, picture.offset, key=itemgetter(0))
    following = (offset for offset, _ in document.pages if offset > picture.offset)
    end = next(following, len(document.text))
    words = document.words[first : bisect_left(document.words, end, key=itemgetter(0))]
    if not (picture.is_page and words):
        return board
    offset = place_among(words, Box(words[0][1].page, *board.edges), Span(picture.offset, end))
    return replace(board, offset=offset)


def _read(boards: Sequence[Sighting], typeface: Typeface, witnesses: Witnesses) -> Iterator[Setup]:
    known: dict[int, Labels] = {}
    evidence = typeface.read(known)
    allowed = conceivable(evidence).reshape(-1, 64, len(MEN))
    while True:
        labels, sure = evidence.labels.reshape(-1, 64), certain(evidence).reshape(-1, 64)
        shown = {
            at: witnesses.shown(board.offset, labels[at], sure[at])
            for at, board in enumerate(boards)
            if at not in known
        }
        if not (learned := {at: given for at, given in shown.items() if given is not None}):
            break
        known |= learned
        evidence = typeface.read(known)
    scores, legible = evidence.scores.reshape(allowed.shape).copy(), is_legible(evidence)
    for at, board in enumerate(boards):
        span, first_guess = Span(board.offset, board.offset), board.chances.argmax(1)
        best = known.get(at, labels[at])
        if at in known:
            # Where the print goes against the moves, the diagram may be misprinted.
            sure[at], scores[at] = allowed[at, range(64), best], np.log(board.chances + 1e-4)
        others = _other_readings(best, scores[at], np.flatnonzero(~sure[at]))
        position = board_of(best)
        objection = "" if at in known else _objection(position)
        yield Setup(
            span,
            position.board_fen(),
            board.image,
            doubts={SQUARES[i]: tuple(MEN[it] for it in others[i]) for i in others},
            doubt=objection or (_UNCLEAR if others or not (at in known or legible) else ""),
            inferred=bool((best != first_guess).any()),
            rivals=_rivals(best, others) if legible and not objection else (),
        )


def _objection(position: chess.Board) -> str:
    if not is_legal(position):
        return _ILLEGAL
    return _UPSIDE_DOWN if seems_upside_down(position) else ""


def _other_readings(best: Labels, scores: Floats, doubtful: Labels) -> dict[int, list[int]]:
    others = {}
    for at in doubtful.tolist():
        second, *rest = (label for label in np.argsort(-scores[at]).tolist() if label != best[at])
        least = scores[at, second] - _FAR_BEHIND
        others[at] = [second, *(label for label in rest if scores[at, label] > least)]
    return others


def _rivals(best: Labels, others: Mapping[int, list[int]]) -> tuple[str, ...]:
    """Every other legal placement, unless they are too many to try."""
    if prod(1 + len(labels) for labels in others.values()) > _MOST_RIVALS:
        return ()
    rivals = []
    for choice in product(*([best[at], *labels] for at, labels in others.items())):
        labels = best.copy()
        labels[list(others)] = choice
        if (labels != best).any() and is_legal(board := board_of(labels)):
            rivals.append(board.board_fen())
    return tuple(rivals)
