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
# A test's page lives too briefly to repay a process of its own, or V8's optimising compilers.
FLAGS = "--process-per-site", "--js-flags=--no-maglev --no-turbofan --always-sparkplug"
# Wide ones and phones. A first tab keeps the process of each alive, with its compiled scripts.
SPARE_CONTEXTS = [], []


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
        yield chromium.launch(playwright, *FLAGS)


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
    """visit("en/entropy/", **context_options) opens a page in an empty browser context.

    `page.faults` gathers console errors, and requests that fail, leave the site or lack a version.
    It must be empty at the end: a test that provokes a fault clears it.
    """
    used, faults = [], []

    def open_page(path, fake_clock=False, **options):
        is_common = options in ({}, chromium.PHONE) and not fake_clock
        spares = SPARE_CONTEXTS[bool(options)] if is_common else None
        context = spares.pop() if spares else watched(browser.new_context(**options), site)
        context.faults = faults
        used.append((context, spares))
        if is_common and not context.pages:
            context.new_page().goto(f"{site.url}assets/mark.svg")
        if fake_clock:  # Installed any later, it could not cancel the timers that the page has set.
            context.clock.install()
        page = context.new_page()
        page.faults = faults
        page.goto(site.url + path)
        return page

    yield open_page
    for context, spares in used:
        context.close() if spares is None else spares.append(emptied(context))
    assert faults == []


def watched(context, site):
    def check_request(request):
        if not request.url.startswith((site.url, "data:", "blob:")):
            fault(f"left the site: {request.url}")
        elif UNVERSIONED.match(request.url):
            fault(f"has no version: {request.url}")

    def fault(text):
        context.faults.append(text)

    context.on("request", check_request)
    context.on("response", lambda r: r.status < 400 or fault(f"{r.status}: {r.url}"))
    context.on("console", lambda message: message.type != "error" or fault(message.text))
    context.on("weberror", lambda error: fault(str(error.error)))
    return context


def emptied(context):
    keeper, *pages = context.pages
    for page in pages:
        page.close()
    context.unroute_all()
    keeper.evaluate("localStorage.clear()")
    return context
