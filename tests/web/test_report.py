import re

import pytest
from playwright.sync_api import expect

from tests.web.serving import MARKUP
from wvt_graph.web import report
from wvt_graph.web.questions import TopicsQuestion

WITH_FOOTAGE = "Evening Desk"


@pytest.fixture
def write(mined, tmp_path):
    def written(**asked):
        path = tmp_path / "report.html"
        report.write_report(mined, path, TopicsQuestion(**asked), "Winter <desk>")
        return path

    return written


def test_the_report_leads_through_all_levels_offline(visitor, write, bridge):
    visitor.context.set_offline(True)
    visitor.goto(write(channel=WITH_FOOTAGE).as_uri())
    sheet = visitor.locator(".sheet:visible")
    expect(sheet.locator("h1")).to_have_text("Winter <desk>")
    sheet.locator(f'.topics a[href="#topics-{bridge.id}"]').click()
    expect(sheet.locator("h1")).to_have_text(bridge.name)
    sheet.locator(".trajectory a:has(image)").first.click()
    expect(sheet.locator(".cloud")).to_be_visible()
    sheet.locator(".videos a.still").first.click()
    expect(sheet.locator(".screen")).to_have_js_property("complete", True)
    assert sheet.locator(".screen").evaluate("picture => picture.naturalWidth") > 0
    sheet.get_by_role("link", name="Topics").click()
    sheet.locator('a[href^="#stories-"]').first.click()
    sheet.locator(".map a circle").first.click()
    expect(sheet.locator(".timeline :target")).to_be_visible()


def test_the_report_stands_alone(visitor, write, mined):
    path = write(channel=f"{MARKUP}1")
    text = path.read_text("utf-8")
    visitor.goto(path.as_uri())
    assert visitor.locator("script, [onerror]").count() == 0
    targets = set(re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', text))
    anchors = {f"#{name}" for name in re.findall(r' id="([^"]*)"', text)}
    outside = {target for target in targets - anchors if not target.startswith("data:")}
    assert outside == {"https://videos.invalid/1"}
    for private in (str(mined.home.parent), mined.connect().address, "127.0.0.1"):
        assert private not in text
    assert write(channel=f"{MARKUP}1").read_text("utf-8") == text


def test_filters_choose_the_topics_and_are_named(write, mined):
    text = write(limit=1, kind="evolution-hot").read_text("utf-8")
    (topic,) = mined.topics(kind="evolution-hot", limit=1)
    assert re.findall(r'id="topics-([^"]*)"', text) == [topic.id]
    assert "kind: <bdi>evolution-hot" in text


def test_pictures_stop_at_their_budget(write, monkeypatch):
    monkeypatch.setattr(report, "_PICTURE_BYTES", 1)
    text = write(channel=WITH_FOOTAGE, limit=1).read_text("utf-8")
    assert len(set(re.findall('data:image/jpeg[^"]*', text))) == 1
