"""The typed results that concern footage."""

from wvt_graph.records import Record, Video


class MediaProblem(Record):
    video: str
    source: str  # a file, or a thumbnail's address
    problem: str


class FootageSummary(Record):
    """The whole workspace's footage, not only that of the last ingest."""

    videos: int  # that have a keyframe
    keyframes: int
    copies: int  # videos that show footage of an earlier one
    clusters: int
    problems: list[MediaProblem]


class SharedSeconds(Record):
    """Where footage lies in the video found, and where in what was searched by."""

    start: float
    end: float
    query_start: float
    query_end: float
    score: float


class Appearance(Record):
    """A video that shows some of the footage searched by."""

    video: Video
    first: bool  # no earlier upload shows one of these segments
    segments: list[SharedSeconds]
