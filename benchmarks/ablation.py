"""What each stage of the default method adds to `f`, with no database.

python -m benchmarks.ablation FOLDER            its labelled sets, one stage left out at a time
python -m benchmarks.ablation FOLDER --robust   the whole method on subsamples and other slots
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import polars as pl

from tests.mining.reference import analyse
from wvt_graph.jobs.mine import mine
from wvt_graph.mining.evaluation import score
from wvt_graph.model import MINED_COLUMNS
from wvt_graph.settings import Settings
from wvt_graph.sources import read_labels, read_videos

LEAST_VIDEOS = 6  # of a true topic that is scored
_DEFAULT = "wvt_graph.mining.default"


def _neutral(*_: Any) -> float:
    return 1.0


def _unchanged(first: Any, *_: Any) -> Any:
    return first


def _no_paths(popularity: np.ndarray, *_: Any) -> np.ndarray:
    return np.arange(len(popularity))


def _ones(_self: Any, _first: Any, second: np.ndarray, *_: Any) -> np.ndarray:
    return np.ones(len(second))


def _usual(_self: Any, _table: Any, pairs: np.ndarray, _others: np.ndarray) -> np.ndarray:
    return np.full(len(pairs), 0.35)


def _no_assignment(_finder: Any, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return groups, np.zeros(len(groups), bool)


# Each stage, and what stands in for it.
STAND_INS: dict[str, tuple[str, Callable[..., Any]]] = {
    "support": (f"{_DEFAULT}.weighting.support", lambda videos, _: (videos > 1) * 1.0),
    "form": (f"{_DEFAULT}.weighting.form", _neutral),
    "burstiness": (f"{_DEFAULT}.weighting.burstiness", _neutral),
    "company": (f"{_DEFAULT}.weighting.company", _neutral),
    "context": (f"{_DEFAULT}.vectors.in_context", _unchanged),
    "expansion": (f"{_DEFAULT}.vectors.expand", _unchanged),
    "densification": ("wvt_graph.jobs.mine.densify", lambda _events, links, *_: links),
    "components and paths": ("wvt_graph.jobs.mine.extract_trajectories", _no_paths),
    "joining": (f"{_DEFAULT}.topics.TopicFinder.join", lambda _finder, groups: groups),
    "ownership": (f"{_DEFAULT}.likeness.Likeness._ownership", _usual),
    "shared timing": (f"{_DEFAULT}.timing.Timing.together", _ones),
    "assignment": (f"{_DEFAULT}.topics.TopicFinder.assign", _no_assignment),
    "anchors": (f"{_DEFAULT}.words.Words.held", _usual),
    "a video's timing": (f"{_DEFAULT}.timing.Timing.lift", _ones),
    "sifting": (f"{_DEFAULT}.topics.is_chatter", lambda _corpus: False),
}

Trial = Callable[[pl.DataFrame], float]


def mean_f(
    videos: pl.DataFrame,
    stand_in: Callable[[], AbstractContextManager[Any]] = nullcontext,
    **settings: Any,
) -> float:
    with stand_in():
        found = mine(videos.select(MINED_COLUMNS), Settings(**settings), analyse)
    topics = found.memberships.filter("primary").join(found.events, on="event")
    placed = videos.with_row_index("video").join(
        topics.select(pl.col("video").cast(pl.UInt32), topic_id=pl.col("topic").cast(str)),
        on="video",
        how="left",
    )
    return score(videos.select("id", "label"), placed.select("id", "topic_id"), LEAST_VIDEOS).f


def ablations() -> Iterator[tuple[str, Trial]]:
    yield "the default method", mean_f
    for stage, replacement in STAND_INS.items():
        yield f"without {stage}", partial(mean_f, stand_in=partial(patch, *replacement))
    yield "`--method paper`", partial(mean_f, method="paper")


def variations() -> Iterator[tuple[str, Trial]]:
    later = pl.col("published_at") + timedelta(days=1.5)
    yield "slots shifted by half", lambda videos: mean_f(videos.with_columns(later))
    yield "a random 70%", lambda v: mean_f(v.filter(np.random.default_rng(0).random(len(v)) < 0.7))
    for slot in ("1d", "1w"):
        yield f"`--slot {slot}`", partial(mean_f, slot=slot)
    for detail in (0.5, 4):
        yield f"`--detail {detail}`", partial(mean_f, detail=detail)


def labelled_sets(folder: Path) -> dict[str, pl.DataFrame]:
    """The sets of topics. Those of one search's events are for `benchmarks.structure`."""
    sets = {}
    for labels in sorted(folder.glob("*.labels.csv")):
        name = labels.name.removesuffix(".labels.csv")
        if not name.startswith("search-"):
            videos = read_videos([folder / f"{name}.videos.jsonl.gz"]).videos
            sets[name] = videos.join(read_labels(labels), on="id").sort("published_at", "id")
    return sets


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--robust", action="store_true")
    arguments = parser.parse_args()
    sets = labelled_sets(arguments.folder)
    print("|", " | ".join(["", *sets]), "|")
    print("|" + "---|" * (len(sets) + 1))
    for title, trial in variations() if arguments.robust else ablations():
        print(
            "|", " | ".join([title, *(f"{trial(v):.3f}" for v in sets.values())]), "|", flush=True
        )


if __name__ == "__main__":
    main()
