"""Topic trajectories: the exact maximum-saliency paths of Eq. 9 and 10."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from wvt_graph.mining.linking import ends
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
    component = np.full(len(slots), NONE)
    component[components["event"].to_numpy()] = components["component"].to_numpy()
    worth, component_of = _whole(popularity).tolist(), component.tolist()
    subgraphs: dict[int, list[_Link]] = {}
    for link in _in_time_order(_within(links, component), slots):
        subgraphs.setdefault(component_of[link[0]], []).append(link)
    trajectory = np.arange(len(slots))
    for subgraph in subgraphs.values():
        for path in _salient_paths(worth, subgraph):
            trajectory[path] = path[-1]
    return trajectory


def main_paths(
    popularity: Floats, slots: Ints, links: pl.DataFrame, topics: Ints
) -> tuple[Flags, pl.DataFrame]:
    """Each topic's maximum-saliency path: whether each event is on one, and their links."""
    inner, saliency = _within(links, topics), _whole(popularity)
    gathered, previous = _best_approaches(saliency.tolist(), _in_time_order(inner, slots))
    saliency[list(gathered)] += np.fromiter(gathered.values(), np.int64)
    before, on_path = np.full(len(topics), NONE), np.zeros(len(topics), bool)
    before[list(previous)] = list(previous.values())
    ranked = np.lexsort((-saliency, topics))
    events = ranked[np.diff(topics[ranked], prepend=NONE) > 0]
    while len(events):
        on_path[events] = True
        events = before[events][before[events] != NONE]
    sources, targets = ends(inner)
    return on_path, inner.filter(on_path[targets] & (before[targets] == sources))


def _whole(saliency: Floats) -> Ints:
    return np.ceil(saliency * _UNITS).astype(np.int64)


def _within(links: pl.DataFrame, groups: Ints) -> pl.DataFrame:
    sources, targets = ends(links)
    return links.filter((groups[sources] == groups[targets]) & (groups[sources] != NONE))


def _in_time_order(links: pl.DataFrame, slots: Ints) -> Iterable[_Link]:
    sources, targets = ends(links)
    order = np.lexsort((targets, sources, slots[sources]))
    weights = np.maximum(_whole(links["weight"].to_numpy()), 1)
    return zip(
        sources[order].tolist(), targets[order].tolist(), weights[order].tolist(), strict=True
    )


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
