"""Small invented corpora, and ways to look at what mining makes of them."""

import random
from datetime import UTC, datetime, timedelta

import polars as pl

from tests.mining.reference import analyse
from wvt_graph.jobs.mine import mine
from wvt_graph.model import COPIES, MINED_COLUMNS, VIDEOS, Footage
from wvt_graph.settings import Settings

START = datetime(2026, 1, 1, tzinfo=UTC)  # the first day of a three-day slot
SUBJECTS = ("Zorblat Festival", "Quillon Hurricane", "Marrowgate Election")
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aiou"]


def nonsense(rng, count):
    return " ".join("".join(rng.choices(_SYLLABLES, k=4)) for _ in range(count))


def coverage(subject, days, each=3, label=None, tags=()):
    """Videos of different channels, each titled with the subject and words of its own."""
    rng = random.Random(f"{subject}{days}{label}")
    return [
        {
            "id": f"{rng.getrandbits(48):x}",
            "published_at": START + timedelta(days=day, seconds=rng.randrange(86_400)),
            "title": f"{subject} {nonsense(rng, 2)}".strip(),
            "tags": list(tags),
            "views": rng.randrange(100, 10_000),
            "channel": nonsense(rng, 1),
            "label": label or subject or None,
        }
        for day in days
        for _ in range(each)
    ]


def noise(days=range(30), each=5):
    return coverage("", days, each)


def frame(*parts):
    schema = {column: VIDEOS[column] for column in MINED_COLUMNS} | {"label": pl.String}
    rows = [row for part in parts for row in part]
    return pl.DataFrame(rows, schema=schema).sort("published_at", "id")


def three_subjects():
    spans = range(2, 10), range(6, 16), range(18, 27)
    return frame(noise(), *map(coverage, SUBJECTS, spans))


def footage_shared_within(videos, *labels):
    """All videos have media, and those with a label of one of the sets copy each other."""
    rows = [videos["label"].is_in(list(group)).arg_true().to_list() for group in labels]
    pairs = [
        (later, first) for group in rows for later in group for first in group if first < later
    ]
    return Footage(pl.Series([True] * len(videos)), pl.DataFrame(pairs, COPIES, orient="row"))


def mined(videos, footage=None, **settings):
    return mine(videos.select(MINED_COLUMNS), Settings(**settings), analyse, footage)


def placed(videos, grouping):
    """The videos, each with its primary membership and topic."""
    primary = grouping.memberships.filter("primary").join(
        grouping.events.select("event", "topic"), on="event"
    )
    numbered = videos.with_columns(video=pl.int_range(pl.len()))
    return numbered.join(primary, on="video", how="left", maintain_order="left")


def partition(videos, topics):
    """The set of labels in each topic, in order."""
    rows = videos.select("label", topic=pl.Series(topics)).filter(pl.col("topic") >= 0)
    labels = rows.group_by("topic").agg(pl.col("label").fill_null("").unique().sort())["label"]
    return sorted(labels.to_list())


def found(videos, footage=None, **settings):
    return partition(videos, placed(videos, mined(videos, footage, **settings))["topic"])
