"""The kinds of symbol. Their values are drawn by the kinds that the package declares."""

import math
import re
from dataclasses import dataclass, replace

import numpy as np
from mpmath import mp

from docs._tools.formulas.syntax import FormulaError
from docs._tools.formulas.values import Normal, Value, Vector, each, entries
from lossguide._core import samples as of
from lossguide._core.declare import Declaration

# An odd n keeps a median unique, and an even K keeps the two axes apart.
SIZES = {"n": (3, 5), "K": (2, 4, 4)}
FIRST = {"n": 1, "K": 0}
KINDS = {
    **{"real": of.REAL, "positive": of.POSITIVE, "probability": of.PROBABILITY},
    **{"label": of.LABEL, "count": of.COUNT, "class": of.CLASS, "density": of.DENSITY},
    **{"distribution": of.Q, "sparse": of.P, "joint": of.JOINT},
}
DISTRIBUTIONS, DENSITIES = (of.P, of.Q), (of.DENSITY, of.MODEL_DENSITY)
# Ordinary values miss the edges of bins, where a definition must be right too.
ON_EDGES = {
    of.PROBABILITY: replace(of.PROBABILITY, draw=lambda rng, n, k: rng.integers(9, size=n) / 8),
    of.BINS: replace(of.BINS, draw=lambda rng, n, k: rng.integers(2, 7)),
}


@dataclass(frozen=True)
class Kind:
    samples: of.Samples
    axes: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str, line: int) -> "Kind":
        match = re.fullmatch(r"(\w+)(?:\[(n|K|n,K)\])?", text.replace(" ", ""))
        if not match or match[1] not in KINDS:
            known = f"{', '.join(KINDS)}, each with an optional [n], [K] or [n,K]"
            raise FormulaError(line, f"unknown kind `{text}`: the kinds are {known}")
        return cls.over(KINDS[match[1]], match[2] or "")

    @classmethod
    def over(cls, samples: of.Samples, axes: str) -> "Kind":
        """With the axes of one example added."""
        own = "K" if samples is of.POSITIONS else ("", "K", "nK")[samples.axes or 0]
        return cls(samples, tuple(a for a in SIZES if a in axes + own and samples not in DENSITIES))

    def draw(self, rng: of.Random, sizes: dict[str, int]) -> Value:
        samples, shape = self.samples, [sizes[axis] for axis in self.axes]
        if samples in DENSITIES:  # A formula integrates it, so it cannot be a list of points.
            return Normal(mp.mpf(rng.uniform(-2, 2)), mp.mpf(rng.uniform(0.7, 2)))
        count = max(32, math.prod(shape))  # A small draw is rounded, and so has ties.
        values = samples.draw(rng, count, sizes["K"])
        if samples is of.JOINT:
            values = Kind(of.P, ("K",)).draw(rng, {"K": math.prod(shape)})
        elif samples is of.P:  # With the zeros of its extreme values.
            values = rng.permuted(values * (samples.extreme(rng, count, sizes["K"]) > 0), axis=1)
        return self._nested(np.ravel(values)[: math.prod(shape)].reshape(shape))

    def _nested(self, values: Value) -> Value:
        if not np.ndim(values):
            return mp.mpf(float(values))
        vector = Vector(map(self._nested, values), FIRST[self.axes[-values.ndim]])
        if self.samples in (*DISTRIBUTIONS, of.JOINT) and values.ndim == self.samples.axes:
            total = sum(entries(vector))  # The floats sum to 1 in 16 digits at best.
            return each(lambda share: share / total, vector)
        return vector


def declared_kinds(declared: Declaration) -> dict[str, Kind]:
    """A function that takes weights is checked on many examples, and any other on one."""
    given = {name: kind.samples for name, kind in declared.kinds.items()}
    instead = {of.TARGET: of.P} | (ON_EDGES if of.BINS in given.values() else {})
    many = declared.arguments if declared.weighted else {}
    return {
        name: Kind.over(instead.get(samples, samples), "n" * (name in many))
        for name, samples in given.items()
        if samples is not of.BASE
    }
