"""The typed result of `wvt brief`."""

from datetime import datetime
from typing import Literal

from wvt_graph.records import Channel, Record, Video

News = Literal["new", "rising", "back", "fading"]


class Mention(Record):
    """A topic that is news. Its counts are of the `days` before the brief's `until`."""

    news: News
    topic_id: str
    topic: str
    phrase: str | None  # if set, all below is of the topic's videos with these words in their title
    days: float
    videos: int
    channels: int
    views: int | None
    usual: float  # the mean of its videos in seven earlier stretches of that length
    peak: int  # and the most
    total: int  # all its videos up to the brief's `until`
    anchors: list[str]  # ids of its videos, by which later briefs know it under any topic id


class SharedFootage(Record):
    """The shot that most of a topic's latest videos show."""

    first_video: Video
    second: float  # of the first video
    videos: int
    channels: int


class Item(Mention):
    """A topic that is told in full."""

    angles: list[str]  # phrases that are suddenly in its titles, and not in its name
    top_channels: list[Channel]
    top_videos: list[Video]
    first_video: Video | None  # for a topic that is new
    quiet_since: datetime | None  # for a topic that is back
    footage: SharedFootage | None


class Running(Record):
    """A topic of an earlier brief that is still busy."""

    topic_id: str
    topic: str
    videos: int


class Brief(Record):
    """`since` and `until` are times of upload, and null while no video has been mined."""

    made_at: datetime
    timezone: str
    since: datetime | None = None
    until: datetime | None = None
    last_brief: datetime | None = None  # when the one that it follows was made
    newest_video: datetime | None
    outdated: bool  # some videos are not yet in the topics
    videos: int = 0
    usual_videos: float | None = None
    items: list[Item]
    also: list[Mention]  # weightiest first
    running: list[Running]
