"""Steps 1 to 7c of Algorithm 2 of Cao et al.: new slots' events, routed to old topics or new."""

from collections.abc import Collection

import numpy as np
import polars as pl

from wvt_graph.jobs.mine import Analyse, choose_method, decompose
from wvt_graph.mining.corpus import Corpus, EventGraph, Events, slot_spans
from wvt_graph.mining.grouping import Findings, no_topics
from wvt_graph.mining.linking import ENDS, clears, densify, link_events, similarities
from wvt_graph.mining.method import Method, Scope
from wvt_graph.mining.sparse import NONE, Floats, Ints, matrix
from wvt_graph.mining.trajectories import extract_trajectories
from wvt_graph.model import Footage, Grouping, History
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import TermsCache, Vocabulary


def advance(
    videos: pl.DataFrame,
    history: History,
    fresh: Collection[int],
    settings: Settings,
    analyse: Analyse,
    footage: Footage | None = None,
    *,
    settle: bool = True,
    terms_cache: TermsCache | None = None,
) -> Grouping:
    """Take the `fresh` slots of a window of videos, given what is stored for that window.

    The result has every event and step of the window, but only the memberships, tags and links
    that are new, and the topics that changed. Unless told to `settle`, it changes nothing stored.
    """
    if videos.is_empty():
        return no_topics()
    corpus, cache = Corpus.of(videos, settings), {} if terms_cache is None else terms_cache
    spans, scope = (
        slot_spans(corpus.slots),
        Scope(np.isin(corpus.slots, list(fresh)), settle, ongoing=True),
    )
    method = choose_method(
        corpus, settings, footage, lambda: Vocabulary.of_batches(videos, spans, cache)
    )
    past = _recall(method, history)
    events = past + method.find_events(past.primary == NONE, scope, lambda _units: None)

    links = link_events(events, method.rule, footage, settings.gamma, len(past))
    subgraphs = decompose(analyse, events, links, method, len(past))
    links = pl.concat([links, history.links], how="diagonal")
    candidates = subgraphs.candidates.filter(_has_new_end(len(past)) | settle)
    links = densify(events, links, candidates, footage, settings.gamma)

    popularity = _popularity(events, corpus, history, fresh)
    firm = _firm(links, events, method)
    paths = extract_trajectories(popularity, events.slots, firm, subgraphs.components)
    paths[np.setdiff1d(np.arange(len(past)), subgraphs.components["event"])] = NONE
    graph = EventGraph(events, links, _stored_topics(history, len(events)), len(past))
    graph, by_footage = method.form_topics(graph, paths, scope)
    if not settle:
        graph = _without_news_among_stored(graph)

    popularity = _popularity(graph.events, corpus, history, fresh)
    new_links = graph.links.filter(pl.col("text").is_not_null())
    changed = _changed_topics(graph, history)
    return Findings(method, graph, popularity, by_footage, new_links, changed).grouping()


def _recall(method: Method, history: History) -> Events:
    """The stored events. Each video fits its primary one best."""
    rows, shape = history.memberships, (len(history.events), len(method.corpus))
    fit = np.where(rows["primary"].to_numpy(), 1, 0.5)
    members = matrix(rows["event"], rows["video"], fit, shape)
    return method.recall_events(members, history.events["slot"].to_numpy())


def _firm(links: pl.DataFrame, events: Events, method: Method) -> pl.DataFrame:
    """The links that hold by today's term weights: a stored one may rest on yesterday's."""
    now = similarities(events, links.select(ENDS), method.footage, method.settings.gamma)
    return links.filter(
        now.select(clears(method.rule, method.settings.gamma)).to_series()
        | links["densified"] & links["text"].is_not_null()
    )


def _has_new_end(stored: int) -> pl.Expr:
    return pl.max_horizontal(ENDS) >= stored


def _without_news_among_stored(graph: EventGraph) -> EventGraph:
    links = graph.links.filter(_has_new_end(graph.stored) | pl.col("text").is_null())
    return EventGraph(graph.events, links, graph.topics, graph.stored)


def _stored_topics(history: History, events: int) -> Ints:
    topics = history.events["topic"].fill_null(NONE).to_numpy()
    return np.append(topics, np.full(events - len(topics), NONE))


def _popularity(events: Events, corpus: Corpus, history: History, fresh: Collection[int]) -> Floats:
    """Eq. 5, as stored except in the fresh slots, where view counts may have changed."""
    popularity = events.popularity(corpus.theta)
    kept = np.flatnonzero(~np.isin(history.events["slot"], list(fresh)))
    popularity[kept] = history.events["popularity"].to_numpy()[kept]
    return popularity


def _changed_topics(graph: EventGraph, history: History) -> Ints:
    """The topics that gained or lost an event, and still have one."""
    before = _stored_topics(history, len(graph.events))
    moved = before != graph.topics
    touched = np.union1d(before[moved], graph.topics[moved])
    return np.intersect1d(touched, graph.topics[graph.topics != NONE])
