"""The site in an old browser, without storage, and behind a cache."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from docs._tools.content.layout import ROOT
from tests.browser.workbench import Workbench

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
# Run in the worker, before its own code.
LACKS = {
    "wasm": "WebAssembly.validate = () => false;",
    "syntax": "self.Blob = Blob.bind(null, ['syntax of the future']);",
    "function": "missing();",
}
# Each is wrong on the lines that hold "new", by MDN's tables.
PLANTED = {
    "js": """[1].at(0).findLast(Boolean);
        [1].toSorted(); // new
        document.body.checkVisibility(); // new
        /(?<!a)b/.test(""); // new
        new CompressionStream("gzip"); // new""",
    "css": """a:has(b) { & i { width: min(1svh, 2px) } }
        a { color: color-mix(in srgb, red, blue) } /* new */
        a { --unit: 1cqw } /* new */
        @container (width > 1px) { a { top: 0 } } /* new */
        @supports (width: 1cqw) { a { width: 1cqw } }""",
}


@pytest.mark.parametrize(("kind", "source"), PLANTED.items(), ids=PLANTED)
def test_the_linter_refuses_what_the_oldest_browsers_lack(kind, source):
    lint = f"npx --no-install eslint --format json --stdin --stdin-filename docs/assets/a.{kind}"
    done = subprocess.run(lint.split(), cwd=ROOT, input=source, capture_output=True, text=True)
    refused = [message["line"] for message in json.loads(done.stdout)[0]["messages"]]
    assert refused == [n for n, line in enumerate(source.splitlines(), 1) if "new" in line]


def test_the_bundles_and_their_libraries_hold_no_nesting_or_lookbehind(site):
    for pattern, too_new in (("css/*.css", r"&"), ("js/*.js", r"\(\?<[=!]")):
        found = {
            f.name: re.search(too_new, f.read_text())
            for f in site.directory.glob(f"assets/{pattern}")
        }
        assert found and not any(found.values()), found


def test_with_storage_blocked_the_copy_buttons_tabs_and_colour_switch_work(visit):
    page = visit("en/reference/mse/", BLOCK_STORAGE, color_scheme="light")
    page.locator(".tabbed-labels label", has_text="PyTorch").first.click()
    expect(page.locator(".tabbed-block:visible [data-md-type=copy]").first).to_be_visible()
    page.get_by_role("button", name="Switch to dark mode").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize("lack", LACKS.values(), ids=LACKS)
def test_a_browser_that_cannot_start_python_is_told_so(visit, site, lack):
    snippet = Workbench(visit("en/"))
    script = lack + (site.directory / "assets/js/python-worker.js").read_text()
    answer = {"body": script, "content_type": "text/javascript"}
    snippet.page.context.route("**/python-worker.js*", lambda route: route.fulfill(**answer))
    snippet.run(status="too old")
    snippet.page.faults.clear()


def test_a_browser_that_is_plainly_too_old_downloads_nothing(visit):
    page = visit("en/", "delete window.DecompressionStream")
    page.on("request", lambda request: "pyodide" in request.url and page.faults.append(request.url))
    snippet = Workbench(page)
    snippet.edit()
    snippet.run(status="too old")


def test_a_script_without_a_version_in_its_address_is_a_fault(visit, site):
    page = visit("en/")
    page.evaluate("(url) => fetch(url)", url := f"{site.url}assets/js/site.js")
    assert page.faults == [f"has no version: {url}"]
    page.faults.clear()
