"""Asks the search: through the real box, ours or Material's, or in Node from a built index."""

import csv
import json
import re
from dataclasses import dataclass
from pathlib import Path

from tests.lab.node import evaluate

# Either search answers each message to its worker with one message.
WATCH_WORKER = """window.searching = { waiting: 0 };
window.Worker = class extends Worker {
    constructor(...options) {
        super(...options);
        this.addEventListener("message", () => setTimeout(() => {
            searching.waiting--;
            searching.milliseconds = performance.now() - searching.since;
        }));
    }
    postMessage(message) {
        const query = message.query ?? message.data;
        Object.assign(searching, { query, since: performance.now() }).waiting++;
        super.postMessage(message);
    }
};"""
IN_NODE = """input.queries.map((globalThis[input.file] ??= createSearch(input.index)))
    .map(({ results }) => results.map((r) => `${r.address}#${r.sections[0].anchor}`))"""
HOME = {"ko": "", "en": "en/"}


@dataclass(frozen=True)
class Query:
    language: str
    text: str
    # Each is SLUG#ANCHOR, or SLUG if any section of that page will do.
    answers: frozenset[str]

    def outcome(self, places):
        """Whether a right place is first, and whether one is in the top three."""
        right = [bool(self.answers & {place, place.partition("#")[0]}) for place in places]
        return any(right[:1]), any(right[:3])


def load_queries(name):
    """The sets in `queries/` are model-labelled. Those held out are never to be tuned on."""
    file = Path(__file__).with_name("queries") / f"{name}.tsv"
    _, *rows = csv.reader(
        file.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE
    )
    return [Query(language, text, frozenset(slugs.split("|"))) for language, text, slugs in rows]


def place_of(url):
    slug, anchor = re.search(r"([^/]*)/?(?:\?[^#]*)?(?:#(.*))?$", url).groups("top")
    return f"{slug}#{anchor}"


def places_in_node(site, language, queries):
    """For each query, the section that each result opens, best first."""
    file = site / "assets" / "search" / f"{language}.json"
    given = {"file": str(file), "index": json.loads(file.read_bytes()), "queries": list(queries)}
    found = evaluate(IN_NODE, given, ["../search/engine"])
    return dict(zip(queries, ([*map(place_of, urls)] for urls in found), strict=True))


class SearchBox:
    def __init__(self, page):
        """The page must have run WATCH_WORKER first."""
        self.page, self.input = page, page.locator(".md-search__input")
        self.items = page.locator(".md-search-result__item")
        self.status = page.locator(".md-search-result__meta")

    def find(self, query):
        """The address of each result, best first."""
        self.input.fill(query)
        self.input.dispatch_event("keyup")
        self.page.wait_for_function(
            "q => searching.query === q && !searching.waiting", arg=self.input.input_value()
        )
        return self.items.evaluate_all("items => items.map((li) => li.querySelector('a').href)")

    def places(self, query):
        """The best section of each page found, in whichever language. A fold is in its section."""
        best = {}
        for place in map(place_of, self.find(query)):
            best.setdefault(place.partition("#")[0], re.sub(r"-fold-\d+$", "", place))
        return list(best.values())

    @property
    def milliseconds(self):
        """From the last query to its results."""
        return self.page.evaluate("searching.milliseconds")
