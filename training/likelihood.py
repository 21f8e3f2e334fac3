"""How likely the network finds a passage's answer, summed over all the clauses that may tell it."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from gambett.resolve.learned.network import Role, Weights, expectation
from gambett.resolve.learned.sheet import SEATS, Sheet

_DROPPED = 0.2
_WRONG_BOARD = 0.1
"""The weight of learning that no move fits: with the right one barred, a ply early or late."""
_LEAST, _MOST = -14.0, 40.0


class Padded(NamedTuple):
    """An example in arrays of a fixed size. What is added is zero."""

    marks: Array
    part_of: Array
    marks_kept: Array
    sheet: Sheet
    rows: Array
    fits: Array
    """[seat, way of fitting, move]"""
    plies: Array
    """[move, ply]"""
    played: Array
    roles: Array


def loss(weights: Weights, example: Padded, key: Array, noise: Array) -> tuple[Array, Array]:
    """What training makes less, and the part of it that is the answer's surprise."""
    keys = iter(jax.random.split(key, 16))

    def drop(rows: Array) -> Array:
        kept = 1 - _DROPPED * noise
        return rows * (jax.random.bits(next(keys), rows.shape, jnp.uint8) < 256 * kept) / kept

    sheet = Sheet(*(each.astype(jnp.float32) for each in example.sheet))
    each_mark = weights["marks"][example.marks] * example.marks_kept[:, None]
    marks = jax.ops.segment_sum(each_mark, example.part_of, len(sheet.men), indices_are_sorted=True)
    expected = expectation(jnp, weights, marks, sheet, drop)

    scores = expected.traits @ example.rows.T.astype(jnp.float32)
    scores += sum(way[:, None] * example.fits[:, at] for at, way in enumerate(expected.fits.T))
    odds = jnp.exp(jnp.minimum(scores, _MOST))
    played = example.played.astype(jnp.float32)
    right, others = odds @ played, odds @ (example.plies.astype(jnp.float32) - played)
    moves = right / (1 + right + others) + jnp.exp(_LEAST)

    aside = jnp.concatenate([jnp.zeros(1, int), example.roles[:-1] != Role.GAME])
    roles = expected.roles.reshape(len(moves), -1)
    roles = jnp.exp(roles @ jax.nn.one_hot(aside * len(Role) + example.roles, roles.shape[1]).T)

    seated = jnp.repeat(sheet.clause_of.any(axis=0), SEATS)
    tells = jnp.where(seated, expected.tells, -60.0)
    silent = jax.nn.log_sigmoid(-tells)
    passed = silent @ jnp.triu(jnp.ones((len(moves), len(moves))), 1)
    onward, ends = jnp.exp(passed + tells + silent), silent.sum(axis=1)
    real = played.any(axis=0)

    def likelihood(emitted: Array, onward: Array, ends: Array) -> Array:
        def step(shares: Array, ply: tuple[Array, Array]) -> tuple[Array, Array]:
            reached = jnp.concatenate([jnp.zeros(1), (shares @ onward) * ply[0] + 1e-30])
            total = reached.sum()
            return jnp.where(ply[1], reached / total, shares), jnp.log(total) * ply[1]

        shares, logs = jax.lax.scan(step, jnp.eye(1, len(ends))[0], (emitted.T, real))
        return logs.sum() + jnp.log(shares @ jnp.exp(ends) + 1e-30)

    emitted = moves * roles
    constant = jax.lax.stop_gradient((emitted, onward, ends))
    where = constant[0] * jax.grad(likelihood)(*constant)
    beside = (jnp.roll(where, 1, axis=1) + jnp.roll(where, -1, axis=1)) * real
    misfits = (where * jnp.log1p(others) + beside * jnp.log1p(right + others)).sum()
    surprise = -likelihood(emitted, onward, ends)
    return surprise + _WRONG_BOARD * misfits, surprise
