from datetime import UTC, datetime, timedelta
from itertools import combinations

import polars as pl
import pytest

from wvt_graph.scope import Scope
from wvt_graph.timeline.counts import (
    GROUPS,
    count_videos,
    leading_topics,
    period_start,
    suitable_period,
)
from wvt_graph.timeline.figure import draw
from wvt_graph.timeline.methods import Methods
from wvt_graph.timeline.panels import arrange

START = datetime(2026, 1, 1, tzinfo=UTC)
NAMES = ["<script>&\x00", "W" * 90, "東京の選挙と開票速報をめぐる長い長い名前 二行目", "a b " * 40]
BOXES = """texts => texts.map(text => {
    const box = text.getBoundingClientRect();
    return [box.left, box.top + 1, box.right, box.bottom - 1];
})"""


def layout(days, by=None, topics=13, shares=False):
    """Topic n has n + 1 videos, and three are in none."""
    owners = [None] * 3 + [topic for topic in range(topics) for _ in range(topic + 1)]
    last = START + timedelta(days)
    period = suitable_period(START, last)
    videos = pl.DataFrame(
        {
            "time": [START + (last - START) * at / (len(owners) - 1) for at in range(len(owners))],
            "group": ["unassigned" if n is None else "topic" for n in owners],
            "topic_id": [None if n is None else f"t{n}" for n in owners],
            "topic": [GROUPS["unassigned"] if n is None else NAMES[n % 4] for n in owners],
            "field": [[*NAMES, None][at % 5] for at in range(len(owners))],
        },
        schema_overrides={"topic_id": pl.String},
    ).with_columns(period=period_start(pl.col("time"), period, "UTC"), corrected=None)
    methods = Methods.model_construct(
        scope=Scope(),
        timezone="UTC",
        period=period,
        by=by,
        first_video=START,
        last_video=last,
        topics=topics,
        groups={"topic": len(owners)},
    )
    drawn = leading_topics(videos.with_columns(focus=1.0))
    return arrange(count_videos(videos, by), methods, drawn, shares=shares)


def test_the_rows_add_up_to_the_first():
    everything, *rows = layout(200, by="channel").rows

    assert sorted(row.videos for row in rows[:10]) == list(range(4, 14))
    assert [row.videos for row in rows[10:]] == [1 + 2 + 3, 3]
    assert (
        sum(bar.value for row in rows for bars in row.panels for bar in bars) == everything.videos
    )


def test_a_subject_leads_a_larger_format():
    videos = pl.DataFrame({"topic_id": [*"aaab"], "focus": [0.1, 0.1, 0.1, 0.9], "group": "topic"})

    assert leading_topics(videos) == ["b", "a"]


def test_the_shares_of_a_period_add_up_to_a_hundred():
    everything, *rows = layout(200, by="channel", shares=True).rows

    shares = [bar.value for row in rows for bars in row.panels for bar in bars]
    assert sum(shares) == pytest.approx(100 * sum(map(len, everything.panels)))


@pytest.mark.parametrize(
    ("days", "by", "topics"),
    [(0, None, 0), (2, "channel", 2), (60, None, 13), (200, "channel", 13), (9000, "channel", 13)],
)
def test_text_stays_text_within_the_page_and_clear_of_other_text(page, days, by, topics):
    svg = draw(layout(days, by, topics))
    page.set_content(f"<body style='margin: 0'>{svg}")

    boxes, sheet = page.eval_on_selector_all("text", BOXES), page.locator("svg").bounding_box()

    assert page.locator("script").count() == 0
    assert "\x00" not in svg
    assert all(
        left >= 0 and right <= sheet["width"] and low <= sheet["height"]
        for left, _, right, low in boxes
    )
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
