"""Fits the network of `gambett.diagrams.network` with JAX."""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from gambett.diagrams.network import STRIDES

SHAPES = ((4, 1, 24), (3, 24, 40), (3, 40, 48), (3, 48, 64), (3, 64, 160), (1, 160, 13))
"""Each layer's width in pixels, and its channels in and out."""
BATCH = 96


def fit(cells, labels, steps, rng):
    """The weights, as the product loads them."""
    layers = [
        (
            rng.standard_normal((width, width, into, out), np.float32) / (width * into**0.5),
            np.ones(out, np.float32),
            np.zeros(out, np.float32),
        )
        for width, into, out in SHAPES
    ]
    optimiser = optax.adamw(optax.cosine_onecycle_schedule(steps, 6e-3, 0.15), weight_decay=0.03)

    @jax.jit
    def step(layers, state, batch, answers):
        loss, gradients = jax.value_and_grad(_loss)(layers, batch, answers)
        updates, state = optimiser.update(gradients, state, layers)
        return optax.apply_updates(layers, updates), state, loss

    state, losses = optimiser.init(layers), []
    for done in range(1, steps + 1):
        chosen = rng.integers(len(cells), size=BATCH)
        layers, state, loss = step(layers, state, _varied(cells[chosen], rng), labels[chosen])
        losses.append(float(loss))
        if done % 250 == 0:
            print(f"step {done}: loss {np.mean(losses[-250:]):.3f}", flush=True)
    _, folded = _forward(layers, _varied(cells[rng.integers(len(cells), size=4000)], rng))
    return {name: np.asarray(array, np.float16) for name, array in folded.items()}


def _varied(cells, rng):
    cells = np.roll(cells[:, :, :: rng.choice([-1, 1])], rng.integers(-1, 2, 2), (1, 2)) / 255
    powers, gains = np.exp(rng.normal(0, 0.25, (len(cells), 1, 1))), rng.uniform(0.75, 1.1)
    return (cells**powers * gains).astype(np.float32)


def _loss(layers, cells, labels):
    answers = optax.smooth_labels(jax.nn.one_hot(labels, 13), 0.01)
    return optax.softmax_cross_entropy(_forward(layers, cells)[0], answers).mean()


def _forward(layers, cells):
    """The scores, and the weights with this batch's normalisation folded into them."""
    values, folded = cells[..., None], {}
    for at, ((kernel, gain, bias), stride) in enumerate(zip(layers, STRIDES, strict=True)):
        values = jax.lax.conv_general_dilated(
            values, kernel, (stride, stride), "VALID", dimension_numbers=("NHWC", "HWIO", "NHWC")
        )
        if at == len(layers) - 1:
            values += bias
        else:
            gain = gain / jnp.sqrt(values.var((0, 1, 2)) + 1e-4)
            kernel, bias = kernel * gain, bias - gain * values.mean((0, 1, 2))
            values = jax.nn.relu(values * gain + bias)
        folded |= {f"kernel{at}": kernel, f"bias{at}": bias}
    return values[:, 0, 0], folded
