"""Time each kind of correction and the brief as whole commands. It leaves the workspace as it was.

python -m benchmarks.corrections WORKSPACE
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from wvt_graph import Workspace
from wvt_graph.records import Topic


def seconds(home: Path, *arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "wvt_graph.cli", "--home", str(home), *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def time_edits(workspace: Workspace, topics: Sequence[Topic], runs: int) -> None:
    first, second = topics[0].id, topics[1].id
    video = workspace.topic_videos(first).videos[0].id
    listing = statistics.median(seconds(workspace.home, "topics") for _ in range(runs))
    print(f"{'s':10}{'first':>7}{'median':>8}{'undo':>7}{'to topics':>11}")
    for edit in (
        ("rename", first, "Renamed"),
        ("hide", first),
        ("merge", second, first),
        ("move", video, second),
        ("ignore", "benchmark"),
    ):
        # The first run plans the queries, so it is reported apart.
        (cold, _), *pairs = (
            (seconds(workspace.home, "edit", *edit), seconds(workspace.home, "edit", "undo"))
            for _ in range(runs + 1)
        )
        made, undone = map(statistics.median, zip(*pairs, strict=True))
        print(f"{edit[0]:10}{cold:7.2f}{made:8.2f}{undone:7.2f}{made / listing:11.1f}")


def time_briefs(workspace: Workspace, runs: int) -> None:
    end = workspace.brief().until
    assert end
    for days in (1, 7):
        since = (end - timedelta(days)).isoformat()
        cold, *warm = (seconds(workspace.home, "brief", "--since", since) for _ in range(runs + 1))
        print(f"{f'brief {days}d':10}{cold:7.2f}{statistics.median(warm):8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--standing", type=int, default=0, help="merges to make beforehand")
    arguments = parser.parse_args()
    with Workspace(arguments.home) as workspace:
        topics = workspace.topics(order="size", limit=2 + 2 * arguments.standing)
        print(f"{workspace.status().videos:,} videos; the largest topic has {topics[0].size:,}")
        standing: list[str] = []
        try:
            for whole, part in zip(topics[2::2], topics[3::2], strict=False):
                standing += [each.id for each in workspace.edit.merge(part.id, into=whole.id)]
            time_edits(workspace, topics, arguments.runs)
            time_briefs(workspace, arguments.runs)
        finally:
            if standing:
                workspace.edit.undo(*standing)


if __name__ == "__main__":
    main()
