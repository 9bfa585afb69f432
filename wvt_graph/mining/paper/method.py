"""The method as published: bursty tags, K-means, and one topic for each trajectory."""

from dataclasses import replace

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus, EventGraph, Events
from wvt_graph.mining.linking import LinkRule
from wvt_graph.mining.method import Method, Scope
from wvt_graph.mining.paper.events import tag_events
from wvt_graph.mining.routing import inherit_numbers, route
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    lookup,
    matrix,
    row_sizes,
    rows_of,
    unit_rows,
    with_values,
)
from wvt_graph.model import Footage
from wvt_graph.progress import Advance
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary


class PaperMethod(Method):
    rule = LinkRule(least=0, strong=0.5)

    def __init__(self, corpus: Corpus, settings: Settings, footage: Footage | None) -> None:
        super().__init__(corpus, settings, footage)
        self.vocabulary = Vocabulary.of_tags(corpus.videos)
        uses, shape = self.vocabulary.uses(), (len(corpus), self.vocabulary.size)
        self._tagged = with_values(matrix(uses["video"], uses["term"], 1, shape), 1)
        self.terms = unit_rows(self._tagged)

    def find_events(self, free: Flags, scope: Scope, advance: Advance) -> Events:
        return tag_events(self.corpus, self._tagged, free & scope.fresh, advance)

    def recall_events(self, members: Matrix, slots: Ints) -> Events:
        """A tag cluster is not stored whole: the tags of at least half its videos stand for it."""
        counts = csr_array(with_values(members, 1) @ self._tagged)
        common = with_values(counts, 2 * counts.data >= row_sizes(members)[rows_of(counts)])
        return Events(slots, unit_rows(common), members)

    def form_topics(
        self, graph: EventGraph, trajectories: Ints, scope: Scope
    ) -> tuple[EventGraph, Flags]:
        """A trajectory with a video of its own is a topic. Untouched subgraphs stay as stored."""
        stored = np.arange(len(graph.events)) < graph.stored
        kept = stored & ((trajectories == NONE) | (not scope.settle))
        first = graph.topics.max(initial=NONE) + 1
        found = trajectories + first if scope.settle else route(graph, trajectories)
        topics = np.where(kept, graph.topics, found)
        owned = np.isin(topics, lookup(topics, graph.events.primary))
        topics = inherit_numbers(np.where(kept | owned, topics, NONE), graph.topics)
        return replace(graph, topics=topics), np.zeros(len(self.corpus), bool)

    def focus(self, video_topics: Ints, topics: pl.DataFrame) -> Floats:  # noqa: ARG002
        return np.ones(len(topics))
