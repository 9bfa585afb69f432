"""Where else a picture or a video appears, and who posted it first."""

import os
from collections.abc import Sequence
from pathlib import Path

from wvt_graph.errors import NotFoundError
from wvt_graph.records import Video
from wvt_graph.records.footage import Appearance, SharedSeconds
from wvt_graph.session import Session
from wvt_graph.store.footage import reel_of_video, videos_of_reels
from wvt_graph.store.graph import Runner
from wvt_graph.vision.index import KeyframeIndex
from wvt_graph.vision.lookup import look_up, reel_of_file
from wvt_graph.vision.reel import Reel
from wvt_graph.vision.segments import Segment
from wvt_graph.vision.shelf import Shelf

_SLACK_SECONDS = 1.0


def similar(session: Session, query: str | Path, limit: int = 50) -> list[Appearance]:
    """The earliest videos that share footage with a file, or with a stored video, itself included.

    A text is a file's name if such a file exists, and otherwise a video's id.
    """
    shelf, graph = Shelf(session.home), session.graph
    is_file = isinstance(query, Path) or os.path.isfile(query)  # noqa: PTH113 (any text is safe)
    reel = reel_of_file(shelf, Path(query)) if is_file else _stored_reel(shelf, graph, str(query))
    videos: list[tuple[str, Video]] = []

    def by_upload(digests: list[str]) -> Sequence[str]:
        videos.extend(videos_of_reels(graph, digests))
        return list(dict.fromkeys(digest for digest, _ in videos))

    found = look_up(shelf, KeyframeIndex(shelf.index), reel, by_upload, limit)
    return _appearances(
        [(video, found[digest]) for digest, video in videos if digest in found][:limit]
    )


def _stored_reel(shelf: Shelf, runner: Runner, video_id: str) -> Reel:
    digest = reel_of_video(runner, video_id)
    if digest is None or not (shelf.reels / digest).exists():
        raise NotFoundError(
            f"No media has been read for video {video_id!r}. Ingest it with --media DIR or "
            "--fetch-thumbnails."
        )
    return shelf.reel(digest)


def _appearances(found: Sequence[tuple[Video, list[Segment]]]) -> list[Appearance]:
    earlier: list[Segment] = []
    appearances = []
    for video, segments in found:
        first = any(not _is_within(segment, earlier) for segment in segments)
        earlier += segments
        shared = [
            SharedSeconds(
                start=start, end=end, query_start=query_start, query_end=query_end, score=score
            )
            for query_start, query_end, start, end, score in (
                [round(value, 2) for value in segment] for segment in segments
            )
        ]
        appearances.append(Appearance(video=video, first=first, segments=shared))
    return appearances


def _is_within(segment: Segment, others: Sequence[Segment]) -> bool:
    """Whether the others, taken together, show all of the query's seconds that it shows."""
    reached = None
    for other in sorted(others):
        if (
            other.start <= max(segment.start, reached or 0) + _SLACK_SECONDS
            and other.end >= segment.start
        ):
            reached = max(reached or 0, other.end)
    return reached is not None and reached >= segment.end - _SLACK_SECONDS
