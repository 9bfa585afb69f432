"""Quality and speed of `wvt structure`.

python -m benchmarks.structure quality FOLDER   the search-* sets, whole and subsampled
python -m benchmarks.structure signals          a generated story with footage
python -m benchmarks.structure speed            3,000 and 30,000 generated results
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from benchmarks.generated_story import generate, with_footage
from wvt_graph import Workspace
from wvt_graph.choices import Method, Signals
from wvt_graph.jobs.export_story import assignments
from wvt_graph.mining.cooccurrence import at_least, jaccard
from wvt_graph.mining.evaluation import score
from wvt_graph.mining.sparse import NONE, best_columns, unit_rows
from wvt_graph.mining.structure.paper import pattern_events, telling_words, trajectories
from wvt_graph.mining.structure.results import SHOWS, Results
from wvt_graph.mining.structure.story import Subject, tell_story
from wvt_graph.records import Evaluation
from wvt_graph.sources import read_videos

LEAST_VIDEOS = 6  # of a true event that is scored, as in the paper
SIZES = (3_000, 30_000)
_SIMILAR_SERIES, _OVERLAPPING_VIDEOS = 0.8, 0.4
_SUBSAMPLE, _SUBSAMPLES = 0.7, 5

Finder = Callable[[pl.DataFrame], pl.DataFrame]


def evaluate(videos: pl.DataFrame, found: pl.DataFrame) -> Evaluation:
    return score(videos.select("id", "label"), found.rename({"event_id": "topic_id"}), LEAST_VIDEOS)


def ours(videos: pl.DataFrame, method: Method = "default") -> pl.DataFrame:
    subject = Subject("story", "story", "files", method, "both", "UTC")
    return assignments(tell_story(videos, SHOWS.to_frame(), subject))


def word_trajectories(videos: pl.DataFrame) -> pl.DataFrame:
    """The paper's baseline: words with like df-idf series and overlapping videos are an event."""
    results = Results.of(videos, SHOWS.to_frame(), "UTC")
    words = telling_words(results.words, len(results))
    series = unit_rows(trajectories(words, results.days))
    similar = at_least(csr_array(series @ series.T), _SIMILAR_SERIES)
    related = similar.multiply(at_least(jaccard(words), _OVERLAPPING_VIDEOS))
    events, _ = best_columns(csr_array(pattern_events(words, csr_array(related)).T))
    return results.videos.select("id", event_id=pl.Series(events).replace(NONE, None))


def three_day_bins(videos: pl.DataFrame) -> pl.DataFrame:
    return videos.select("id", event_id=pl.col("published_at").dt.epoch("d") // 3)


def _figures(*scores: Evaluation) -> str:
    means = np.mean([(one.f, one.precision, one.recall) for one in scores], axis=0)
    return "f {:.3f}  precision {:.3f}  recall {:.3f}".format(*means)


def labelled_sets(folder: Path) -> dict[str, pl.DataFrame]:
    sets = {}
    for labels in sorted(folder.glob("search-*.labels.csv")):
        name = labels.name.removesuffix(".labels.csv")
        videos = read_videos([folder / f"{name}.videos.jsonl.gz"]).videos
        sets[name] = videos.join(pl.read_csv(labels, infer_schema=False), on="id").sort("id")
    return sets


def quality(folder: Path) -> None:
    finders: dict[str, Finder] = {
        "default": ours,
        "paper": partial(ours, method="paper"),
        "word trajectories": word_trajectories,
        "3-day bins": three_day_bins,
    }
    sets = labelled_sets(folder)
    if not sets:
        sys.exit(f"{folder} has no search-NAME.labels.csv.")
    for title, find in finders.items():
        scores = {name: evaluate(videos, find(videos)) for name, videos in sets.items()}
        for name, one in scores.items():
            print(f"{title:18} {name:26} {_figures(one)}")
        parts = (
            videos.sample(fraction=_SUBSAMPLE, seed=seed)
            for videos in sets.values()
            for seed in range(_SUBSAMPLES)
        )
        subsampled = [evaluate(part, find(part)) for part in parts]
        print(f"{title:18} {'mean':26} {_figures(*scores.values())}")
        print(f"{title:18} {f'mean of {_SUBSAMPLE:.0%} subsamples':26} {_figures(*subsampled)}\n")


@contextmanager
def _scratch_workspace() -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory() as home, Workspace(home, own_server=True) as workspace:
        try:
            yield workspace
        finally:
            workspace.server.stop()


def signals() -> None:
    """Table 5's columns, with real decoding: a third of the titles are vague, 60% have media."""
    with _scratch_workspace() as workspace:
        videos = with_footage(generate(200, 8, 20, vague=0.35), workspace.home, 0.6)
        print(f"{'word trajectories':18} {_figures(evaluate(videos, word_trajectories(videos)))}")
        for method in get_args(Method):
            for signal in get_args(Signals):
                told = workspace.structure(videos.drop("label"), method=method, signals=signal)
                figures = _figures(evaluate(videos, assignments(told.story)))
                print(f"{method:8} {signal:9} {figures}")


def speed(runs: int) -> None:
    """The whole command on an empty graph. One run before those that count warms the server."""
    wvt, medians = Path(sys.executable).with_name("wvt"), []
    with _scratch_workspace() as workspace:
        source, found = workspace.home / "results.jsonl", workspace.home / "found.csv"
        for size in SIZES:
            videos = generate(size, size // 50, 180)
            videos.drop("label").write_ndjson(source)
            command = [wvt, "structure", source, "-o", found, "--home", workspace.home]
            seconds = []
            for _ in range(runs + 1):
                workspace.reset()
                start = time.perf_counter()
                subprocess.run(list(map(str, command)), check=True, capture_output=True)
                seconds.append(time.perf_counter() - start)
            medians.append(statistics.median(seconds[1:]))
            figures = _figures(evaluate(videos, pl.read_csv(found, infer_schema=False)))
            print(f"{size:6,} results  {medians[-1]:5.2f} s  {figures}")
    print(f"ratio {medians[1] / medians[0]:.1f} (targets: 3 s, and a ratio of at most 13)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("quality")
    command.add_argument("folder", type=Path)
    command.set_defaults(run=quality)
    commands.add_parser("signals").set_defaults(run=signals)
    command = commands.add_parser("speed")
    command.add_argument("--runs", type=int, default=3)
    command.set_defaults(run=speed)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
