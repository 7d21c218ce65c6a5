"""Runs every formula on seeded inputs and holds it to its function and plain form."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

import numpy as np
from mpmath import mp

import lossguide
import lossguide.plain
from docs._tools.content.formulas import Formula
from docs._tools.content.problem import Problem
from docs._tools.formulas.claims import check_statement, untested
from docs._tools.formulas.evaluate import DIGITS, EXACT
from docs._tools.formulas.inputs import declared_kinds
from docs._tools.formulas.notation import Definition
from docs._tools.formulas.sheet import Sheet
from docs._tools.formulas.syntax import FormulaError, Node
from docs._tools.formulas.values import Scope, Value, Vector, order, show
from lossguide._core.declare import DECLARED
from lossguide._core.samples import CLASS

TRIALS = 12
INEQUALITY_TRIALS = 50
SLOW_TRIALS = 4  # with an integral or a minimum
MOST_TRIALS = 200  # while some case or absolute value is still untested
FLOAT_TOLERANCE = 1e-11
GRID = np.linspace(-20, 20, 801)


def verify_formulas(formulas: dict[str, Formula], names: Iterable[str]) -> Iterator[Problem]:
    definitions = read_definitions(formulas)
    for formula in (formulas[name] for name in names):
        if formula.is_definition or formula.function in definitions:
            yield from check_formula(formula, definitions)
        elif formula.function in formulas:
            message = f"cannot be checked until the definition of {formula.function} is mended"
            yield Problem(formula.file, formula.line, message)


def read_definitions(formulas: dict[str, Formula]) -> dict[str, Definition]:
    definitions = {}
    for formula in formulas.values():
        if formula.is_definition:
            with suppress(FormulaError):  # check_formula reports it
                definitions[formula.function] = Definition.read(formula)
    return definitions


def check_formula(formula: Formula, definitions: dict[str, Definition]) -> list[Problem]:
    try:
        if formula.is_definition:
            definitions = definitions | {formula.function: Definition.read(formula)}
        with mp.workdps(DIGITS):
            _verify(formula, Sheet(formula, definitions), definitions[formula.function])
    except FormulaError as error:
        return [Problem(formula.file, error.line, f"{formula.name}: {error}")]
    return []


def _run_trials(formula: Formula, sheet: Sheet, definition: Definition) -> list[Scope]:
    evaluator, random = sheet.evaluator, np.random.default_rng(0)
    relations = {part.name for claim in sheet.claims for part in claim.parts}
    # A false equation fails almost anywhere; a false inequality may fail in one corner only.
    wanted = INEQUALITY_TRIALS if relations & {"<", ">", r"\le", r"\ge"} else TRIALS
    scopes: list[Scope] = []
    while len(scopes) < (MOST_TRIALS if sheet.kinds else 1):
        scope = sheet.draw(random)
        if len(scopes) == 1 and relations & {"<", ">"}:
            scope = sheet.level(scope)
        scopes.append(scope)
        try:
            if formula.is_definition:
                _compare_with_package(formula, definition, sheet, scope)
            for claim in sheet.claims:
                check_statement(claim, evaluator, scope)
        except FormulaError as error:
            inputs = "".join(f"; {name} = {show(scope[name], 4)}" for name in sheet.kinds)
            raise FormulaError(error.line, f"{error}{inputs}") from None
        is_enough = len(scopes) >= (wanted if evaluator.tolerance == EXACT else SLOW_TRIALS)
        if is_enough and not any(any(untested(c, evaluator, True)) for c in sheet.claims):
            break
    return scopes


def _verify(formula: Formula, sheet: Sheet, definition: Definition) -> None:
    evaluator, scopes = sheet.evaluator, _run_trials(formula, sheet, definition)
    matched = [] if formula.is_definition else _check_link(formula, definition, sheet, scopes)
    for statement in sheet.shown:
        if statement.kind != "chain" and statement not in matched:
            raise statement.error("is compared with nothing")
    for local in sheet.locals.values():
        if (local.head, "used") not in evaluator.seen and local.body not in matched:
            raise local.head.error("is defined, but neither used nor compared with anything")
    if not matched and not sheet.claims:
        raise FormulaError(formula.line, "nothing is compared: add a relation or `% equals:`")
    for statement in sheet.shown:
        for node, message in untested(statement, evaluator, bool(sheet.kinds)):
            raise node.error(message)


def _compare_with_package(
    formula: Formula, definition: Definition, sheet: Sheet, scope: Scope
) -> None:
    arguments = dict.fromkeys(declared_kinds(DECLARED[formula.function]), GRID)
    for name, parameter in definition.parameters.items():
        value = [scope[name](x) for x in GRID] if callable(scope[name]) else scope[name]
        is_whole = parameter.kind.samples is CLASS or type(parameter.kind.samples.usual) is int
        arguments[parameter.keyword] = np.array(value, dtype=int if is_whole else float)[()]
    if not (plain := getattr(lossguide.plain, formula.function, None)):
        raise FormulaError(formula.line, "has no plain form in lossguide/plain.py")
    shipped = getattr(lossguide, formula.function)
    calls = partial(shipped, **arguments), partial(plain, *arguments.values())
    for what, call in zip(("function", "plain form"), calls, strict=True):
        try:
            with np.errstate(all="ignore"):  # A plain form leaves 0 log 0 out after computing it.
                result, expected = _value(call()), sheet.evaluator.apply(definition, scope)
            agrees = order(result, expected, FLOAT_TOLERANCE, FLOAT_TOLERANCE) == {"="}
        except (TypeError, ValueError, NameError, IndexError) as error:
            raise FormulaError(formula.line, f"cannot be held to the {what}: {error}") from None
        if not agrees:
            found = f"the formula gives {show(expected)} but the {what} gives {show(result)}"
            raise FormulaError(formula.line, found)


def _value(result: Value) -> Value:
    return Vector(map(_value, result)) if np.ndim(result) else mp.mpf(float(result))


def _check_link(
    formula: Formula, definition: Definition, sheet: Sheet, scopes: list[Scope]
) -> list[Node]:
    """The shown sides that equal the function or an `% equals:` line."""
    evaluator = sheet.evaluator
    sides = [side for c in sheet.shown for side in (c.parts[::2] if c.kind == "chain" else (c,))]
    sides = [side for side in sides if all(side is not x.head for x in sheet.locals.values())]

    def equal_sides(target: Callable[[Scope], Value]) -> list[Node]:
        equal = sides
        for scope in scopes:
            equal = [side for side in equal if is_equal(side, target(scope), scope)]
        return equal

    def is_equal(side: Node, value: Value, scope: Scope) -> bool:
        with suppress(ValueError, TypeError):
            found = evaluator.spread(side, scope)
            return order(found, value, evaluator.tolerance, evaluator.tolerance) == {"="}
        return False

    matched = []
    for expression in sheet.equals:
        if not (equal := equal_sides(partial(evaluator.spread, expression))):
            raise expression.error("equals no side of the formula")
        matched += equal
    nodes = (node for statement in (*sheet.shown, *sheet.equals) for node in statement.walk())
    if not any((node, formula.function) in evaluator.seen for node in nodes):
        equal = []
        with suppress(FormulaError, ValueError, TypeError):  # its symbols are not in this formula
            equal = equal_sides(partial(evaluator.apply, definition))
        if not equal:
            raise FormulaError(
                formula.line,
                f"nothing ties this formula to {formula.function}: show that function's notation, "
                "or add `% equals:` with an expression in it that equals one side",
            )
        matched += equal
    return matched
