"""Derivatives, integrals and minima, found numerically."""

from collections.abc import Callable, Iterable

import numpy as np
from mpmath import mp

from docs._tools.formulas.inputs import DISTRIBUTIONS, Kind
from docs._tools.formulas.values import Value, Vector, each
from lossguide._core.samples import POSITIVE, PROBABILITY, REAL, Samples

Curve = Callable[[Value], Value]

# How closely each is found; exact arithmetic is held to far less.
INTEGRAL_TOLERANCE = 1e-10
MINIMUM_TOLERANCE = 1e-5

FROM_THE_LINE: dict[Samples, Curve] = {REAL: mp.sinh, POSITIVE: mp.exp, PROBABILITY: mp.sigmoid}


def derivative(curve: Curve, x: Value) -> Value:
    step = mp.mpf(10) ** -mp.dps
    with mp.workdps(3 * mp.dps):
        return each(lambda a, b: (a - b) / (2 * step), curve(x + step), curve(x - step))


def integral(curve: Curve) -> Value:
    # For a bell curve, the trapezoid rule in x = sinh t needs a tenth of mp.quad's points.
    return mp.fsum(curve(mp.sinh(t / 32)) * mp.cosh(t / 32) for t in range(-160, 161)) / 32


def minimiser(curve: Curve, kind: Kind, classes: int) -> Value:
    """Where `curve` is least among all values of that kind."""
    # Imported here because the build evaluates plain arithmetic, and must not need SciPy.
    from scipy import optimize

    if kind.samples in DISTRIBUTIONS and kind.axes == ("K",):
        found = optimize.minimize(
            lambda logits: float(curve(_distribution(logits))),
            np.zeros(classes - 1),
            jac="3-point",
            tol=1e-9,
        )
        return _distribution(found.x)
    if kind.axes or kind.samples not in FROM_THE_LINE:
        raise ValueError("the variable must be real, positive, a probability or a distribution")
    point = FROM_THE_LINE[kind.samples]
    start = min(range(-18, 19), key=lambda t: curve(point(t)))
    found = optimize.minimize_scalar(
        lambda t: float(curve(point(start + t))), bounds=(-1, 1), options={"xatol": 1e-10}
    )
    return point(start + found.x)


def _distribution(logits: Iterable[float]) -> Vector:
    weights = [mp.one, *map(mp.exp, logits)]
    return Vector((weight / sum(weights) for weight in weights), 0)
