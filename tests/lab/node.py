"""Runs the site's arithmetic in Node."""

import atexit
import json
import subprocess
from functools import cache
from subprocess import PIPE

from docs._tools.content.layout import ROOT

MODULES = ROOT / "docs" / "assets" / "js" / "lab"
IMPORTS = ("address", "comparison", "experiments", "losses", "numpy-script", "settings", "words")
TRAIN = """input.map(({ experiment, ...changes }) => {
    const comparison = compare({ ...preset(experiment), ...changes });
    const { settings, points, runs, scores } = comparison;
    const ends = runs.map((run) => run.at(settings.steps));
    return {
        settings, points,
        paths: runs.map((run) => run.path.map((state) => ({ ...state, ...scores(state) }))),
        pulls: runs.map((run, i) => [run.at(0), ends[i]].map((s) => run.pulls(s.parameters))),
        script: numpyScript(comparison, settings.steps, wordsIn("en").comments),
    };
})"""
# Answers one request a line.
SERVER = """import { createInterface } from "node:readline";
const asList = (_, value) => (value instanceof Float64Array ? [...value] : value);
for await (const line of createInterface({ input: process.stdin })) {
    const [expression, input, addresses] = JSON.parse(line);
    const scope = Object.assign({ input }, ...(await Promise.all(addresses.map((a) => import(a)))));
    const value = Function(...Object.keys(scope), `return ${expression}`)(...Object.values(scope));
    console.log(JSON.stringify(value, asList));
}"""


@cache
def _node():
    command = ["node", "--input-type=module", "--eval", SERVER]
    node = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8")
    atexit.register(node.communicate)
    return node


def evaluate(expression, given=None, modules=IMPORTS):
    """The expression's value, with the modules' exports in scope and `given` as `input`."""
    addresses = [(MODULES / f"{name}.js").as_uri() for name in modules]
    print(json.dumps([expression, given, addresses]), file=_node().stdin, flush=True)
    if not (answer := _node().stdout.readline()):
        _node.cache_clear()
        raise RuntimeError(f"Node failed on {expression}")
    return json.loads(answer)


def train(*cases):
    """Trains each case, an experiment's name with any changes to its settings, to its end."""
    return evaluate(TRAIN, cases)
