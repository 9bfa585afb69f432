"""Time `read_videos` against a bare polars read of the same JSON Lines file.

python -m benchmarks.parsing VIDEOS.jsonl.gz
"""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import polars as pl

from wvt_graph.sources import read_videos

TARGET_RATIO = 3


def seconds(read: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU time."""
    wall, cpu = time.perf_counter(), time.process_time()
    read()
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    path = arguments.videos
    # In turns, so that both meet the same load.
    runs = [
        (seconds(lambda: pl.read_ndjson(path)), seconds(lambda: read_videos([path])))
        for _ in range(arguments.runs)
    ]
    for clock, name in enumerate(("wall", "CPU")):
        bare, ours = (statistics.median(run[side][clock] for run in runs) for side in (0, 1))
        print(
            f"{name}: polars {bare:.2f} s, wvt {ours:.2f} s, "
            f"ratio {ours / bare:.1f} (target: at most {TARGET_RATIO})"
        )


if __name__ == "__main__":
    main()
