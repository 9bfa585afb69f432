"""The default method: weighted terms, communities of videos, and trajectories joined in topics."""

import numpy as np
import polars as pl

from wvt_graph.mining.corpus import Corpus, EventGraph, Events
from wvt_graph.mining.default.branches import regroup, spine
from wvt_graph.mining.default.events import cluster_slots, events_of
from wvt_graph.mining.default.focus import focus, nameability
from wvt_graph.mining.default.footage import SharedFootage
from wvt_graph.mining.default.topics import TopicFinder
from wvt_graph.mining.default.vectors import video_vectors
from wvt_graph.mining.default.weighting import Fields
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.linking import ENDS, LinkRule, ends, near_duplicates, similarities
from wvt_graph.mining.method import Method, Scope
from wvt_graph.mining.routing import carry_over, extend
from wvt_graph.mining.sparse import NONE, Flags, Floats, Ints, Matrix, indicator, lookup
from wvt_graph.model import Footage
from wvt_graph.progress import Advance
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary

_LINK_GAP = 0.35  # how far below a similarity of 1 two events may be linked
_LINKS = 2  # from an event to earlier ones
_BRANCH_SIZE = 3  # fewer videos are no event beside their topic's leading one


class DefaultMethod(Method):
    def __init__(
        self, corpus: Corpus, settings: Settings, footage: Footage | None, vocabulary: Vocabulary
    ) -> None:
        super().__init__(corpus, settings, footage)
        fields = Fields.of(vocabulary, len(corpus))
        vectors = video_vectors(corpus, vocabulary, fields)
        self._words = Words.of(vocabulary, fields)
        self.vocabulary, self.terms, self._vectors = vocabulary, vectors.own, vectors.expanded
        gap = _LINK_GAP / settings.detail**0.5
        self.rule = LinkRule(least=1 - gap, strong=1 - gap * 4 / 7, most=_LINKS)
        self._shared = None
        if footage is not None and len(footage.copies) and settings.gamma < 1:
            seen = footage.seen.to_numpy()
            self._shared = SharedFootage(near_duplicates(footage), seen, settings.gamma)

    def find_events(self, free: Flags, scope: Scope, advance: Advance) -> Events:
        """Strays of older slots take part too: a slow topic shows only over several slots."""
        copies = self._shared.copies if self._shared else None
        free = free & (scope.fresh | scope.settle)
        detail = self.settings.detail
        return self._events(
            cluster_slots(self.corpus, self._vectors, free, copies, detail, advance)
        )

    def recall_events(self, members: Matrix, slots: Ints) -> Events:
        return events_of(members, slots, self._vectors)

    def form_topics(
        self, graph: EventGraph, trajectories: Ints, scope: Scope
    ) -> tuple[EventGraph, Flags]:
        labels, earlier = graph.events.primary, graph.video_topics
        finder = TopicFinder(
            self.corpus, self._vectors, self._words, self.settings.detail, self._shared, earlier
        )
        seeds = np.where(trajectories == NONE, graph.topics, trajectories + len(graph.events))
        groups, by_footage = finder.gather(lookup(seeds, labels))
        stored = (labels != NONE) & (labels < graph.stored)
        if scope.settle:
            topics = carry_over(groups, earlier, np.where(stored, labels, NONE), self.corpus.slots)
        else:
            topics = np.where(stored, earlier, np.where(scope.fresh, extend(groups, earlier), NONE))
        # Monitoring cannot take a video out of its event later, so it pools no strangers.
        branch_size = 1 if scope.ongoing else _BRANCH_SIZE
        free_topics, unused = np.where(stored, NONE, topics), len(graph.events)
        moved = regroup(labels, free_topics, self.corpus.slots, unused, branch_size)
        return self._refit(graph, np.where(stored, labels, moved), topics), by_footage

    def focus(self, video_topics: Ints, topics: pl.DataFrame) -> Floats:
        numbers = topics["topic"].to_numpy()
        count = int(max(video_topics.max(), numbers.max(initial=NONE))) + 1
        signs = focus(self.corpus, self.terms, self._words, video_topics, count)
        return np.asarray(signs[numbers] * nameability(topics))

    def _events(self, labels: Ints, count: int | None = None) -> Events:
        members = indicator(labels, count)
        return self.recall_events(members, _of_events(self.corpus.slots, labels, members.shape[0]))

    def _refit(self, graph: EventGraph, labels: Ints, video_topics: Ints) -> EventGraph:
        """The graph of the videos' final events, in which each topic has a path from end to end."""
        count = max(len(graph.events), int(labels.max()) + 1)
        events = graph.events[: graph.stored] + self._events(labels, count)[graph.stored :]
        topics = _of_events(video_topics, labels, count)
        sources, targets = ends(graph.links)
        links = graph.links.filter((events.sizes[sources] > 0) & (events.sizes[targets] > 0))
        gaps = spine(events.slots, events.sizes, topics).join(
            links, on=ENDS, how="anti", maintain_order="left"
        )
        added = similarities(events, gaps, self.footage, self.settings.gamma)
        return EventGraph(events, pl.concat([links, added]), topics, graph.stored)


def _of_events(values: Ints, labels: Ints, count: int) -> Ints:
    """For each event, the value that its videos share: NONE if it has none."""
    shared = np.full(count, NONE)
    shared[labels[labels != NONE]] = values[labels != NONE]
    return shared
