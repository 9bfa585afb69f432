"""Replays a file through `monitor`: each slot's cost, the backtest, and quality against discovery.

python -m benchmarks.monitoring FILE [--labels LABELS.csv] [--no-views] [--slot 3d]
"""

import argparse
import time
from pathlib import Path
from statistics import median

import psutil

from benchmarks.timed import scratch_workspace
from wvt_graph import Listener, Workspace
from wvt_graph.sources import read_videos, videos_for_export

_NEIGHBOURS = 2  # a slot's cost is the median over it and this many on each side


def replay(workspace: Workspace, slot: str) -> None:
    ends, memory = [time.perf_counter()], []

    def note(_report: object) -> None:
        ends.append(time.perf_counter())
        memory.append(psutil.Process().memory_info().rss >> 20)

    run = workspace.monitor(slot=slot, listener=Listener(on_slot=note))
    print(f"{run.slots} slots and {run.alerts:,} alerts in {ends[-1] - ends[0]:.1f} s")
    for number in (20, 40, 80, 200, 500, 1000):
        if number + _NEIGHBOURS <= run.slots:
            around = range(number - _NEIGHBOURS, number + _NEIGHBOURS + 1)
            seconds = median(ends[at] - ends[at - 1] for at in around)
            print(f"  slot {number}: {seconds:.2f} s, {memory[number - 1]} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--labels", type=Path)
    parser.add_argument("--no-views", action="store_true")
    parser.add_argument("--slot", default="3d")
    options = parser.parse_args()
    with scratch_workspace() as workspace:
        videos = videos_for_export(read_videos([options.file]).videos)
        workspace.ingest(videos.drop("views") if options.no_views else videos)
        del videos
        replay(workspace, options.slot)
        print(workspace.backtest(options.labels).model_dump_json())
        if options.labels:
            monitored = workspace.evaluate(options.labels).f
            workspace.discover()
            discovered = workspace.evaluate(options.labels).f
            print(
                f"f {monitored:.3f}, {monitored / discovered:.2f} of discovery's {discovered:.3f}"
            )


if __name__ == "__main__":
    main()
