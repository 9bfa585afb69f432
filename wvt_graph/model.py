"""The tables that pass between sources, mining and the store."""

from dataclasses import dataclass

import polars as pl

from wvt_graph.settings import Settings

TIME = pl.Datetime("us", "UTC")
TEXTS = pl.List(pl.String)

VIDEOS = pl.Schema(
    {
        "id": pl.String(),
        "published_at": TIME,
        "date_only": pl.Boolean(),  # the source gave a day and no time
        "title": pl.String(),  # empty, never null
        "tags": TEXTS,  # as typed; empty, never null
        "views": pl.Int64(),  # null when unknown, as are the columns below
        "channel": pl.String(),
        "platform": pl.String(),
        "description": pl.String(),
        "url": pl.String(),
        "thumbnail": pl.String(),
        "media": pl.String(),  # absolute path of a video or picture file
        "extra": pl.String(),  # the user's own columns, as a JSON object of texts
        "sources": TEXTS,  # the files that brought the video, sorted
    }
)

# What mining reads of a video. Its tables refer to a video by its row in this one.
MINED_COLUMNS = ("id", "published_at", "title", "tags", "views", "channel", "platform")

COPIES = pl.Schema(
    {
        "video": pl.Int64(),
        "other": pl.Int64(),  # shares footage with `video`: ND = 1 in Eq. 8
    }
)

EVENTS = pl.Schema(
    {
        "event": pl.Int64(),
        "slot": pl.Int64(),
        "topic": pl.Int64(),  # null for an event in no topic
        "on_path": pl.Boolean(),  # on its topic's maximum-saliency path, not on a branch
        "name": pl.String(),
        "terms": TEXTS,  # as people wrote them, weightiest first
        "size": pl.Int64(),
        "popularity": pl.Float64(),  # Eq. 5
    }
)

MEMBERSHIPS = pl.Schema(
    {
        "video": pl.Int64(),
        "event": pl.Int64(),
        "score": pl.Float64(),
        "primary": pl.Boolean(),  # true for exactly one row of each video that has any
        "terms": TEXTS,  # the few terms that did most to put the video there
        "by_footage": pl.Boolean(),  # shared footage put it there, where its text would not
    }
)

EVENT_TAGS = pl.Schema({"event": pl.Int64(), "tag": pl.String(), "weight": pl.Float64()})

LINKS = pl.Schema(
    {
        "source": pl.Int64(),  # an event of an earlier slot than `target`
        "target": pl.Int64(),
        "weight": pl.Float64(),  # Eq. 6
        "text": pl.Float64(),  # Eq. 7
        "visual": pl.Float64(),  # Eq. 8; null where either event has no media
        "densified": pl.Boolean(),
        "terms": TEXTS,  # the few terms that did most to link the two
    }
)

STEPS = pl.Schema({"source": pl.Int64(), "target": pl.Int64(), "weight": pl.Float64()})

TOPICS = pl.Schema(
    {
        "topic": pl.Int64(),
        "name": pl.String(),
        "terms": TEXTS,
        "focus": pl.Float64(),  # 0 to 1: a subject, as against a genre, format or channel's routine
        "confidence": pl.Float64(),  # 0 to 1
    }
)


def mapped(values: pl.Series, keys: pl.Series, targets: pl.Series) -> pl.Series:
    """Each value's target, or null. Unlike `replace_strict`, it keeps their type when empty."""
    lookup = pl.DataFrame({"key": keys, "target": targets})
    found = values.to_frame("key").join(lookup, on="key", how="left", maintain_order="left")
    return found["target"].alias(values.name)


@dataclass(frozen=True)
class Footage:
    """What keyframes say of the videos being mined."""

    seen: pl.Series  # for each video, whether its media was read
    copies: pl.DataFrame  # COPIES


@dataclass(frozen=True)
class Subgraphs:
    """What Cypher finds in the graph of linked events."""

    # event, component: each linked event, and the lowest event connected to it.
    components: pl.DataFrame
    # source, target, support: events of adjacent slots that link strongly back to a common
    # earlier event. Support is the weaker of the two links, through the best such event.
    candidates: pl.DataFrame


@dataclass(frozen=True)
class Grouping:
    """Videos in events, and events in topics. Numbers only: lasting ids come afterwards."""

    events: pl.DataFrame  # EVENTS
    memberships: pl.DataFrame  # MEMBERSHIPS
    event_tags: pl.DataFrame  # EVENT_TAGS
    links: pl.DataFrame  # LINKS
    steps: pl.DataFrame  # STEPS: consecutive events of each topic's maximum-saliency path
    topics: pl.DataFrame  # TOPICS


@dataclass(frozen=True)
class History:
    """What earlier slots settled within the window that monitoring looks at."""

    events: pl.DataFrame  # event, slot, topic (or null), popularity
    memberships: pl.DataFrame  # video, event, primary
    links: pl.DataFrame  # source, target, weight, densified


@dataclass(frozen=True)
class Result:
    """A grouping as the graph holds it: with lasting ids, dates and energies."""

    settings: Settings
    closed_slot: int
    slots: pl.DataFrame  # the properties of Slot nodes
    topics: pl.DataFrame  # the properties of Topic nodes
    retired: pl.DataFrame  # id, successor (null if none), at: topics that are no more
    splits: pl.DataFrame  # id, parent, at
    events: pl.DataFrame  # event, topic_id, on_path and the properties of Event nodes
    memberships: pl.DataFrame  # MEMBERSHIPS, with each video's id for its row
    event_tags: pl.DataFrame  # EVENT_TAGS
    links: pl.DataFrame  # LINKS
    steps: pl.DataFrame  # STEPS
