"""What the graph database answers about linked events, computed with scipy."""

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from wvt_graph.model import Subgraphs


def analyse(events: pl.DataFrame, links: pl.DataFrame, strong: float) -> Subgraphs:
    return Subgraphs(_components(links), _candidates(events, links, strong))


def _components(links: pl.DataFrame) -> pl.DataFrame:
    linked, ends = np.unique(links.select("source", "target").to_numpy(), return_inverse=True)
    sources, targets = ends.reshape(-1, 2).T
    graph = coo_array((np.ones(len(links)), (sources, targets)), shape=(len(linked),) * 2)
    labels = connected_components(graph, directed=False)[1]
    found = pl.DataFrame({"event": linked, "label": labels})
    return found.select("event", component=pl.col("event").min().over("label"))


def _candidates(events: pl.DataFrame, links: pl.DataFrame, strong: float) -> pl.DataFrame:
    arms = (
        links.filter(pl.col("weight") >= strong)
        .select("weight", origin="source", event="target")
        .join(events.select("event", "slot"), on="event")
    )
    forks = arms.join(arms.with_columns(pl.col("slot") - 1), on=["origin", "slot"])
    return (
        forks.group_by(source="event", target="event_right")
        .agg(support=pl.min_horizontal("weight", "weight_right").max())
        .sort("source", "target")
    )


def touched(subgraphs: Subgraphs, new_events: pl.DataFrame) -> Subgraphs:
    """Only the subgraphs that hold one of `new_events`."""
    reached = subgraphs.components.join(new_events, on="event", how="semi")
    components = subgraphs.components.join(reached, on="component", how="semi")
    candidates = subgraphs.candidates.join(
        components, left_on="source", right_on="event", how="semi"
    )
    return Subgraphs(components, candidates)
