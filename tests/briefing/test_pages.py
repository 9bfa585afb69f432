from datetime import UTC, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

from wvt_graph.briefing.pages import text_lines, write_page
from wvt_graph.errors import OutputError
from wvt_graph.records import Channel, Video
from wvt_graph.records.briefs import Brief, Item, Mention

NOW = datetime(2026, 3, 2, 6, tzinfo=UTC)
HOSTILE = "<img src=x> ![a](b) **c** `d` &lt; ~~e~~ \\"
ADDRESS = "https://example.org/a_(b)?c=1&d=<e>"


def video(id, url):
    unknown = dict.fromkeys(("views", "platform", "thumbnail"))
    fields = {"title": f"{HOSTILE}\n# x", "channel": HOSTILE, "tags": [], "date_only": False}
    return Video(id=id, url=url, published_at=NOW, **fields, **unknown)


def mention(topic=HOSTILE, news="new"):
    counts = {"videos": 9, "channels": 4, "views": 1200, "usual": 0, "peak": 0, "total": 9}
    return Mention(
        news=news, topic_id="t1", topic=topic, phrase=topic, days=1, anchors=[], **counts
    )


def brief(**changes):
    item = Item(
        **mention().model_dump(),
        angles=[HOSTILE],
        top_channels=[Channel(name=HOSTILE, videos=2)],
        top_videos=[video("a", ADDRESS), video("b", "javascript:alert(1)")],
        first_video=video(HOSTILE, None),
        quiet_since=None,
        footage=None,
    )
    until = NOW - timedelta(hours=7)
    fields = {
        "made_at": NOW,
        "timezone": "Europe/Paris",
        "since": until - timedelta(days=1),
        "until": until,
        "newest_video": until,
        "outdated": False,
        "videos": 90,
        "usual_videos": 100,
        "items": [item],
        "also": [mention()],
        "running": [],
    }
    return Brief(**fields | changes)


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_strangers_text_stays_text_and_only_web_addresses_are_links(page, tmp_path, suffix):
    write_page(brief(), file := tmp_path / f"brief{suffix}")
    written = file.read_text("utf-8")

    page.set_content(
        MarkdownIt().enable("strikethrough").render(written) if suffix == ".md" else written
    )

    assert page.inner_text("body").count(HOSTILE) == 12
    assert page.locator("img, s, h1").count() == 1
    (link,) = page.eval_on_selector_all("a", "links => links.map(a => decodeURI(a.href))")
    assert link == ADDRESS


def test_the_lead_says_how_much_came_and_how_fresh_it_is():
    assert list(text_lines(brief(items=[], also=[]))) == [
        "Video brief, Sunday 1 Mar 2026",
        "No news: no topic is new, rising, back or fading.",
        "90 videos since 1 Mar 00:00, against a usual 100. "
        "The newest stored video is from 2 Mar 00:00 Europe/Paris, 7 hours before this brief.",
    ]


def test_a_thin_pull_is_pointed_out():
    assert any("may be incomplete" in line for line in text_lines(brief(videos=20)))


def test_any_amount_of_news_fits_one_page():
    lines = list(text_lines(brief(also=[mention(f"Topic {n}") for n in range(500)])))

    assert len(lines) < 15
    assert lines[-1].endswith("; and 496 more.")


def test_an_unknown_format_is_refused(tmp_path):
    with pytest.raises(OutputError, match=r"\.md or \.html"):
        write_page(brief(), tmp_path / "brief.pdf")
