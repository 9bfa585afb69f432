"""Topic trajectories: the exact maximum-saliency paths of Eq. 9 and 10."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import NONE, Flags, Floats, Ints

# Saliency is added up in whole billionths, so that equal paths tie exactly.
_UNITS = 1e9
_Link = tuple[int, int, int]


def extract_trajectories(
    popularity: Floats, slots: Ints, links: pl.DataFrame, components: pl.DataFrame
) -> Ints:
    """Each event's trajectory, numbered by its first event (step 6b of Algorithm 1).

    Within each subgraph, the most salient path is taken out until no event is left.
    """
    worth = np.rint(popularity * _UNITS).astype(np.int64).tolist()
    trajectory = np.arange(len(popularity))
    ordered = (
        links.select("source", "target", (pl.col("weight") * _UNITS).ceil().cast(pl.Int64))
        .with_columns(slot=slots[links["source"].to_numpy()])
        .join(components, left_on="source", right_on="event")
        .sort("slot", "source", "target")
    )
    subgraphs: dict[int, list[_Link]] = {}
    for source, target, weight, _, component in ordered.iter_rows():
        subgraphs.setdefault(component, []).append((source, target, weight))
    for subgraph in subgraphs.values():
        for path in _salient_paths(worth, subgraph):
            trajectory[path] = path[-1]
    return trajectory


def _salient_paths(worth: list[int], links: list[_Link]) -> Iterator[list[int]]:
    """Eq. 10, repeated. `links` are in time order; each path runs from its last event back.

    A path that no better path touches will be taken whatever goes before it, so each round
    takes all such paths at once.
    """
    while links:
        before, previous = _best_approaches(worth, links)
        after, _ = _best_approaches(worth, ((to, start, w) for start, to, w in reversed(links)))
        taken: set[int] = set()
        for end in sorted(before.keys() - after.keys()):
            saliency, path, event = before[end] + worth[end], [], end
            while event != NONE and event not in taken:
                if before.get(event, 0) + worth[event] + after.get(event, 0) > saliency:
                    break
                path.append(event)
                event = previous.get(event, NONE)
            if event == NONE:
                taken.update(path)
                yield path
        links = [link for link in links if link[0] not in taken and link[1] not in taken]


def _best_approaches(
    worth: list[int], links: Iterable[_Link]
) -> tuple[dict[int, int], dict[int, int]]:
    """For each event, the most saliency (Eq. 9) gathered on the way to it, and from where."""
    gathered: dict[int, int] = {}
    previous: dict[int, int] = {}
    for source, target, weight in links:
        saliency = gathered.get(source, 0) + worth[source] + weight
        if saliency > gathered.get(target, -1):
            gathered[target], previous[target] = saliency, source
    return gathered, previous


def main_paths(
    popularity: Floats, slots: Ints, links: pl.DataFrame, topics: Ints
) -> tuple[Flags, pl.DataFrame, Floats]:
    """Each topic's maximum-saliency path: which events lie on one, its links, its saliency."""
    sources, targets = topics[links["source"].to_numpy()], topics[links["target"].to_numpy()]
    inner = links.filter((sources == targets) & (sources != NONE))
    ordered = inner.with_columns(slot=slots[inner["source"].to_numpy()]).sort(
        "slot", "source", "target"
    )
    worth = np.rint(popularity * _UNITS).astype(np.int64)
    gathered, previous = _best_approaches(
        worth.tolist(),
        ordered.select(
            "source", "target", (pl.col("weight") * _UNITS).ceil().cast(int)
        ).iter_rows(),
    )
    worth[list(gathered)] += np.fromiter(gathered.values(), np.int64)
    on_path, before = np.zeros(len(topics), bool), np.full(len(topics), NONE)
    saliency = np.zeros(topics.max(initial=NONE) + 1)
    ends = np.lexsort((-worth, topics))
    for event in ends[np.diff(topics[ends], prepend=NONE) > 0].tolist():
        saliency[topics[event]] = worth[event] / _UNITS
        while event != NONE:
            on_path[event] = True
            before[event] = previous.get(event, NONE)
            event = int(before[event])
    steps = inner.filter(pl.col("source") == before[inner["target"].to_numpy()])
    return on_path, steps, saliency
