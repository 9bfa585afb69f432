"""Time and peak memory of a large corpus, from its file to monitoring.

    python -m benchmarks.scale FOLDER [--videos 2000000] [--beside VIDEOS.jsonl.gz] [--apart]

The videos are generated into FOLDER, unless they are there. They are ingested and discovered up to
six days before the last, monitored from there, and then all discovered again. `--beside` first
does the same with another file, to compare with. Each workspace stays in FOLDER.
"""

import argparse
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import polars as pl

from benchmarks.timed import time_command, warm
from wvt_graph import Workspace

_DAYS = 270
_MONITORED = timedelta(days=6)


def generated(folder: Path, videos: int) -> Path:
    """In a process of its own, so that its memory is given back."""
    stem = folder / f"generated-{videos}"
    path = Path(f"{stem}.videos.jsonl")
    if not path.exists():
        shape = [f"--videos={videos}", f"--days={_DAYS}"]
        subprocess.run([sys.executable, "-m", "benchmarks.generate", stem, *shape], check=True)
    return path


def commands(path: Path, *, apart: bool) -> dict[str, list[object]]:
    last = pl.scan_ndjson(path).select(pl.max("published_at")).collect().item()
    until = f"--until={date.fromisoformat(last[:10]) - _MONITORED}"
    first: dict[str, list[object]] = (
        {"ingest FILE": ["ingest", path], "discover": ["discover", until]}
        if apart
        else {"discover FILE": ["discover", path, until]}
    )
    return first | {"monitor": ["monitor"], "discover again": ["discover"]}


def measure(path: Path, folder: Path, *, apart: bool) -> dict[str, float]:
    home, seconds = folder / path.name.partition(".")[0], {}
    shutil.rmtree(home / "neo4j", ignore_errors=True)
    print(f"\n{path.name}", flush=True)
    with Workspace(home, own_server=True) as workspace:
        try:
            warm(workspace)
            for name, arguments in commands(path, apart=apart).items():
                timing, held = time_command(workspace, *arguments), workspace.status()
                seconds[name] = timing.seconds
                print(f"{name}: {held.videos:,} videos, {held.events:,} events", timing, sep="\n")
        finally:
            workspace.server.stop()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--videos", type=int, default=2_000_000)
    parser.add_argument("--beside", type=Path, metavar="FILE")
    parser.add_argument("--apart", action="store_true", help="ingest with a command of its own")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    large = generated(options.folder, options.videos)
    other = measure(options.beside, options.folder, apart=options.apart) if options.beside else {}
    seconds = measure(large, options.folder, apart=options.apart)
    for name in other:
        print(f"{name} takes {seconds[name] / other[name]:.1f} times as long")


if __name__ == "__main__":
    main()
