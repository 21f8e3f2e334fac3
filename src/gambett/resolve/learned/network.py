"""Weighs the parsed clauses of a passage: which tell a move, in what line, and of what traits.

It sees no board. Its functions take the array library, so that `training/` can run them in JAX.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from gambett.resolve.learned.sheet import BONDS, FITS, SEATS, Sheet
from gambett.resolve.learned.traits import GROUPS, SUGGESTED

Tensor = Any
Weights = Mapping[str, Tensor]

SIZE = 96
_INNER, _PAIRED = 128, 16
_PHRASE_STRIDES, _CLAUSE_STRIDES = (1, 2), (1, 2, 4)
_FIRST_REACH, _REACHES = -3, 8
"""A phrase may serve the move of one of the three clauses before its own, or of the four after."""
_APART = 12
_OF_MEN = ("mover", "victim", "attacked", "guarded", "behind")
_USES = len(_OF_MEN) + 7


class Role(IntEnum):
    """Where a move is played."""

    GAME = 0
    GOES_ON = 1
    """In the side line that is in hand."""
    BEFORE_THE_NEXT = 2
    """It begins a side line at the end of the game so far, or one or more plies earlier."""
    FOR_THE_LAST = 3
    FOR_THE_LAST_BUT_ONE = 4
    FARTHER_BACK = 5
    WITHIN = 6
    """It stands instead of a move of the side line in hand."""


class Expectation(NamedTuple):
    """What the words lead one to expect. A seat is the first or second move of a clause."""

    tells: Tensor
    """[last seat that told a move + 1, seat]: the log-odds that this one tells the next."""
    roles: Tensor
    """[seat, whether a side line is in hand, role]: log-probabilities."""
    traits: Tensor
    """[seat, trait]: the log-odds that each adds to a move."""
    fits: Tensor
    """[seat, way of fitting its slot]: the same."""


def shapes() -> dict[str, tuple[int, ...]]:
    """Of all the weights but those of the marks."""
    layers = {
        "clause": (2 * SIZE, SIZE),
        "uses": (_INNER, _REACHES * SEATS * _USES),
        "in context": (2 * SIZE, _INNER),
        "seats": (SIZE, SEATS * _INNER),
        "tells": (_INNER, 1 + 2 * _PAIRED + len(BONDS)),
        "roles": (_INNER, 2 * len(Role)),
        "traits": (_INNER, len(SUGGESTED)),
        "fits": (_INNER, len(FITS)),
    }
    for level, strides in (("phrases", _PHRASE_STRIDES), ("clauses", _CLAUSE_STRIDES)):
        for stride in strides:
            layers[f"{level} {stride} in"] = 3 * SIZE, _INNER
            layers[f"{level} {stride} out"] = _INNER, SIZE
    biases = {f"{name} bias": shape[1:] for name, shape in layers.items()}
    return {**layers, **biases, "apart": (2 * _APART + 2,)}


def expectation(
    xp: Any, weights: Weights, marks: Tensor, sheet: Sheet, drop: Callable[[Tensor], Tensor]
) -> Expectation:
    """`marks` has the sum of the weights of each part's marks. `drop` adds noise in training."""

    def layer(name: str, inputs: Tensor) -> Tensor:
        return inputs @ weights[name] + weights[f"{name} bias"]

    def with_neighbours(level: str, stride: int, rows: Tensor, real: Tensor) -> Tensor:
        padded = xp.pad(_normal(xp, rows) * real, ((stride, stride), (0, 0)))
        window = xp.concatenate([padded[at * stride :][: len(rows)] for at in range(3)], axis=1)
        inner = xp.maximum(layer(f"{level} {stride} in", window), 0)
        return rows + drop(layer(f"{level} {stride} out", inner))

    owners, whole = sheet.clause_of, sheet.is_whole[:, None]
    parts, sizes = drop(marks), owners.sum(axis=0)[:, None]
    real = xp.minimum(sizes, 1)
    for stride in _PHRASE_STRIDES:
        parts = with_neighbours("phrases", stride, parts, owners.sum(axis=1, keepdims=True))
    parts = _normal(xp, parts)
    summed = owners.T @ xp.concatenate([parts * whole, xp.maximum(parts, 0) * (1 - whole) / 2], 1)
    clauses = layer("clause", drop(summed))
    for stride in _CLAUSE_STRIDES:
        clauses = with_neighbours("clauses", stride, clauses, real)
    clauses = drop(_normal(xp, clauses))

    seats = xp.maximum(layer("seats", clauses), 0).reshape(-1, _INNER)
    in_context = xp.maximum(layer("in context", xp.concatenate([parts, owners @ clauses], 1)), 0)
    named = _named_traits(xp, layer("uses", in_context), sheet)
    return Expectation(
        _tells(xp, layer("tells", seats), weights["apart"], sheet.bonds),
        _log_shares(xp, layer("roles", seats).reshape(-1, 2, len(Role))),
        xp.concatenate([named, layer("traits", seats)], axis=1),
        layer("fits", seats),
    )


