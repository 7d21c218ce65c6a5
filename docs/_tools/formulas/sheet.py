"""A formula with its header: what is drawn, what is defined, and what is claimed."""

from dataclasses import replace

from mpmath import mp

from docs._tools.content.formulas import Formula
from docs._tools.formulas.evaluate import BUILT_IN, INDICES, Evaluator, Local, subscripts
from docs._tools.formulas.inputs import DISTRIBUTIONS, SIZES, Kind
from docs._tools.formulas.notation import TWINS, Definition
from docs._tools.formulas.syntax import FormulaError, Node, parse
from docs._tools.formulas.values import Scope, Vector, whole
from lossguide._core.samples import Random


class Sheet:
    def __init__(self, formula: Formula, definitions: dict[str, Definition]) -> None:
        self.shown = parse(formula.latex, formula.line)
        self.kinds: dict[str, Kind] = {}
        self.equals: list[Node] = []
        hidden: list[Node] = []
        if formula.is_definition:
            self.kinds = definitions[formula.function].kinds()
        for name, text, line in formula.settings:
            if name in ("where", "equals"):
                (hidden if name == "where" else self.equals).extend(parse(text, line))
                continue
            for symbol in parse(name, line):
                if not symbol.name:
                    raise FormulaError(line, f"`{name}` is not a key or a list of symbols")
                self.kinds[symbol.name] = Kind.read(text, line)

        self.evaluator = Evaluator(list(definitions.values()), self.kinds)
        self.locals: dict[str, Local] = {}
        self.claims: list[Node] = []
        self.sizes = dict(SIZES)
        statements = (*hidden, *self.shown)
        nodes = [node for statement in statements for node in statement.walk()]
        if len(lengths := {len(n.parts) for n in nodes if n.kind == "group"} - {1}) == 1:
            self.sizes = dict.fromkeys(SIZES, tuple(lengths))
        for statement in statements:
            self._add(statement)

    def draw(self, random: Random) -> Scope:
        sizes = {axis: int(random.choice(choices)) for axis, choices in self.sizes.items()}
        drawn = {name: kind.draw(random, sizes) for name, kind in self.kinds.items()}
        return BUILT_IN | drawn | self.locals | {axis: mp.mpf(size) for axis, size in sizes.items()}

    def level(self, scope: Scope) -> Scope:
        """The same inputs with every distribution uniform, where a `<` may have to be `\\le`."""
        uniform = Vector([1 / scope["K"]] * whole(scope["K"]), 0)
        plain = [Kind(samples, ("K",)) for samples in DISTRIBUTIONS]
        return scope | {name: uniform for name, kind in self.kinds.items() if kind in plain}

    def _add(self, statement: Node) -> None:
        if statement.kind != "chain":
            if not self.equals:
                raise statement.error("is compared with nothing: add a relation or `% equals:`")
            return
        head, relation, body = statement.parts[:3]
        if relation.name == "=":
            if head.name in SIZES and body.name.isdigit():
                self.sizes[head.name] = (int(body.name),)
                return
            if name := self._new_name(head):
                self.locals[name] = Local(head, body)
                if len(statement.parts) == 3:
                    return
                self.evaluator.seen.add((head, "used"))
                statement = replace(statement, parts=statement.parts[2:])
        sides = [side.text for side in statement.parts[::2]]
        if len(set(sides)) == 1:
            raise statement.error("compares a side with itself")
        self.claims.append(statement)

    def _new_name(self, head: Node) -> str | None:
        """The name that `head = ...` defines, unless it already has a meaning."""
        known = {*self.kinds, *self.locals, *BUILT_IN, *SIZES, *INDICES}
        if head.kind == "call":
            if any(not part.name for part in head.parts):
                return None
            known |= {TWINS[name] for name in known & TWINS.keys()}
            head = head.parts[0]
            known |= self.evaluator.notation.keys()
        known |= {name for name in self.evaluator.notation if len(name) > 1}
        if head.kind not in ("SYMBOL", "index") or not head.name or head.name in known:
            return None
        if head.kind == "SYMBOL":
            return head.name
        base, letters = head.parts[0].name, {subscript.name for subscript in subscripts(head)}
        # q_c and q_0 are entries of a known q, while \sigma_P and w_0 can be names of their own.
        could_index = all(letter in known or letter.isdigit() for letter in letters)
        if could_index and known & {base, TWINS.get(base)}:
            return None
        return base if letters <= {*INDICES} else head.name
