"""The read-only JSON API. Every answer says which version of the result it was read from."""

from collections.abc import Callable, Sequence
from typing import Annotated, Generic, TypeVar

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from wvt_graph.api import Workspace
from wvt_graph.records import Alert, Explanation, Holdings, Topic, TopicDetail
from wvt_graph.records.details import EventDetail, ListedVideo, TopicMatch, VideoDetail, VideoList
from wvt_graph.records.stories import Story, StorySummary
from wvt_graph.web.links import address
from wvt_graph.web.questions import AlertsQuestion, Paging, Served, TopicsQuestion, VideosQuestion
from wvt_graph.web.views import Pager, find_topics

T = TypeVar("T")


class Problem(BaseModel):
    detail: str


class Answer(BaseModel):
    version: int = Field(description="Of the result. It rises whenever the topics change.")


class One(Answer, Generic[T]):
    item: T


class Page(Answer, Generic[T]):
    items: Sequence[T]
    next: str | None = Field(description="The address of the next page, if there is one.")


class VideoPage(Page[ListedVideo]):
    total: int


router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": Problem, "description": "A wrong parameter (400) or an unknown id (404)."},
        503: {"model": Problem, "description": "Neo4j does not answer."},
    },
)
Paged = Annotated[Paging, Query()]


@router.get("/status")
def status(ws: Served) -> Holdings:
    """Counts, dates and settings."""
    return Holdings(**dict(ws.status()))


@router.get("/topics")
def topics(
    request: Request, ws: Served, asked: Annotated[TopicsQuestion, Query()]
) -> Page[TopicMatch | Topic]:
    """The topics that have a video within the filters. With `q`, each says how many match."""
    return _page(request, ws, asked, lambda limit: find_topics(ws, asked, limit))


@router.get("/topics/{topic_id}")
def topic(ws: Served, topic_id: str) -> One[TopicDetail]:
    """A topic with its events and links. An old id gives the topic that took over."""
    return _one(ws, lambda: ws.topic(topic_id))


@router.get("/topics/{topic_id}/videos")
def topic_videos(request: Request, ws: Served, topic_id: str, asked: Paged) -> VideoPage:
    """A topic's videos, most viewed first."""
    return _videos(request, ws, asked, lambda: ws.topic_videos(topic_id, **asked.model_dump()))


@router.get("/events/{event_id}")
def event(ws: Served, event_id: str) -> One[EventDetail]:
    """An event with its tags, its keyframes and the events it is linked to."""
    return _one(ws, lambda: ws.event(event_id))


@router.get("/events/{event_id}/videos")
def event_videos(request: Request, ws: Served, event_id: str, asked: Paged) -> VideoPage:
    """An event's videos, most viewed first."""
    return _videos(request, ws, asked, lambda: ws.event_videos(event_id, **asked.model_dump()))


@router.get("/search")
def search(request: Request, ws: Served, asked: Annotated[VideosQuestion, Query()]) -> VideoPage:
    """Videos with every word in the title, then with the rest in tags; each by views."""
    return _videos(
        request,
        ws,
        asked,
        lambda: ws.search(asked.q, limit=asked.limit, offset=asked.offset, **asked.filters),
    )


@router.get("/videos/{video_id:path}")
def video(ws: Served, video_id: str) -> One[VideoDetail]:
    """A video with its copies and their matching seconds."""
    return _one(ws, lambda: ws.video(video_id))


@router.get("/explanations/{video_id:path}")
def explanation(ws: Served, video_id: str) -> One[Explanation]:
    """Which terms put a video in its events, and which links put those in their topics."""
    return _one(ws, lambda: ws.explain(video_id))


@router.get("/alerts")
def alerts(request: Request, ws: Served, asked: Annotated[AlertsQuestion, Query()]) -> Page[Alert]:
    """Alerts, newest first."""
    others = asked.model_dump(exclude={"limit"})
    return _page(request, ws, asked, lambda limit: ws.alerts(limit=limit, **others))


@router.get("/stories")
def stories(request: Request, ws: Served, asked: Paged) -> Page[StorySummary]:
    """The stories that `wvt structure` stored."""
    return _page(request, ws, asked, lambda limit: ws.stories()[asked.offset :][:limit])


@router.get("/stories/{story_id}")
def story(ws: Served, story_id: str) -> One[Story]:
    """A story's events, and the arrows between them."""
    return _one(ws, lambda: ws.story(story_id))


def _one(workspace: Workspace, read: Callable[[], T]) -> One[T]:
    version, item = workspace.at_one_version(read)
    return One(version=version, item=item)


def _page(
    request: Request, workspace: Workspace, asked: Paging, read: Callable[[int], Sequence[T]]
) -> Page[T]:
    """Reads one item too many, to learn whether there are more."""
    version, items = workspace.at_one_version(lambda: read(asked.limit + 1))
    following = _next(request, asked, more=len(items) > asked.limit)
    return Page(version=version, items=items[: asked.limit], next=following)


def _videos(
    request: Request, workspace: Workspace, asked: Paging, read: Callable[[], VideoList]
) -> VideoPage:
    version, found = workspace.at_one_version(read)
    following = _next(request, asked, more=asked.offset + asked.limit < found.total)
    return VideoPage(version=version, items=found.videos, next=following, total=found.total)


def _next(request: Request, asked: Paging, *, more: bool) -> str | None:
    later = Pager.of(asked, more=more).later
    return address(request.url.path, **later) if later else None
