"""A brief in words, before any format: sections of entries, each a few lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from wvt_graph.output.wording import Dates, clock, count, rounded, web_address
from wvt_graph.records import Video
from wvt_graph.records.briefs import Brief, Item, Mention, News

_ALSO = 4
_LONGEST_TITLE, _LONGEST_NAME = 100, 60
_STALE = timedelta(days=2)
_THIN, _LEAST_USUAL = 0.4, 20
_SECOND = timedelta(seconds=1)


class Listed(NamedTuple):
    """A line about one video, whose title is a link if it has an address."""

    label: str
    title: str
    address: str | None
    details: str


class Entry(NamedTuple):
    name: str
    id: str
    sentences: list[str]
    videos: list[Listed]


class Section(NamedTuple):
    news: News
    entries: list[Entry]
    also: str | None


@dataclass(frozen=True)
class Page:
    title: str
    lead: list[str]
    warnings: list[str]
    sections: list[Section]


def word(brief: Brief) -> Page:
    writer = _Writer(brief)
    sections = (
        Section(
            news,
            [writer.entry(item) for item in brief.items if item.news == news],
            _also([one for one in brief.also if one.news == news]),
        )
        for news in get_args(News)
    )
    return Page(
        title=writer.title(),
        lead=list(writer.lead()),
        warnings=list(writer.warnings()),
        sections=[section for section in sections if section.entries or section.also],
    )


class _Writer:
    def __init__(self, brief: Brief) -> None:
        self._brief, self._dates = brief, Dates(brief.timezone)
        self._zone = ZoneInfo(brief.timezone)

    def title(self) -> str:
        brief = self._brief
        last = brief.until - _SECOND if brief.until else brief.made_at
        return f"Video brief, {last.astimezone(self._zone):%A} {self._dates.day(last)}"

    def lead(self) -> Iterator[str]:
        brief = self._brief
        if brief.since is None or brief.newest_video is None:
            yield "No news: there are no topics yet. wvt monitor or wvt discover finds them."
            return
        if not brief.items and not brief.also:
            yield "No news: no topic is new, rising, back or fading."
        since = "the last brief" if brief.last_brief else self._time(brief.since)
        if brief.since == brief.until:
            arrived = f"No later video has been mined since {since}."
        else:
            usual = f", against a usual {brief.usual_videos:,.0f}" if brief.usual_videos else ""
            arrived = f"{count(brief.videos, 'video')} since {since}{usual}."
        age = _span(brief.made_at - brief.newest_video)
        newest = f"{self._time(brief.newest_video)} {brief.timezone}"
        yield f"{arrived} The newest stored video is from {newest}, {age} before this brief."
        if brief.running:
            yield _in_short("Still busy", [(one.topic, f"{one.videos:,}") for one in brief.running])

    def warnings(self) -> Iterator[str]:
        brief = self._brief
        usual = brief.usual_videos or 0
        if brief.outdated and brief.until:
            yield "Some videos are not yet mined. wvt monitor or wvt discover takes them in."
        elif brief.last_brief and brief.newest_video and brief.since == brief.until:
            if brief.made_at - brief.newest_video > _STALE:
                yield "The videos have stopped coming. Check the pull."
        elif usual >= _LEAST_USUAL and brief.videos < _THIN * usual:
            yield "That is far fewer videos than usual. The pull may be incomplete."

    def entry(self, item: Item) -> Entry:
        name = _shortened(item.phrase or item.topic, _LONGEST_NAME)
        if item.news == "fading":
            return Entry(name, item.topic_id, [self._why(item)], [])
        sentences = [self._why(item)]
        if item.angles:
            sentences.append(f"In the titles: {'; '.join(item.angles)}.")
        if busiest := [one for one in item.top_channels if one.videos > 1]:
            named = (f"{_shortened(one.name, _LONGEST_NAME)} ({one.videos})" for one in busiest)
            sentences.append(f"Most from {', '.join(named)}.")
        if item.phrase:
            sentences.append(f"Filed under “{_shortened(item.topic, _LONGEST_NAME)}”.")
        return Entry(name, item.topic_id, sentences, self._videos(item))

    def _why(self, item: Item) -> str:
        span = _span(timedelta(item.days))
        sources = f" from {count(item.channels, 'channel')}" if item.channels else ""
        views = f" ({rounded(item.views)} views)" if item.views else ""
        now = f"{count(item.videos, 'video')}{sources} in {span}{views}"
        if item.news == "new":
            before = 0 if item.phrase else item.total - item.videos
            return f"{now}, and {before:,} before." if before else f"{now}."
        if item.quiet_since:
            return f"{now}, after a lull since {self._dates.day(item.quiet_since, year=False)}."
        if item.news == "rising":
            if item.usual < 1:
                return f"{now}, up from at most {item.peak:,}."
            return f"{now}, up from a usual {item.usual:,.0f} (recent high: {item.peak:,})."
        now = count(item.videos, "video") if item.videos else "No video"
        return f"{now} in {span}, down from {item.peak:,}; {item.total:,} in all."

    def _videos(self, item: Item) -> list[Listed]:
        """The top videos, and who was first. A video that is both is listed once."""
        first, label, fact = None, "", ""
        if shot := item.footage:
            first, label = shot.first_video, "Footage first posted"
            fact = f"at {clock(shot.second)}, now in {count(shot.videos, 'video')}"
        elif item.first_video:
            first, label = item.first_video, "First"
        listed = {video.id: _listed("", video) for video in item.top_videos}
        if first:
            listed[first.id] = _listed(label, first, self._dates.upload(first), fact)
        return list(listed.values())

    def _time(self, time: datetime) -> str:
        return f"{self._dates.day(time, year=False)} {time.astimezone(self._zone):%H:%M}"


def _listed(label: str, video: Video, *facts: str) -> Listed:
    address = web_address(video.url)
    details = (
        video.channel and _shortened(video.channel, _LONGEST_NAME),
        None if video.views is None else f"{rounded(video.views)} views",
        *facts,
        None if address else f"id {video.id}",
    )
    title = _shortened(video.title, _LONGEST_TITLE) or "Untitled"
    return Listed(label, title, address, ", ".join(filter(None, details)))


def _also(mentions: Sequence[Mention]) -> str | None:
    counts = [
        (one.phrase or one.topic, f"{one.peak:,} to " * (one.news == "fading") + f"{one.videos:,}")
        for one in mentions
    ]
    return _in_short("Also", counts) if counts else None


def _in_short(label: str, counts: Sequence[tuple[str, str]]) -> str:
    named = [f"{_shortened(topic, _LONGEST_NAME)} ({videos})" for topic, videos in counts[:_ALSO]]
    more = [f"and {len(counts) - _ALSO:,} more"] * (len(counts) > _ALSO)
    return f"{label}: {'; '.join([*named, *more])}."


def _span(length: timedelta) -> str:
    hours = length / timedelta(hours=1)
    if hours < 1:
        return count(round(60 * hours), "minute")
    return count(round(hours), "hour") if hours < 47.5 else count(round(hours / 24), "day")


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
