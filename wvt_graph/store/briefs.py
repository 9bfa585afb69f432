"""What a brief reads, and the Brief nodes that mark how far its reader has got."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from wvt_graph.briefing.courses import Course, Upload
from wvt_graph.briefing.news import Told
from wvt_graph.records.briefs import Brief, News
from wvt_graph.store.graph import Runner

_MEMORY_DAYS = 14  # before the last brief; what was told earlier may be news again


class Mark(NamedTuple):
    made_at: datetime
    until: datetime
    anchors: list[str]
    news: list[News]  # in step with the anchors


def read_marks(runner: Runner, zone: tzinfo) -> list[Mark]:
    """Oldest first."""
    return [
        Mark(datetime.fromtimestamp(made_at, UTC), datetime.fromtimestamp(until, zone), *told)
        for made_at, until, *told in runner.stream("read/brief_marks")
    ]


def mark(runner: Runner, brief: Brief) -> None:
    """It touches no node that a writer does, so it needs no lease and waits for nobody."""
    mentions = [*brief.items, *brief.also]
    if brief.until is None or (brief.since == brief.until and not mentions):
        return
    runner.run(
        "write/brief_mark",
        made_at=brief.made_at.astimezone(UTC),
        until=brief.until.astimezone(UTC),
        anchors=[anchor for one in mentions for anchor in one.anchors],
        news=[one.news for one in mentions for _ in one.anchors],
        memory_days=_MEMORY_DAYS,
    )


def read_courses(runner: Runner, start: datetime) -> tuple[list[Course], list[Upload]]:
    """From `start` on: each topic that may be told of, and the videos that are in none such."""
    courses, loose = [], []
    for topic, rows in runner.stream("read/brief_uploads", start=start.astimezone(UTC)):
        uploads = [Upload(datetime.fromtimestamp(at, start.tzinfo), *rest) for at, *rest in rows]
        if topic:
            courses.append(Course(sorted(uploads), **topic))
        else:
            loose += uploads
    return courses, loose


def last_told(marks: Sequence[Mark], courses: Sequence[Course]) -> dict[str, Told]:
    """What was said last of each topic, found by its videos, since ids change as slots close."""
    topics = {upload.id: course.id for course in courses for upload in course.uploads}

    def told(one: Mark) -> Iterator[tuple[str, Told]]:
        said = zip(one.anchors, one.news, strict=True)
        votes = Counter((topics[anchor], news) for anchor, news in said if anchor in topics)
        # One video that has moved does not make its new topic old news.
        return ((topic, Told(news, one.until)) for (topic, news), n in votes.items() if n > 1)

    return dict(pair for one in marks for pair in told(one))