def _named_traits(xp: Any, uses: Tensor, sheet: Sheet) -> Tensor:
    """Each phrase lends the men or houses that it names to the moves of the clauses near it."""
    count = sheet.clause_of.shape[1]
    reaches = xp.arange(count)[:, None] - sheet.clause_of @ xp.arange(count) - _FIRST_REACH
    within = (reaches[..., None] == xp.arange(_REACHES)).astype(uses.dtype)
    lent = within.transpose(1, 0, 2) @ xp.logaddexp(uses, 0).reshape(len(uses), _REACHES, -1)
    lent = lent.reshape(len(uses), count * SEATS, _USES).transpose(2, 1, 0)
    *of_men, file, near, far, from_file, from_rank, distance, turn = lent
    uses_and_names = {
        **{group: (use, sheet.men) for group, use in zip(_OF_MEN, of_men, strict=True)},
        "file": (file, sheet.files),
        "rank": (near, sheet.ranks),
        "from file": (from_file, sheet.files),
        "from rank": (from_rank, sheet.ranks),
        "distance": (distance, sheet.distances),
        "turn": (turn, sheet.sides),
    }
    groups = {group: use @ names for group, (use, names) in uses_and_names.items()}
    groups["rank"] += far @ sheet.ranks[:, ::-1]
    uses_and_names["rank"] = xp.maximum(near, far), sheet.ranks
    asked: Tensor = sum(use @ names.max(axis=1) for use, names in uses_and_names.values())
    # Every move has one turn, so a move pays here for all that is asked, and regains what it has.
    groups["turn"] -= asked[:, None]
    return xp.concatenate([groups[group] for group in GROUPS], axis=1)


def _tells(xp: Any, seats: Tensor, apart: Tensor, bonds: Tensor) -> Tensor:
    """A clause is less likely to tell a move if one that is bound to it has just told one."""
    own, as_last, as_next, of_bonds = xp.split(seats, (1, 1 + _PAIRED, 1 + 2 * _PAIRED), axis=1)
    places = xp.arange(len(seats))
    distance = xp.clip(places - places[:, None] // SEATS * SEATS, 0, 2 * _APART + 1)
    bound = (xp.repeat(xp.repeat(bonds, SEATS, axis=0), SEATS, axis=1) * of_bonds).sum(axis=-1)
    paired = as_last @ as_next.T / xp.maximum(distance // SEATS, 1) / _PAIRED**0.5
    after = xp.concatenate([0 * own.T, bound + paired + apart[distance]]) + own.T
    last = xp.arange(-1, len(seats))[:, None]
    possible = (places > last) & ((places % SEATS == 0) | (places == last + 1))
    return xp.where(possible, after, -60.0)


def _normal(xp: Any, rows: Tensor) -> Tensor:
    return rows / xp.sqrt((rows * rows).mean(axis=-1, keepdims=True) + 1e-4)


def _log_shares(xp: Any, odds: Tensor) -> Tensor:
    odds = odds - odds.max(axis=-1, keepdims=True)
    return odds - xp.log(xp.exp(odds).sum(axis=-1, keepdims=True))
