"""Score and time `wvt ingest` and `wvt export matches` on sets of partial copies, beside a peer.

python -m benchmarks.footage SET... --scorer SCORE.py [--peer-python PYTHON --peer PEER.py]

Each SET has videos.jsonl, media/ and truth.csv. `SCORE.py TRUTH MATCHES` prints JSON, and
`PEER.py MEDIA MATCHES` writes the pairs that it finds. Neo4j is running, and has run the same
commands once, before the clock starts; wvt's cache of decoded files is empty for each set.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wvt_graph import Workspace


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float  # of the commands and their workers, without Neo4j's


def timed(*commands: list[object]) -> Cost:
    environment = {name: value for name, value in os.environ.items() if "NEO4J_" not in name}
    start, cpu = time.perf_counter(), sum(os.times()[2:4])
    for command in commands:
        subprocess.run(list(map(str, command)), check=True, capture_output=True, env=environment)
    return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - cpu)


def run_wvt(workspace: Workspace, videos: Path, matches: Path) -> Cost:
    workspace.reset()
    wvt: list[object] = [sys.executable, "-m", "wvt_graph.cli", "--home", workspace.home]
    return timed([*wvt, "ingest", videos], [*wvt, "export", "matches", "-o", matches])


def report(name: str, cost: Cost, scorer: Path, truth: Path, matches: Path) -> None:
    score = json.loads(subprocess.check_output([sys.executable, scorer, truth, matches]))
    print(
        f"  {name}: {cost.seconds:.1f} s ({cost.cpu_seconds:.1f} s of CPU), "
        f"recall {score['recall']}, precision {score['precision']}, "
        f"worst edit {min(score['by_edit'].values())}, overlap {score['segment_iou']}"
    )


def compare(workspace: Workspace, folder: Path, arguments: argparse.Namespace) -> None:
    matches = workspace.home / "matches.csv"
    print(folder)
    ours = run_wvt(workspace, folder / "videos.jsonl", matches)
    report("wvt", ours, arguments.scorer, folder / "truth.csv", matches)
    summary = workspace.ingest(folder / "videos.jsonl").footage
    size = sum(f.stat().st_size for f in (workspace.home / "footage").rglob("*") if f.is_file())
    if summary and summary.keyframes:
        print(f"  {summary.keyframes} keyframes, {size / summary.keyframes / 1000:.1f} kB each")
    if arguments.peer:
        theirs = timed([arguments.peer_python, arguments.peer, folder / "media", matches])
        report("peer", theirs, arguments.scorer, folder / "truth.csv", matches)
        print(f"  wvt takes {ours.seconds / theirs.seconds:.2f} of the peer's time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--scorer", type=Path, required=True)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--peer-python", default=sys.executable)
    arguments = parser.parse_args()
    with TemporaryDirectory() as home, Workspace(home, own_server=True) as workspace:
        try:
            run_wvt(workspace, arguments.sets[0] / "videos.jsonl", workspace.home / "matches.csv")
            for folder in arguments.sets:
                compare(workspace, folder, arguments)
        finally:
            workspace.server.stop()


if __name__ == "__main__":
    main()
