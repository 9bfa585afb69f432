"""The typed results that the Python API returns, and that `--json` prints."""

from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from wvt_graph.choices import AlertKind, Kind, Status
from wvt_graph.settings import Settings


class Record(BaseModel):
    # Building validators at first use keeps start-up short.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Video(Record):
    id: str
    title: str
    published_at: datetime
    date_only: bool
    tags: list[str]
    views: int | None
    channel: str | None
    platform: str | None
    url: str | None
    thumbnail: str | None


class Event(Record):
    """Related videos of one slot."""

    id: str
    name: str
    slot_start: datetime
    start: datetime
    end: datetime
    size: int
    popularity: float
    terms: list[str] = []


class TopicEvent(Event):
    on_path: bool


class Link(Record):
    """A link from an earlier event to a later one."""

    source: str
    target: str
    weight: float
    text: float | None
    visual: float | None
    densified: bool
    on_path: bool
    terms: list[str] = []


class Topic(Record):
    """Events of one subject. The `slot_` lists run in step, over the slots of its life."""

    id: str
    name: str
    kind: Kind
    status: Status
    start: datetime
    end: datetime
    size: int
    saliency: float
    focus: float
    confidence: float
    energy: float
    vitality: float
    heat: float
    outlook: float
    provisional: bool
    terms: list[str] = []
    slot_starts: list[datetime]
    slot_sizes: list[int]
    slot_energies: list[float]
    corrected: list[str] = []  # what an analyst did to it: renamed, merged, moved


class TopicRef(Record):
    id: str
    name: str


class Channel(Record):
    name: str
    videos: int


class TopicDetail(Topic):
    events: list[TopicEvent]
    links: list[Link]
    top_videos: list[Video]
    channels: list[Channel]
    merged: list[TopicRef]
    split_from: list[TopicRef]


class Membership(Record):
    """Why a video is in an event, and the event in a topic."""

    event: Event
    topic: TopicRef | None
    on_path: bool | None
    score: float
    primary: bool
    terms: list[str] = []
    by_footage: bool
    links: list[Link]


class Explanation(Record):
    video: Video
    memberships: list[Membership]


class Alert(Record):
    """A turn in a topic's life. `topic` is the name that it had then."""

    id: str
    kind: AlertKind
    topic_id: str
    topic: str
    slot_start: datetime
    reason: str
    top_videos: list[Video]


class Holdings(Record):
    """What a workspace holds, without where it is kept."""

    version: int
    videos: int
    tags: int
    events: int
    topics: int
    first_video: datetime | None
    last_video: datetime | None
    settings: Settings | None
    outdated: bool = Field(description="Videos came or changed after the topics were mined.")


class Overview(Holdings):
    workspace: Path
    uri: str
    browser_url: str | None
    writer: str | None


class Evaluation(Record):
    """Means over the true topics. `weighted_f` weighs each by its found topic's size (Eq. 20)."""

    f: float
    precision: float
    recall: float
    top10_f: float
    weighted_f: float
    true_topics: int
    found_topics: int
    unknown_videos: int
