"""Algorithm 1 of Cao et al.: from videos to events, and from events to topics."""

from collections.abc import Callable

import numpy as np
import polars as pl

from wvt_graph.mining.corpus import Corpus, EventGraph, Events
from wvt_graph.mining.default.method import DefaultMethod
from wvt_graph.mining.grouping import Findings, no_topics
from wvt_graph.mining.linking import densify, link_events
from wvt_graph.mining.method import Method, Scope
from wvt_graph.mining.sparse import NONE
from wvt_graph.mining.trajectories import extract_trajectories
from wvt_graph.model import Footage, Grouping, Subgraphs
from wvt_graph.progress import SILENT, Progress
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary

# Given new events, new links and the least weight of a strong link: the subgraphs they touch.
Analyse = Callable[[pl.DataFrame, pl.DataFrame, float], Subgraphs]


def mine(
    videos: pl.DataFrame,
    settings: Settings,
    analyse: Analyse,
    footage: Footage | None = None,
    progress: Progress = SILENT,
) -> Grouping:
    """Find the topics of `videos`, which are in order of time and id."""
    if videos.is_empty():
        return no_topics()
    corpus, everything = Corpus.of(videos, settings), np.ones(len(videos), bool)
    with progress.step("Weighing terms"):
        method = choose_method(corpus, settings, footage, lambda: Vocabulary.of(videos))
    with progress.step("Finding events", len(videos)) as advance:
        events = method.find_events(everything, Scope(everything), advance)
    with progress.step("Linking events"):
        links = link_events(events, method.rule, footage, settings.gamma)
        subgraphs = decompose(analyse, events, links, method)
        links = densify(events, links, subgraphs.candidates, footage, settings.gamma)
    with progress.step("Extracting topics"):
        popularity = events.popularity(corpus.theta)
        paths = extract_trajectories(popularity, events.slots, links, subgraphs.components)
        graph = EventGraph(events, links, np.full(len(events), NONE))
        graph, by_footage = method.form_topics(graph, paths, Scope(everything))
    with progress.step("Naming topics"):
        popularity, topics = graph.events.popularity(corpus.theta), np.setdiff1d(graph.topics, NONE)
        return Findings(method, graph, popularity, by_footage, graph.links, topics).grouping()


def choose_method(
    corpus: Corpus, settings: Settings, footage: Footage | None, words: Callable[[], Vocabulary]
) -> Method:
    if settings.method == "default":
        return DefaultMethod(corpus, settings, footage, words())
    from wvt_graph.mining.paper.method import PaperMethod  # scikit-learn takes a second to load

    return PaperMethod(corpus, settings, footage)


def decompose(
    analyse: Analyse, events: Events, links: pl.DataFrame, method: Method, stored: int = 0
) -> Subgraphs:
    """Step 5: hand the events after the first `stored`, and their links, to the graph."""
    nodes = pl.DataFrame({"event": np.arange(len(events)), "slot": events.slots})
    return analyse(nodes[stored:], links.select("source", "target", "weight"), method.rule.strong)
