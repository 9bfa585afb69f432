"""The typed results of a search, and of a closer look at one event or video."""

from wvt_graph.records import Event, Link, Record, Topic, TopicRef, Video
from wvt_graph.records.footage import SharedSeconds


class ListedVideo(Video):
    topic: TopicRef | None  # that of its primary event
    reel: str | None  # names its picture, if it has one


class VideoList(Record):
    """Some videos, out of `total`."""

    total: int
    videos: list[ListedVideo]


class TopicMatch(Topic):
    matches: int  # how many of its videos the search found


class Cluster(Record):
    """An NDK cluster: footage that several videos show. Its id names its picture."""

    id: str
    first_video: str
    second: float  # of the first video
    size: int  # how many videos show it


class Cover(Record):
    """What stands for an event: its most viewed video, and the footage most of its videos show."""

    event: str
    video: ListedVideo
    keyframe: Cluster | None


class TagUse(Record):
    name: str
    videos: int  # of the event
    relevance: float  # the cosine of the tag's videos and the event's: 1 if they are the same


class Neighbour(Record):
    event: Event
    topic: TopicRef | None
    link: Link


class EventDetail(Event):
    topic: TopicRef | None
    on_path: bool | None
    tags: list[TagUse]  # most used first
    keyframes: list[Cluster]
    earlier: list[Neighbour]  # the step of the path first, then by weight
    later: list[Neighbour]


class Copy(Record):
    """Another video with the same footage. A segment's `query_` seconds are the first video's."""

    video: ListedVideo
    earlier: bool
    segments: list[SharedSeconds]


class VideoDetail(ListedVideo):
    description: str | None
    duration: float | None  # in seconds; 0 for a picture
    media_type: str | None  # of its file, if that can be served
    copies: list[Copy]  # the earliest ones, in order of upload
    copy_count: int
