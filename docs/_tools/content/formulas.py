"""Every display formula: definitions from the docstrings, the rest from `.tex` files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from docs._tools.content.files import read_text
from docs._tools.content.layout import shared
from docs._tools.content.package import Function, public_functions
from docs._tools.content.problem import Problem, line_at

DISPLAY = re.compile(r"^\$\$\n(.+?)\n\$\$$", re.MULTILINE | re.DOTALL)
HEADER = re.compile(r"%\s*([^:]+?)\s*:\s*(\S.*?)\s*")


class Setting(NamedTuple):
    """A `% key: value` line."""

    key: str
    value: str
    line: int


@dataclass(frozen=True)
class Formula:
    name: str
    function: str
    latex: str
    file: Path
    line: int
    is_definition: bool
    settings: tuple[Setting, ...] = ()


def load_formulas(root: Path) -> tuple[dict[str, Formula], list[Problem]]:
    functions = public_functions(root)
    folder = shared(root) / "formulas"
    problems: list[Problem] = []
    formulas = _definitions(functions, problems)
    for file in sorted(folder.rglob("*.tex")):
        name = file.relative_to(folder).with_suffix("").as_posix()
        if name.count("/") != 1:
            problems.append(Problem(file, 1, "a formula belongs in formulas/PAGE-SLUG/NAME.tex"))
        elif formula := _read_tex(name, file, functions, problems):
            formulas[name] = formula
    return formulas, problems


def _definitions(functions: dict[str, Function], problems: list[Problem]) -> dict[str, Formula]:
    formulas = {}
    for name, function in functions.items():
        file, blocks = function.file, list(DISPLAY.finditer(function.docstring))
        if len(blocks) != 1:
            message = f"the docstring of {name} needs one $$ formula, and has {len(blocks)}"
            problems.append(Problem(file, function.docstring_line, message))
            continue
        line = function.docstring_line + line_at(function.docstring, blocks[0].start(1)) - 1
        formulas[name] = Formula(name, name, blocks[0][1], file, line, True)
    return formulas


def _read_tex(
    name: str, file: Path, functions: dict[str, Function], problems: list[Problem]
) -> Formula | None:
    lines = read_text(file).splitlines()
    start = next((i for i, text in enumerate(lines) if text.strip()[:1] not in "%"), len(lines))
    function, settings = Setting("function", "", 1), []
    for line, text in enumerate(lines[:start], 1):
        if not (match := HEADER.fullmatch(text.strip())):
            if text.strip():
                problems.append(Problem(file, line, "a header line reads `% key: value`"))
        elif match[1] == "function":
            function = Setting(match[1], match[2], line)
        else:
            settings.append(Setting(match[1], match[2], line))

    if not function.value:
        problems.append(Problem(file, 1, "no function: add `% function: NAME`"))
    elif function.value not in functions:
        message = f"lossguide has no public function {function.value}"
        problems.append(Problem(file, function.line, message))
    if not (latex := "\n".join(lines[start:]).rstrip()):
        problems.append(Problem(file, 1, "the file has no formula"))
        return None
    return Formula(name, function.value, latex, file, start + 1, False, tuple(settings))
