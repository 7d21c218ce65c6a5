"""Every display formula is true, and agrees with its function."""

from docs._tools.content.files import digest, fingerprint, read_text
from docs._tools.content.problem import Problem
from docs._tools.formulas.verify import verify_formulas
from docs._tools.sources import Sources

# This is the slow check, so a formula's pass is remembered until its file or one of these changes.
INPUTS = (
    *("lossguide/**/*.py", "requirements/site.txt"),
    *("docs/_tools/formulas/*.*", "docs/_tools/content/*.*"),
)


def check_formulas(sources: Sources) -> list[Problem]:
    inputs = digest(file for pattern in INPUTS for file in sources.root.glob(pattern))
    passed = sources.root / ".cache" / "formulas" / inputs
    stamps = {
        name: passed / fingerprint(name + read_text(formula.file))
        for name, formula in sources.formulas.items()
        if sources.concerns(formula.file)
    }
    names = [name for name, stamp in stamps.items() if not stamp.exists()]
    problems = list(verify_formulas(sources.formulas, names)) if names else []
    for name in () if problems else names:
        stamps[name].mkdir(parents=True, exist_ok=True)
    return problems
