"""Algorithm 1 of Cao et al.: from videos to events, and from events to topics."""

from collections.abc import Callable

import numpy as np
import polars as pl

from wvt_graph.mining.branches import regroup, spine
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.events import events_of, find_events
from wvt_graph.mining.grouping import Findings, describe, no_topics
from wvt_graph.mining.linking import LinkRule, densify, link_events, similarities
from wvt_graph.mining.sparse import renumber, unit_rows
from wvt_graph.mining.topics import gather_topics
from wvt_graph.mining.trajectories import extract_trajectories
from wvt_graph.mining.weighting import term_counts, video_vectors
from wvt_graph.model import LINKS, TEXTS, Footage, Grouping, Subgraphs
from wvt_graph.progress import SILENT, Progress
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary

Analyse = Callable[[pl.DataFrame, pl.DataFrame, float], Subgraphs]


def mine(
    videos: pl.DataFrame,
    settings: Settings,
    analyse: Analyse,
    footage: Footage | None = None,
    progress: Progress = SILENT,
) -> Grouping:
    if videos.is_empty():
        return no_topics()
    corpus, gamma = Corpus.of(videos, settings), settings.gamma
    with progress.step("Finding events", len(videos)) as advance:
        if settings.method == "paper":
            from wvt_graph.mining.paper.events import tag_events

            vocabulary = Vocabulary.of_tags(videos)
            tagged = term_counts(vocabulary, len(videos))[1].sign()
            events, vectors, rule = (
                tag_events(corpus, tagged, advance),
                unit_rows(tagged),
                LinkRule(0, 0.5),
            )
        else:
            vocabulary = Vocabulary.of(videos)
            vectors = video_vectors(corpus, vocabulary)
            labels = find_events(corpus, vectors, advance)
            events, rule = events_of(labels, corpus, vectors), LinkRule(0.35, 0.5, 10, 3)
    links = link_events(events, rule, footage, gamma)
    nodes = pl.DataFrame({"event": np.arange(len(events)), "slot": events.slots})
    subgraphs = analyse(
        nodes, links.with_columns(terms=pl.lit([], TEXTS)).select(LINKS.names()), rule.strong
    )
    links = densify(events, links, subgraphs.candidates, footage, gamma)
    topics = renumber(
        extract_trajectories(
            events.popularity(corpus.theta), events.slots, links, subgraphs.components
        )
    )
    if settings.method == "default":
        labels, topics = regroup(labels, gather_topics(topics[labels], vectors), corpus.slots)
        events = events_of(labels, corpus, vectors, len(topics))
        sizes = np.diff(events.members.indptr)
        links = links.filter(
            (sizes[links["source"].to_numpy()] > 0) & (sizes[links["target"].to_numpy()] > 0)
        )
        added = spine(events.slots, sizes, topics).join(links, on=["source", "target"], how="anti")
        links = pl.concat(
            [links, similarities(events, added, footage, gamma).with_columns(densified=False)]
        )
    return describe(
        corpus, vocabulary, vectors, Findings(events, topics, links, np.zeros(len(videos), bool))
    )
