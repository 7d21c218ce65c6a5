"""One visit to every page, wide and light, and one as a dark phone that moves its figures."""

import pytest
from playwright.sync_api import expect

from docs._tools.content.layout import NODE_MODULES
from tests.browser.addresses import ALL_PAGES, LESSONS, in_both_languages
from tests.browser.chromium import PHONE
from tests.browser.figure_stops import MODULES, OPEN_FOLDS, check_figures
from tests.browser.hosting import TRANSFERRED

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The other rules judge markup, which is the same on both screens but for the frame and the lab.
BY_SCREEN = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "target-size"]
REARRANGED = ["", "en/", *in_both_languages("lab entropy")]
SCREENS = {
    "wide": {"color_scheme": "light", "viewport": {"width": 1280, "height": 800}},
    "phone": {"color_scheme": "dark", **PHONE},
}
# One template makes every function's page, and the formula sheet holds all their formulas.
SAMPLED = in_both_languages("reference/focal_loss_with_logits")
LAYOUT_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""
CUT_FORMULAS = """() => [...document.querySelectorAll(".formula-math")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.querySelector("annotation").textContent)"""

# Most elements are spans of code and mathematics, on which axe would repeat itself. A formula's
# spans share its colour, and of the tokens one stays for each kind in each kind of place.
MERGE_SPANS = """() => {
    const place = (e) => (e ? `${e.tagName}.${e.className} ${place(e.parentElement)}` : "");
    // axe passes no verdict on a single character.
    const judged = (token) => token.checkVisibility() && token.textContent.trim().length > 1;
    const tokens = [...document.querySelectorAll("pre code span:not(:has(*))")];
    const kept = new Set(new Map(tokens.filter(judged).map((t) => [place(t), t])).values());
    const parts = [...document.querySelectorAll(".katex-html > *")];
    const widths = parts.map((part) => part.getBoundingClientRect().width);
    for (const token of tokens) if (!kept.has(token)) token.replaceWith(token.textContent);
    parts.forEach((part, i) => {
        part.style.cssText = `width: ${widths[i]}px; overflow: clip`;
        part.replaceChildren(part.firstElementChild ?? "", part.textContent); // After its strut.
    });
    document.querySelectorAll("math").forEach((math) => math.replaceChildren(math.textContent));
    document.body.normalize();
}"""

# These entries of the navigation are the same everywhere, so the home pages answer for them.
OTHER_PAGES = ".md-nav--primary > ul > li:not(.md-nav__item--active)"


def violations(page, rules=WCAG_22_AA):
    page.evaluate(MERGE_SPANS)
    page.evaluate(AXE)
    return page.evaluate(
        """async (rules) => {
        const { violations } = await axe.run({ runOnly: rules, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    }""",
        rules,
    )


@pytest.fixture(scope="module")
def tabs(long_visit):
    """The server lets nothing be cached, so each visit in these is a first one."""
    return {screen: long_visit("", **options) for screen, options in SCREENS.items()}


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("path", sorted({*ALL_PAGES, *MODULES, *SAMPLED, "404.html"}))
def test_a_page_is_light_still_accessible_and_uncut(tabs, site, subtests, path, screen):
    page = tabs[screen]
    page.goto(site.url + path)
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    if path in ("", "en/", *LESSONS):
        page.wait_for_timeout(100)
        assert 50_000 < page.evaluate(TRANSFERRED) < 180_000
        assert page.evaluate(LAYOUT_SHIFT) < 0.05
    page.evaluate(OPEN_FOLDS)
    page.evaluate("document.fonts.ready")
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(CUT_FORMULAS) == []
    if screen == "phone" and path in MODULES:
        check_figures(page, path, subtests)
    if path not in ("", "en/"):
        page.evaluate(f"document.querySelectorAll('{OTHER_PAGES}').forEach((e) => e.remove())")
    whole = screen == "wide" or path in REARRANGED
    assert violations(page, WCAG_22_AA if whole else BY_SCREEN) == []
    faults, page.faults[:] = [*page.faults], []  # The tab goes on to other pages.
    assert faults == []


@pytest.mark.parametrize("rules", [WCAG_22_AA, BY_SCREEN])
def test_axe_notices_planted_faults(visit, rules):
    page = visit("en/entropy/")
    page.add_style_tag(content="h1, code .kn, .katex-html { color: #eee !important }")
    faint = " ".join(v for v in violations(page, rules) if v.startswith("color-contrast"))
    assert [part for part in ("<h1", 'class="kn"', 'class="katex-') if part not in faint] == []


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("path", ["", "en/"])
def test_no_violation_with_search_open(visit, path, width):
    page = visit(path, viewport={"width": width, "height": 800})
    page.keyboard.press("/")
    page.keyboard.type("entropy")
    expect(page.locator(".md-search-result__item mark").first).to_be_visible()
    for scheme in ("default", "slate"):
        page.evaluate(f"document.body.dataset.mdColorScheme = '{scheme}'")
        page.wait_for_function("document.getAnimations().length === 0")
        assert violations(page) == []
