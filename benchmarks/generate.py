"""Generates a labelled corpus of any size, shaped like a pull of trending videos.

python -m benchmarks.generate FOLDER/NAME --videos 219000 --days 270
"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

Ints = NDArray[np.int64]

START = datetime(2021, 1, 3, tzinfo=UTC)
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aiou"]
_VIDEOS_A_TOPIC, _VIDEOS_A_CHANNEL = 40, 6
_NOISE_SHARE, _UNTAGGED_SHARE = 0.35, 0.25
_TOPIC_WORDS, _CHANNEL_TAGS = 8, 6
_COMMON_WORDS = 200_000
_CHUNK = 200_000


def generate(videos: int, days: int, seed: int = 1) -> pl.DataFrame:
    """Plain records with a `label`. Topics have sizes by Zipf's law, and last days to months."""
    rng = np.random.default_rng(seed)
    topics = max(videos // _VIDEOS_A_TOPIC, 1)
    weights = 1 / (np.arange(topics) + topics / 100)
    topic = rng.choice(topics, videos, p=weights / weights.sum())
    peaks, lengths = rng.uniform(0, days, topics), rng.lognormal(1.5, 1, topics)
    day = (peaks[topic] + rng.exponential(lengths[topic])) % days
    noise = rng.random(videos) < _NOISE_SHARE
    topic[noise], day[noise] = -1, rng.uniform(0, days, noise.sum())
    channel = rng.integers(0, max(videos // _VIDEOS_A_CHANNEL, 2), videos)
    order = np.argsort(day)
    return pl.concat(
        _records(rows, topic[rows], day[rows], channel[rows], topics, rng)
        for rows in np.array_split(order, max(videos // _CHUNK, 1))
    )


def _records(
    rows: Ints,
    topic: Ints,
    day: NDArray[np.float64],
    channel: Ints,
    topics: int,
    rng: np.random.Generator,
) -> pl.DataFrame:
    count = len(rows)

    def common() -> pl.Expr:
        return _word((_COMMON_WORDS ** rng.random(count)).astype(np.int64))

    def of_topic(which: Ints | int) -> pl.Expr:
        own = _word(_COMMON_WORDS + np.maximum(topic, 0) * _TOPIC_WORDS + which)
        return pl.when(pl.Series(topic >= 0)).then(own).otherwise(common())

    def aspect() -> pl.Expr:
        return of_topic(rng.integers(2, _TOPIC_WORDS, count))

    def phrase(*words: pl.Expr) -> pl.Expr:
        return pl.concat_str(words, separator=" ")

    pasted = _COMMON_WORDS + topics * _TOPIC_WORDS + channel * _CHANNEL_TAGS
    name = phrase(of_topic(0), of_topic(1))
    tags = pl.concat_list(
        name,
        phrase(name, aspect()),
        phrase(of_topic(0), common()),
        *(aspect() for _ in range(3)),
        *(common() for _ in range(6)),
        *(_word(pasted + which) for which in range(_CHANNEL_TAGS)),
    )
    seconds = pl.Series((day * 86_400).astype(np.int64))
    return pl.select(
        id="v" + pl.lit(pl.Series(rows)).cast(pl.String),
        published_at=(pl.lit(START) + pl.duration(seconds=pl.lit(seconds))).dt.strftime("%FT%TZ"),
        title=phrase(common(), name, aspect(), common(), common()).str.to_titlecase(),
        tags=pl.when(pl.Series(rng.random(count) < _UNTAGGED_SHARE)).then([]).otherwise(tags),
        views=pl.Series(rng.lognormal(11, 1.5, count).astype(np.int64)),
        channel=_word(pasted),
        label=pl.when(pl.Series(topic >= 0)).then(name),
    )


def _word(numbers: Ints) -> pl.Expr:
    """A made-up word for each number, longer for larger ones."""
    syllables, base = pl.Series(_SYLLABLES), len(_SYLLABLES)
    digits = (
        pl.when(pl.Series(numbers >= base**place * (place > 1))).then(
            syllables.gather(numbers // base**place % base)
        )
        for place in range(5)
    )
    return pl.concat_str(digits, ignore_nulls=True)


def write_set(stem: Path, videos: pl.DataFrame) -> Path:
    """Write NAME.videos.jsonl and NAME.labels.csv, and return the former."""
    path = Path(f"{stem}.videos.jsonl")
    videos.drop("label").write_ndjson(path)
    videos.select("id", "label").write_csv(f"{stem}.labels.csv")
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stem", type=Path)
    parser.add_argument("--videos", type=int, default=20_000)
    parser.add_argument("--days", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(write_set(options.stem, generate(options.videos, options.days, options.seed)))
