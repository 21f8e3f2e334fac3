"""An outline in numbers, as the network takes it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import chess
import numpy as np
from numpy.typing import NDArray

from gambett.model.costs import Cost, points
from gambett.model.document import Span
from gambett.model.outline import Outline
from gambett.model.passage import Slot
from gambett.model.rules import MODERN
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.position import Position
from gambett.resolve.board.relations import misses_its_aim
from gambett.resolve.learned.traits import Array, Moves, files_row, men_row

SEATS = 2
"""The most moves that one clause may tell."""
FITS = ("best", "likely", "loose", "only", "in turn", "astray")
"""How a move may fit the options that the rules give to a clause's slot."""
BONDS = ("same slot", "same player", "other player", "same sentence")


class Sheet(NamedTuple):
    """Of each part, but `bonds`, which has each pair of clauses."""

    clause_of: Array
    is_whole: Array
    men: Array
    files: Array
    ranks: Array
    distances: Array
    sides: Array
    bonds: Array


def sheet_of(outline: Outline, beginner: bool) -> Sheet:
    clauses, turned = outline.clauses, beginner != outline.beginner
    parts = [part for clause in clauses for part in clause.parts]
    owners = [at for at, clause in enumerate(clauses) for _ in clause.parts]
    sides = [None if it.side is None else it.side != (turned and not it.by_colour) for it in parts]
    slots, players, sentences = (
        _alike([getattr(clause, name) for clause in clauses])
        for name in ("slot", "player", "sentence")
    )
    named = np.array([bool(clause.player) for clause in clauses])
    in_a_slot = np.array([bool(clause.slot) for clause in clauses])
    bonds = slots & in_a_slot, players & named, ~players & named & named[:, None], sentences
    return Sheet(
        np.eye(len(clauses), dtype=np.float32)[owners],
        np.array([not at for clause in clauses for at in range(len(clause.parts))], np.float32),
        np.stack([men_row(part.men) for part in parts]),
        np.stack([files_row(part.file) for part in parts]),
        np.array([[part.rank == rank for rank in range(1, 9)] for part in parts], np.float32),
        np.array([[part.distance == steps for steps in range(8)] for part in parts], np.float32),
        np.array([[side is chess.BLACK, side is chess.WHITE] for side in sides], np.float32),
        np.stack(bonds, axis=-1).astype(np.float32),
    )


def marks_of(outline: Outline, vocabulary: Mapping[str, int]) -> list[list[int]]:
    """For each part, the numbers of those of its marks that the network has learned."""
    parts = (part for clause in outline.clauses for part in clause.parts)
    return [[vocabulary[mark] for mark in part.marks if mark in vocabulary] for part in parts]


def slots_by_seat(outline: Outline, slots: Sequence[Slot]) -> list[int | None]:
    """Where one clause tells two moves, its two slots have the same words."""
    by_span: dict[Span | None, list[int]] = {}
    for at, slot in enumerate(slots):
        by_span.setdefault(slot.span, []).append(at)
    seats: list[int | None] = []
    for clause in outline.clauses:
        # An editor may find a move in words that had no slot.
        added = [at for at, it in enumerate(slots) if it.decision and it.span.overlaps(clause.span)]
        seats += [*by_span.get(clause.slot, added), *[None] * SEATS][:SEATS]
    return seats


def fits_of(slot: Slot, position: Position, moves: Moves, *, turned: bool) -> Array:
    """With `turned`, the other side begins than the slot takes to."""
    rows = np.zeros((len(moves), len(FITS)), np.float32)
    for move, fit in _fitting(slot, position, position.board.turn != turned):
        rows[moves[move], FITS.index(fit)] = 1
    best = rows[:, FITS.index("best")]
    rows[:, FITS.index("only")] = best * (best.sum() == 1)
    return rows


def _fitting(slot: Slot, position: Position, side: bool) -> Iterator[tuple[chess.Move, str]]:
    options = [each for each in slot.options if not (each.extends or each.description.open)]
    own = [option for option in options if option.side == side]
    least = min((points(option.costs) for option in own or options), default=0)
    in_turn = bool(own) and least <= points(options[0].costs) + 1
    for option in own or options:
        told, price = option.description, points(option.costs) - least
        fit = "loose" if price >= Cost.OTHER_MAN.points else "likely" if price else "best"
        for move in literal_moves(told, position, MODERN):
            yield from [(move, fit), *[(move, "in turn")] * in_turn]
            if told.aims and misses_its_aim(told, position, move):
                yield move, "astray"


def _alike(values: Sequence[object]) -> NDArray[np.bool_]:
    numbers = np.array([values.index(value) for value in values])
    return np.asarray(numbers == numbers[:, None])
