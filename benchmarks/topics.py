"""Quality, time by stage and peak memory of `wvt discover FILE`, and its ratio to a peer.

    python -m benchmarks.topics [FOLDER] [--sets NAME ...] [--peer 'PYTHON PEER.py'] [--paper]

FOLDER holds NAME.videos.jsonl[.gz], each with NAME.labels.csv if it is labelled. Without it, the
sets are generated: one, and two of ten times its videos. The peer is called with a file of videos
and a CSV file to write (id,topic_id), and prints JSON with its `seconds`. Each timing is of the
whole process, from an empty graph on a running, warmed server to topics committed.
"""

import argparse
import json
import shlex
import subprocess
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory

import polars as pl

from benchmarks.generate import generate, write_set
from benchmarks.timed import Timing, scratch_workspace, time_command, warm
from wvt_graph import Workspace
from wvt_graph.mining.evaluation import score
from wvt_graph.sources import ReadOptions, read_labels

_GENERATED = {"base": (8_000, 30), "more-days": (80_000, 300), "more-a-day": (80_000, 30)}
_REPEATED_UP_TO = 20_000  # videos; the median of three runs counts
_PEER_SAMPLED_FROM = 150_000  # videos; the peer gets every tenth, and its time counts ten times


def measure(path: Path, peer: str | None, with_paper: bool) -> None:
    name = path.name.partition(".videos")[0]
    labels = path.with_name(f"{name}.labels.csv")
    with scratch_workspace() as workspace:
        warm(workspace)
        timing = _time_discovery(workspace, path)
        held = workspace.status()
        print(f"\n{name}: {held.videos:,} videos, {held.topics:,} topics")
        print(timing)
        if labels.exists():
            print(f"  {_quality(workspace, labels)}")
        if labels.exists() and with_paper:
            workspace.discover(method="paper")
            print(f"  --method paper: {_quality(workspace, labels)}")
    if peer:
        seconds, found = _run_peer(peer, path, 10 if held.videos >= _PEER_SAMPLED_FROM else 1)
        print(f"  peer: {seconds:.1f} s, which is {seconds / timing.seconds:.1f} times as long")
        if labels.exists():
            print(f"  peer: f {score(read_labels(labels, ReadOptions()), found, 6).f:.3f}")


def _time_discovery(workspace: Workspace, path: Path) -> Timing:
    timings = [time_command(workspace, "discover", path)]
    while len(timings) < 3 and workspace.status().videos <= _REPEATED_UP_TO:
        workspace.reset()
        timings.append(time_command(workspace, "discover", path))
    middle = median_low(timing.seconds for timing in timings)
    return next(timing for timing in timings if timing.seconds == middle)


def _quality(workspace: Workspace, labels: Path) -> str:
    scores = workspace.evaluate(labels)
    figures = ("f", "precision", "recall", "top10_f")
    return ", ".join(f"{figure} {getattr(scores, figure):.3f}" for figure in figures)


def _run_peer(peer: str, path: Path, every: int) -> tuple[float, pl.DataFrame]:
    with TemporaryDirectory() as folder:
        videos, found = Path(folder, "videos.jsonl.gz"), Path(folder, "found.csv")
        sample = pl.read_ndjson(path, infer_schema_length=None).gather_every(every)
        sample.write_ndjson(videos, compression="gzip")
        printed = subprocess.check_output([*shlex.split(peer), videos, found], text=True)
        seconds = json.loads(printed.splitlines()[-1])["seconds"]
        return seconds * every, pl.read_csv(found, infer_schema=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--sets", nargs="+", metavar="NAME")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--paper", action="store_true", help="also score --method paper")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if options.folder is None:
            for name, shape in _GENERATED.items():
                write_set(Path(scratch, name), generate(*shape))
        for name in options.sets or ["*"]:
            for path in sorted((options.folder or Path(scratch)).glob(f"{name}.videos.jsonl*")):
                measure(path, options.peer, options.paper)


if __name__ == "__main__":
    main()
