"""The part of the public API that answers questions about the stored result."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from wvt_graph.choices import ORDER_OF_KIND, Kind, Order, Status
from wvt_graph.records import Explanation, Overview, Topic, TopicDetail
from wvt_graph.records.details import (
    Cover,
    EventDetail,
    ListedVideo,
    TopicMatch,
    VideoDetail,
    VideoList,
)
from wvt_graph.scope import Filters, Scope
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.store import details, views
from wvt_graph.store.recipes import Value, recipe

if TYPE_CHECKING:
    from wvt_graph.records.stories import Story, StorySummary

T = TypeVar("T")

# A read within another leaves it to the outer one to check the version.
_version_watched: ContextVar[object] = ContextVar("version_watched", default=None)


class Reader:
    """Each answer is of one version of the result, even while a writer replaces it."""

    def __init__(self, session: Session) -> None:
        self.home = session.home
        self._session = session

    def settings(self) -> Settings:
        """The settings that a command which names none would use."""
        return self._session.settings()

    def topics(
        self,
        *,
        kind: Kind | None = None,
        status: Status | None = None,
        order: Order | None = None,
        limit: int | None = None,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> list[Topic]:
        """The topics that have a video within the filters, highest in `order` first."""
        by = order or ORDER_OF_KIND.get(kind, "saliency")
        asked = {"kind": kind, "status": status, "limit": limit, "offset": offset}
        return self._read(views.list_topics, self._scope(filters), order=by, **asked)

    def topic(self, topic_id: str) -> TopicDetail:
        """One topic with its events and links. An old id leads to the topic that took over."""
        return self._read(views.show_topic, topic_id)

    def topic_videos(self, topic_id: str, *, limit: int | None = 50, offset: int = 0) -> VideoList:
        """The videos whose primary event is in a topic, most viewed first."""
        return self._read(details.topic_videos, topic_id, limit=limit, offset=offset)

    def event(self, event_id: str) -> EventDetail:
        """One event with its tags, its keyframes and the events that it is linked to."""
        return self._read(details.show_event, event_id)

    def event_videos(self, event_id: str, *, limit: int | None = 50, offset: int = 0) -> VideoList:
        """An event's videos, most viewed first."""
        return self._read(details.event_videos, event_id, limit=limit, offset=offset)

    def covers(self, event_ids: Sequence[str]) -> list[Cover]:
        """The video and the keyframe that stand for each event."""
        return self._read(details.event_covers, event_ids)

    def video(self, video_id: str) -> VideoDetail:
        """One video with its copies."""
        return self._read(details.show_video, video_id)

    def videos(self, video_ids: Sequence[str]) -> list[ListedVideo]:
        """Those of the videos that are stored, in the same order."""
        return self._read(details.list_videos, video_ids)

    def explain(self, video_id: str) -> Explanation:
        """Which terms put a video in its events, and which links put those in their topics."""
        return self._read(views.explain_video, video_id)

    def media(self, video_id: str) -> tuple[Path, str]:
        """A video's own file and its media type, if the file was read as footage."""
        return self._read(details.media_file, video_id)

    def picture(self, name: str) -> bytes:
        """The JPEG of an NDK cluster, by its id, or of a video, by its `reel`."""
        from wvt_graph.jobs.pictures import picture

        return picture(self.home, name)

    def search(
        self, text: str, *, limit: int | None = 50, offset: int = 0, **filters: Unpack[Filters]
    ) -> VideoList:
        """The videos with every word in their title, then with some in their tags; by views."""
        from wvt_graph.store.search import search_videos

        return self._read(search_videos, text, self._scope(filters), limit=limit, offset=offset)

    def search_topics(
        self,
        text: str,
        *,
        kind: Kind | None = None,
        status: Status | None = None,
        limit: int | None = 50,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> list[TopicMatch]:
        """The topics of the videos that `search` finds, the best match first."""
        from wvt_graph.store.search import search_topics

        asked = {"kind": kind, "status": status, "limit": limit, "offset": offset}
        return self._read(search_topics, text, self._scope(filters), **asked)

    def stories(self) -> "list[StorySummary]":
        """The stories that `structure` has stored."""
        from wvt_graph.store.stories import list_stories

        return self._read(list_stories)

    def story(self, story_id: str) -> "Story":
        from wvt_graph.store.stories import read_story

        return self._read(read_story, story_id)

    def topic_story(self, topic_id: str) -> "Story":
        """The event structure of a topic, mined now and not stored."""
        from wvt_graph.jobs.structure import topic_story

        return topic_story(self._session, topic_id)

    def status(self) -> Overview:
        return self._read(views.overview, self.home)

    def cypher(self, view: str, filters: Filters | None = None, **values: Value) -> str:
        """The query behind one of the viewer's views, ready to paste into Neo4j Browser."""
        return recipe(view, **values, **asdict(self._scope(filters or {})))

    def at_one_version(self, read: Callable[[], T]) -> tuple[int, T]:
        """Repeat `read` until all its answers are of one version, and return that version too."""
        return self._read(lambda graph: (graph.value("read/version") or 0, read()))

    def _read(self, read: Callable[..., T], *arguments: Any, **options: Any) -> T:
        graph = self._session.graph
        if _version_watched.get() is graph:
            return read(graph, *arguments, **options)
        outer = _version_watched.set(graph)
        try:
            return graph.consistently(lambda: read(graph, *arguments, **options))
        finally:
            _version_watched.reset(outer)

    def _scope(self, filters: Filters) -> Scope:
        dated = filters.get("since") or filters.get("until")
        return Scope.of(self.settings().timezone if dated else "UTC", **filters)
