"""The results of an imaginary search, each with the label of its event."""

import random
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from wvt_graph.demo.clips import Picture, bannered, cropped, film, write_video

START = datetime(2026, 1, 1, tzinfo=UTC)
QUERY = "aurora games"
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aiou"]
_LANGUAGES, _COMMON_WORDS, _EVENT_WORDS = 4, 150, 5
_BACKGROUND = 0.25
_CLIP_SECONDS = 3
_EDITS: tuple[Callable[[Picture], Picture], ...] = (bannered, cropped, np.copy)


def generate(
    results: int, events: int, days: float, *, vague: float = 0, seed: int = 0
) -> pl.DataFrame:
    """Events of very different sizes that fade by a power law, amid unrelated uploads.

    Each channel has a language and its own tags. A share of `vague` titles name no event.
    """
    chance = random.Random(seed)

    def words(count: int) -> list[str]:
        return ["".join(chance.choices(_SYLLABLES, k=3)) for _ in range(count)]

    languages = [words(_COMMON_WORDS) for _ in range(_LANGUAGES)]
    channels = [(words(4), chance.choice(languages)) for _ in range(results // 3 + 1)]
    happenings = [(chance.uniform(0, days), words(_EVENT_WORDS)) for _ in range(events)]
    rows = []
    for number in range(results):
        (event,) = chance.choices(range(events), [1 / (rank + 4) for rank in range(events)])
        day, own = happenings[event]
        day += min(chance.paretovariate(1.5) - 1, 20) / 2
        label: str | None = f"event-{event}"
        if chance.random() < _BACKGROUND:
            day, own, label = chance.uniform(0, days), words(_EVENT_WORDS), None
        elif chance.random() < vague:
            own = words(_EVENT_WORDS)
        tags, language = chance.choice(channels)
        title = [*chance.sample(own, 3), *chance.choices(language, k=3)]
        chance.shuffle(title)
        rows.append(
            {
                "id": f"v{number}",
                "published_at": START + timedelta(seconds=round(day * 86_400)),
                "title": " ".join([QUERY, *title]),
                "tags": [QUERY, *tags, *chance.sample(own, chance.randrange(3))],
                "channel": tags[0],
                "label": label,
            }
        )
    return pl.DataFrame(rows, schema_overrides={"label": pl.String}).sort("published_at", "id")


def with_footage(videos: pl.DataFrame, folder: Path, share: float) -> pl.DataFrame:
    """Give a share of each event's videos a clip of its scene, edited or not."""
    chance = random.Random(0)
    scenes: dict[str, list[Picture]] = {}

    def clip(video: dict[str, Any]) -> str | None:
        if not video["label"] or chance.random() >= share:
            return None
        if video["label"] not in scenes:
            scenes[video["label"]] = film(len(scenes) + 1, _CLIP_SECONDS)
        edit = chance.choice(_EDITS)
        return str(write_video(folder / f"{video['id']}.mp4", map(edit, scenes[video["label"]])))

    return videos.with_columns(media=pl.Series(map(clip, videos.to_dicts()), dtype=pl.String))
