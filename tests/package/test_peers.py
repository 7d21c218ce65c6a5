"""On ordinary input, lossguide agrees with scikit-learn and SciPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

import lossguide as lg
from lossguide._core import samples
from lossguide._core.declare import DECLARED
from tests.package.peers import PEERS, TORCH

rng = np.random.default_rng(0)
WEIGHTS, PROBS = rng.uniform(0.01, 0.99, (2, 200))
LABELS, CLASSES = samples.LABEL.draw(rng, 200, 5), samples.CLASS.draw(rng, 200, 5)
Q, Z = samples.Q.draw(rng, 200, 5), samples.LOGITS.draw(rng, 200, 5)


def drawn(name):
    """The arguments, with hard labels as the peers need, and the options that they share."""
    declared, rng = DECLARED[name], np.random.default_rng(0)
    hard = {samples.SOFT_LABEL: samples.LABEL}
    kinds = {key: hard.get(k.samples, k.samples) for key, k in declared.kinds.items()}
    values = {key: k.draw(rng, 200, 5) for key, k in kinds.items() if k is not samples.BASE}
    return [values.pop(key) for key in declared.arguments], values


def assert_same_value(name, library):
    arrays, options = drawn(name)
    theirs = PEERS[name][library](*arrays, **options)
    assert_allclose(getattr(lg, name)(*arrays, **options), theirs, rtol=1e-11)


@pytest.mark.parametrize(
    ("name", "library"), [(n, k) for n in PEERS for k in PEERS[n] if k != TORCH]
)
def test_same_value(name, library):
    assert_same_value(name, library)


@pytest.mark.parametrize(
    ("name", "theirs"),
    [
        ("mse", metrics.mean_squared_error),
        ("rmse", metrics.root_mean_squared_error),
        ("binary_cross_entropy", metrics.log_loss),
        ("categorical_cross_entropy", metrics.log_loss),
    ],
)
def test_weights_mean_what_they_do_in_scikit_learn(name, theirs):
    arrays, _ = drawn(name)
    ours = getattr(lg, name)(*arrays, sample_weight=WEIGHTS)
    assert_allclose(ours, theirs(*arrays, sample_weight=WEIGHTS), rtol=1e-12)


def test_information_of_a_table_matches_scikit_learn_and_scipy():
    counts = metrics.cluster.contingency_matrix(LABELS, CLASSES)
    joint = counts / counts.sum()
    assert_allclose(lg.mutual_information(joint), metrics.mutual_info_score(LABELS, CLASSES))
    rows = np.average(stats.entropy(counts, axis=1), weights=counts.sum(axis=1))
    assert_allclose(lg.conditional_entropy(joint), rows)


def test_calibration_errors_average_scikit_learns_curve():
    top_class = Q.argmax(axis=1) == CLASSES, Q.max(axis=1)
    for ours, (y, q) in [
        (lg.expected_calibration_error(LABELS, PROBS), (LABELS, PROBS)),
        (lg.categorical_calibration_error(CLASSES, Q), top_class),
    ]:
        frequency, confidence = calibration_curve(y, q, n_bins=10)
        sizes, _ = np.histogram(q, bins=10, range=(0, 1))
        expected = np.average(np.abs(frequency - confidence), weights=sizes[sizes > 0])
        assert_allclose(ours, expected, rtol=1e-12)
