"""One build of the site under a sub-path, and pages that fail a test on any stray request."""

import os
import re
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.hosting import build_once

# Other tests share the cores.
expect.set_options(timeout=20_000)
# A cache could give a new page an old file, unless the file's address holds a version.
UNVERSIONED = re.compile(
    r"(?!.*(\?v=\w|[./][0-9a-f]{8}[./]|-[A-Z0-9]{8}\.js)).*\.(js|css|json|bin)\b"
)


@dataclass
class Site:
    url: str
    directory: Path


@pytest.fixture(scope="session")
def site():
    site = Site(os.environ["TEST_SITE_URL"], Path(os.environ["TEST_SITE_DIRECTORY"]))
    build_once(site.directory, site.url)
    return site


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(site, browser):
    with visiting(site, browser) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def long_visit(site, browser):
    """For a page that a file's tests share: starting Python in one takes seconds."""
    with visiting(site, browser) as open_page:
        yield open_page


@contextmanager
def visiting(site, browser):
    """visit("en/entropy/", **context_options) opens a page in a new browser context.

    A `script` runs before the page's own, at every load.
    `page.faults` gathers console errors, and requests that fail, leave the site or lack a version.
    It must be empty at the end: a test that provokes a fault clears it.
    """
    contexts, faults = [], []

    def check_request(request):
        if not request.url.startswith((site.url, "data:", "blob:")):
            faults.append(f"left the site: {request.url}")
        elif UNVERSIONED.match(request.url):
            faults.append(f"has no version: {request.url}")

    def open_page(path, script="", fake_clock=False, **options):
        context = browser.new_context(**options)
        contexts.append(context)
        if fake_clock:  # Installed any later, it could not cancel the timers that the page has set.
            context.clock.install()
        context.on("request", check_request)
        context.on("response", lambda r: r.status < 400 or faults.append(f"{r.status}: {r.url}"))
        context.on("console", lambda m: m.type != "error" or faults.append(m.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.faults = faults
        if script:
            page.add_init_script(script)
        page.goto(site.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
