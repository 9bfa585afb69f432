"""Writing down what the stages found as the tables of a Grouping."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from wvt_graph import model
from wvt_graph.mining.corpus import EventGraph
from wvt_graph.mining.explaining import event_tags, leading_terms
from wvt_graph.mining.linking import ends
from wvt_graph.mining.method import Method
from wvt_graph.mining.naming import name_groups
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    batches,
    entries,
    indicator,
    paired_products,
    row_sizes,
    scale_columns,
    scale_rows,
    top_products,
    unit_rows,
)
from wvt_graph.mining.trajectories import main_paths

_CENTRE_TERMS = 30
_ROWS_AT_ONCE = 50_000  # bounds the memory that their terms take
_TOPIC_TERMS, _EVENT_TERMS, _REASONS = 10, 5, 3


def no_topics() -> model.Grouping:
    tables = model.EVENTS, model.MEMBERSHIPS, model.EVENT_TAGS, model.LINKS, model.STEPS
    return model.Grouping(*(pl.DataFrame(schema=table) for table in (*tables, model.TOPICS)))


@dataclass(frozen=True)
class Findings:
    """A finished graph, and which of its parts are news to the store."""

    method: Method
    graph: EventGraph
    popularity: Floats  # of each event
    by_footage: Flags  # of each video
    new_links: pl.DataFrame
    changed_topics: Ints

    def grouping(self) -> model.Grouping:
        graph, events = self.graph, self.graph.events
        on_path, steps = main_paths(self.popularity, events.slots, graph.links, graph.topics)
        members = scale_rows(events.members, np.arange(len(events)) >= graph.stored)
        rows = entries(members, "event", "video", "score")
        event_terms, topic_terms, reasons, ties = leading_terms(
            self.method.vocabulary,
            (batches(self._event_centres, _ROWS_AT_ONCE), _EVENT_TERMS),
            (batches(self._topic_centres[self.changed_topics], _ROWS_AT_ONCE), _TOPIC_TERMS),
            (map(self._reasons, _in_batches(rows)), _REASONS),
            (map(self._ties, _in_batches(self.new_links)), _REASONS),
        )
        return model.Grouping(
            events=_as(self._events(on_path, event_terms), model.EVENTS),
            memberships=_as(self._memberships(rows, reasons), model.MEMBERSHIPS),
            event_tags=event_tags(self.method.corpus.videos, members),
            links=_as(self.new_links.with_columns(terms=ties), model.LINKS),
            steps=_as(steps, model.STEPS),
            topics=_as(self._topics(topic_terms), model.TOPICS),
        )

    @cached_property
    def _topic_members(self) -> Matrix:
        return indicator(self.graph.video_topics, int(self.graph.topics.max(initial=NONE)) + 1)

    @cached_property
    def _topic_centres(self) -> Matrix:
        return self._centres(self._topic_members)

    @cached_property
    def _event_centres(self) -> Matrix:
        return self._centres(self.graph.events.incidence)

    def _centres(self, members: Matrix) -> Matrix:
        return unit_rows(top_products(members, self.method.terms, _CENTRE_TERMS)).sorted_indices()

    @cached_property
    def _fits(self) -> Floats:
        """The cosine of each video and its topic: a little above 0 at least, as it is a member."""
        topics, fits = self.graph.video_topics, np.zeros(len(self.method.corpus))
        videos = np.flatnonzero(topics != NONE)
        units = unit_rows(self.method.terms).sorted_indices()
        for some in np.array_split(videos, len(videos) // _ROWS_AT_ONCE + 1):
            fits[some] = paired_products(units, self._topic_centres, some, topics[some]).sum(axis=1)
        return np.clip(fits, 0.001, 1)

    def _reasons(self, rows: pl.DataFrame) -> Matrix:
        """For each membership, what each of the video's terms has in common with the event."""
        return paired_products(self._event_centres, self.method.terms, rows["event"], rows["video"])

    def _ties(self, links: pl.DataFrame) -> Matrix:
        """For each link, what each term adds to the similarity of its two events."""
        sources, targets = ends(links)
        return paired_products(self._event_centres, self._event_centres, sources, targets)

    def _events(self, on_path: Flags, terms: pl.Series) -> pl.DataFrame:
        events = self.graph.events
        first_videos = np.append(events.members.indices, 0)[events.members.indptr[:-1]]
        table = pl.DataFrame(
            {
                "slot": events.slots,
                "topic": pl.Series(self.graph.topics).replace(NONE, None),
                "on_path": on_path,
                "name": self._or_title(terms.list.head(_REASONS).list.join(", "), first_videos),
                "terms": terms,
                "size": events.sizes,
                "popularity": self.popularity,
            }
        )
        kept = (pl.col("size") > 0) | (pl.col("event") < self.graph.stored)
        return table.with_row_index("event").filter(kept)

    def _memberships(self, rows: pl.DataFrame, reasons: pl.Series) -> pl.DataFrame:
        videos = rows["video"].to_numpy()
        primary = rows["event"] == pl.Series(self.graph.events.primary[videos])
        return rows.with_columns(
            score=(pl.col("score") * self._fits[videos]).round(4),
            primary=primary,
            terms=reasons,
            by_footage=self.by_footage[videos],
        )

    def _topics(self, terms: pl.Series) -> pl.DataFrame:
        """Confidence is how well a topic's videos fit it, and less for a topic of few."""
        topics = self.changed_topics
        members = scale_columns(self._topic_members[topics], self._fits)
        names = name_groups(self.method.vocabulary, members, self._topic_centres[topics])
        first_videos = np.append(members.indices, 0)[members.indptr[:-1]]
        names = self._or_title(names.fill_null(terms.list.first()), first_videos)
        confidence = members.sum(axis=1) / (row_sizes(members) + 1)
        table = pl.DataFrame({"topic": topics, "name": names, "terms": terms})
        table = table.with_columns(confidence=pl.Series(confidence).cast(float).round(4))
        return table.with_columns(focus=self.method.focus(self.graph.video_topics, table).round(4))

    def _or_title(self, names: pl.Series, videos: Ints) -> pl.Series:
        """Videos that share nothing but footage are named after one of them."""
        fallback = self.method.corpus.videos.select("title", "id")[videos]
        choices = [pl.col(column).replace("", None) for column in ("name", "title", "id")]
        return fallback.with_columns(name=names).select(pl.coalesce(choices)).to_series()


def _in_batches(rows: pl.DataFrame) -> list[pl.DataFrame]:
    return list(rows.iter_slices(_ROWS_AT_ONCE)) or [rows]


def _as(table: pl.DataFrame, schema: pl.Schema) -> pl.DataFrame:
    return table.select(schema.names()).cast(schema)
