"""The viewer in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.serving import AWKWARD_ID, MARKUP

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def until(page, locator, condition):
    """Playwright's own polling evaluates a string in the page, which our policy forbids."""
    for _ in range(200):
        if locator.evaluate(condition):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"never true: {condition}")


def test_from_the_overview_through_all_three_levels(visitor, mined, bridge):
    visitor.goto("/")
    expect(visitor.locator(".topics li")).to_have_count(mined.status().topics)
    visitor.locator(f'.topics a[href="/topics/{bridge.id}"]').click()

    expect(visitor.locator("h1")).to_have_text(bridge.name)
    expect(visitor.locator(".trajectory circle")).to_have_count(len(mined.topic(bridge.id).events))
    expect(visitor.locator(".trajectory image").first).to_be_visible()
    expect(visitor.locator(".energy")).to_be_visible()
    visitor.locator(".trajectory a:has(image)").first.click()

    expect(visitor.locator(".cloud .size-6").first).to_be_visible()
    views = [
        int(re.sub(r"\D", "", one.get_attribute("title")))
        for one in visitor.locator(".views").all()
    ]
    assert len(views) > 1
    assert views == sorted(views, reverse=True)
    visitor.get_by_text("first upload").first.click()

    expect(visitor.locator(".copies li").first).to_contain_text("Posted later")
    until(visitor, visitor.locator("video"), "video => video.duration > 5")


def test_a_copys_seconds_seek_in_the_other_video(visitor, mined):
    first = mined.video(mined.video("stray-1").copies[0].video.id)
    copy = next(copy for copy in first.copies if copy.segments[0].start > 1)
    visitor.goto(f"/videos/{first.id}")
    visitor.locator(f'.seconds a[href^="/videos/{copy.video.id}?t="]').first.click()
    start = copy.segments[0].start
    until(visitor, visitor.locator("video"), f"v => Math.abs(v.currentTime - {start}) < 0.1")
    visitor.locator("video").evaluate("video => { video.muted = true; return video.play() }")
    until(visitor, visitor.locator("video"), f"video => video.currentTime > {start} + 0.2")


def test_the_keyboard_alone_searches_and_reaches_an_event(visitor, bridge):
    def tab_to(selector):
        for _ in range(40):
            visitor.keyboard.press("Tab")
            if visitor.evaluate("css => document.activeElement.matches(css)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    visitor.goto("/")
    tab_to("[name=q]")
    visitor.keyboard.type("ellery bridge\n")
    visitor.wait_for_url(re.compile("q=ellery"))
    tab_to(".topics a")
    visitor.keyboard.press("Enter")
    visitor.wait_for_url(f"**/topics/{bridge.id}")
    tab_to(".trajectory .peak")
    visitor.keyboard.press("Enter")
    visitor.wait_for_url("**/events/*")


def test_filters_add_up_and_stay_in_the_form(visitor, mined):
    visitor.goto("/")
    visitor.get_by_label("From").fill("2026-02-01")
    visitor.get_by_role("button", name="Show").click()
    visitor.get_by_role("link", name="Keeps coming back").click()
    wanted = [topic.name for topic in mined.topics(kind="evolution-hot", since="2026-02-01")]
    assert wanted
    expect(visitor.locator(".topics h3")).to_have_text(wanted)
    expect(visitor.get_by_label("From")).to_have_value("2026-02-01")


def test_pages_lead_on_and_back(visitor, mined):
    names = [topic.name for topic in mined.topics()]
    visitor.goto("/?limit=2")
    visitor.get_by_role("link", name="Next").click()
    expect(visitor.locator(".topics h3")).to_have_text(names[2:4])
    visitor.get_by_role("link", name="Previous").click()
    expect(visitor.locator(".topics h3")).to_have_text(names[:2])


def test_a_topics_event_map_leads_to_its_videos(visitor, bridge):
    visitor.goto(f"/topics/{bridge.id}")
    visitor.get_by_role("link", name="Event map").click()
    visitor.locator(".map a circle").first.click()
    visitor.locator(".timeline :target a").first.click()
    visitor.wait_for_url("**/videos/*")


def test_strangers_text_stays_text_and_fits_a_phone(visitor, hostile_paths):
    visitor.set_viewport_size({"width": 360, "height": 740})
    for path in hostile_paths:
        assert visitor.goto(path).ok
        assert (
            visitor.locator("script, [onerror], [href^=javascript], b:text-is('bold')").count() == 0
        )
        assert visitor.evaluate(OVERFLOW) == 0, path
    expect(visitor.locator("h1")).to_have_text(f"Zorblax quenmire {MARKUP}")
    visitor.locator(".lead .meta a").click()
    expect(visitor.get_by_label("Channel")).to_have_value(f"{MARKUP}2")
    expect(visitor.locator(".topics li")).to_have_count(1)


def test_any_id_can_be_followed(visitor):
    visitor.goto("/?q=zorblax")
    visitor.locator(".videos h3 a").first.click()
    expect(visitor.locator(".address")).to_contain_text(AWKWARD_ID)
