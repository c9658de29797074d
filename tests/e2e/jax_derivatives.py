"""Prints seeded programs that ask for derivatives, with JAX's own: `jax_derivatives.py COUNT`."""

import json
import random
import sys

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

SHAPE = (2, 3)
TENSOR = "tensor<2x3xf32>"
STEPS = [
    lambda x, y: x * y,
    lambda x, y: x - 2 * y,
    lambda x, y: x / (1 + y * y),
    lambda x, y: jnp.maximum(x, y),
    lambda x, y: jnp.where(x > y, jnp.sin(x), y * y),
    lambda x, y: jnp.tanh(x) + jnp.cos(y),
    lambda x, y: jnp.exp(-jnp.abs(x)) * y,
    lambda x, y: jnp.log1p(x * x) + jnp.cbrt(y),
    lambda x, y: lax.atan2(x, y),
    lambda x, y: (1 + x * x) ** jnp.tanh(y),
    lambda x, y: x @ y.T @ x / 4,
    lambda x, y: jax.nn.softmax(x) * y,
    lambda x, y: x - y.mean(0) + y.max(1, keepdims=True),
    lambda x, y: jnp.concatenate([x[:, 1:], y[::-1, :1]], 1),
    lambda x, y: jnp.cumsum(x, 1) * jnp.sort(y, 1),
    lambda x, y: lax.fori_loop(0, 3, lambda _, z: jnp.sin(z) * y, x),
    lambda x, y: lax.cond(x.sum() > y.sum(), lambda: x * x, lambda: x + y),
    lambda x, y: lax.scan(lambda c, row: (jnp.tanh(c + row), c * row), y[0], x)[1],
    lambda x, y: jax.jit(lambda a: a * jnp.sqrt(1 + a * a))(x) + y,
]
ACTIVITY = "#enzyme.activity<enzyme_{}>".format
JITTED = [jax.jit(step) for step in STEPS]


def make_function(rng):
    plan = [(rng.choice(JITTED), rng.randrange(i + 2)) for i in range(rng.randint(1, 3))]

    def function(x, y):
        values = [y, x]
        for step, other in plan:
            values.append(step(values[-1], values[other - 1 if other else 0]))
        return values[-1]

    return function


def request(is_forward):
    """A @main of (x, dx, y, dy) or of (x, y, seed)."""
    count, results = (4, 1) if is_forward else (3, 2)
    op, own = ("fwddiff", "dup") if is_forward else ("autodiff", "active")
    names = [f"%a{i}" for i in range(count)]
    types, returned = ", ".join([TENSOR] * count), ", ".join([TENSOR] * results)
    return f"""func.func @main({", ".join(f"{name}: {TENSOR}" for name in names)})
        -> ({returned}) {{
      %r:{results} = "enzyme.{op}"({", ".join(names)}) {{fn = @f,
        activity = [{ACTIVITY(own)}, {ACTIVITY(own)}],
        ret_activity = [{ACTIVITY(own + "noneed")}]}} : ({types}) -> ({returned})
      return {", ".join(f"%r#{i}" for i in range(results))} : {returned}
    }}"""


def case(seed):
    function = make_function(random.Random(seed))
    x, y, u, v = np.random.default_rng(seed).uniform(-2, 2, (4, *SHAPE)).astype(np.float32)
    if seed % 2:
        inputs, expected = [x, u, y, v], [jax.jvp(function, (x, y), (u, v))[1]]
    else:
        inputs, expected = [x, y, u], jax.vjp(function, x, y)[1](u)
    module = jax.jit(function, keep_unused=True).lower(x, y).as_text()
    body = module[module.index("\n") : module.rindex("}")].replace("public @main", "private @f")
    header = "".join(f'// input: dense<"0x{each.tobytes().hex()}"> : {TENSOR}\n' for each in inputs)
    return {
        "text": header + body + request(seed % 2) + "\n",
        "expected": [np.ravel(each).tolist() for each in expected],
    }


if __name__ == "__main__":
    json.dump([case(seed) for seed in range(int(sys.argv[1]))], sys.stdout)
