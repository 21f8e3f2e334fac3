"""Fits one network to the examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import jax
import numpy as np
import optax

from gambett.resolve.board.surprise import WEIGHTS
from gambett.resolve.learned.network import SIZE, Role, Weights, shapes
from gambett.resolve.learned.sheet import FITS, SEATS, Sheet, marks_of
from gambett.resolve.learned.traits import SUGGESTED
from training.examples import Example
from training.likelihood import Padded, loss

BATCH, RATE, DECAY = 6, 0.003, 0.2
_LEAST_PASSAGES = 6
"""A mark that fewer passages have is not learned."""
_MARKS_DROPPED, _SLOTS_DROPPED = 0.2, 0.25
"""So that no word, and no rule of the grammar's, is trusted alone."""


class Room(NamedTuple):
    """JAX compiles its work anew for each size, so there are few."""

    marks: int
    parts: int
    clauses: int
    moves: int
    plies: int


ROOMS = (Room(2200, 152, 40, 520, 18), Room(2900, 200, 50, 680, 22), Room(4200, 290, 72, 1000, 32))


def vocabulary_of(examples: Sequence[Example]) -> dict[str, int]:
    clauses = (example.outline.clauses for example in examples)
    own = ({mark for c in each for part in c.parts for mark in part.marks} for each in clauses)
    counts = Counter(mark for marks in own for mark in marks)
    common = sorted(mark for mark, count in counts.items() if count >= _LEAST_PASSAGES)
    return {mark: number for number, mark in enumerate(common)}


def first_weights(marks: int, random: np.random.Generator) -> dict[str, np.ndarray]:
    """At first the network reads much as the rules do, which shows it where the moves are told."""
    weights = {}
    for name, shape in shapes().items():
        gain = 0.1 if name in ("uses", "tells", "roles", "traits", "fits") else 1
        weights[name] = random.normal(0, gain / shape[0] ** 0.5, shape) * (len(shape) > 1)
    weights["marks"] = random.normal(0, 0.1, (marks, SIZE))
    weights["traits bias"] += [{**WEIGHTS, "any": -3}.get(trait, 0) for trait in SUGGESTED]
    weights["fits bias"] += [{"best": 4, "likely": 3, "astray": -1}.get(fit, 1) for fit in FITS]
    weights["roles bias"][[Role.GAME, len(Role) + Role.GAME, len(Role) + Role.GOES_ON]] = 4
    weights["apart"][1] = -2
    weights["uses bias"] -= 3
    return {name: each.astype(np.float32) for name, each in weights.items()}


class Prepared:
    def __init__(self, example: Example, vocabulary: Mapping[str, int]) -> None:
        marks = marks_of(example.outline, vocabulary)
        self._example = example
        self._marks = np.concatenate(marks).astype(np.int32)
        self._part_of = np.repeat(np.arange(len(marks), dtype=np.int32), [*map(len, marks)])
        sizes = (len(self._marks), *example.sheet.clause_of.shape)
        sizes += (len(example.rows), len(example.roles))
        self.room = next((room for room in ROOMS if np.all(np.less_equal(sizes, room))), None)

    def padded(self, random: np.random.Generator, noise: float) -> Padded:
        example, sheet, room = self._example, self._example.sheet, self.room
        slots = random.random(len(example.fits)) >= _SLOTS_DROPPED * noise
        fits = (example.fits & slots[:, None, None])[example.slots].transpose(0, 2, 1)
        kept = random.random(len(self._marks)) >= _MARKS_DROPPED * noise
        plies = np.eye(room.plies, dtype=bool)[example.ply_of]
        played = plies & np.isin(np.arange(len(plies)), example.played)[:, None]
        return Padded(
            _grown(self._marks, room.marks),
            np.pad(self._part_of, (0, room.marks - len(kept)), "edge"),
            _grown(kept / np.float32(1 - _MARKS_DROPPED * noise), room.marks),
            Sheet(
                _grown(sheet.clause_of, room.parts, room.clauses),
                *(_grown(each, room.parts) for each in sheet[1:-1]),
                _grown(sheet.bonds, room.clauses, room.clauses),
            ),
            _grown(example.rows, room.moves),
            _grown(fits, room.clauses * SEATS, len(FITS), room.moves),
            _grown(plies, room.moves),
            _grown(played, room.moves),
            _grown(example.roles, room.plies),
        )


def _grown(array: np.ndarray, *sizes: int) -> np.ndarray:
    grown = np.zeros((*sizes, *array.shape[len(sizes) :]), array.dtype)
    grown[tuple(map(slice, array.shape))] = array
    return grown


def fitted(
    examples: Sequence[Example], vocabulary: Mapping[str, int], epochs: int, seed: int
) -> Weights:
    random = np.random.default_rng(seed)
    prepared = [each for it in examples if (each := Prepared(it, vocabulary)).room]
    steps = epochs * (len(prepared) // BATCH)
    rate = optax.linear_onecycle_schedule(steps, RATE, 0.05, 0.97, 25, 10)
    adam = optax.adamw(rate, weight_decay=DECAY, mask=lambda it: {k: it[k].ndim > 1 for k in it})
    optimiser = optax.chain(optax.clip_by_global_norm(40), adam)
    weights = first_weights(len(vocabulary), random)
    state, key = optimiser.init(weights), jax.random.key(seed)
    slope = jax.jit(jax.grad(loss, has_aux=True))

    @jax.jit
    def improved(weights: Weights, state: optax.OptState, slopes: Sequence[Weights]) -> tuple:
        total = jax.tree.map(lambda *each: sum(each), *slopes)
        changes, state = optimiser.update(total, state, weights)
        return optax.apply_updates(weights, changes), state

    for epoch in range(1, epochs + 1):
        order, surprises = random.permutation(len(prepared)), []
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            key, *keys = jax.random.split(key, BATCH + 1)
            padded = (prepared[at].padded(random, 1) for at in batch)
            found = [slope(weights, each, own, 1.0) for each, own in zip(padded, keys, strict=True)]
            weights, state = improved(weights, state, [each[0] for each in found])
            surprises += (each[1] for each in found)
        print(f"network {seed}, epoch {epoch}: {np.mean(surprises):.2f} nats a passage", flush=True)
    return {name: np.asarray(each) for name, each in weights.items()}
