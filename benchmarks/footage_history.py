"""What an ingest of one video costs once many videos with media are stored.

python -m benchmarks.footage_history [--videos 10000]

The stored videos are never decoded: each gets a generated reel of eight keyframes, and every third
is declared a copy of half of an earlier one.
"""

import argparse
import time
from datetime import timedelta
from pathlib import Path

import numpy as np
import polars as pl
import psutil

from benchmarks.timed import scratch_workspace
from wvt_graph import Workspace
from wvt_graph.demo.clips import film, write_video
from wvt_graph.demo.corpus import START
from wvt_graph.vision.catalogue import REELS, SEGMENT, describe_reel
from wvt_graph.vision.reel import KEYFRAME, POINT, SAMPLE, Reel
from wvt_graph.vision.shelf import Shelf, digest_of

KEYFRAMES, CHANNELS = 8, 500


def generated_reel(random: np.random.Generator) -> Reel:
    samples, keyframes = np.zeros(KEYFRAMES, SAMPLE), np.zeros(KEYFRAMES, KEYFRAME)
    samples["start"] = keyframes["sample"] = np.arange(KEYFRAMES)
    samples["end"] = samples["start"] + 1
    keyframes["span"] = np.column_stack([samples["start"], samples["end"]])
    keyframes["vector"] = random.integers(-127, 127, keyframes["vector"].shape)
    return Reel(samples, keyframes, np.zeros(0, POINT), np.zeros(0, np.uint8))


def record(number: int, media: Path | None) -> dict[str, object]:
    return {
        "id": f"video-{number}",
        "title": "A title",
        "published_at": START + timedelta(minutes=number),
        "channel": f"channel-{number % CHANNELS}",
        "media": media and str(media),
    }


def store_history(workspace: Workspace, videos: int) -> None:
    workspace.ingest(pl.DataFrame([record(-1, None)]))
    shelf, random = Shelf(workspace.home), np.random.default_rng(0)
    shelf.create()
    files = [workspace.home / f"{number}.mp4" for number in range(videos)]
    rows: list[tuple[object, ...]] = []
    for number, file in enumerate(files):
        file.write_text(file.name)
        digest, reel = digest_of(file), generated_reel(random)
        reel.save(shelf.reels / digest)
        sources = [rows[random.integers(number)][0]] if number % 3 == 2 else []
        segments = [dict(zip(SEGMENT, (each, 0, 4, 4, 8, 1), strict=True)) for each in sources]
        uploaded = round((START + timedelta(minutes=number)).timestamp() * 1000)
        rows.append((*describe_reel(digest, reel, uploaded)[:-1], segments))
    shelf.write_table("reels", pl.DataFrame(rows, REELS, orient="row"))
    workspace.ingest(pl.DataFrame([record(*each) for each in enumerate(files)]))


def cpu_seconds(workspace: Workspace, video: dict[str, object]) -> float:
    """Of this process and of Neo4j together."""
    server = psutil.Process(workspace.server.status().pid)
    before = time.process_time() + sum(server.cpu_times()[:2])
    workspace.ingest(pl.DataFrame([video]))
    return time.process_time() + sum(server.cpu_times()[:2]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--videos", type=int, default=10_000)
    videos = parser.parse_args().videos
    with scratch_workspace() as workspace:
        store_history(workspace, videos)
        clips = [write_video(workspace.home / f"new-{n}.mp4", film(n, 2)) for n in range(5)]
        for name, first, media in (("without", videos, [None] * 5), ("with", 2 * videos, clips)):
            runs = [cpu_seconds(workspace, record(*each)) for each in enumerate(media, first)]
            print(f"One video {name} media: {min(runs):.2f} s of CPU, the least of five")


if __name__ == "__main__":
    main()
