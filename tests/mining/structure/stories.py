"""Small sets of results, written out video by video."""

from datetime import timedelta

import polars as pl

from benchmarks.generated_story import START
from wvt_graph.mining.structure.results import SHOWS
from wvt_graph.mining.structure.story import Subject, tell_story
from wvt_graph.model import MINED_COLUMNS, VIDEOS


def burst(name, day, title, count=6, **fields):
    """Videos an hour apart, called name-0, name-1, ..., each from a channel of its own."""
    return [
        {
            "id": f"{name}-{number}",
            "published_at": START + timedelta(days=day, hours=number),
            "title": title,
            "tags": [],
            "channel": f"{name} {number}",
            **fields,
        }
        for number in range(count)
    ]


def frame(videos):
    return pl.DataFrame(videos, {name: VIDEOS[name] for name in MINED_COLUMNS})


def showing(**clusters):
    rows = [(id, name, f"{name}.jpg") for name, ids in clusters.items() for id in ids]
    return pl.DataFrame(rows, SHOWS, orient="row")


def tell(videos, shows=None, method="default", signals="both", timezone="UTC"):
    subject = Subject("story", "A story", "files", method, signals, timezone)
    videos = videos if isinstance(videos, pl.DataFrame) else frame(videos)
    return tell_story(videos, showing() if shows is None else shows, subject)


def ids(videos):
    return {video["id"] for video in videos}


def groups(story):
    return [set(event.videos) for event in story.events]
