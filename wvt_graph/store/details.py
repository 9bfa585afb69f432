"""Reads one event or one video, and lists of videos."""

from collections.abc import Iterable, Sequence
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from wvt_graph.errors import NotFoundError
from wvt_graph.records.details import Cover, EventDetail, ListedVideo, VideoDetail, VideoList
from wvt_graph.store.graph import Row, Runner
from wvt_graph.store.views import page, resolve_topic

_TAGS, _NEIGHBOURS, _COPIES = 60, 5, 100


def list_videos(runner: Runner, ids: Iterable[str]) -> list[ListedVideo]:
    """In the order asked for, without those that are not stored."""
    rows = runner.rows("read/listed_videos", ids=list(ids))
    return [ListedVideo(**row["video"]) for row in rows]


def read_video_list(runner: Runner, name: str, /, **parameters: Any) -> VideoList:
    """Run a query that returns one page of `ids`, and their `total`."""
    (found,) = runner.rows(name, **parameters)
    return VideoList(total=found["total"], videos=list_videos(runner, found["ids"]))


def topic_videos(runner: Runner, topic_id: str, *, limit: int | None, offset: int) -> VideoList:
    found = resolve_topic(runner, topic_id)
    return read_video_list(runner, "read/topic_videos", id=found, **page(limit, offset))


def event_videos(runner: Runner, event_id: str, *, limit: int | None, offset: int) -> VideoList:
    found = read_video_list(runner, "read/event_videos", id=event_id, **page(limit, offset))
    if not found.total:
        raise _no_event(event_id)
    return found


def show_event(runner: Runner, event_id: str) -> EventDetail:
    event = runner.value("read/event", id=event_id, tags=_TAGS)
    if event is None:
        raise _no_event(event_id)
    neighbours = runner.rows("read/event_neighbours", id=event_id)
    return EventDetail(
        **event,
        keyframes=_keyframes(runner, [event_id]).get(event_id, []),
        earlier=[one for one in neighbours if one["link"]["target"] == event_id][:_NEIGHBOURS],
        later=[one for one in neighbours if one["link"]["source"] == event_id][:_NEIGHBOURS],
    )


def event_covers(runner: Runner, event_ids: Sequence[str]) -> list[Cover]:
    tops = dict(map(tuple, runner.stream("read/event_top_videos", ids=list(event_ids))))
    videos, keyframes = _by_id(runner, tops.values()), _keyframes(runner, event_ids)
    return [
        Cover(event=event, video=videos[top], keyframe=next(iter(keyframes.get(event, ())), None))
        for event, top in tops.items()
        if top in videos
    ]


def show_video(runner: Runner, video_id: str) -> VideoDetail:
    video = _video(runner, video_id)
    copies = runner.rows("read/video_copies", id=video_id, limit=_COPIES)
    listed = _by_id(runner, [video_id, *(copy["id"] for copy in copies)])
    return VideoDetail(
        **dict(listed[video_id]),
        **video,
        media_type=_media_type(video["media"]),
        copies=[copy | {"video": listed[copy["id"]]} for copy in copies],
    )


def media_file(runner: Runner, video_id: str) -> tuple[Path, str]:
    """A video's own file, and its type."""
    media = _video(runner, video_id)["media"]
    media_type = _media_type(media)
    if media_type is None:
        raise NotFoundError(f"Video {video_id!r} has no media file that can be played.")
    return Path(media), media_type


def _media_type(media: str | None) -> str | None:
    """A record may name any file, so only footage counts, and no picture that can hold a script."""
    from wvt_graph.sources.media import is_media

    if media is None or not is_media(Path(media)) or not Path(media).is_file():
        return None
    guessed = guess_type(f"media{Path(media).suffix}")[0] or ""
    return guessed if guessed.startswith(("video/", "image/")) else "application/octet-stream"


def _video(runner: Runner, video_id: str) -> Row:
    video = runner.row("read/video", id=video_id)
    if video is None:
        raise NotFoundError(f"No video has the id {video_id!r}. `wvt search` finds videos.")
    return video


def _by_id(runner: Runner, ids: Iterable[str]) -> dict[str, ListedVideo]:
    return {video.id: video for video in list_videos(runner, ids)}


def _keyframes(runner: Runner, event_ids: Sequence[str]) -> dict[str, list[Any]]:
    return dict(map(tuple, runner.stream("read/event_keyframes", ids=list(event_ids))))


def _no_event(event_id: str) -> NotFoundError:
    return NotFoundError(f"No event has the id {event_id!r}. Its topic may have been mined anew.")
