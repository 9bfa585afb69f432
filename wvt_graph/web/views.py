"""What each view shows. The viewer and the report put the same views through the same templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from markupsafe import Markup

from wvt_graph.api import Workspace
from wvt_graph.charts.event_map import event_map
from wvt_graph.charts.series import life_axis, topic_axis
from wvt_graph.charts.trajectory import find_peaks
from wvt_graph.choices import ORDER_OF_KIND
from wvt_graph.output.wording import Dates
from wvt_graph.records import Topic
from wvt_graph.records.stories import Story, StoryEvent
from wvt_graph.slots import SlotGrid
from wvt_graph.web.links import Links, anchor
from wvt_graph.web.questions import Paging, TopicsQuestion
from wvt_graph.web.rendering import render

_ALERTS, _STORIES = 8, 10
_TOPICS_FOUND = 30
_MAP_EVENTS, _MAP_VIDEOS = 100, 3


@dataclass(frozen=True)
class View:
    template: str
    title: str
    cypher: str
    data: dict[str, Any]


class Pager(NamedTuple):
    """The query strings of the pages before and after this one."""

    earlier: dict[str, Any] | None
    later: dict[str, Any] | None

    @classmethod
    def of(cls, asked: Paging, *, more: bool) -> "Pager":
        rest = asked.model_dump(exclude_defaults=True)
        earlier = rest | {"offset": max(asked.offset - asked.limit, 0) or None}
        later = rest | {"offset": asked.offset + asked.limit}
        return cls(earlier if asked.offset else None, later if more else None)


def find_topics(workspace: Workspace, asked: TopicsQuestion, limit: int) -> Sequence[Topic]:
    common: dict[str, Any] = {"kind": asked.kind, "status": asked.status, **asked.filters}
    if asked.q:
        return workspace.search_topics(asked.q, limit=limit, offset=asked.offset, **common)
    return workspace.topics(order=asked.order, limit=limit, offset=asked.offset, **common)


class Views:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._status = workspace.status()
        settings = self._status.settings or workspace.settings()
        self._dates = Dates(settings.timezone)
        self._slot = timedelta(days=SlotGrid.of(settings).days)

    def overview(self, asked: TopicsQuestion) -> View:
        """The topics or, for a search, the best topics and a page of videos."""
        if asked.q:
            return self._search(asked, asked.q)
        topics = find_topics(self._workspace, asked, asked.limit + 1)
        data = self._topic_list(topics[: asked.limit]) | {
            "asked": asked,
            "found": None,
            "pager": Pager.of(asked, more=len(topics) > asked.limit),
            "alerts": self._workspace.alerts(limit=_ALERTS, **asked.filters),
            "stories": self._workspace.stories()[:_STORIES],
            "corrections": self._workspace.edit.list(),
        }
        values = asked.model_dump(include={"kind", "status", "limit", "offset"})
        order = asked.order or ORDER_OF_KIND.get(asked.kind, "saliency")
        cypher = self._workspace.cypher("topics", filters=asked.filters, order=order, **values)
        return View("overview", "Topics", cypher, data)

    def topic(self, topic_id: str) -> View:
        """Fig. 10(a)."""
        topic = self._workspace.topic(topic_id)
        axis = topic_axis(topic, self._slot, self._dates.timezone)
        peaks = find_peaks(topic, axis)
        covers = self._workspace.covers([peak.id for peak in peaks])
        data = {
            "topic": topic,
            "axis": axis,
            "slot": self._slot,
            "peaks": peaks,
            "covers": {cover.event: cover for cover in covers},
            "top": self._workspace.topic_videos(topic.id, limit=10),
        }
        return View("topic", topic.name, self._workspace.cypher("topic", id=topic.id), data)

    def topic_videos(self, topic_id: str, asked: Paging) -> View:
        topic = self._workspace.topic(topic_id)
        found = self._workspace.topic_videos(topic.id, limit=asked.limit, offset=asked.offset)
        data = {"topic": topic, "found": found, **_paged(asked, found.total)}
        cypher = self._workspace.cypher("topic_videos", id=topic.id, **asked.model_dump())
        return View("topic_videos", f"Videos of {topic.name}", cypher, data)

    def event(self, event_id: str, asked: Paging) -> View:
        """Fig. 10(b)."""
        event = self._workspace.event(event_id)
        found = self._workspace.event_videos(event_id, limit=asked.limit, offset=asked.offset)
        data = {"event": event, "found": found, **_paged(asked, found.total)}
        return View("event", event.name, self._workspace.cypher("event", id=event_id), data)

    def video(self, video_id: str, second: float | None = None) -> View:
        """Fig. 10(c)."""
        video = self._workspace.video(video_id)
        memberships = self._workspace.explain(video_id).memberships
        data = {"video": video, "memberships": memberships, "second": second}
        cypher = self._workspace.cypher("video", id=video_id)
        return View("video", video.title or video.id, cypher, data)

    def story(self, story: Story, topic_id: str | None = None) -> View:
        """Fig. 5 of Wu et al., for a stored story or for one just mined from a topic."""
        largest = sorted(story.events, key=lambda event: -event.size)[:_MAP_EVENTS]
        shown = {event.id: event.videos[:_MAP_VIDEOS] for event in largest}
        videos = self._workspace.videos([one for ids in shown.values() for one in ids])
        data = {
            "story": story,
            "topic_id": topic_id,
            "shown": shown,
            "videos": {video.id: video for video in videos},
            "draw": lambda links: _draw_map(story, shown, links),
        }
        cypher = self._workspace.cypher("topic" if topic_id else "story", id=topic_id or story.id)
        return View("story", f"Event map of {story.name}", cypher, data)

    def render(self, template: str, view: View, links: Links, site: str) -> str:
        """`template` is the whole page, or the view alone."""
        common = {"status": self._status, "dates": self._dates, "links": links, "site": site}
        return render(template, view=view, **common, **view.data)

    def _search(self, asked: TopicsQuestion, text: str) -> View:
        page: dict[str, Any] = {"limit": asked.limit, "offset": asked.offset}
        found = self._workspace.search(text, **page, **asked.filters)
        topics = [] if asked.offset else find_topics(self._workspace, asked, _TOPICS_FOUND)
        data = self._topic_list(topics) | _paged(asked, found.total)
        data |= {"found": found, "alerts": [], "stories": [], "corrections": []}
        cypher = self._workspace.cypher("search", filters=asked.filters, text=text, **page)
        return View("overview", f"Search for {text}", cypher, data)

    def _topic_list(self, topics: Sequence[Topic]) -> dict[str, Any]:
        axis = life_axis(topics, self._slot, self._dates.timezone) if topics else None
        return {"topics": topics, "axis": axis, "slot": self._slot}


def _paged(asked: Paging, total: int) -> dict[str, Any]:
    return {"asked": asked, "pager": Pager.of(asked, more=asked.offset + asked.limit < total)}


def _draw_map(story: Story, shown: dict[str, list[str]], links: Links) -> Markup:
    def link(event: StoryEvent) -> str | None:
        return f"#{anchor('stories', story.id)}-{event.id}" if event.id in shown else None

    return Markup(event_map(story, link=link, picture=lambda one: links.picture(one.cluster)))
