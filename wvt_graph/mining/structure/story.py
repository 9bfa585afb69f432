"""The framework of Fig. 2: from the results of a search to their event structure."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import polars as pl
from scipy.sparse import csr_array, hstack

from wvt_graph.choices import Method, Signals
from wvt_graph.mining.explaining import leading_terms
from wvt_graph.mining.identity import derive_ids
from wvt_graph.mining.naming import name_groups
from wvt_graph.mining.sparse import NONE, Ints, Matrix, best_columns, entries, renumber, unit_rows
from wvt_graph.mining.structure.association import KEY_TERMS, Properties, arrows, merge_associated
from wvt_graph.mining.structure.events import find_events
from wvt_graph.mining.structure.features import telling_terms, text_vectors, visual_vectors
from wvt_graph.mining.structure.groups import middle_videos
from wvt_graph.mining.structure.paper import published_events
from wvt_graph.mining.structure.periods import bursty_periods
from wvt_graph.mining.structure.results import PARTICLE, Results
from wvt_graph.records.stories import Arrow, Origin, Story, StoryEvent


@dataclass(frozen=True)
class Subject:
    """What a story is about, and how it is to be told."""

    id: str
    name: str
    origin: Origin
    method: Method
    signals: Signals
    timezone: str


def tell_story(videos: pl.DataFrame, shows: pl.DataFrame, subject: Subject) -> Story:
    """The story of one video or more. `shows` lists their NDK clusters, as in `SHOWS`."""
    results = Results.of(videos, shows, subject.timezone)
    members, primary = _along_timeline(_mine_events(results, subject))
    properties = Properties.of(members, results)
    events = _describe(properties, primary, results, subject.id)
    ids = pl.Series([event.id for event in events], dtype=pl.String)
    links = arrows(properties, subject.method).with_columns(
        pl.lit(ids).gather(pl.col(end)).alias(end) for end in ("source", "target")
    )
    days, uploads = np.unique(results.days, return_counts=True)
    times = results.videos["published_at"]
    return Story(
        **vars(subject),
        start=times[0],
        end=times[-1],
        size=len(results),
        event_count=len(events),
        events=events,
        arrows=[Arrow(**link) for link in links.to_dicts()],
        other_videos=results.videos["id"].filter(primary == NONE).sort().to_list(),
        uploads=dict(zip(map(_date, days), uploads.tolist(), strict=True)),
        bursty_periods=[
            (_date(first), _date(last)) for first, last in bursty_periods(results.days)
        ],
    )


def _mine_events(results: Results, subject: Subject) -> Matrix:
    if subject.method == "paper":
        candidates = published_events(results, subject.signals)
        return merge_associated(Properties.of(candidates, results))
    text, visual = text_vectors(results), visual_vectors(results)
    vectors = {"text": [text], "visual": [visual], "both": [text, visual]}[subject.signals]
    return find_events(results, csr_array(hstack(vectors)))


def _along_timeline(members: Matrix) -> tuple[Matrix, Ints]:
    """The events in order of their peaks, less those that are no video's best, and each's best."""
    members.sort_indices()
    members = members[np.argsort(middle_videos(members), kind="stable")]
    primary, _ = best_columns(csr_array(members.T))
    return members[np.unique(primary[primary != NONE])], renumber(primary)


def _describe(events: Properties, primary: Ints, results: Results, story: str) -> list[StoryEvent]:
    if not events.videos.shape[0]:
        return []
    centres = unit_rows(telling_terms(events.videos, results))
    (terms,) = leading_terms(results.vocabulary, ([events.terms], KEY_TERMS))
    table = _memberships(events.videos, primary, results).with_columns(
        phrase=name_groups(results.vocabulary, events.videos, centres), terms=terms
    )
    phrase = pl.when(~pl.col("phrase").str.contains(PARTICLE)).then("phrase")
    seeds = (f"{story}:{videos[0]}" for videos in table["videos"].list.sort())
    table = table.with_columns(
        id=pl.Series(derive_ids("se", seeds)),
        name=pl.coalesce(phrase, pl.col("terms").list.first(), "headline"),
    ).join(_keyframes(events.keyframes, results), on="event", how="left", maintain_order="left")
    return [StoryEvent(**row | {"keyframes": row["keyframes"] or []}) for row in table.to_dicts()]


def _memberships(members: Matrix, primary: Ints, results: Results) -> pl.DataFrame:
    """One row an event, with its videos and its period."""
    rows = entries(members, "event", "video", "fit")
    rows = rows.hstack(results.videos.select("id", "title", "published_at")[rows["video"]])
    rows = rows.with_columns(primary=pl.col("event") == primary[rows["video"].to_numpy()])
    time, video = pl.col("published_at"), pl.col("id")
    return (
        rows.sort("event", -pl.col("fit"), "video")
        .group_by("event", maintain_order=True)
        .agg(
            start=time.min(),
            peak=time.sort().get((pl.len() - 1) // 2),
            end=time.max(),
            size=pl.len(),
            videos=video.filter("primary"),
            shared_videos=video.filter(~pl.col("primary")),
            headline=pl.coalesce(pl.col("title").replace("", None), video).first(),
        )
    )


def _keyframes(keyframes: Matrix, results: Results) -> pl.DataFrame:
    rows = entries(keyframes, "event", "column", "videos").cast({"videos": int})
    rows = rows.hstack(results.clusters[rows["column"]]).sort(-pl.col("videos"), "cluster")
    return rows.group_by("event").agg(keyframes=pl.struct("cluster", "picture", "videos"))


def _date(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=int(day))
