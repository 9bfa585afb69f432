"""The event association measure, and the merging and the arrows that rest on it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array, tril

from wvt_graph.choices import Method
from wvt_graph.mining.cooccurrence import at_least, jaccard, transitive_closure
from wvt_graph.mining.sparse import (
    Matrix,
    entries,
    scale_rows,
    strongest,
    unit_rows,
    with_values,
)
from wvt_graph.mining.structure.features import telling_terms
from wvt_graph.mining.structure.results import Results

KEY_TERMS = 10
KEYFRAMES = 5
_HIGH = 1.3  # the association at which two events are one
_STRENGTHS = {"strong": 0.3, "medium": 0.1}  # the least association of each; the rest are weak


@dataclass(frozen=True)
class Properties:
    """One row an event. Its fourth property, the period, follows from its videos."""

    videos: Matrix  # holding how well each fits
    terms: Matrix  # its key words, weightiest first
    keyframes: Matrix  # its representative NDK clusters, holding how many of its videos show each

    @classmethod
    def of(cls, members: Matrix, results: Results) -> Self:
        terms = telling_terms(members, results)
        is_word = results.words.sum(axis=0) > 0
        words = with_values(terms, terms.data * is_word[terms.indices])
        shown = csr_array(members.sign() @ results.shows)
        return cls(members, strongest(words, KEY_TERMS), strongest(shown, KEYFRAMES))

    def overlaps(self, method: Method) -> dict[str, Matrix]:
        """S_v, S_t and S_k: Jaccard coefficients, whose sum is Sim(e_i, e_j).

        As published, all key terms count the same. By default, a team's name outweighs "live".
        """
        return {
            "videos": jaccard(self.videos.sign()),
            "terms": jaccard(self.terms.sign() if method == "paper" else unit_rows(self.terms)),
            "keyframes": jaccard(self.keyframes.sign()),
        }


def association(overlaps: dict[str, Matrix]) -> Matrix:
    return csr_array(overlaps["videos"] + overlaps["terms"] + overlaps["keyframes"])


def merge_associated(events: Properties) -> Matrix:
    """The members of the events that remain once those of high association are one.

    Fits grow with an event's size, so that a video of several counts for the broader one.
    """
    high = at_least(association(events.overlaps("paper")), _HIGH)
    merged = csr_array(transitive_closure(high) @ events.videos)
    return scale_rows(merged, np.diff(merged.indptr))


def arrows(events: Properties, method: Method) -> pl.DataFrame:
    """For events in order of time, an arrow to each from the earlier one of highest Sim.

    Of equals the latest wins. An event that shares nothing with any earlier one gets no arrow.
    """
    overlaps = events.overlaps(method)
    earlier = entries(csr_array(tril(association(overlaps))), "target", "source", "weight")
    weight = pl.col("weight").round(4)
    closest = earlier.sort("target", weight, "source").group_by("target", maintain_order=True)
    chosen = closest.last().with_columns(weight)
    for name, overlap in overlaps.items():
        chosen = chosen.join(
            entries(overlap, "target", "source", name),
            on=["target", "source"],
            how="left",
            maintain_order="left",
        ).with_columns(pl.col(name).fill_null(0).round(4))
    reached = [pl.when(weight >= least).then(pl.lit(name)) for name, least in _STRENGTHS.items()]
    return chosen.with_columns(strength=pl.coalesce(*reached, pl.lit("weak")))
