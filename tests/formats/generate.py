"""Writes a small workspace of today's format, for every later version to open.

python -m tests.formats.generate

Run it when the format rises, and commit the two files. Never rewrite those of a released format.
"""

import json
from datetime import timedelta
from pathlib import Path

import polars as pl

from benchmarks.timed import scratch_workspace
from tests.samples import sample, video
from wvt_graph.demo.clips import film, mirrored, write_video
from wvt_graph.demo.corpus import START
from wvt_graph.store.schema import SCHEMA_VERSION

FOLDER = Path(__file__).parent
DAYS = 15


def videos_between(first, last):
    days = (pl.col("published_at") - START) / timedelta(days=1)
    return sample().filter(days.is_between(first, last, "left"))


def contents(workspace):
    """What a user would miss, by way of the public API."""
    return {
        "videos": workspace.status().videos,
        "topics": sorted([each.id, each.name, each.size] for each in workspace.topics()),
        "alerts": sorted([each.id, each.kind, each.topic_id] for each in workspace.alerts()),
        "stories": [[each.id, each.name, each.size] for each in workspace.stories()],
        "corrections": [[each.id, each.kind, each.state] for each in workspace.edit.list()],
        "found": workspace.search("clip").total,
        "copies": [each.video.id for each in workspace.similar("original")],
    }


def main():
    with scratch_workspace() as workspace:
        clips = {"original": film(1, 1), "copy": [*map(mirrored, film(1, 1))]}
        for day, (name, frames) in enumerate(clips.items()):
            write_video(file := workspace.home / f"{name}.mp4", frames)
            workspace.ingest(pl.DataFrame([video(name, day, "A clip", ["clip"], media=str(file))]))
        workspace.discover(videos_between(0, 6))
        workspace.monitor(videos_between(6, DAYS))
        first = workspace.topics()[0].id
        workspace.edit.rename(first, "Renamed by an analyst")
        workspace.structure(topic=first)
        listed = json.dumps(contents(workspace), indent=1)
        (FOLDER / f"{SCHEMA_VERSION}.json").write_text(listed + "\n", "utf-8")
        workspace.backup(FOLDER / f"{SCHEMA_VERSION}.wvt")


if __name__ == "__main__":
    main()
