"""Puts a brief together from the stored topics. It writes nothing to the graph."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import polars as pl

from wvt_graph.briefing import selection
from wvt_graph.briefing.courses import DAY, WEEK, Course, Stretch
from wvt_graph.briefing.memory import Mark, Memory
from wvt_graph.briefing.news import Desk, Finding
from wvt_graph.briefing.pages import write_page
from wvt_graph.briefing.titles import Titles
from wvt_graph.briefing.turns import LULL, Background, usual
from wvt_graph.errors import SettingsError
from wvt_graph.jobs.corrections.ignoring import without_ignored
from wvt_graph.records import Video
from wvt_graph.records.briefs import Brief, Item, SharedFootage
from wvt_graph.scope import Scope, When
from wvt_graph.session import Session
from wvt_graph.settings import Settings, SlotLength
from wvt_graph.store.briefs import read_courses, read_marks
from wvt_graph.store.details import list_videos
from wvt_graph.store.graph import Runner

_LATENESS = 2 * DAY  # how long after its upload a video may come and still be news
_MONTH_HOURS = 30 * 24


def brief(
    session: Session,
    *,
    since: When | None,
    until: When | None,
    again: bool,
    limit: int,
    output: str | Path | None,
) -> Brief:
    """With dates, earlier briefs play no part. With `again`, the last one plays none."""
    settings, graph = session.settings(), session.graph
    dates = Scope.of(settings.timezone, since=since, until=until)
    dated = dates != Scope()
    if again and dated:
        raise SettingsError("--again goes with neither --since nor --until.")
    marks = [] if dated else read_marks(graph, ZoneInfo(settings.timezone))
    marks = marks[:-1] if again else marks
    made = graph.consistently(lambda: _compose(graph, settings, dates, marks, limit))
    if output is not None:
        write_page(made, Path(output))
    return made


def _compose(
    runner: Runner, settings: Settings, dates: Scope, marks: Sequence[Mark], limit: int
) -> Brief:
    now, zone = datetime.now(UTC), ZoneInfo(settings.timezone)
    (held,) = runner.rows("read/brief_extent", now=now, partly_mined=bool(settings.until))
    heading: dict[str, Any] = {
        "made_at": now,
        "timezone": settings.timezone,
        "newest_video": held["newest"],
        "outdated": held["outdated"],
    }
    if held["mined"] is None:
        return Brief(**heading, items=[], also=[], running=[])
    mined_until = datetime.fromtimestamp(held["mined"] + 1, zone)
    period = _period(mined_until, settings, dates, marks)
    reach = _LATENESS if marks else timedelta()
    widest = Stretch(period.end, period.length + reach + DAY)
    courses, loose = read_courses(runner, Stretch(period.end, 2 * (widest.length + WEEK)))
    placed = Course(sorted(upload for course in courses for upload in course.uploads))
    corpus = Course(sorted([*placed.uploads, *loose]))
    background = Background(placed, datetime.fromtimestamp(held["first"], zone))
    active = [course for course in courses if course.count(widest)]
    titles = _titles(runner, Course(corpus.within(widest.with_earlier())), active)
    desk = Desk(period, reach, courses, background, titles, Memory(marks))
    findings = desk.findings()
    in_full, others = selection.split_findings(findings, limit)
    earlier = background.counts(corpus, period)
    return Brief(
        **heading,
        since=period.start.astimezone(UTC),
        until=period.end.astimezone(UTC),
        last_brief=marks[-1].made_at if marks else None,
        videos=corpus.count(period),
        usual_videos=usual(earlier) if earlier else None,
        items=[_item(runner, found, titles) for found in in_full],
        also=[selection.mention(found, titles) for found in others],
        running=[selection.running(course, period) for course in desk.running(findings)],
    )


def _period(
    mined_until: datetime, settings: Settings, dates: Scope, marks: Sequence[Mark]
) -> Stretch:
    """It ends with the last mined video, so that those not yet mined stay news."""
    zone = mined_until.tzinfo
    end = min(dates.until.astimezone(zone), mined_until) if dates.until else mined_until
    start = marks[-1].until if marks else dates.since
    if start is None:
        slot = timedelta(hours=SlotLength.parse(settings.slot).hours or _MONTH_HOURS)
        return Stretch(end, max(slot, WEEK))
    return Stretch(end, max(end - start.astimezone(zone), timedelta()))


def _titles(runner: Runner, corpus: Course, courses: Sequence[Course]) -> Titles:
    """What mining ignores makes no news either."""
    texts = pl.DataFrame(
        {
            "title": [upload.title for upload in corpus.uploads],
            "tags": None,
            "channel": [upload.channel for upload in corpus.uploads],
        },
        {"title": pl.String, "tags": pl.List(pl.String), "channel": pl.String},
    )
    return Titles(without_ignored(runner, texts, None)[0]["title"], corpus, courses)


def _item(runner: Runner, found: Finding, titles: Titles) -> Item:
    (about,) = runner.rows(
        "read/brief_item",
        id=found.course.id,
        ids=[upload.id for upload in found.uploads],
        lull=(found.stretch.start - LULL).astimezone(UTC) if found.news == "back" else None,
    )
    top, shot = selection.top_videos(selection.typical(found, titles)), about["footage"]
    first = selection.first_video(found) if found.news == "new" else None
    wanted = [*top, *filter(None, [first, shot and shot["first_video"]])]
    videos = {one.id: Video(**one.model_dump()) for one in list_videos(runner, wanted)}
    return Item(
        **selection.mention(found, titles).model_dump(),
        angles=selection.angles(found, titles),
        top_channels=selection.top_channels(found.uploads),
        top_videos=[videos[video] for video in top],
        first_video=videos[first] if first else None,
        quiet_since=about["quiet_since"],
        footage=shot and SharedFootage(**shot | {"first_video": videos[shot["first_video"]]}),
    )
