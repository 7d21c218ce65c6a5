"""Values of each kind of argument, from ordinary to extreme, for `diagnose` and the checks."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from lossguide._core.types import Array

# In quotes, as importing np.random would slow down `import lossguide`.
Random: TypeAlias = "np.random.Generator"
# From a generator, the number of examples and the number of classes.
Draw: TypeAlias = Callable[[Random, int, int], Any]


@dataclass(frozen=True, eq=False)
class Samples:
    # Those of one example. None for a setting, which serves the whole call.
    axes: int | None
    # Four examples of three classes, exact even in half precision.
    usual: Any
    # Rounded, so that a report can show them.
    draw: Draw
    # Where digits are lost. For a setting, a few values to try in turn.
    extreme: Draw
    # Cases that break naive code, to go with the other arguments' same case, or else `usual`.
    edges: dict[str, Any] = field(default_factory=dict)


def powers(rng: Random, low: float, high: float, size: Any) -> Array:
    return np.asarray(10 ** rng.uniform(low, high, size))


def signed(rng: Random, low: float, high: float, size: Any) -> Array:
    return np.asarray(rng.choice([-1, 1], size) * powers(rng, low, high, size))


def mixed(*parts: Any) -> Array:
    """An equal share of each."""
    return np.concatenate([np.array_split(part, len(parts))[i] for i, part in enumerate(parts)])


def normalised(rows: Array) -> Array:
    return np.asarray(rows / rows.sum(axis=-1, keepdims=True))


def _tenths(low: float, high: float) -> Draw:
    return lambda rng, n, k: rng.uniform(low, high, n).round(1) + 0.0


def _extreme_logits(rng: Random, n: int, k: int) -> Array:
    margins = rng.choice([-1, 1], n) + signed(rng, -15, -1, n)
    special = rng.choice([-np.inf, 0, np.inf], n)
    wide = rng.uniform(-750, 750, n), rng.uniform(-45, 45, n), signed(rng, -20, 5, n)
    return mixed(*wide, margins, special)


def _distributions(rng: Random, n: int, k: int) -> Array:
    total = 100 if n * k < 20 else 9973  # A prime misses the edges of calibration bins.
    least = total // (5 * k)  # Far enough from 0 for a clip not to matter.
    return (rng.multinomial(total - k * least, rng.dirichlet(np.ones(k), n)) + least) / total


def _extreme_distributions(rng: Random, n: int, k: int, zeros: float = 0) -> Array:
    rows = mixed(*(powers(rng, -span, 0, (n, k)) for span in (1, 1, 20, 300)))
    kept = (rng.random((n, k)) >= zeros) | (np.arange(k) == 0)
    return rng.permutation(normalised(rows * kept))


def _extreme_tables(rng: Random, n: int, k: int) -> Array:
    x, y = _extreme_distributions(rng, n, k), _extreme_distributions(rng, n, 2)
    noise = powers(rng, -14, -1, (n, 1)) * rng.uniform(-1, 1, (n, 2 * k))
    nearly_independent = (x[:, :, None] * y[:, None]).reshape(n, -1) * (1 + noise)
    sparse = _extreme_distributions(rng, n, 2 * k, 0.3)
    return normalised(mixed(sparse, nearly_independent)).reshape(n, k, 2)


_POINTS = np.linspace(-12, 12, 241)


def _bells(mu: Any, sigma: Any) -> Array:
    return np.asarray(np.exp(-(((_POINTS - mu) / sigma) ** 2) / 2) / (sigma * np.sqrt(2 * np.pi)))


def _setting(usual: float, others: list[float], extreme: list[Any]) -> Samples:
    return Samples(None, usual, lambda rng, *_: rng.choice(others).item(), lambda *_: extreme)


# One number for each example

REAL = Samples(
    0,
    [2, 4, 9, 1],
    _tenths(-4, 4),
    lambda rng, n, k: mixed(np.zeros(n), np.zeros(n), rng.normal(size=n), signed(rng, 3, 12, n)),
)
PREDICTION = replace(
    REAL, usual=[3, 4.5, 7, 120], edges={"zeros": REAL.usual, "extreme": [1000, -1000, 0, 1]}
)
LOGIT = replace(
    REAL,
    usual=[2, -1, 0, -3],
    extreme=_extreme_logits,
    edges={"zeros": [0, 0, 0, 0], "extreme": [1000, -1000, -1000, 1000]},
)
POSITIVE = Samples(
    0,
    [3, 0.125, 7, 0.5],
    _tenths(0.5, 4),
    lambda rng, n, k: mixed(powers(rng, -100, 100, n), powers(rng, -3, 3, n)),
)
COUNT = Samples(
    0,
    [2, 0, 9, 1],
    lambda rng, n, k: rng.poisson(2.5, n) * 1.0,
    lambda rng, n, k: np.floor(mixed(rng.uniform(0, 40, n), powers(rng, 0, 15, n))),
)
RATE = replace(POSITIVE, edges={"zeros": COUNT.usual})
LABEL = Samples(
    0,
    [1, 0, 1, 1],
    lambda rng, n, k: rng.permutation(np.arange(1.0, n + 1) % 2),
    lambda rng, n, k: rng.integers(2, size=n) * 1.0,
)
PROBABILITY = Samples(
    0,
    [0.75, 0.125, 0.5, 0.25],
    # Odd hundredths are never on the edge of a usual calibration bin, where conventions differ.
    lambda rng, n, k: (2 * rng.integers(0, 50, n) + 1) / 100,
    lambda rng, n, k: mixed(
        powers(rng, -323, 0, n), 1 - powers(rng, -17, 0, n), rng.random(n), np.arange(n) % 2
    ),
    {"zeros": [1, 0, 0.75, 0.25], "impossible": [0, 1, 0.75, 0.25]},
)
SOFT_LABEL = Samples(
    0,
    LABEL.usual,
    _tenths(0, 1),
    lambda rng, n, k: rng.permutation(mixed(powers(rng, -30, 0, n), 1 - powers(rng, -16, 0, n))),
)
TOKEN_PROBABILITY = replace(PROBABILITY, edges={**PROBABILITY.edges, "extreme": [0.1] * 400})
LOG_PROBABILITY = Samples(
    0,
    [-0.75, -0.125, -0.5, -0.25],
    _tenths(-5, -0.1),
    lambda rng, n, k: -powers(rng, -20, 2.8, n),
    {"extreme": [-1000] + [-1] * 399},
)
CLASS = Samples(
    0,
    [2, 0, 1, 1],
    # NumPy's default integer, which is 32 bits in a browser, is the one that always indexes.
    lambda rng, n, k: (rng.permutation(max(n, k))[:n] % k).astype(int),
    lambda rng, n, k: rng.integers(k, size=n),
)
# Class indices, for which rows of probabilities may stand, as they do in a formula.
TARGET = replace(CLASS)

# A row or a table for each example

P = Samples(
    1,
    [[0.5, 0.25, 0.25], [0, 1, 0], [0.125, 0.125, 0.75], [0.25, 0.5, 0.25]],
    _distributions,
    lambda rng, n, k: _extreme_distributions(rng, n, k, 0.4),
    {"zeros": [[0, 0.5, 0.5], [1, 0, 0], [0.5, 0.5, 0], [0, 1, 0]]},
)
Q = Samples(
    1,
    [[0.25, 0.25, 0.5], [0.125, 0.75, 0.125], [0.5, 0.25, 0.25], [0.0625, 0.0625, 0.875]],
    _distributions,
    _extreme_distributions,
    {
        "zeros": [[0, 0.25, 0.75], [1, 0, 0], [0.25, 0.75, 0], [0, 1, 0]],
        "impossible": [[1, 0, 0], [0.5, 0.25, 0.25], [0.5, 0, 0.5], [0.25, 0.5, 0.25]],
    },
)
LOGITS = Samples(
    1,
    [[2, 1, 0], [0, 0, 5], [-1, 3, 3], [7, -2, 1]],
    lambda rng, n, k: REAL.draw(rng, n * k, k).reshape(n, k),
    lambda rng, n, k: (
        np.log(Q.extreme(rng, n, k)) + mixed(np.zeros((n, 1)), signed(rng, 0, 14, (n, 1)))
    ),
    {"extreme": [[1000, 0, -1000], [-1000, -1001, -1002]] * 2},
)
JOINT = Samples(
    2,
    np.stack([P.usual, Q.usual], axis=1) / 2,
    lambda rng, n, k: _distributions(rng, n, (k + 1) * k).reshape(n, k + 1, k),
    _extreme_tables,
    {"zeros": np.stack([P.edges["zeros"], np.zeros((4, 3))], axis=1)},
)
DENSITY = Samples(
    1,
    [[0.5, 0.5, 0.5], [0, 1, 0], [0.25, 0.5, 0.75], [1, 0.25, 0.5]],
    lambda rng, n, k: _bells(rng.uniform(-1, 1, (n, 1)), rng.uniform(1, 2, (n, 1))),
    lambda rng, n, k: _bells(rng.uniform(-9, 9, (n, 1)), rng.uniform(0.15, 0.5, (n, 1))),
    {"zeros": _bells(np.array([[0], [1], [-1], [2]]), 0.25)},
)
MODEL_DENSITY = replace(
    DENSITY, usual=[[0.25, 0.75, 0.25], [0.5, 0.5, 0.5], [1, 0.25, 0.5], [0.75, 0.5, 0.25]]
)

# Settings

GRID = Samples(None, [0, 1, 2], lambda *_: _POINTS.copy(), lambda *_: [_POINTS], {"zeros": _POINTS})
POSITIONS = Samples(
    None,
    [0, 1, 5],
    lambda rng, n, k: POSITIVE.draw(rng, k, k).cumsum().round(1),
    lambda rng, n, k: [powers(rng, -2, 2, k).cumsum()],
)
CLASSES = Samples(None, 3, lambda rng, n, k: k, lambda rng, n, k: [k, k + 7])
SCALE = _setting(1.5, [0.5, 1.5, 2.5], [1e-9, 2.5, 1e20])
EXPONENT = _setting(1.5, [0.5, 1.5, 3], [0, 0.5, 20])
FRACTION = _setting(0.25, [0.1, 0.3, 0.8], [0, 0.9, 1 - 1e-12])
BINS = _setting(3, [5, 15], [3, 10])
BASE = _setting(2, [2, 10], [None, 2, 10])
