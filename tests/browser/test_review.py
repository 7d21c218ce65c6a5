"""A missed question comes back on the review page, after growing gaps."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from docs._tools.content.snippets import in_language
from tests.browser.chromium import PHONE
from tests.browser.test_conditions import BLOCK_STORAGE
from tests.browser.test_every_page import violations
from tests.browser.workbench import CLIPBOARD, WRITTEN, Question, Workbench, copied, first, store

DUE = ".review-due .exercise"
STATUS = ".review-due .review-status"


def missed(*names):
    pages = {}
    for name in names:
        pages.setdefault(f"lossguide:progress:{name.split('/')[0]}", {})[name] = {"missed": True}
    return {key: json.dumps({"version": 1, "exercises": found}) for key, found in pages.items()}


def test_misses_in_two_lessons_open_the_review_and_are_answered_there(visit, site):
    page, lessons = visit("information/", **PHONE), ["information", "entropy"]
    first(page, "number").answer("wrong")
    first(page, "number").answer("right")
    page.goto(f"{site.url}entropy/")
    first(page, "choice").answer("wrong")
    first(page, "number").answer("right")
    page.goto(site.url)
    page.get_by_role("link", name="지금 다시 풀 문제: 2개").tap()

    expect(page.locator(DUE)).to_have_count(2)
    expect(page.locator(DUE).first).to_be_in_viewport()
    expect(page.locator(f"{DUE}[data-result]")).to_have_count(0)
    links = page.locator(".exercise-origin a").evaluate_all("all => all.map((a) => a.href)")
    assert links == [f"{site.url}{slug}/" for slug in lessons]
    assert violations(page) == []
    for box in page.locator(DUE).all():
        Question(box).answer("right")
        expect(box).to_contain_text("내일 다시 나옵니다")
    expect(page.locator(STATUS)).to_contain_text("다음 복습: 내일")
    page.goto(f"{site.url}entropy/")
    expect(first(page, "choice").box).to_have_attribute("data-result", "right")


def test_the_gaps_grow_by_the_readers_calendar_and_a_miss_starts_them_again(visit):
    zone = "America/New_York"
    page = visit("en/review/", timezone_id=zone)
    # The clocks go back in the second gap.
    start = datetime(2026, 10, 30, tzinfo=ZoneInfo(zone))
    store(page, missed("entropy/four-outcomes"))
    diary = {0: ["right"], 1: ["right"], 3: [], 4: ["wrong", "right"], 5: ["right"], 7: []}
    diary |= {9: ["right"], 15: [], 16: ["right"], 400: []}
    for day, answers in diary.items():
        page.clock.set_fixed_time(start + timedelta(days=day, hours=23 if day % 2 == 0 else 0.5))
        page.reload()
        expect(page.locator(STATUS)).to_contain_text("review: 1" if answers else "Nothing is due")
        for answer in answers:
            Question(page.locator(DUE)).answer(answer)
    expect(page.locator(STATUS)).to_have_text("Nothing is due now.")


def test_every_coding_exercise_comes_ten_at_a_time_after_a_failed_fetch_and_is_marked(visit):
    page = visit("en/review/")
    coding = {name: e.fields for name, e in WRITTEN.items() if e.fields["kind"] == "code"}
    page.route("**/entropy/", lambda route: route.abort(), times=1)
    store(page, missed("entropy/write-entropy"))
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.faults.clear()
    page.get_by_role("button", name="Show more questions").click()
    expect(page.locator(DUE)).to_be_focused()

    store(page, missed(*coding))
    for count in range(10, len(coding), 10):
        expect(page.locator(DUE)).to_have_count(count)
        page.get_by_role("button", name="Show more questions").click()
    expect(page.locator(DUE)).to_have_count(len(coding))
    ids = page.locator(".page [id]").evaluate_all("all => all.map((e) => e.id)")
    assert len(ids) == len(set(ids))
    for name, fields in coding.items():
        exercise = Workbench(page, f'[data-exercise="{name}"]')
        assert exercise.run(in_language(fields["mistake"], "en"), "Not right"), name
        assert not exercise.run(in_language(fields["solution"], "en"), "Right."), name


def test_blocked_storage_is_named_as_the_reason_that_nothing_is_due(visit):
    page = visit("en/review/", BLOCK_STORAGE)
    expect(page.locator(".review-due")).to_contain_text("blocks storage")


def test_code_is_written_afresh_at_each_review_and_the_lessons_draft_stays(visit, site):
    page, name = visit("en/entropy/", **CLIPBOARD), "entropy/write-entropy"
    exercise, fields = Workbench(page, f'[data-exercise="{name}"]'), WRITTEN[name].fields
    # The test above has the real marker, which takes seconds to start.
    body = "onmessage = () => postMessage({ outcome: 'right' })"
    marker = {"body": body, "content_type": "text/javascript"}
    page.context.route("**/python-worker.js*", lambda route: route.fulfill(**marker))
    exercise.write("mine = 1")
    page.goto(f"{site.url}en/review/")
    store(page, missed(name))
    exercise.run(in_language(fields["solution"], "en"), "Right.")
    assert copied(exercise.box) == exercise.shown()
    page.clock.set_fixed_time(datetime.now() + timedelta(days=2))
    page.reload()
    exercise.edit()
    exercise.expect_code(in_language(fields["starter"].strip("\n"), "en"))
    page.goto(f"{site.url}en/entropy/")
    exercise.expect_code("mine = 1")
