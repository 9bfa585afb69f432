"""Story and StoryEvent nodes, and what a story is told from."""

from datetime import UTC, datetime

import polars as pl

from wvt_graph.errors import NotFoundError
from wvt_graph.model import MINED_COLUMNS, VIDEOS
from wvt_graph.records import Record
from wvt_graph.records.stories import Story, StorySummary
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner
from wvt_graph.store.writer import Writer

_EVENT_PROPERTIES = {"id", "name", "headline", "start", "peak", "end", "size", "terms"}
_SHOWS = dict.fromkeys(("id", "cluster", "picture"), pl.String)
_MEMBERSHIPS = {"video": pl.String, "event": pl.String, "rank": pl.Int64, "primary": pl.Boolean}


def list_stories(runner: Runner) -> list[StorySummary]:
    return [StorySummary(**row["story"]) for row in runner.rows("read/story_list")]


def read_story(runner: Runner, story_id: str) -> Story:
    found = runner.value("read/story_detail", id=story_id)
    if found is None:
        raise NotFoundError(f"No story has the id {story_id!r}. `wvt structure` makes one.")
    return Story(
        **found,
        uploads=dict(zip(found["days"], found["day_sizes"], strict=True)),
        bursty_periods=list(zip(found["burst_starts"], found["burst_ends"], strict=True)),
    )


def read_topic_videos(runner: Runner, topic_id: str) -> tuple[str, list[str]]:
    """A topic's name, and the ids of its videos."""
    (topic,) = runner.rows("read/story_topic", id=topic_id)
    return topic["name"], topic["videos"]


def read_results(runner: Runner, ids: list[str]) -> pl.DataFrame:
    """What mining reads of those of these videos that are stored."""
    schema = {name: VIDEOS[name] for name in MINED_COLUMNS}
    return read_frame(runner, "read/story_results", schema, ids=ids)


def read_story_shows(runner: Runner, ids: list[str]) -> pl.DataFrame:
    """The NDK clusters that these videos show."""
    return read_frame(runner, "read/story_shows", _SHOWS, ids=ids)


def replace_story(writer: Writer, story: Story) -> None:
    """Put a story in the place of the one with its id, in one step."""
    with writer.publication() as transaction:
        (created,) = transaction.rows("write/story_create", **_parameters(story))
        videos = _memberships(story, created["events"])
        load(transaction, "write/story_videos", videos, story=created["story"])
        # Last, since every index look-up after a delete is slow.
        transaction.run("write/story_delete", ids=[story.id], spared=created["story"])


def _parameters(story: Story) -> dict[str, object]:
    places = {event.id: place for place, event in enumerate(story.events)}
    return {
        "story": {
            **_properties(story, set(StorySummary.model_fields)),
            "days": list(story.uploads),
            "day_sizes": list(story.uploads.values()),
            "burst_starts": [first for first, _ in story.bursty_periods],
            "burst_ends": [last for _, last in story.bursty_periods],
        },
        "events": [
            {**_properties(event, _EVENT_PROPERTIES), "place": place}
            for place, event in enumerate(story.events)
        ],
        "keyframes": [
            {"event": place, **keyframe.model_dump()}
            for place, event in enumerate(story.events)
            for keyframe in event.keyframes
        ],
        "arrows": [
            {
                "source": places[arrow.source],
                "target": places[arrow.target],
                "properties": arrow.model_dump(exclude={"source", "target"}),
            }
            for arrow in story.arrows
        ],
    }


def _properties(record: Record, names: set[str]) -> dict[str, object]:
    """With times at offset 0 like the videos': in Cypher, the zone named UTC is not equal to it."""
    return {
        name: value.astimezone(UTC) if isinstance(value, datetime) else value
        for name, value in record.model_dump(include=names).items()
    }


def _memberships(story: Story, nodes: list[str]) -> pl.DataFrame:
    """A row for each video of each event, and one without an event for each other video."""
    rows: list[tuple[str, str | None, int | None, bool]] = [
        (video, node, rank, rank < len(event.videos))
        for node, event in zip(nodes, story.events, strict=True)
        for rank, video in enumerate(event.videos + event.shared_videos)
    ]
    rows += [(video, None, None, True) for video in story.other_videos]
    return pl.DataFrame(rows, _MEMBERSHIPS, orient="row")
