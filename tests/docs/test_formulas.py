"""The printed formulas are true, and errors planted in a copy are caught where they stand."""

import shutil
from dataclasses import replace

import pytest

from docs._tools.content.formulas import load_formulas
from docs._tools.content.layout import ROOT, shared
from docs._tools.formulas.verify import verify_formulas
from lossguide._core import kinds
from lossguide._core.declare import DECLARED

DERIVATION = r"""% function: kl_divergence
% p, q: distribution
\begin{aligned}
\mathrm{KL}(P \,\|\, Q) &= \sum_k p_k \log \frac{p_k}{q_k} \\
&= \sum_k p_k \log p_k - \sum_k p_k \log q_k \\
&= H(P, Q) - H(P)
\end{aligned}
"""


@pytest.fixture
def root(tmp_path):
    shutil.copytree(ROOT / "lossguide", tmp_path / "lossguide")
    (shared(tmp_path) / "formulas" / "page").mkdir(parents=True)
    return tmp_path


def check_formulas(root, prefix):
    formulas, problems = load_formulas(root)
    return [*problems, *verify_formulas(formulas, (n for n in formulas if n.startswith(prefix)))]


def write(root, text, name="name"):
    file = shared(root) / "formulas" / "page" / f"{name}.tex"
    file.write_bytes(text.encode())
    return file


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize("text", [DERIVATION, "\ufeff" + DERIVATION.replace("\n", " \r\n")])
def test_a_true_derivation_passes_however_it_was_saved(root, text):
    write(root, text)
    assert check_formulas(root, "page/") == []
    formula = load_formulas(root)[0]["page/name"]
    assert (formula.function, formula.line) == ("kl_divergence", 3)
    assert formula.latex.startswith(r"\begin{aligned}")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("H(P, Q) - H(P)", "H(P, Q) + H(P)", 6, "is false"),
        (r"p_k \log q_k", r"q_k \log q_k", 5, "is false"),
        ("kl_divergence", "mse", 3, "nothing ties this formula to mse"),
        ("kl_divergence", "js_divergence", 3, "nothing ties this formula to js_divergence"),
        ("kl_divergence", "kl", 1, "no public function kl"),
        ("% function: kl_divergence\n", "", 1, "no function"),
        (r"\log p_k", r"\lg p_k", 5, r"unknown notation `\lg`"),
        ("p, q:", "p:", 4, "`Q` is not declared"),
        ("% p, q: distribution", "% p, q: distribution\n% a remark", 3, "`% key: value`"),
    ],
)
def test_an_error_in_a_derivation_is_placed(root, old, new, line, message):
    file = write(root, DERIVATION)
    edit(file, old, new)
    [problem] = check_formulas(root, "page/")
    assert (problem.file, problem.line) == (file, line)
    assert message in problem.message


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("cross_entropy", r"-\sum", r"\sum", "but the function gives"),
        ("huber", r"\left( |r_i|", r"\left( r_i", "but the function gives"),
        ("huber", r"|r_i| \le", r"r_i \le", "two cases apply"),
        ("mse", ")^2", ")", "but the function gives"),
        ("cross_entropy", "H(P, Q)", "H(Q, P)", "but the function gives"),
        ("cross_entropy", "H(P, Q)", "H(P)", "each declared argument: p, q"),
        ("pinball", r"= y_i - \hat{y}_i", r"= \hat{y}_i - y_i", "but the function gives"),
        ("mse_grad", r"\partial \hat{y}", r"\partial y", "is false"),
        ("softmax", "T)_k", "T)", "shapes"),
        ("log_cosh", r"\cosh", r"\ch", "unknown notation"),
    ],
)
def test_an_error_in_a_definition_is_placed(root, name, old, new, message):
    formula = load_formulas(root)[0][name]
    lines = formula.file.read_text(encoding="utf-8").splitlines(keepends=True)
    source = "".join(lines[formula.line - 1 : formula.line + formula.latex.count("\n")])
    latex = " ".join(formula.latex.split())
    assert old in latex
    edit(formula.file, source, f"    {latex.replace(old, new)}\n")
    [problem] = verify_formulas(load_formulas(root)[0], [name])
    assert (problem.file, problem.line) == (formula.file, formula.line)
    assert message in problem.message


def test_a_changed_function_no_longer_matches_its_formula(root, monkeypatch):
    monkeypatch.setattr("lossguide.rmse", lambda y_true, y_pred: 1.0)
    [problem] = check_formulas(root, "rmse")
    assert "but the function gives 1" in problem.message


@pytest.mark.parametrize(
    ("false", "message"),
    [
        (lambda y, y_hat: ((y - y_hat) ** 2).mean(), "but the plain form gives"),
        (lambda y, y_hat: abs(y - y_hat), "cannot be held to the plain form"),
        (lambda y: 0, "cannot be held to the plain form"),
        (None, "has no plain form"),
    ],
)
def test_a_false_or_missing_plain_form_is_refused(root, monkeypatch, false, message):
    monkeypatch.setattr("lossguide.plain.rmse", false)
    [problem] = check_formulas(root, "rmse")
    assert message in problem.message


def test_a_new_function_is_told_what_it_lacks(root):
    file = root / "lossguide" / "regression.py"
    file.write_text(
        file.read_text(encoding="utf-8") + '\ndef bare(y: ArrayLike):\n    """Nothing."""\n',
        encoding="utf-8",
    )
    for old, new, message in [
        ("Nothing.", "Nothing.", "needs one $$ formula"),
        (
            "Nothing.",
            "Words.\n\n    $$\n    B(y) = y\n    $$\n    ",
            "mark it with @loss or @formula",
        ),
    ]:
        edit(file, old, new)
        [problem] = check_formulas(root, "bare")
        assert problem.file == file
        assert message in problem.message


def test_the_inputs_are_drawn_by_the_declared_kinds(root, monkeypatch):
    negative = replace(kinds.finite.samples, draw=lambda rng, n, k: [-7.0] * n)
    monkeypatch.setitem(DECLARED["rmse"].kinds, "y_true", replace(kinds.finite, samples=negative))
    monkeypatch.setattr("lossguide.rmse", lambda y_true, y_pred: 0.0)
    [problem] = check_formulas(root, "rmse")
    assert "; y = (-7, -7, -7" in problem.message


def test_a_definition_is_tried_on_the_edges_of_its_bins(root):
    file = root / "lossguide" / "calibration.py"
    edit(file, r"\max(1, \lceil B q_i \rceil)", r"\min(B, \lceil B q_i + 10^{-9} \rceil)")
    [problem] = check_formulas(root, "expected_calibration_error")
    assert "but the function gives" in problem.message
