"""Writes typical JAX programs as StableHLO, each with and without locations.

usage: jax_programs.py FOLDER
"""

import sys
from pathlib import Path

import jax
import jax.numpy as jnp
from jax import export, lax


def floats(*shape):
    return jax.ShapeDtypeStruct(shape, jnp.float32)


def convnet_loss(weights, images, labels):
    first, second, dense = weights
    hidden = jax.nn.relu(lax.conv(images, first, (1, 1), "SAME"))
    hidden = lax.reduce_window(hidden, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID")
    hidden = jax.nn.gelu(lax.conv(hidden, second, (2, 2), "SAME"), approximate=False)
    scores = jax.nn.log_softmax(hidden.reshape(len(images), -1) @ dense)
    return -jnp.take_along_axis(scores, labels[:, None], axis=1).mean()


def attention(tokens, projections):
    query, key, value = jnp.einsum("btd,pdhk->pbthk", jax.nn.standardize(tokens), projections)
    mixed = jax.nn.dot_product_attention(query, key, value, is_causal=True)
    return tokens + mixed.reshape(tokens.shape)


def recurrence(weights, inputs):
    def step(state, row):
        state = lax.cond(row.sum() > 0, jnp.tanh, jnp.sin, state @ weights + row)
        return state, (jnp.argmax(state), jnp.sort(state), lax.top_k(state, 2))

    return lax.scan(step, jnp.zeros_like(inputs[0]), inputs)


def polymorphic(batch, weights):
    hidden = jax.nn.softmax(batch.reshape(batch.shape[0], -1) @ weights)
    return jnp.concatenate([hidden, hidden[:1]]) + jnp.arange(batch.shape[0] + 1)[:, None]


def main():
    folder = Path(sys.argv[1])
    weights = floats(4, 1, 3, 3), floats(8, 4, 3, 3), floats(32, 10)
    labels = jax.ShapeDtypeStruct((2,), jnp.int32)
    any_batch = floats(*export.symbolic_shape("b, 2, 3")), floats(6, 4)
    lowered = {
        "convnet_gradient": jax.jit(jax.grad(convnet_loss)).lower(
            weights, floats(2, 1, 8, 8), labels
        ),
        "attention": jax.jit(attention).lower(floats(2, 5, 8), floats(3, 8, 2, 4)),
        "scan": jax.jit(recurrence).lower(floats(4, 4), floats(6, 4)),
        "polymorphic": jax.jit(polymorphic).lower(*any_batch),
    }
    for name, program in lowered.items():
        (folder / f"{name}.mlir").write_text(program.as_text())
        (folder / f"{name}_debug.mlir").write_text(program.as_text(debug_info=True))
    # An export always has locations, and adds checks of the sizes that it is called with.
    exported = export.export(jax.jit(polymorphic))(*any_batch)
    (folder / "polymorphic_debug.mlir").write_text(exported.mlir_module())


if __name__ == "__main__":
    main()
