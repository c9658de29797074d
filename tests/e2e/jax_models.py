"""Prints what JAX makes of a model: `jax_models.py transformer WIDTH` or `sharded`."""

import sys

import jax
import jax.numpy as jnp
from jax.sharding import AxisType, NamedSharding, PartitionSpec

HEADS = 4


def floats(*shape, sharding=None):
    return jax.ShapeDtypeStruct(shape, jnp.float32, sharding=sharding)


def normalized(x, gain, bias):
    centered = x - x.mean(-1, keepdims=True)
    return centered * jax.lax.rsqrt((centered**2).mean(-1, keepdims=True) + 1e-5) * gain + bias


def layer(x, norms, projections, up, down):
    h = normalized(x, *norms[:2])
    q, k, v = ((h @ each).reshape(len(x), HEADS, -1) for each in projections[:3])
    scores = jnp.einsum("qhd,khd->hqk", q, k) / q.shape[-1] ** 0.5
    scores = jnp.where(jnp.tri(len(x), dtype=bool), scores, -1e9)
    x += jnp.einsum("hqk,khd->qhd", jax.nn.softmax(scores), v).reshape(x.shape) @ projections[3]
    return x + jax.nn.gelu(normalized(x, *norms[2:]) @ up) @ down


def transformer(width):
    n = int(width)
    weights = [floats(n)] * 4, [floats(n, n)] * 4, floats(n, 4 * n), floats(4 * n, n)
    return jax.jit(layer).lower(floats(n // 2, n), *weights)


def sharded():
    mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(AxisType.Auto,) * 2)
    rows, columns = (NamedSharding(mesh, PartitionSpec(*axes)) for axes in [("x",), (None, "y")])
    product = jax.jit(lambda a, b: jnp.tanh(jax.lax.with_sharding_constraint(a.T @ b, columns)))
    return product.lower(floats(4, 4, sharding=rows), floats(4, 4))


if __name__ == "__main__":
    print({"transformer": transformer, "sharded": sharded}[sys.argv[1]](*sys.argv[2:]).as_text())
