"""The editor never loses work."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.workbench import (
    CLIPBOARD,
    SLOW,
    STORED,
    Workbench,
    compose,
    copied,
    fill_storage,
    storage,
    store,
    switch_language,
)

DRAFT = "lossguide:draft:index/two-losses"
MINE = "print('mine')"


@pytest.fixture
def snippet(visit):
    return Workbench(visit("en/"))


def published(snippet):
    return snippet.box.locator("code").text_content()


def test_the_keyboard_alone_opens_indents_and_leaves(snippet):
    keyboard = snippet.page.keyboard
    snippet.part("edit").press("Enter")
    expect(snippet.editor).to_be_focused(**SLOW)
    keyboard.press("ControlOrMeta+a")
    # The site's own shortcuts, such as / for search, must leave typing alone.
    keyboard.type("if s / f:\nn = p")
    keyboard.press("Tab")
    keyboard.press("Space")
    snippet.expect_code("if s / f:\n        n = p ")
    keyboard.press("Shift+Tab")
    snippet.expect_code("if s / f:\n    n = p ")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(snippet.part("bar").locator(":focus")).to_have_count(1)


def test_tab_passes_through_a_saved_draft_until_the_reader_edits(snippet):
    store(snippet.page, {DRAFT: STORED[DRAFT]})
    snippet.expect_code("print('kept')")
    for _ in range(2):  # Before any editing, and after some.
        snippet.editor.focus()
        snippet.page.keyboard.press("Tab")
        expect(snippet.editor).not_to_be_focused()
        snippet.expect_code("print('kept')")
        snippet.editor.click()
        snippet.page.keyboard.press("Tab")
        snippet.expect_code("    print('kept')")
        snippet.page.keyboard.press("Shift+Tab")
        snippet.run_button.focus()


def test_korean_is_composed_in_place(snippet):
    snippet.write("# ")
    compose(snippet.page, "ㅅ소손")
    compose(snippet.page, "ㅅ시실")
    snippet.expect_code("# 손실")
    snippet.page.reload()
    snippet.expect_code("# 손실")


def test_reset_can_be_undone_by_button_and_key_and_its_code_lasts_until_the_next_reset(snippet):
    snippet.write(MINE)
    snippet.click("Reset", shows=published(snippet))
    snippet.click("Undo reset", shows=MINE)
    snippet.part("reset").click()
    snippet.editor.press("ControlOrMeta+z")
    snippet.expect_code(MINE)

    snippet.part("reset").click()
    snippet.page.reload()
    expect(snippet.part("badge")).to_have_text("Tested output")
    snippet.click("Undo reset", shows=MINE)

    snippet.part("reset").click()
    snippet.page.reload()
    snippet.write("x")
    snippet.page.reload()
    snippet.click("Swap it in", shows=MINE)
    snippet.click("Swap it in", shows="x")
    snippet.part("reset").click()
    snippet.click("Undo reset", shows="x")
    expect(snippet.part("aside")).to_be_hidden()


def test_reset_stays_under_the_pointer_when_the_code_changes_height(snippet):
    snippet.write(MINE)
    snippet.part("reset").hover()
    before = snippet.run_button.bounding_box()
    snippet.part("reset").click()
    snippet.page.evaluate(
        "new Promise((done) => setTimeout(() => requestAnimationFrame(done), 99))"
    )
    assert snippet.run_button.bounding_box() == pytest.approx(before, abs=1)


def test_a_draft_follows_the_language_switch_and_waits_for_a_click(snippet):
    snippet.write("print('<b>mine</b>')")
    switch_language(snippet.page)
    expect(snippet.run_button).to_have_text("실행")
    snippet.expect_code("print('<b>mine</b>')")
    expect(snippet.part("badge")).to_have_text("편집하기 전의 출력")
    loaded = snippet.page.evaluate("performance.getEntries().map((entry) => entry.name)")
    assert not [url for url in loaded if "pyodide" in url]


def test_two_tabs_share_one_draft_and_lasting_storage_is_asked_for_once(snippet):
    snippet.page.evaluate("() => { asked = 0; navigator.storage.persist = async () => ++asked }")
    other = Workbench(snippet.page.context.new_page())
    other.page.goto(snippet.page.url)
    snippet.write("a = 1")
    other.expect_code("a = 1")
    other.write("a = 2")
    snippet.expect_code("a = 2")
    snippet.editor.press("ControlOrMeta+z")
    other.expect_code("a = 1")
    assert snippet.page.evaluate("asked") == 1


def test_a_damaged_draft_is_passed_over_and_a_later_version_is_never_overwritten(snippet):
    later = '{"version":99,"code":"x"}'
    for value in ["{", "null", '{"version":1,"code":7}', later]:
        store(snippet.page, {DRAFT: value})
        snippet.edit()
        snippet.expect_code(published(snippet))
    for code in [MINE, published(snippet)]:
        snippet.write(code)
        expect(snippet.part("warning")).to_contain_text("not saving")
        assert storage(snippet.page) == {DRAFT: later}


def test_without_storage_the_editor_works_and_says_so(snippet):
    fill_storage(snippet.page)
    snippet.write(MINE)
    expect(snippet.part("warning")).to_contain_text("not saving")
    snippet.part("reset").click()
    snippet.click("Undo reset", shows=MINE)


def test_an_editor_that_cannot_be_fetched_says_so_and_keeps_the_draft(snippet):
    snippet.write(MINE)
    snippet.page.route("**/editor-*.js", lambda route: route.abort(), times=1)
    snippet.page.reload()
    expect(snippet.part("warning")).to_contain_text("could not be loaded")
    snippet.page.faults.clear()
    snippet.page.reload()
    snippet.expect_code(MINE)


@pytest.mark.parametrize("path", ["", "en/"])
def test_on_a_phone_the_bar_fits_below_the_code_and_copies_the_edit(visit, site, path):
    snippet = Workbench(visit(path, **CLIPBOARD, **PHONE))
    copy = snippet.box.locator("[data-md-type=copy]")
    code = snippet.box.locator("code").bounding_box()
    assert copy.bounding_box()["y"] >= code["y"] + code["height"]

    snippet.part("edit").tap()
    snippet.write(f"x = {'1 + ' * 40}1")
    assert snippet.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(snippet.editor).to_have_css("font-size", "16px")
    assert copied(snippet.box) == snippet.shown()

    snippet.part("reset").tap()
    controls = [copy, *snippet.part("bar").locator("a, button").all()]
    boxes = [control.bounding_box() for control in controls]
    edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
    assert len(boxes) == 5 and edges == sorted(edges) and edges[-1] < 360
    install = snippet.part("bar").locator("a").evaluate("link => link.href")
    assert install == f"{site.url}{path}about/package/#install"
