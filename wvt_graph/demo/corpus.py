"""Generates the sample's records. The same seed gives the same videos."""

import random
import string
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import polars as pl

from wvt_graph.demo.subjects import (
    CHANNEL_WORDS,
    EVERYDAY_TITLES,
    EVERYDAY_WORDS,
    GENRES,
    SPAMMERS,
    SUBJECTS,
    Subject,
)

START = datetime(2026, 1, 1, tzinfo=UTC)  # the first instant of a slot
SLOT = timedelta(days=3)
SLOTS = len(SUBJECTS[0].uploads)
_VIDEOS_A_DIGIT = 3
_EVERYDAY_A_SLOT = 8
_UNTAGGED_SHARE = 0.2

Record = dict[str, object]


def generate(seed: int = 1) -> pl.DataFrame:
    """Plain records, oldest first, with each one's subject in `label`."""
    rng = random.Random(seed)
    records = [record for subject in SUBJECTS for record in _coverage(subject, rng)]
    for slot in range(SLOTS):
        records += [_everyday(slot, rng) for _ in range(_EVERYDAY_A_SLOT)]
        records += [_everyday(slot, rng, spammer) for spammer in SPAMMERS for _ in range(2)]
    return pl.DataFrame(records, infer_schema_length=None).sort("published_at", "id")


def _coverage(subject: Subject, rng: random.Random) -> Iterator[Record]:
    titles, genre_tags = GENRES[subject.genre]
    busy = [(slot, int(digit)) for slot, digit in enumerate(subject.uploads) if digit != " "]
    for place, (slot, scale) in enumerate(busy):
        angle = subject.angles[place * len(subject.angles) // len(busy)]
        for _ in range(scale * _VIDEOS_A_DIGIT):
            tags = [subject.name, angle, *rng.sample(subject.tags, 2), *rng.sample(genre_tags, 2)]
            yield _record(
                slot,
                rng,
                title=rng.choice(titles).format(name=subject.name, angle=angle),
                tags=[] if rng.random() < _UNTAGGED_SHARE else tags,
                views=int(rng.lognormvariate(8 + scale / 3, 1.2)),
                channel=f"{subject.genre.title()} {rng.choice(CHANNEL_WORDS)}",
                label=subject.name,
            )


def _everyday(slot: int, rng: random.Random, spammer: str | None = None) -> Record:
    a, b, c, host = rng.sample(EVERYDAY_WORDS.split(), 4)
    _, genre_tags = rng.choice(list(GENRES.values()))
    return _record(
        slot,
        rng,
        title=rng.choice(EVERYDAY_TITLES).format(a=a, b=b, c=c).capitalize(),
        tags=list(SPAMMERS[spammer]) if spammer else [a, rng.choice(genre_tags)],
        views=int(rng.lognormvariate(8, 1.5)),
        channel=spammer or f"{host.title()} {rng.choice(CHANNEL_WORDS)}",
        label=None,
    )


def _record(slot: int, rng: random.Random, **fields: object) -> Record:
    seconds = rng.randrange(int(SLOT.total_seconds()))
    return {
        "id": "".join(rng.choices(string.ascii_letters + string.digits, k=11)),
        "published_at": START + slot * SLOT + timedelta(seconds=seconds),
        **fields,
    }
