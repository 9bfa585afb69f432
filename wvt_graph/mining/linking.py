"""The topic evolution graph: Eq. 6 to 8, and edge densification."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Events, slot_spans
from wvt_graph.mining.sparse import (
    Ints,
    Matrix,
    entries,
    matrix,
    nearest,
    paired_products,
    row_sizes,
    row_sums,
    rows_of,
    search_keys,
)
from wvt_graph.model import Footage

ENDS = ["source", "target"]
REACH = 10  # slots: the W of Eq. 2


@dataclass(frozen=True)
class LinkRule:
    """Which pairs of events get a link."""

    least: float  # a link weighs more than this
    strong: float  # links of this weight lead to densification
    most: int | None = None  # an event links by text to so many of the last REACH slots, or to all


def link_events(
    events: Events, rule: LinkRule, footage: Footage | None, gamma: float, stored: int = 0
) -> pl.DataFrame:
    """Step 4 of Algorithm 1: `source`, `target`, `weight`, `text`, `visual`, `densified`.

    The first `stored` events have their links to each other already.
    """
    pairs = _alike(events, rule)
    if footage is not None:
        shared = entries(copied_pairs(events, footage), "source", "target", "copies").select(ENDS)
        sources, targets = ends(shared)
        pairs = pl.concat([pairs, shared.filter(events.slots[sources] < events.slots[targets])])
    pairs = pairs.filter(pl.max_horizontal(ENDS) >= stored).unique().sort(ENDS)
    return similarities(events, pairs, footage, gamma).filter(clears(rule, gamma))


def clears(rule: LinkRule, gamma: float) -> pl.Expr:
    """Whether a link weighs enough.

    Most media is never reused, so having none in common tells against two events only if each
    shares footage with some video. Otherwise text need clear only its share of the bar.
    """
    excused = pl.col("visual").is_not_null() & ~pl.col("reusing")
    return pl.col("weight") > rule.least * pl.when(excused).then(gamma).otherwise(1)


def _alike(events: Events, rule: LinkRule) -> pl.DataFrame:
    """`source`, `target`: each event, and the earlier ones that its terms suggest."""
    order = np.argsort(events.slots, kind="stable")
    slots, vectors = events.slots[order], events.vectors[order]
    vectors = vectors if rule.most is None else search_keys(vectors)
    pairs = [pl.DataFrame(schema=dict.fromkeys(ENDS, pl.Int64))]
    for span in slot_spans(slots):
        if rule.most is None:
            start, near = 0, csr_array(vectors[span] @ vectors[: span.start].T)
        else:
            start = int(np.searchsorted(slots, slots[span.start] - REACH))
            near = nearest(vectors[span], vectors[start : span.start], rule.most, rule.least / 2)
        sources, targets = order[near.indices + start], order[rows_of(near) + span.start]
        pairs.append(pl.DataFrame({"source": sources, "target": targets}))
    return pl.concat(pairs)


def ends(links: pl.DataFrame) -> tuple[Ints, Ints]:
    return links["source"].to_numpy(), links["target"].to_numpy()


def similarities(
    events: Events, pairs: pl.DataFrame, footage: Footage | None, gamma: float
) -> pl.DataFrame:
    """Links for pairs of events: Eq. 6 as `weight`, Eq. 7 as `text` and Eq. 8 as `visual`.

    Where either event has no media, text stands alone rather than beside a visual 0.
    """
    sources, targets = ends(pairs)
    products = paired_products(events.vectors, events.vectors, sources, targets)
    visual, reusing = np.full(len(pairs), np.nan), np.zeros(len(events), bool)
    if footage is not None and len(pairs):
        seen = events.incidence @ footage.seen.to_numpy().astype(float)
        fewer = np.minimum(seen[sources], seen[targets])
        np.divide(copied_pairs(events, footage)[sources, targets], fewer, visual, where=fewer > 0)
        reusing = events.incidence @ row_sizes(near_duplicates(footage)) > 0
    text = pl.col("text")
    return pairs.with_columns(
        text=pl.Series(row_sums(products, products.data)).round(6).clip(0, 1),
        visual=pl.Series(visual).fill_nan(None).clip(0, 1),
        reusing=reusing[sources] & reusing[targets],
    ).with_columns(
        weight=(gamma * text + (1 - gamma) * pl.col("visual")).fill_null(text), densified=False
    )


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
    linked = links.select(*ENDS, linked="weight")
    raised = (
        measured.join(linked, on=ENDS, how="left")
        .filter(support > pl.col("linked").fill_null(0))
        .with_columns(weight=pl.max_horizontal(weight, support), densified=True)
    )
    kept = links.join(raised, on=ENDS, how="anti")
    return pl.concat([kept, raised.select(links.columns)]).sort(ENDS)
