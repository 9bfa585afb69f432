"""The viewer's addresses."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse, HTMLResponse, Response

from wvt_graph.api import Workspace
from wvt_graph.records.stories import Story
from wvt_graph.web.questions import Paging, Served, TopicsQuestion
from wvt_graph.web.views import View, Views

router = APIRouter(include_in_schema=False)

Second = Annotated[float | None, Query(ge=0, allow_inf_nan=False)]

_KEPT_BY_THE_BROWSER = {"Cache-Control": "private, max-age=86400"}  # pictures are named by content
_mining = Lock()


@router.get("/")
def overview(request: Request, ws: Served, asked: Annotated[TopicsQuestion, Query()]) -> Response:
    return _page(request, ws, lambda views: views.overview(asked))


@router.get("/topics/{topic_id}")
def topic(request: Request, ws: Served, topic_id: str) -> Response:
    return _page(request, ws, lambda views: views.topic(topic_id))


@router.get("/topics/{topic_id}/videos")
def topic_videos(
    request: Request, ws: Served, topic_id: str, asked: Annotated[Paging, Query()]
) -> Response:
    return _page(request, ws, lambda views: views.topic_videos(topic_id, asked))


@router.get("/topics/{topic_id}/map")
def topic_map(request: Request, ws: Served, topic_id: str) -> Response:
    with _mining:  # one at a time, so that other pages stay quick
        story = _topic_story(ws, topic_id, ws.status().version)
    return _page(request, ws, lambda views: views.story(story, topic_id))


@router.get("/stories/{story_id}")
def story(request: Request, ws: Served, story_id: str) -> Response:
    return _page(request, ws, lambda views: views.story(ws.story(story_id)))


@router.get("/events/{event_id}")
def event(
    request: Request, ws: Served, event_id: str, asked: Annotated[Paging, Query()]
) -> Response:
    return _page(request, ws, lambda views: views.event(event_id, asked))


@router.get("/videos/{video_id:path}")
def video(request: Request, ws: Served, video_id: str, t: Second = None) -> Response:
    return _page(request, ws, lambda views: views.video(video_id, t))


@router.get("/media/{video_id:path}")
def media(ws: Served, video_id: str) -> Response:
    """Answers requests for ranges too, which is what lets a player seek."""
    path, media_type = ws.media(video_id)
    return FileResponse(path, media_type=media_type)


@router.get("/pictures/{name}")
def picture(ws: Served, name: str) -> Response:
    return Response(ws.picture(name), headers=_KEPT_BY_THE_BROWSER, media_type="image/jpeg")


@lru_cache(32)
def _topic_story(workspace: Workspace, topic_id: str, _version: int) -> Story:
    return workspace.topic_story(topic_id)


def _page(request: Request, workspace: Workspace, choose: Callable[[Views], View]) -> Response:
    def write() -> str:
        views = Views(workspace)
        return views.render("page", choose(views), request.app.state.links, workspace.home.name)

    return HTMLResponse(workspace.at_one_version(write)[1])
