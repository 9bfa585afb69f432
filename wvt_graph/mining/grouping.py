"""Writing down what the stages found as the tables of a Grouping."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph import model
from wvt_graph.mining.corpus import Corpus, Events
from wvt_graph.mining.explaining import event_tags, leading_terms
from wvt_graph.mining.naming import name_groups
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Ints,
    Matrix,
    best_columns,
    entries,
    indicator,
    paired_products,
    unit_rows,
)
from wvt_graph.mining.trajectories import main_paths
from wvt_graph.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Findings:
    events: Events
    topics: Ints  # of each event
    links: pl.DataFrame
    by_footage: Flags  # of each video


def no_topics() -> model.Grouping:
    schemas = (
        model.EVENTS,
        model.MEMBERSHIPS,
        model.EVENT_TAGS,
        model.LINKS,
        model.STEPS,
        model.TOPICS,
    )
    return model.Grouping(*(pl.DataFrame(schema=schema) for schema in schemas))


def describe(
    corpus: Corpus, vocabulary: Vocabulary, vectors: Matrix, found: Findings
) -> model.Grouping:
    events, links = found.events, found.links
    primary, _ = best_columns(csr_array(events.members.T))
    video_topics = np.append(found.topics, NONE)[primary]
    topics = np.where(np.isin(found.topics, video_topics), found.topics, NONE)
    popularity = events.popularity(corpus.theta)
    on_path, steps, saliency = main_paths(popularity, events.slots, links, topics)
    members = indicator(video_topics)
    centres = unit_rows(csr_array(members @ vectors))
    rows = entries(events.members, "event", "video", "score")
    reasons = paired_products(events.vectors, vectors, rows["event"], rows["video"])
    ties = paired_products(events.vectors, events.vectors, links["source"], links["target"])
    event_terms, topic_terms, reason_terms, link_terms = leading_terms(
        vocabulary, (events.vectors, 5), (centres, 10), (reasons, 3), (ties, 3)
    )
    sizes = np.diff(events.members.indptr)
    event_table = pl.DataFrame(
        {
            "event": np.arange(len(events)),
            "slot": events.slots,
            "topic": topics,
            "on_path": on_path,
            "terms": event_terms,
            "size": sizes,
            "popularity": popularity,
        }
    ).with_columns(
        pl.col("topic").replace(NONE, None), name=pl.col("terms").list.head(3).list.join(", ")
    )
    topic_table = pl.DataFrame(
        {
            "topic": np.arange(len(saliency)),
            "name": name_groups(vocabulary, members, centres),
            "terms": topic_terms,
            "saliency": saliency,
            "confidence": np.ones(len(saliency)) / 2,
        }
    ).with_columns(pl.col("name").fill_null(pl.col("terms").list.first()))
    videos = rows["video"].to_numpy()
    rows = rows.with_columns(
        primary=pl.col("event") == primary[videos],
        terms=reason_terms,
        by_footage=found.by_footage[videos],
    )
    return model.Grouping(
        events=_as(event_table.filter(sizes > 0), model.EVENTS),
        memberships=_as(rows, model.MEMBERSHIPS),
        event_tags=event_tags(corpus.videos, events.members),
        links=_as(links.with_columns(terms=link_terms), model.LINKS),
        steps=_as(steps, model.STEPS),
        topics=_as(topic_table.filter(np.diff(members.indptr) > 0), model.TOPICS),
    )


def _as(table: pl.DataFrame, schema: pl.Schema) -> pl.DataFrame:
    return table.select(schema.names()).cast(schema)
