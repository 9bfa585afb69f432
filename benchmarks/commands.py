"""Time each command that only reads a workspace, as a whole process.

    python -m benchmarks.commands WORKSPACE [--runs 3]

It asks about the largest topic. Corrections are in `benchmarks.corrections`, and the commands that
mine in `benchmarks.scale`.
"""

import argparse
import statistics
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corrections import seconds
from wvt_graph import Workspace


def lookups(workspace: Workspace) -> list[list[str]]:
    (topic,) = workspace.topics(order="size", limit=1)
    (video,) = workspace.topic_videos(topic.id, limit=1).videos
    return [
        ["status"],
        ["topics"],
        ["topics", "--since", f"{topic.end:%F}"],
        ["topics", "--channel", video.channel or "none"],
        ["topics", "--platform", video.platform or "none"],
        ["topic", topic.id, "--explain"],
        ["explain", video.id],
        ["search", topic.terms[0]],
        ["alerts"],
        ["brief", "--peek"],
        ["report", "--output", "report.html"],
        ["export", "timeline", "--output", "timeline.csv"],
    ]


# These go through all that is stored, and are run once.
_WHOLE = [
    *(["export", table, "--output", "table.parquet"] for table in ("topics", "events", "videos")),
    ["doctor"],
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    home = options.home.resolve()
    with Workspace(home) as workspace:
        print(f"{workspace.status().videos:,} videos\n{'s':44}{'first':>7}{'median':>8}")
        asked = lookups(workspace)
    with TemporaryDirectory() as folder, chdir(folder):
        for words in [*asked, *_WHOLE]:
            # The first run plans the queries, so it is reported apart.
            first = seconds(home, *words)
            later = [seconds(home, *words) for _ in range(options.runs if words in asked else 0)]
            usual = f"{statistics.median(later):8.2f}" if later else ""
            print(f"{' '.join(words)[:43]:44}{first:7.2f}{usual}", flush=True)


if __name__ == "__main__":
    main()
