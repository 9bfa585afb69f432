"""What a brief reads, and the Brief nodes that mark how far its reader has got."""

from datetime import UTC, datetime, tzinfo

from wvt_graph.briefing.courses import Course, Stretch, Upload
from wvt_graph.briefing.memory import Mark
from wvt_graph.records.briefs import Brief
from wvt_graph.store.graph import Runner

_MEMORY_DAYS = 14  # before the last brief; what was told earlier may be news again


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


def read_courses(runner: Runner, stretch: Stretch) -> tuple[list[Course], list[Upload]]:
    """Each topic that may be told of, and the videos that are in none such."""
    courses, loose = [], []
    start, end = stretch.start.astimezone(UTC), stretch.end.astimezone(UTC)
    zone = stretch.end.tzinfo
    for topic, rows in runner.stream("read/brief_uploads", start=start, end=end):
        uploads = [Upload(datetime.fromtimestamp(at, zone), *rest) for at, *rest in rows]
        if topic:
            courses.append(Course(sorted(uploads), **topic))
        else:
            loose += uploads
    return courses, loose
