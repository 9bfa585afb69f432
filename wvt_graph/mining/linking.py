"""The topic evolution graph: Eq. 6 to 8, and edge densification."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Events, slot_spans
from wvt_graph.mining.sparse import Matrix, entries, matrix, paired_products, top_products
from wvt_graph.model import Footage

_ENDS = ["source", "target"]
_PAIRS = pl.Schema({"source": pl.Int64, "target": pl.Int64})


@dataclass(frozen=True)
class LinkRule:
    """Which pairs of events get a link."""

    least: float  # a link weighs more than this
    strong: float  # links of this weight lead to densification
    reach: int | None = None  # how many slots a link may span
    most: int | None = None  # how many earlier events an event may link to by text


def link_events(
    events: Events, rule: LinkRule, footage: Footage | None, gamma: float
) -> pl.DataFrame:
    """Step 4 of Algorithm 1: `source`, `target`, `weight`, `text`, `visual`, `densified`."""
    pairs = [pl.DataFrame(schema=_PAIRS)]
    for span in slot_spans(events.slots):
        oldest = events.slots[0 if rule.reach is None else span.start] - (rule.reach or 0)
        start = int(np.searchsorted(events.slots, oldest))
        earlier = csr_array(events.vectors[start : span.start].T)
        near = top_products(events.vectors[span], earlier, rule.most or span.start, rule.least)
        found = entries(near, "target", "source", "text")
        pairs.append(found.select(pl.col("source") + start, pl.col("target") + span.start))
    if footage is not None:
        shared = entries(copied_pairs(events, footage), "source", "target", "copies").select(_ENDS)
        pairs.append(shared.filter(events.slots[shared["source"]] < events.slots[shared["target"]]))
    links = similarities(events, pl.concat(pairs).unique().sort(_ENDS), footage, gamma)
    return links.filter(pl.col("weight") > rule.least).with_columns(densified=False)


def similarities(
    events: Events, pairs: pl.DataFrame, footage: Footage | None, gamma: float
) -> pl.DataFrame:
    """Add Eq. 6 as `weight`, Eq. 7 as `text` and Eq. 8 as `visual` to pairs of events.

    Where either event has no media, text stands alone rather than beside a visual 0.
    """
    sources, targets = pairs["source"].to_numpy(), pairs["target"].to_numpy()
    cosines = paired_products(events.vectors, events.vectors, sources, targets).sum(axis=1)
    visual = np.full(len(pairs), np.nan)
    if footage is not None and len(pairs):
        seen = events.incidence @ footage.seen.to_numpy().astype(float)
        fewer = np.minimum(seen[sources], seen[targets])
        np.divide(copied_pairs(events, footage)[sources, targets], fewer, visual, where=fewer > 0)
    text = pl.col("text")
    return pairs.with_columns(
        text=pl.Series(cosines, dtype=pl.Float64).round(6).clip(0, 1),
        visual=pl.Series(visual).fill_nan(None).clip(0, 1),
    ).with_columns(weight=(gamma * text + (1 - gamma) * pl.col("visual")).fill_null(text))


def near_duplicates(footage: Footage) -> Matrix:
    """ND of Eq. 8, videos by videos."""
    count = len(footage.seen)
    one_way = matrix(footage.copies["video"], footage.copies["other"], 1, (count, count))
    return csr_array((one_way + one_way.T).sign())


def copied_pairs(events: Events, footage: Footage) -> Matrix:
    """The sum in Eq. 8, events by events."""
    return csr_array(events.incidence @ near_duplicates(footage) @ events.incidence.T)


def densify(
    events: Events,
    links: pl.DataFrame,
    candidates: pl.DataFrame,
    footage: Footage | None,
    gamma: float,
) -> pl.DataFrame:
    """Step 6a: raise the link of each candidate pair to its support, adding it if need be."""
    support, weight = pl.col("support"), pl.col("weight")
    measured = similarities(events, candidates, footage, gamma)
    linked = links.select(*_ENDS, linked="weight")
    raised = (
        measured.join(linked, on=_ENDS, how="left")
        .filter(support > pl.col("linked").fill_null(0))
        .with_columns(weight=pl.max_horizontal(weight, support), densified=True)
    )
    kept = links.join(raised, on=_ENDS, how="anti")
    return pl.concat([kept, raised.select(links.columns)]).sort(_ENDS)
